package sdk

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"google.golang.org/protobuf/proto"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/style"
)

func few[T any](t *rapid.T, one func(*rapid.T) T) []T {
	return rapid.SliceOfN(rapid.Custom(one), 0, 3).Draw(t, "few")
}

// anyBytes is seldom valid UTF-8.
func anyBytes(t *rapid.T) string  { return string(rapid.SliceOfN(rapid.Byte(), 0, 6).Draw(t, "text")) }
func anyScore(t *rapid.T) float64 { return rapid.Float64().Draw(t, "score") }
func anyBool(t *rapid.T) bool     { return rapid.Bool().Draw(t, "flag") }

func anySpan(t *rapid.T, in string) (start, end int) {
	start = rapid.IntRange(0, len(in)).Draw(t, "start")
	return start, rapid.IntRange(start, len(in)).Draw(t, "end")
}

func anySentence(t *rapid.T, in string, tagged bool) Sentence {
	return Sentence{Tokens: few(t, func(t *rapid.T) (token Token) {
		token.Start, token.End = anySpan(t, in)
		token.Text = in[token.Start:token.End]
		if tagged {
			token.Lemma, token.UPOS, token.XPOS = anyBytes(t), anyBytes(t), anyBytes(t)
		}
		return token
	})}
}

func anyDocument(t *rapid.T) Document {
	doc := Document{Text: anyBytes(t), Level: text.Level(rapid.IntRange(0, 2).Draw(t, "level"))}
	if doc.Level > text.Raw {
		doc.Sentences = few(t, func(t *rapid.T) Sentence { return anySentence(t, doc.Text, doc.Level == text.Tags) })
	}
	return doc
}

func anyTree(t *rapid.T) Explanation {
	return Explanation{anyBytes(t), anyScore(t), anyScore(t), few(t, func(t *rapid.T) Explanation { return Explanation{Feature: anyBytes(t)} })}
}

func anyExplanation(t *rapid.T) *Explanation {
	return rapid.Ptr(rapid.Custom(anyTree), true).Draw(t, "explanation")
}

func survives[T any, M proto.Message](t *rapid.T, value T, encode func(T) M, decode func(*decoder, M) T) {
	message := encode(value)
	data, err := proto.Marshal(message)
	if err == nil {
		err = proto.Unmarshal(data, message)
	}
	d := decoder{err}
	if diff := cmp.Diff(value, decode(&d, message), cmpopts.EquateEmpty()); diff != "" || d.err != nil {
		t.Fatal(d.err, diff)
	}
}

func untargeted[I, M any](encode func(*wire.Target, *wire.Options, []I) M) func([]I) M {
	return func(items []I) M { return encode(nil, nil, items) }
}

func anyDiagram(t *rapid.T) *Diagram {
	if anyBool(t) {
		return nil
	}
	return &Diagram{
		few(t, func(t *rapid.T) DiagramNode { return DiagramNode{anyBytes(t), anyBytes(t)} }),
		few(t, func(t *rapid.T) DiagramEdge { return DiagramEdge{1, 2, anyBytes(t), anyBool(t)} }),
	}
}

func anyWish(t *rapid.T) style.Wish {
	return style.Wish{Name: "imply", Value: anyScore(t), Text: anyBytes(t), Weight: anyScore(t)}
}

func TestRequestsSurviveTheWire(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		survives(t, Options{rapid.Int().Draw(t, "n"), rapid.Int64().Draw(t, "seed"), few(t, anyBytes), 2, few(t, anyWish), anyBool(t), anyScore(t), anyBool(t), InputGraph, anyBool(t)}, encodeOptions, (*decoder).options)
		survives(t, few(t, anyDocument), untargeted(encodeParaphraseItems), (*decoder).paraphraseItems)
		survives(t, few(t, anyBytes), untargeted(encodeTexts), (*decoder).texts)
		survives(t, few(t, anyBytes), untargeted(encodeQueries), (*decoder).queries)
		survives(t, few(t, func(t *rapid.T) Pair { return Pair{anyBytes(t), anyBytes(t)} }), untargeted(encodePairs), (*decoder).pairs)
		survives(t, few(t, func(t *rapid.T) ChoiceItem {
			doc := anyDocument(t)
			return ChoiceItem{doc, few(t, func(t *rapid.T) Slot {
				start, end := anySpan(t, doc.Text)
				return Slot{start, end, anyBytes(t), anyBytes(t), anyBytes(t), few(t, anyBytes)}
			})}
		}), untargeted(encodeChoiceItems), (*decoder).choiceItems)
		survives(t, few(t, func(t *rapid.T) ParseItem {
			sentence := anySentence(t, anyBytes(t), true)
			return ParseItem{sentence, few(t, func(t *rapid.T) Parse {
				n := len(sentence.Tokens)
				return Parse{Heads: rapid.SliceOfN(rapid.IntRange(0, n), n, n).Draw(t, "heads"), Relations: rapid.SliceOfN(rapid.Custom(anyBytes), n, n).Draw(t, "relations"), Score: anyScore(t)}
			})}
		}), untargeted(encodeParseItems), (*decoder).parseItems)
	})
}

