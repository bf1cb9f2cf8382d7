package realize_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/wordnet"
)

func TestMain(m *testing.M) { os.Exit(testenv.Run(m)) }

func openLexicon() *lexicon.Lexicon {
	path, err := wordnet.Install(context.Background(), wordnet.Options{Dir: filepath.Join(os.Getenv("MOTJUSTE_HOME"), "lexicon"), NoFallback: true})
	if err != nil {
		log.Fatal(err)
	}
	lex, err := lexicon.Open(path)
	if err != nil {
		log.Fatal(err)
	}
	return lex
}

func Example() {
	lex := openLexicon()
	defer lex.Close()
	r := realize.New(inflect.New(lex))

	clause := realize.Clause{
		Subject: realize.Noun{Head: "she"},
		Verb:    realize.Verb{Lemma: "build", Tense: realize.Past},
		Object:  realize.Noun{Determiner: "this", Head: "shelf", Plural: true},
	}
	fmt.Println(r.Sentence(clause))
	clause.Question = true
	fmt.Println(r.Sentence(clause))
	clause.Verb.Passive = true
	fmt.Println(r.Sentence(clause))
	clause.Subject = realize.Noun{Head: "who"}
	fmt.Println(r.Sentence(clause))
	// Output:
	// She built these shelves.
	// Did she build these shelves?
	// Were these shelves built by her?
	// By whom were these shelves built?
}

func ExampleGap() {
	lex := openLexicon()
	defer lex.Close()
	r := realize.New(inflect.New(lex))

	fmt.Println(r.Phrase(realize.Noun{Determiner: "a", Head: "island", Relative: &realize.Clause{
		Subject:     realize.Coordination{Parts: []realize.Phrase{realize.Noun{Head: "him"}, realize.Noun{Head: "me"}}},
		Verb:        realize.Verb{Lemma: "live", Perfect: true},
		Complements: []realize.Phrase{realize.Prepositional{Preposition: "on", Object: realize.Gap{}}},
	}}))
	// Output: an island on which he and I have lived
}

func ExampleReadVerb() {
	lex := openLexicon()
	defer lex.Close()
	r := realize.New(inflect.New(lex))

	verb, _ := realize.ReadVerb([]text.Token{
		{Text: "did", Lemma: "do", XPOS: "VBD"}, {Text: "n't", Lemma: "not", XPOS: "RB"}, {Text: "take", Lemma: "take", XPOS: "VB"},
	})
	verb.Passive, verb.Plural = true, true
	fmt.Println(r.VerbGroup(verb))
	// Output: weren't taken
}
