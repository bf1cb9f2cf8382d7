package services

import (
	"context"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestMain(m *testing.M) { os.Exit(testenv.Run(m)) }

// anyPhrase draws trees that need not be English: parts are missing, and gaps stand anywhere.
func anyPhrase(t *rapid.T, depth int) *wire.Phrase {
	word := func() []byte {
		return []byte(rapid.SampledFrom([]string{"", " ", "a", "be", "who", "they", "put off", "É", "\xff"}).Draw(t, "word"))
	}
	flag := func() bool { return rapid.Bool().Draw(t, "flag") }
	part := func() *wire.Phrase {
		if depth == 0 || flag() {
			return &wire.Phrase{}
		}
		return anyPhrase(t, depth-1)
	}
	parts := func() []*wire.Phrase { return []*wire.Phrase{part(), part()} }
	clause := func() *wire.Phrase_Clause {
		return &wire.Phrase_Clause{
			Subject: part(), Object: part(), IndirectObject: part(), Complements: parts(), Particle: word(), Question: flag(),
			Verb: &wire.Phrase_Verb{Lemma: word(), Modal: word(), Passive: flag(), Negated: flag(), Contracted: flag()},
		}
	}
	switch rapid.IntRange(0, 6).Draw(t, "kind") {
	case 0:
		return &wire.Phrase{Kind: &wire.Phrase_Words{Words: word()}}
	case 1:
		noun := &wire.Phrase_Noun{Head: word(), Determiner: word(), Plural: flag(), Owner: part(), Modifiers: parts()}
		if flag() {
			noun.Relative = clause()
		}
		return &wire.Phrase{Kind: &wire.Phrase_Noun_{Noun: noun}}
	case 2:
		return &wire.Phrase{Kind: &wire.Phrase_Clause_{Clause: clause()}}
	case 3:
		return &wire.Phrase{Kind: &wire.Phrase_Adjective_{Adjective: &wire.Phrase_Adjective{Head: word(), Degree: "comparative", Complement: part()}}}
	case 4:
		return &wire.Phrase{Kind: &wire.Phrase_Prepositional_{Prepositional: &wire.Phrase_Prepositional{Preposition: word(), Object: part()}}}
	case 5:
		return &wire.Phrase{Kind: &wire.Phrase_Coordination_{Coordination: &wire.Phrase_Coordination{Parts: parts(), Correlative: flag()}}}
	}
	return &wire.Phrase{Kind: &wire.Phrase_Gap{Gap: &wire.Empty{}}}
}

func TestEveryPhraseIsWritten(t *testing.T) {
	reader := slot.NewReader(wordnettest.Open(t))
	server := &Server{Reader: func(context.Context) (*slot.Reader, error) { return reader, nil }}
	testenv.Check(t, func(t *rapid.T) {
		reply, err := server.Realise(t.Context(), &wire.RealiseRequest{Phrases: []*wire.Phrase{anyPhrase(t, 3)}, Sentence: true})
		if err != nil {
			t.Fatal(err)
		}
		if written := string(reply.Texts[0]); strings.ContainsRune(written, '\ufdd0') {
			t.Fatalf("the realiser's own mark is left in %q", written)
		}
	})
}