func TestRepliesSurviveTheWire(t *testing.T) {
	word := func(t *rapid.T) Word {
		return Word{anyBytes(t), anyBytes(t), anyScore(t), anyBytes(t), anyExplanation(t)}
	}
	neighbour := func(t *rapid.T) Neighbour { return Neighbour{anyBytes(t), anyScore(t), anyExplanation(t)} }
	edit := func(t *rapid.T) Edit {
		return Edit{Start: rapid.IntRange(-1, 9).Draw(t, "start"), End: rapid.IntRange(-1, 9).Draw(t, "end"), Text: anyBytes(t)}
	}
	candidate := func(t *rapid.T) Candidate {
		return Candidate{anyBytes(t), anyScore(t), few(t, edit), anyExplanation(t)}
	}
	testenv.Check(t, func(t *rapid.T) {
		survives(t, few(t, func(t *rapid.T) ChoiceResult {
			return ChoiceResult{few(t, func(t *rapid.T) []Word { return few(t, word) }), anyBytes(t)}
		}), encodeChoiceResults, (*decoder).choiceResults)
		survives(t, few(t, func(t *rapid.T) ParaphraseResult {
			return ParaphraseResult{few(t, candidate), anyDiagram(t), anyBytes(t)}
		}), encodeParaphraseResults, (*decoder).paraphraseResults)
		survives(t, few(t, func(t *rapid.T) PairResult {
			return PairResult{anyBool(t), anyScore(t), anyExplanation(t), anyBytes(t)}
		}), encodePairResults, (*decoder).pairResults)
		survives(t, few(t, func(t *rapid.T) NeighbourResult {
			return NeighbourResult{anyBool(t), few(t, neighbour), anyBytes(t)}
		}), encodeNeighbourResults, (*decoder).neighbourResults)
		survives(t, few(t, func(t *rapid.T) ParseResult {
			return ParseResult{few(t, anyScore), few(t, anyTree), anyBytes(t)}
		}), encodeParseResults, (*decoder).parseResults)
	})
}

func TestColumnsThatDoNotFitAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*wire.ChooseReply){
		"a score too few":    func(r *wire.ChooseReply) { r.Scores.Values = nil },
		"no texts":           func(r *wire.ChooseReply) { r.Texts = nil },
		"a length too great": func(r *wire.ChooseReply) { r.Lemmas.Lengths[0] = 1 << 31 },
		"a word too many":    func(r *wire.ChooseReply) { r.WordCounts[0]++ },
		"a slot too few":     func(r *wire.ChooseReply) { r.SlotCounts[0]-- },
	} {
		reply := encodeChoiceResults([]ChoiceResult{{Slots: [][]Word{{{Lemma: "go", Text: "went"}}}}})
		spoil(reply)
		var d decoder
		if d.choiceResults(reply); d.err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func decodeAs[M any, P interface {
	*M
	proto.Message
}, T any](data []byte, decode func(*decoder, P) T) {
	if message := P(new(M)); proto.Unmarshal(data, message) == nil {
		decode(new(decoder), message)
	}
}

// FuzzDecode looks for a message that panics a decoder, and with it the host.
func FuzzDecode(f *testing.F) {
	doc := text.Split("It rains. We stay.")
	for _, seed := range []proto.Message{
		encodeChoiceItems(nil, nil, []ChoiceItem{{doc, []Slot{{3, 8, "rain", "VBZ", "", []string{"pour"}}}}}),
		encodeParseItems(nil, nil, []ParseItem{{doc.Sentences[0], []Parse{{Heads: []int{2, 0, 2}, Relations: []string{"nsubj", "root", "punct"}, Score: 1}}}}),
		encodeChoiceResults([]ChoiceResult{{Slots: [][]Word{{{"pour", "pours", 1, "heavily", &Explanation{Feature: "fit"}}}}}}),
		encodeParaphraseResults([]ParaphraseResult{{Candidates: []Candidate{{Edits: []Edit{{Start: 3, End: 8, Text: "pours"}}}}}}),
	} {
		data, _ := proto.Marshal(seed)
		f.Add(data)
	}
	f.Fuzz(func(_ *testing.T, data []byte) {
		decodeAs(data, (*decoder).choiceItems)
		decodeAs(data, (*decoder).paraphraseItems)
		decodeAs(data, (*decoder).pairs)
		decodeAs(data, (*decoder).queries)
		decodeAs(data, (*decoder).parseItems)
		decodeAs(data, (*decoder).choiceResults)
		decodeAs(data, (*decoder).paraphraseResults)
		decodeAs(data, (*decoder).pairResults)
		decodeAs(data, (*decoder).neighbourResults)
		decodeAs(data, (*decoder).parseResults)
	})
}
