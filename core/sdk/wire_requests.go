package sdk

import (
	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/lexicon/style"
)

func encodeOptions(opts Options) *wire.Options {
	return &wire.Options{
		N: int64(opts.N), Seed: opts.Seed, Keep: stringColumn(opts.Keep, itself),
		MaxEdits: int64(opts.MaxEdits), Explain: opts.Explain, Distance: opts.Distance, Single: opts.Single,
		Input: string(opts.Input), Draw: opts.Draw,
		Style: convert(opts.Style, func(w style.Wish) *wire.Wish {
			return &wire.Wish{Name: w.Name, Value: w.Value, Text: []byte(w.Text), Weight: w.Weight}
		}),
	}
}

func (d *decoder) options(opts *wire.Options) Options {
	return Options{
		N: int(opts.GetN()), Seed: opts.GetSeed(), Keep: d.strings(opts.GetKeep()),
		MaxEdits: int(opts.GetMaxEdits()), Explain: opts.GetExplain(), Distance: opts.GetDistance(), Single: opts.GetSingle(),
		Input: Input(opts.GetInput()), Draw: opts.GetDraw(),
		Style: convert(opts.GetStyle(), func(w *wire.Wish) style.Wish {
			return style.Wish{Name: w.Name, Value: w.Value, Text: string(w.Text), Weight: w.Weight}
		}),
	}
}

func encodeChoiceItems(target *wire.Target, opts *wire.Options, items []ChoiceItem) *wire.ChooseRequest {
	slots, slotCounts := flatten(items, func(item *ChoiceItem) []Slot { return item.Slots })
	among, amongCounts := flatten(slots, func(slot *Slot) []string { return slot.Among })
	return &wire.ChooseRequest{
		Target: target, Options: opts,
		Documents:   encodeDocuments(column(items, func(item *ChoiceItem) Document { return item.Document })),
		SlotCounts:  slotCounts,
		Spans:       spanColumn(slots, func(slot *Slot) (int, int) { return slot.Start, slot.End }),
		Lemmas:      stringColumn(slots, func(slot *Slot) string { return slot.Lemma }),
		Xpos:        stringColumn(slots, func(slot *Slot) string { return slot.XPOS }),
		Concepts:    stringColumn(slots, func(slot *Slot) string { return slot.Concept }),
		AmongCounts: amongCounts,
		Among:       stringColumn(among, itself),
	}
}

func (d *decoder) choiceItems(request *wire.ChooseRequest) []ChoiceItem {
	slots := fromSpans(d, request.Spans, func(start, end int) Slot { return Slot{Start: start, End: end} })
	fillStrings(d, slots, request.Lemmas, func(slot *Slot) *string { return &slot.Lemma })
	fillStrings(d, slots, request.Xpos, func(slot *Slot) *string { return &slot.XPOS })
	if request.Concepts != nil {
		fillStrings(d, slots, request.Concepts, func(slot *Slot) *string { return &slot.Concept })
	}
	for i, among := range split(d, d.strings(request.Among), sized(d, request.AmongCounts, len(slots))) {
		slots[i].Among = among
	}
	docs := d.documents(request.Documents)
	items := make([]ChoiceItem, len(docs))
	for i, own := range split(d, slots, sized(d, request.SlotCounts, len(docs))) {
		items[i] = ChoiceItem{Document: docs[i], Slots: own}
		for _, slot := range own {
			d.slice(docs[i].Text, slot.Start, slot.End)
		}
	}
	return items
}

func encodeParaphraseItems(target *wire.Target, opts *wire.Options, items []Document) *wire.ParaphraseRequest {
	return &wire.ParaphraseRequest{Target: target, Options: opts, Documents: encodeDocuments(items)}
}

func (d *decoder) paraphraseItems(request *wire.ParaphraseRequest) []Document {
	return d.documents(request.Documents)
}

func encodePairs(target *wire.Target, opts *wire.Options, items []Pair) *wire.CompareRequest {
	return &wire.CompareRequest{
		Target: target, Options: opts,
		A: stringColumn(items, func(pair *Pair) string { return pair.A }),
		B: stringColumn(items, func(pair *Pair) string { return pair.B }),
	}
}

func (d *decoder) pairs(request *wire.CompareRequest) []Pair {
	pairs := fromStrings(d, request.A, func(pair *Pair) *string { return &pair.A })
	fillStrings(d, pairs, request.B, func(pair *Pair) *string { return &pair.B })
	return pairs
}

func encodeQueries(target *wire.Target, opts *wire.Options, items []string) *wire.NeighboursRequest {
	return &wire.NeighboursRequest{Target: target, Options: opts, Texts: stringColumn(items, itself)}
}

func (d *decoder) queries(request *wire.NeighboursRequest) []string {
	return d.strings(request.Texts)
}

func encodeTexts(target *wire.Target, opts *wire.Options, items []string) *wire.EmbedRequest {
	return &wire.EmbedRequest{Target: target, Options: opts, Texts: stringColumn(items, itself)}
}

func (d *decoder) texts(r *wire.EmbedRequest) []string { return d.strings(r.Texts) }

func encodeParseItems(target *wire.Target, opts *wire.Options, items []ParseItem) *wire.RankParsesRequest {
	sentences, tokens := encodeTokens(column(items, func(item *ParseItem) Sentence { return item.Sentence }), true)
	return &wire.RankParsesRequest{
		Target: target, Options: opts,
		Tokens: sentences,
		Texts:  stringColumn(tokens, func(token *Token) string { return token.Text }),
		Parses: encodeParses(column(items, func(item *ParseItem) []Parse { return item.Parses })),
	}
}

func (d *decoder) parseItems(request *wire.RankParsesRequest) []ParseItem {
	sentences, tokens := d.tokens(request.Tokens)
	fillStrings(d, tokens, request.Texts, func(token *Token) *string { return &token.Text })
	items := make([]ParseItem, len(sentences))
	for i, parses := range d.parses(request.Parses, sentences) {
		items[i] = ParseItem{Sentence: sentences[i], Parses: parses}
	}
	return items
}
