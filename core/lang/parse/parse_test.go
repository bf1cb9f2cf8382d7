package parse_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/parse/train"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// Each word is form/tag/head/relation.
var trees = []string{
	"She/PRON/2/nsubj ate/VERB/0/root soup/NOUN/2/obj with/ADP/5/case spoons/NOUN/2/obl ./PUNCT/2/punct",
	"She/PRON/2/nsubj ate/VERB/0/root soup/NOUN/2/obj with/ADP/5/case noodles/NOUN/3/nmod ./PUNCT/2/punct",
	"The/DET/3/det old/ADJ/3/amod dog/NOUN/4/nsubj sleeps/VERB/0/root",
	"Cats/NOUN/4/nsubj and/CCONJ/3/cc dogs/NOUN/1/conj play/VERB/0/root !/PUNCT/4/punct",
	"Thanks/NOUN/0/root",
}

func annotated(lines ...string) (sentences []conllu.Sentence) {
	for _, line := range lines {
		var s conllu.Sentence
		for i, word := range strings.Fields(line) {
			f := append(strings.Split(word, "/"), conllu.Blank, conllu.Blank)
			s.Rows = append(s.Rows, conllu.Row{ID: conllu.ID{Word: i + 1}, Form: f[0], Lemma: f[0], UPOS: f[1], XPOS: f[1], Head: f[2], Deprel: f[3]})
		}
		sentences = append(sentences, s)
	}
	return sentences
}

func tokensOf(line string) []text.Token {
	return conllu.Document(annotated(line)...).Sentences[0].Tokens
}

