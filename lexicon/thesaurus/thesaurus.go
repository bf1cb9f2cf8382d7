// Package thesaurus holds a model-labelled thesaurus of common words. It lists, sense by sense,
// the words that can take a word's place in a sentence, which WordNet's synonyms often cannot.
//
// A line of its files is one sense, and a word's commonest sense comes first:
//
//	head: close, close | looser, looser ; cue cue cue
//
// Close substitutes nearly always keep the meaning, and looser ones often do; each part is best
// first. Cues are words typically found near the sense. All are lemmas, and # starts a comment line.
package thesaurus

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/ontology"
)

//go:embed data
var files embed.FS

// Sense is one meaning of a word.
type Sense struct {
	Head        string
	Number      int      // from 0, commonest first
	Substitutes []string // best first
	Close       int      // how many of them nearly always keep the meaning
	Cues        []string
}

// Mention is a word's place among the Substitutes of a sense.
type Mention struct {
	*Sense
	Rank int
}

// Thesaurus is the words of one part of speech. It is safe for concurrent use, and its zero value is empty.
type Thesaurus struct {
	senses   map[string][]*Sense
	mentions map[string][]Mention
}

var builtIn [len(ontology.PartsOfSpeech)]struct {
	once sync.Once
	Thesaurus
}

// Of returns the built-in thesaurus of a part of speech, which is indexed on first use.
func Of(pos ontology.POS) *Thesaurus {
	part := &builtIn[pos]
	part.once.Do(func() {
		names, _ := fs.Glob(files, "data/"+pos.String()+"s*.txt") // the pattern is sound
		for _, name := range names {
			content, _ := files.ReadFile(name) // embedded, and just listed
			part.add(string(content))
		}
	})
	return &part.Thesaurus
}

// Senses returns the senses of a lemma, commonest first. They must not be changed.
func (t *Thesaurus) Senses(lemma string) []*Sense { return t.senses[lemma] }

// Mentions returns the senses of other words in which a lemma is a substitute. They must not be changed.
func (t *Thesaurus) Mentions(lemma string) []Mention { return t.mentions[lemma] }

func (t *Thesaurus) add(content string) {
	if t.senses == nil {
		t.senses, t.mentions = map[string][]*Sense{}, map[string][]Mention{}
	}
	for line := range strings.Lines(content) {
		sense, ok := parse(line)
		if !ok {
			continue
		}
		sense.Number = len(t.senses[sense.Head])
		t.senses[sense.Head] = append(t.senses[sense.Head], sense)
		for rank, word := range sense.Substitutes {
			t.mentions[word] = append(t.mentions[word], Mention{sense, rank})
		}
	}
}

// parse reads a line. A comment, a blank line or one with no head is no sense.
func parse(line string) (*Sense, bool) {
	head, rest, found := strings.Cut(line, ":")
	if head = strings.TrimSpace(head); !found || head == "" || head[0] == '#' {
		return nil, false
	}
	words, cues, _ := strings.Cut(rest, ";")
	closer, looser, _ := strings.Cut(words, "|")
	sense := &Sense{Head: head, Substitutes: make([]string, 0, strings.Count(words, ",")+2), Cues: strings.Fields(cues)}
	sense.list(closer)
	sense.Close = len(sense.Substitutes)
	sense.list(looser)
	return sense, true
}

func (s *Sense) list(words string) {
	for word := range strings.SplitSeq(words, ",") {
		if word = strings.TrimSpace(word); word != "" && word != s.Head {
			s.Substitutes = append(s.Substitutes, word)
		}
	}
}
