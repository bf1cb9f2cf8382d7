package substitution

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func TestSwordsCheckValues(t *testing.T) {
	path := testenv.Data(t, "swords/swords-v1.1_dev.json.gz")
	targets, err := readSwords(path, wordnettest.Open(t))
	if err != nil {
		t.Fatal(err)
	}
	var counts struct{ targets, dropped, judged, acceptable, none, conceivable int }
	var tables [2]eval.Table
	for _, target := range targets {
		j := target.gold.(*judgements)
		counts.targets++
		counts.dropped += len(target.candidates) - len(slices.DeleteFunc(slices.Clone(target.candidates), func(w string) bool { return j.norm(w) == j.target }))
		counts.judged += len(j.votes)
		counts.acceptable += len(j.reaching(acceptable))
		counts.none += int(eval.Flag(len(j.reaching(acceptable)) == 0))
		counts.conceivable += len(j.reaching(conceivable))
		list := slices.Sorted(maps.Keys(j.votes))
		for i := range tables {
			tables[i].Columns, tables[i].Rows = j.columns(), append(tables[i].Rows, append(j.tally(list, list), make([]float64, bands)...))
			slices.SortStableFunc(list, func(a, b string) int { return cmp.Compare(j.shares[b], j.shares[a]) })
		}
	}
	if c := counts; [...]int{c.targets, c.dropped, c.judged, c.acceptable, c.none, c.conceivable} != [...]int{370, 10, 22909, 1381, 51, 7533} {
		t.Errorf("got %+v", counts)
	}
	for i, want := range [][]float64{
		{.0885, .2479, .1304, .3946, .4214, .4075, .3043, .3056},
		{.3570, 1, .5261, .9364, 1, .9672, .9982, 1},
	} {
		metrics := map[string]float64{"gap": want[6], "gap_rat": want[7]}
		for k, name := range []string{"p", "r", "f", "pc", "rc", "fc"} {
			metrics["strict_"+name], metrics["lenient_"+name] = want[k], want[k]
		}
		tasktest.Want(t, tasktest.Metrics(Task(), tables[i]), metrics)
	}
}

func TestSwordsLists(t *testing.T) {
	labels := map[string][]string{
		"cars": {"TRUE"}, "autos": {"TRUE", "UNSURE"}, "auto": {"TRUE", "FALSE"},
		"van": {"TRUE", "FALSE"}, "boat": {"FALSE"}, "wagon": {"UNSURE"},
	}
	j := judge(wordnettest.Open(t), "car", ontology.Noun, labels)
	var answers []eval.Answer
	for word := range strings.FieldsSeq("wagon Autos a b c d e f g h vans van cars") {
		answers = append(answers, eval.Answer{Text: word})
	}
	answers = append(answers, eval.Answer{Text: "auto", Score: -1}, eval.Answer{Text: "autos", Score: 1})
	table := eval.Table{Columns: j.columns(), Rows: [][]float64{j.row(eval.Output{Answers: answers, Ranking: answers}, 0), j.row(eval.Output{}, 0)}}
	tasktest.Want(t, tasktest.Metrics(Task(), table), map[string]float64{
		"strict_p": .1, "strict_r": .5, "strict_rc": .25, "lenient_p": .5, "lenient_pc": 1, "lenient_rc": .5, "p_at_1": 1,
		"gap": (2 + 3./12) / (2 + 3./2) / 2,
	})
	if c := Task().Measure(table).Curves()[0]; c.Y[0] != 1 || c.Y[9] != .1 || c.X[9] != .5 {
		t.Errorf("got %+v", c)
	}
}

func TestMorphy(t *testing.T) {
	lex := wordnettest.Open(t)
	for pos, cases := range map[ontology.POS]string{
		ontology.Noun:      "dogs>dog,Dogs>Dogs,geese>goose,boss>bos,hot dogs>hot dogs,hot_dogs>hot_dog,dogsss>dog,blorfs>blorfs",
		ontology.Verb:      "saw>saw,went>go,hoping>hop,tries>try",
		ontology.Adjective: "better>good,larger>large",
	} {
		for pair := range strings.SplitSeq(cases, ",") {
			if word, want, _ := strings.Cut(pair, ">"); morphy(lex, word, pos) != want {
				t.Errorf("%s: got %q", pair, morphy(lex, word, pos))
			}
		}
	}
}

func TestTheGivenPartOfSpeechOverridesTheTagger(t *testing.T) {
	inflector := inflect.New(wordnettest.Open(t))
	for _, c := range [][2]string{ // word, part of speech, then the tagger's lemma and tags
		{"runs VERB run NOUN NNS", "run VBZ"},
		{"found VERB find VERB VBN", "find VBN"},
		{"found VERB found VERB VB", "found VB"},
		{"charged VERB charged ADJ JJ", "charge VBN"},
		{"Lights NOUN Lights PROPN NNP", "light NNS"},
		{"harder ADV hard ADJ JJR", "hard RBR"},
		{"blorf NOUN blorf VERB VB", " "},
	} {
		f := strings.Fields(c[0])
		target := target{Span: text.Span{}.With(f[0]), pos: f[1]}
		if slot := target.slot(inflector, []text.Token{{End: len(f[0]), Lemma: f[2], UPOS: f[3], XPOS: f[4]}}); slot.Lemma+" "+slot.XPOS != c[1] {
			t.Errorf("%s: got %+v", c[0], slot)
		}
	}
}

func FuzzParseResponses(f *testing.F) {
	f.Add(" well read 3;clever;garden  1; 2;x 0;")
	f.Fuzz(func(t *testing.T, list string) {
		for _, r := range parseResponses(list) {
			if strings.TrimSpace(r.word) == "" || r.count < 1 || !strings.Contains(list, r.word) {
				t.Errorf("got %+v", r)
			}
		}
	})
}

func TestCalibrationErrorIsTheMeanGapInEachBand(t *testing.T) {
	j := judge(wordnettest.Open(t), "big", ontology.Adjective, map[string][]string{"large": {"TRUE", "TRUE"}, "huge": {"TRUE", "FALSE"}})
	// The first two err in opposite ways in one band, and the third was never judged.
	row := j.row(eval.Output{Answers: []eval.Answer{{Text: "large", Score: 0.78}, {Text: "huge", Score: 0.72}, {Text: "tall", Score: 0.3}}}, 0)
	table := eval.Table{Columns: append([]string{eval.Answered}, j.columns()...), Rows: [][]float64{append([]float64{1}, row...)}}
	tasktest.Want(t, tasktest.Metrics(Task(), table), map[string]float64{"calibration_error": 0.1})
}
