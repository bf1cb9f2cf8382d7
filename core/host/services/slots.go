package services

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
)

// readItem is an item's slots, each nil if it has a fault.
type readItem struct {
	slots []*slot.Slot
	fault error
}

// read finds the slots of each item, and also returns them end to end.
func (s *Server) read(ctx context.Context, request *wire.ChooseRequest) ([]readItem, []*slot.Slot, error) {
	if err := cmp.Or(checkCount(len(request.GetSpans().GetStarts())), checkCount(len(request.GetAmong().GetLengths()))); err != nil {
		return nil, nil, err
	}
	if n := len(request.GetOptions().GetStyle()); n > style.MaxWishes {
		return nil, nil, refuse("%d wishes, and the limit is %d", n, style.MaxWishes)
	}
	encoded, err := proto.Marshal(request)
	if err != nil {
		return nil, nil, err
	}
	items, opts, err := sdk.UnmarshalChoice(encoded)
	if err != nil {
		return nil, nil, refuse("%v", err)
	}
	docs := generic.Map(items, func(item sdk.ChoiceItem) text.Document { return item.Document })
	if err := s.raise(ctx, docs, text.Tags); err != nil {
		return nil, nil, err
	}
	for i := range items {
		items[i].Document = docs[i]
	}
	read, err := eachWith(ctx, s, items, func(r *slot.Reader, item sdk.ChoiceItem) (readItem, error) {
		slots, fault := r.Slots(item, opts)
		if fault != nil {
			slots = make([]*slot.Slot, len(item.Slots))
		}
		return readItem{slots, fault}, nil
	})
	return read, slices.Concat(generic.Map(read, func(item readItem) []*slot.Slot { return item.slots })...), err
}

// ReadSlots implements wire.LanguageServer.
func (s *Server) ReadSlots(ctx context.Context, request *wire.ChooseRequest) (*wire.SlotsReply, error) {
	items, slots, err := s.read(ctx, request)
	if err != nil {
		return nil, err
	}
	described, err := eachWith(ctx, s, slots, describeSlot)
	if err != nil {
		return nil, err
	}
	return &wire.SlotsReply{Items: generic.Map(items, func(item readItem) *wire.SlotsReply_Item {
		own := described[:len(item.slots)]
		if described = described[len(own):]; item.fault != nil {
			return &wire.SlotsReply_Item{Error: []byte(item.fault.Error())}
		}
		return &wire.SlotsReply_Item{Slots: own}
	})}, nil
}

func describeSlot(r *slot.Reader, s *slot.Slot) (*wire.SlotsReply_Slot, error) {
	if s == nil {
		return nil, nil
	}
	described := &wire.SlotsReply_Slot{
		Lemma: []byte(s.Lemma), Xpos: s.XPOS, Dialect: string(s.Dialect),
		Sentence: uint32(s.Sentence), First: uint32(s.From), Stop: uint32(s.To),
		Readings: generic.Map(s.Readings, func(reading slot.Reading) *wire.SlotsReply_Reading {
			return &wire.SlotsReply_Reading{Sense: []byte(r.Lexicon.Key(reading.Sense)), Chance: reading.Chance}
		}),
		Options: generic.Map(r.Options(s), func(o slot.Option) *wire.SlotsReply_Option { return describeOption(r, s, o) }),
	}
	if s.XPOS != "" {
		described.Pos = s.POS.String()
	}
	return described, nil
}

func describeOption(r *slot.Reader, s *slot.Slot, o slot.Option) *wire.SlotsReply_Option {
	senses, wishes := evidence.Sum{Explain: s.Request.Explain}, evidence.Sum{Explain: s.Request.Explain}
	r.WeighSenses(s, o, &senses)
	r.WeighStyle(s, o, &wishes)
	option := &wire.SlotsReply_Option{
		Lemma: []byte(o.Lemma), Form: []byte(o.Form), Base: []byte(o.Lemma),
		Meant: o.Meant, Understood: o.Understood, Related: o.Related, SenseOdds: senses.Total, StyleOdds: wishes.Total,
	}
	if len(s.Among) > 0 {
		// Among may hold inflected words.
		parts, _ := partsOfSpeech(s.XPOS) // the reader has checked the tag
		if lemmas := lemmasOf(r.Inflector, o.Lemma, parts); len(lemmas) > 0 && lemmas[0] != lexicon.Fold(o.Lemma) {
			option.Base = []byte(lemmas[0])
		}
	}
	if o.Known {
		option.Sense, option.Unsuitable = []byte(r.Lexicon.Key(o.Sense)), !r.Offerable(s, o.Sense)
	}
	if s.Request.Explain {
		option.Evidence = generic.Map(slices.Concat(senses.Explanation("", 0).Children, wishes.Explanation("", 0).Children), encodeEvidence)
	}
	return option
}

func encodeEvidence(e sdk.Explanation) *wire.Explanation {
	return &wire.Explanation{Feature: []byte(e.Feature), Value: e.Value, Weight: e.Weight, Children: generic.Map(e.Children, encodeEvidence)}
}

// Shortlist implements wire.LanguageServer.
func (s *Server) Shortlist(ctx context.Context, request *wire.ShortlistRequest) (*wire.ShortlistReply, error) {
	_, slots, err := s.read(ctx, request.Slots)
	if err != nil {
		return nil, err
	}
	if len(request.Lists) != len(slots) {
		return nil, refuse("%d lists of words for %d slots", len(request.Lists), len(slots))
	}
	type job struct {
		slot  *slot.Slot
		words []sdk.Word
	}
	jobs := make([]job, len(slots))
	for i, list := range request.Lists {
		if len(list.Words) > MaxSlotWords {
			return nil, refuse("slot %d has %d words, and the limit is %d", i, len(list.Words), MaxSlotWords)
		}
		jobs[i].slot = slots[i]
		for j, word := range list.Words { // Note carries the index through the sorting
			jobs[i].words = append(jobs[i].words, sdk.Word{Lemma: string(word.Lemma), Text: string(word.Text), Score: word.Score, Note: strconv.Itoa(j)})
		}
	}
	lists, err := eachWith(ctx, s, jobs, func(r *slot.Reader, j job) (*wire.Shortlist, error) {
		if j.slot == nil {
			return &wire.Shortlist{}, nil
		}
		return &wire.Shortlist{Words: generic.Map(r.Best(j.slot, j.words), func(word sdk.Word) *wire.Shortlist_Word {
			source, _ := strconv.Atoi(word.Note)
			return &wire.Shortlist_Word{Lemma: []byte(word.Lemma), Text: []byte(word.Text), Score: word.Score, Source: uint32(source)}
		})}, nil
	})
	return &wire.ShortlistReply{Lists: lists}, err
}