func check(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func save(t testing.TB, sentences []conllu.Sentence) []string {
	var out bytes.Buffer
	check(t, conllu.Write(&out, sentences...))
	path := filepath.Join(t.TempDir(), "train.conllu")
	check(t, os.WriteFile(path, out.Bytes(), 0o600))
	return []string{path}
}

func trained(t testing.TB, lines []string, opts train.Options) string {
	out := filepath.Join(t.TempDir(), "parser.pack")
	check(t, train.Parser(t.Context(), save(t, annotated(lines...)), out, opts))
	return out
}

func open(t testing.TB, path string) *parse.Parser {
	parser, err := parse.Open(path)
	check(t, err)
	t.Cleanup(func() { _ = parser.Close() })
	return parser
}

func checkTree(t interface{ Fatal(...any) }, p text.Parse) {
	var s conllu.Sentence
	for i, head := range p.Heads {
		s.Rows = append(s.Rows, conllu.Row{ID: conllu.ID{Word: i + 1}, Head: strconv.Itoa(head), Deprel: p.Relations[i]})
		if (head == 0) != (p.Relations[i] == "root") {
			t.Fatal("the root and its label disagree:", p)
		}
	}
	_, err := conllu.Tree(s)
	check(t, err)
}

func TestLearnsItsTreesAndOffersTheOtherAttachment(t *testing.T) {
	parser := open(t, trained(t, slices.Repeat(trees, 2), train.Options{Epochs: 100}))
	for _, line := range trees {
		want, err := conllu.Tree(annotated(line)[0])
		check(t, err)
		got := parser.Parse(tokensOf(line), 1)
		if want.Score = got[0].Score; !cmp.Equal(got, []text.Parse{want}) {
			t.Errorf("%s: got %v", line, got)
		}
	}
	got := parser.Parse(tokensOf(strings.Replace(trees[0], "spoons", "friends", 1)), 2)
	if sites := []int{got[0].Heads[4], got[1].Heads[4]}; slices.Min(sites) != 2 || slices.Max(sites) != 3 {
		t.Errorf("the phrase should go once to the verb and once to the noun: %v", got)
	}
}

func TestASentenceIsParsedAlikeInAnyCompany(t *testing.T) {
	parser := open(t, trained(t, trees, train.Options{Epochs: 5}))
	words := strings.Fields(strings.Join(trees, " "))
	sentences := []*text.Sentence{{}}
	for n := range 2 * len(words) {
		sentences = append(sentences, &text.Sentence{Tokens: tokensOf(strings.Join(words[n%3:][:1+n%(len(words)-2)], " "))})
	}
	parser.ParseAll(sentences, 4)
	for _, s := range sentences {
		if diff := cmp.Diff(parser.Parse(s.Tokens, 4), s.Parses); diff != "" || len(s.Tokens) > 0 && len(s.Parses) == 0 {
			t.Fatalf("%v: %s", s.Tokens, diff)
		}
	}
}

func TestParsesAreDistinctTreesInOrder(t *testing.T) {
	parser := open(t, trained(t, trees, train.Options{Epochs: 20}))
	token := rapid.OneOf(rapid.SampledFrom(tokensOf(strings.Join(trees, " "))), rapid.Custom(func(t *rapid.T) text.Token {
		return text.Token{Text: rapid.String().Draw(t, "text")}
	}))
	testenv.Check(t, func(t *rapid.T) {
		tokens, k := rapid.SliceOfN(token, 1, 30).Draw(t, "tokens"), rapid.IntRange(-1, 20).Draw(t, "k")
		parses := parser.Parse(tokens, k)
		if len(parses) < 1 || len(parses) > max(k, 1) {
			t.Fatalf("%d parses", len(parses))
		}
		seen, total := map[string]bool{}, 0.0
		for i, p := range parses {
			checkTree(t, p)
			key := slices.Clone(p.Heads)
			for j, token := range tokens {
				if token.UPOS == "PUNCT" {
					key[j] = 0
				}
			}
			if total += math.Exp(p.Score); seen[fmt.Sprint(key)] || i > 0 && p.Score > parses[i-1].Score || !(total < 1+1e-9) {
				t.Fatalf("parse %d is a repeat, out of order or too likely: %v", i, parses)
			}
			seen[fmt.Sprint(key)] = true
		}
	})

	t.Run("three words have seven projective trees", func(t *testing.T) {
		if got := parser.Parse(tokensOf("old/ADJ dog/NOUN food/NOUN"), math.MaxInt); len(got) != 7 {
			t.Errorf("got %v", got)
		}
	})
	t.Run("no words have none", func(t *testing.T) {
		if got := parser.Parse(nil, 8); got != nil {
			t.Errorf("got %v", got)
		}
	})
	t.Run("a very long line", func(t *testing.T) {
		tokens := slices.Repeat(tokensOf(trees[3]), 4000)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		parses := parser.Parse(tokens, 8)
		runtime.ReadMemStats(&after)
		if each := int(after.TotalAlloc-before.TotalAlloc) / len(tokens); len(parses) != 8 || each > 4<<10 {
			t.Fatalf("%d parses, in %d bytes a token", len(parses), each)
		}
		checkTree(t, parses[7])
		alone, last := parser.Parse(tokens[19_000:], 1)[0], parses[7].Relations[19_000:]
		alone.Relations[slices.Index(alone.Heads, 0)] = "parataxis"
		if !slices.Equal(last, alone.Relations) {
			t.Errorf("the last piece has the relations %v, want %v", last, alone.Relations)
		}
	})
	t.Run("concurrently", func(t *testing.T) {
		var group sync.WaitGroup
		for _, line := range trees {
			want := parser.Parse(tokensOf(line), 8)
			group.Go(func() {
				for range 20 {
					if got := parser.Parse(tokensOf(line), 8); !cmp.Equal(got, want) {
						t.Errorf("got %v, want %v", got, want)
					}
				}
			})
		}
		group.Wait()
	})
}

func TestVectorsSpeakForUnseenWords(t *testing.T) {
	tool, food := []float32{1, 0, 1, -1}, []float32{-1, 1, 0, 1}
	vectors := filepath.Join(t.TempDir(), "space.pack")
	check(t, space.Save(vectors, 4, []space.Entry{
		{Lemma: "spoons", Vector: tool}, {Lemma: "noodles", Vector: food}, {Lemma: "forks", Vector: tool}, {Lemma: "leeks", Vector: food},
	}, pack.Provenance{}))
	parser := open(t, trained(t, trees[:2], train.Options{Epochs: 150, Vectors: vectors}))
	for word, want := range map[string]int{"forks": 2, "leeks": 3} {
		if got := parser.Parse(tokensOf(strings.Replace(trees[0], "spoons", word, 1)), 1)[0].Heads[4]; got != want {
			t.Errorf("%s has the head %d, want %d", word, got, want)
		}
	}
}

func TestTheSeedAloneDecidesTheBytes(t *testing.T) {
	model := func(seed uint64, threads int) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
		data, err := os.ReadFile(trained(t, slices.Repeat(trees, 8), train.Options{Seed: seed, Epochs: 3}))
		check(t, err)
		return data
	}
	if first := model(1, 1); !bytes.Equal(first, model(1, 4)) || bytes.Equal(first, model(2, 1)) {
		t.Error("the threads matter, or the seed does not")
	}
}

