package ngram_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/internal/testenv"
)

const (
	unigrams = "\\data\\\nngram 1=5\n\n\\1-grams:\n-99\t<s>\n-0.60206\t</s>\n-1\t<unk>\n-0.39794\train\n-0.60206\tfalls\n\n\\end\\\n"
	owls     = "\\data\\\nngram 1=\t5\nngram 2=\t2\n\n\\1-grams:\n-99\t<s>\t-0.3\n-0.6\t</s>\n-0.5\towls\t-0.2\n-0.7\thunt\t-0.1\n-1.5 <unk>\n" +
		"\\2-grams:\n-0.2\t<s> owls\n-0.4\towls hunt\n\\end\\\n"
)

func write(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "model.arpa")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t testing.TB, path string) *ngram.Model {
	t.Helper()
	m, err := ngram.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}

func arpa(t testing.TB, m *ngram.Model) string {
	t.Helper()
	var b strings.Builder
	if err := m.WriteARPA(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestScoresOfARPAFiles(t *testing.T) {
	noUnknown := strings.NewReplacer("1=5", "1=4", "-1\t<unk>\n", "").Replace(unigrams)
	for _, c := range []struct {
		name, file, sentence string
		order                int
		want                 float64
	}{
		{"unigrams only", unigrams, "rain falls", 1, -1.60206},
		{"irregular blanks", owls, "owls hunt", 2, -1.3},
		{"empty sentence", owls, "", 2, -0.9},
		{"letter case is kept", owls, "Owls", 2, -2.4},
		{"a decomposed token", strings.ReplaceAll(owls, "owls", "Zoë"), "Zoe\u0308 hunt", 2, -1.3},
		{"a decomposed file", strings.ReplaceAll(owls, "owls", "Zoe\u0308"), "Zoë hunt", 2, -1.3},
		{"both in a file", strings.ReplaceAll(strings.Replace(owls, "owls", "Zoe\u0308", 1), "owls", "Zoë"), "Zoë hunt", 2, -1.3},
		{"a curly apostrophe", strings.ReplaceAll(owls, "owls", "n't"), "n’t hunt", 2, -1.3},
		{"a token is never a marker", owls, "<s>", 2, -2.4},
		{"saved on Windows, with a preamble", "\ufeffmade today\r\n" + strings.ReplaceAll(owls, "\n", " \r\n"), "owls hunt", 2, -1.3},
		{"no <unk>", noUnknown, "snow", 1, -100.60206},
		{"<UNK>", strings.Replace(unigrams, "<unk>", "<UNK>", 1), "snow", 1, -1.60206},
		{"minus infinity", strings.Replace(unigrams, "-0.39794", "-inf", 1), "rain", 1, -99.60206},
		{"shared <unk>", "# motjuste: words that share <unk>: 100\n" + unigrams, "snow", 1, -3.60206},
	} {
		m := open(t, write(t, c.file))
		if got := m.Score(strings.Fields(c.sentence)).LogProb; m.Order() != c.order || math.Abs(got-c.want) > 1e-4 {
			t.Errorf("%s: order %d and score %v, want %d and %v", c.name, m.Order(), got, c.order, c.want)
		}
	}
}

func TestEveryFormatKeepsTheModel(t *testing.T) {
	const want = "\\data\\\nngram 1=5\nngram 2=2\n\n\\1-grams:\n-1.5\t<unk>\n-99\t<s>\t-0.3\n-0.6\t</s>\n-0.5\towls\t-0.2\n-0.7\thunt\t-0.1\n" +
		"\n\\2-grams:\n-0.2\t<s> owls\n-0.4\towls hunt\n\n\\end\\\n"
	for name, magic := range map[string]string{"m.pack": "MOTJUSTE", "m.ARPA": `\data\`, "m.arpa.gz": "\x1f\x8b", "m.arpa.zst": "\x28\xb5"} {
		path := filepath.Join(t.TempDir(), name)
		if err := ngram.Convert(write(t, owls), path); err != nil {
			t.Fatal(err)
		}
		saved, _ := os.ReadFile(path)
		if got := arpa(t, open(t, path)); got != want || !strings.HasPrefix(string(saved), magic) {
			t.Errorf("%s starts %.8q and holds\n%s", name, saved, got)
		}
		if _, err := ngram.Open(write(t, string(saved[:len(saved)-8]))); err == nil {
			t.Errorf("a truncated %s was opened", name)
		}
	}
}

func TestFaultsNameTheLine(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`\data\`, "prose", "neither a motjuste pack nor an ARPA file"},
		{"\\end\\\n", "", "is truncated"},
		{"1=\t5", "1=6", ":11: the header declares 6 1-grams but 5"},
		{"1=\t5", "1=many", `:2: expected "ngram 1=COUNT"`},
		{"2=\t2\n", "2=2\nngram 3=0\n", `the section \3-grams: is missing`},
		{"2=\t2\n", "2=2\nngram 3=0\nngram 4=0\nngram 5=0\nngram 6=0\nngram 7=0\n", ":8: the order is over the limit of 6"},
		{"ngram 2=\t2\n", "", `:10: the header has no "ngram 2=COUNT"`},
		{"-0.7", "NaN", `:9: "NaN" is not a logarithm`},
		{"-0.7", "0.7", ":9: the log probability 0.7 is positive"},
		{"owls hunt", "owls", ":13: expected a log probability, a 2-gram"},
		{"owls hunt", "owls fly", `:13: the word "fly" is not among the 1-grams`},
		{"owls hunt", "<s> owls", `"<s> owls" is listed twice`},
		{"</s>", "stop", "lack </s>"},
	} {
		_, err := ngram.Open(write(t, strings.Replace(owls, c.from, c.to, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "model.arpa") {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAnotherEncodingIsRefused(t *testing.T) {
	if _, err := ngram.Open(write(t, strings.ReplaceAll(owls, "owls", "caf\xe9"))); err == nil || !strings.Contains(err.Error(), `"caf\xe9", the text is not UTF-8`) {
		t.Error(err)
	}
}

func TestStatesMergeOnceHistoryCannotMatter(t *testing.T) {
	m := open(t, write(t, owls))
	after := func(words ...string) ngram.State {
		state := m.BeginState()
		for _, word := range words {
			state, _ = m.Next(state, m.Word(word))
		}
		return state
	}
	if after("owls", "hunt") != after("hunt") || after("owls", "snow") != (ngram.State{}) || after("owls") == after("hunt") {
		t.Error("states must be equal exactly when they predict alike")
	}
}

func TestScoringAllocatesNothing(t *testing.T) {
	m, tokens := open(t, write(t, "# motjuste: words are folded\n"+owls)), []string{"Owls", "hunt", "voles", "."}
	if n := testing.AllocsPerRun(10, func() { m.Score(tokens) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// The files drawn here lack histories and suffixes at random, as pruned ones do.
func TestNextAndScoreFollowTheBackOffRule(t *testing.T) {
	type entry struct{ log10, backoff float64 }
	words := []string{"</s>", "a", "b", "c"}
	testenv.Check(t, func(r *rapid.T) {
		order := rapid.IntRange(1, ngram.MaxOrder).Draw(r, "order")
		phrase := func(n int) *rapid.Generator[string] {
			return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(words[1:]), n, n), func(s []string) string { return strings.Join(s, " ") })
		}
		table, header, body := map[string]entry{}, "\\data\\\n", ""
		for n := 1; n <= order; n++ {
			grams := words
			if n > 1 {
				grams = rapid.SliceOfNDistinct(phrase(n), 0, 3*n, rapid.ID).Draw(r, "n-grams")
			}
			header += fmt.Sprintf("ngram %d=%d\n", n, len(grams))
			body += fmt.Sprintf("\\%d-grams:\n", n)
			for _, gram := range grams {
				e := entry{float64(rapid.IntRange(-20, 0).Draw(r, "log10")) / 4, float64(rapid.IntRange(-2, 1).Draw(r, "backoff")) / 4}
				table[gram] = e
				body += fmt.Sprintln(e.log10, gram, e.backoff)
			}
		}
		m := open(t, write(t, arpa(t, open(t, write(t, header+body+`\end\`)))))
		if rapid.Bool().Draw(r, "sorted") {
			m = m.Sorted()
		}
		sentence := append(strings.Fields(phrase(rapid.IntRange(60, 130).Draw(r, "length")).Draw(r, "sentence")), "</s>")
		state, total := m.BeginState(), 0.0
		for i, word := range sentence {
			var want, got ngram.Step
			for start := max(0, i+1-order); want.Length == 0; start++ {
				if e, ok := table[strings.Join(sentence[start:i+1], " ")]; ok {
					want = ngram.Step{Log10: want.Log10 + float32(e.log10), Length: i + 1 - start}
				} else {
					want.Log10 += float32(table[strings.Join(sentence[start:i], " ")].backoff)
				}
			}
			w := m.Word(word)
			if word == "</s>" {
				w = ngram.End
			}
			if state, got = m.Next(state, w); got != want {
				r.Fatalf("word %d: got %v, want %v", i, got, want)
			}
			total += float64(want.Log10)
		}
		if got := m.Score(sentence[:len(sentence)-1]).LogProb; got != total {
			r.Fatalf("the sentence scores %v, want %v", got, total)
		}
	})
}

func FuzzARPA(f *testing.F) {
	f.Add(unigrams)
	f.Add(owls)
	f.Add("\\data\\\nngram 1=2\nngram 2=0\nngram 3=1\n\\1-grams:\n-1 </s>\n-1 a 2\n\\2-grams:\n\\3-grams:\n-1 a a </s>\n\\end\\")
	f.Fuzz(func(t *testing.T, content string) {
		m, err := ngram.Open(write(t, content))
		if err != nil {
			return
		}
		defer m.Close()
		tokens := strings.Fields(content)
		got, want := open(t, write(t, arpa(t, m))).Score(tokens), m.Score(tokens)
		if _, err := json.Marshal(want); err != nil || got != want {
			t.Errorf("scored %+v, and %+v once written back (%v)", want, got, err)
		}
	})
}

func ExampleModel_Score() {
	unigrams := ngram.Level{Log10: []float32{-4, ngram.Never, -1, -0.5, -1.5}}
	model := ngram.New(append(ngram.Markers(), "rain", "falls"), []ngram.Level{unigrams}, ngram.Traits{Folded: true})
	result, _ := json.Marshal(model.Score([]string{"Rain", "falls"}))
	fmt.Println(string(result))
	// Output: {"log_prob":-3,"log_base":10,"tokens":2,"unknown":0,"perplexity":10}
}
