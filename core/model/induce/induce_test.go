package induce

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/induce/lists"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestCheckItemsAreOutsideSeedsAndClusters(t *testing.T) {
	lex, count := wordnettest.Open(t), map[string]int{}
	for _, pair := range lists.Checks() {
		count[pair.Scale]++
		for _, key := range []string{pair.Low, pair.High} {
			if s, ok := lex.SenseByKey(key); !ok || lex.Nuance(s) != nil {
				t.Errorf("%s is not a sense outside the clusters", key)
			}
		}
	}
	names := []string{"offensiveness"}
	for scale := range style.Scales {
		if names = append(names, scale.String()); count[scale.String()] != 50 {
			t.Errorf("%s has %d items", scale, count[scale.String()])
		}
	}
	reserved := lists.Families(lists.Checks())
	for _, name := range names {
		if len(seeds(name)) == 0 {
			t.Errorf("%s has no seeds", name)
		}
		for _, s := range seeds(name) {
			if senses := s.senses(lex); len(senses) == 0 || reserved[lists.Family(lex.Lemma(senses[0]))] {
				t.Errorf("the %s seed %q names no sense, or a check word", name, s.entry)
			}
		}
	}
}

func TestReportedWordsTeachNothing(t *testing.T) {
	testenv.Data(t, "brooke-ctrw/CTRWpairsfull.txt")
	library, teacher := data.Library{Home: t.TempDir()}, &teacher{vocabulary: newVocabulary(wordnettest.Open(t))}
	if _, err := teacher.readLists(t.Context(), library); err != nil {
		t.Fatal(err)
	}
	pairs, _, err := lists.ReadPairs(t.Context(), library)
	if err != nil || len(pairs) != 399 {
		t.Fatal(len(pairs), err)
	}
	reported := lists.Families(append(pairs, lists.Checks()...))
	for scale := range style.Scales {
		lessons := teacher.lessons(scale)
		if len(lessons) < 1000 {
			t.Errorf("%s has %d lessons", scale, len(lessons))
		}
		for _, l := range lessons {
			for _, part := range l.senses {
				word := teacher.word(part.Sense)
				if reported[word.family] || (scale == style.Slant || scale == style.Abstractness) && lists.HeldOut(word.family) {
					t.Errorf("%s teaches %s", word.lemma, scale)
				}
			}
		}
	}
}

func TestWordsAndPhrasesAreCountedByRegister(t *testing.T) {
	dir, filler := t.TempDir(), strings.Repeat(" and", stretch)+".\n"
	for name, text := range map[string]string{
		"Fiction-1.txt": "He kicked the bucket. Geese! Geese!" + filler + "They kick the bucket.",
		"notes.txt":     "A goose kicked the door.",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	texts, err := corpus.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	v := newVocabulary(wordnettest.Open(t))
	uses, _, err := v.count(t.Context(), texts, nil)
	if err != nil {
		t.Fatal(err)
	}
	for lemma, want := range map[string]usage{"kick the bucket": {1: 2}, "goose": {1: 1, 5: 1}, "door": {5: 1}} {
		if got := uses[v.lookup(lemma)]; got != want {
			t.Errorf("%s is used %v times, not %v", lemma, got, want)
		}
	}
}

func TestATinyCorpusStillGivesAModel(t *testing.T) {
	testenv.Data(t, "vader/vader_lexicon.txt")
	lex, dir := wordnettest.Open(t), t.TempDir()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	text, vectors, out := filepath.Join(dir, "fiction.txt"), filepath.Join(dir, "space.pack"), filepath.Join(dir, "style.pack")
	check(os.WriteFile(text, []byte("The cat sat on the mat."), 0o600))
	check(space.Save(vectors, 2, []space.Entry{{Lemma: "cat", Count: 1, Vector: []float32{1, 0}}}, pack.Provenance{}))
	texts, err := corpus.Open(text)
	check(err)
	check(Train(t.Context(), texts, out, Options{Lexicon: lex, Vectors: vectors, Library: data.Library{Home: dir}}))
	model, err := style.Open(out, lex)
	check(err)
	defer model.Close()
	right := 0.0
	for _, pair := range lists.Checks() {
		low, _ := lex.SenseByKey(pair.Low)
		high, _ := lex.SenseByKey(pair.High)
		wishes, err := style.ParseWishes(pair.Scale + "=3")
		check(err)
		right += generic.Flag[float64](model.Fit(high, wishes) > model.Fit(low, wishes))
	}
	if share := right / float64(len(lists.Checks())); share < 0.7 {
		t.Errorf("only %.2f of the check items are in order", share)
	}
}