func TestJackknifeHidesEachSentenceFromItsParser(t *testing.T) {
	lines := []string{"a/X/0/root b/X/1/first", "a/X/0/root b/X/1/second"}
	parsed, err := train.Jackknife(t.Context(), save(t, annotated(lines...)), 2, 2, train.Options{Epochs: 30})
	check(t, err)
	var got []string
	for _, p := range parsed {
		got = append(got, p.Gold.Relations[1], p.Sentence.Parses[0].Relations[1])
	}
	if want := []string{"first", "second", "second", "first"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := train.Jackknife(t.Context(), save(t, annotated(lines...)), 3, 2, train.Options{}); err == nil {
		t.Error("more folds than trees were accepted")
	}
}

func TestGeneralisesFromARealTreebank(t *testing.T) {
	sentences, err := conllu.ReadFiles(t.Context(), nil, testenv.Data(t, "ud-ewt/en_ewt-ud-train.conllu"))
	check(t, err)
	sentences = sentences[len(sentences)-800:]
	parsed, err := train.Jackknife(t.Context(), save(t, sentences), 2, 8, train.Options{Epochs: 8, Lexicon: wordnettest.Open(t)})
	check(t, err)
	var words, attached, mistagged float64
	for i, p := range parsed {
		for j, row := range slices.Collect(sentences[i].Words()) {
			if words++; p.Sentence.Parses[0].Heads[j] == p.Gold.Heads[j] {
				attached++
			}
			if p.Sentence.Tokens[j].UPOS != row.UPOS {
				mistagged++
			}
		}
	}
	if attached/words < 0.6 || mistagged/words < 0.02 || mistagged/words > 0.2 {
		t.Errorf("of %v words, %v have the right head and %v the wrong tag", words, attached, mistagged)
	}
}

func TestBadInputIsExplained(t *testing.T) {
	var manyRelations []string
	for i := range 100 {
		manyRelations = append(manyRelations, fmt.Sprintf("a/X/0/root b/X/1/r%d", i))
	}
	good, out := save(t, annotated(trees...)), filepath.Join(t.TempDir(), "parser.pack")
	for want, err := range map[string]error{
		"at least one":       train.Parser(t.Context(), nil, out, train.Options{}),
		"must be positive":   train.Parser(t.Context(), good, out, train.Options{Epochs: -1}),
		"word space":         train.Parser(t.Context(), good, out, train.Options{Vectors: trained(t, trees, train.Options{Epochs: 1})}),
		"columns 7 and 8":    train.Parser(t.Context(), save(t, annotated("no/DET heads/NOUN")), out, train.Options{}),
		"the limit is 500":   train.Parser(t.Context(), save(t, annotated("a/X/0/root"+strings.Repeat(" b/X/1/dep", 500))), out, train.Options{}),
		"distinct relations": train.Parser(t.Context(), save(t, annotated(manyRelations...)), out, train.Options{}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := parse.Open(good[0]); !errors.Is(err, pack.ErrNotPack) {
		t.Errorf("opening a treebank gave %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	warnings := ""
	err := train.Parser(ctx, save(t, annotated(trees[0], "a/X/2/dep b/X/1/dep")), out, train.Options{Progress: func(e progress.Event) {
		if warnings += e.Warning; e.Stage == "training the parser" {
			cancel()
		}
	}})
	if _, missing := os.Stat(out); !errors.Is(err, context.Canceled) || missing == nil || !strings.Contains(warnings, "skipped 1 of 2") {
		t.Errorf("a cancelled run gave %v and the warnings %q; its file: %v", err, warnings, missing)
	}
}

func BenchmarkParse(b *testing.B) {
	path, out := testenv.Data(b, "ud-ewt/en_ewt-ud-train.conllu"), filepath.Join(b.TempDir(), "parser.pack")
	check(b, train.Parser(b.Context(), []string{path}, out, train.Options{Epochs: 1}))
	rows, err := conllu.ReadFiles(b.Context(), nil, testenv.Data(b, "ud-ewt/en_ewt-ud-dev.conllu"))
	check(b, err)
	parser, sentences := open(b, out), conllu.Document(rows...).Sentences
	for _, k := range []int{1, 8} {
		b.Run(fmt.Sprint("k=", k), func(b *testing.B) {
			tokens := 0
			for b.Loop() {
				for _, s := range sentences {
					parser.Parse(s.Tokens, k)
					tokens += len(s.Tokens)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(tokens), "µs/token")
		})
	}
}
