package substitution

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// The least share of judges for a substitute, as the official program tests it.
const (
	acceptable  = 0.5001
	conceivable = 0.1
)

type swordsFile struct {
	Contexts map[string]struct{ Context string }
	Targets  map[string]struct {
		Context     string `json:"context_id"`
		Target, POS string
		Offset      int // in code points
	}
	Substitutes map[string]struct {
		Target     string `json:"target_id"`
		Substitute string
	}
	Labels map[string][]string `json:"substitute_labels"`
}

func decodeSwords(path string) (file swordsFile, err error) {
	packed, err := os.Open(path)
	if err != nil {
		return file, err
	}
	defer packed.Close()
	plain, err := gzip.NewReader(packed)
	if err == nil {
		err = json.NewDecoder(plain).Decode(&file)
	}
	return file, err
}

func readSwords(path string, lex *lexicon.Lexicon) (targets []*target, err error) {
	file, err := decodeSwords(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	labels := map[string]map[string][]string{} // by target, then substitute
	for id, s := range file.Substitutes {
		if labels[s.Target] == nil {
			labels[s.Target] = map[string][]string{}
		}
		labels[s.Target][s.Substitute] = append(labels[s.Target][s.Substitute], file.Labels[id]...)
	}
	for _, id := range slices.Sorted(maps.Keys(file.Targets)) {
		raw := file.Targets[id]
		t := &target{id: id, pos: raw.POS, candidates: slices.Sorted(maps.Keys(labels[id]))}
		if t.Span, err = spanAt(file.Contexts[raw.Context].Context, raw.Target, raw.Offset); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", path, id, err)
		}
		pos, _ := t.partOfSpeech()
		if judged := judge(lex, raw.Target, pos, labels[id]); len(judged.votes) > 0 {
			t.gold, targets = judged, append(targets, t)
		}
	}
	return targets, nil
}

// judgements are the votes for one target's substitutes, by norm.
type judgements struct {
	lex           *lexicon.Lexicon
	pos           ontology.POS
	target        string
	votes, shares map[string]float64
}

func judge(lex *lexicon.Lexicon, word string, pos ontology.POS, labels map[string][]string) *judgements {
	j := &judgements{lex: lex, pos: pos, votes: map[string]float64{}, shares: map[string]float64{}}
	j.target = j.norm(word)
	judges := map[string]float64{}
	for substitute, given := range labels {
		norm := j.norm(substitute)
		for _, label := range given {
			if norm != j.target && label != "UNSURE" {
				judges[norm]++
				j.votes[norm] += eval.Flag(label == "TRUE")
			}
		}
	}
	for norm, votes := range j.votes {
		j.shares[norm] = votes / judges[norm]
	}
	return j
}

func (j *judgements) norm(word string) string {
	return strings.TrimSpace(strings.ToLower(morphy(j.lex, word, j.pos)))
}

// prepare lists the norms of a system's answers, each once, by their highest score.
func (j *judgements) prepare(answers []eval.Answer) (list []string) {
	scores := map[string]float64{}
	for _, answer := range answers {
		norm := j.norm(answer.Text)
		if score, seen := scores[norm]; seen {
			scores[norm] = max(score, answer.Score)
		} else if norm != j.target {
			scores[norm], list = answer.Score, append(list, norm)
		}
	}
	slices.SortStableFunc(list, func(a, b string) int { return cmp.Compare(scores[b], scores[a]) })
	return list
}

func (j *judgements) reaching(share float64) []string {
	var words []string
	for word, its := range j.shares {
		if its >= share {
			words = append(words, word)
		}
	}
	return sortedSet(words)
}

func (j *judgements) fields() data.Fields {
	return data.Fields{{Name: "acceptable", Value: j.reaching(acceptable)}, {Name: "conceivable", Value: j.reaching(conceivable)}}
}

func (*judgements) columns() []string {
	return append([]string{
		"given", "lenient_given", "gap", "gap_rat", "first_given", "first_hit",
		"gold", "reachable", "strict_ranks", "strict_hits", "lenient_hits",
		"goldc", "reachablec", "strict_ranksc", "strict_hitsc", "lenient_hitsc",
	}, excessColumns()...)
}

func (j *judgements) row(output eval.Output, cut int) []float64 {
	strict := first(j.prepare(output.Answers), cut)
	return append(j.tally(strict, j.prepare(output.Ranking)), j.excesses(output.Answers, first(strict, top))...)
}

// bands is how many ranges of score calibration is judged in.
const bands = 10

func excessColumns() (names []string) {
	for band := range bands {
		names = append(names, "excess"+strconv.Itoa(band))
	}
	return names
}

// excesses sums, in each band, the scores of the listed words less the shares of judges who accepted them.
func (j *judgements) excesses(answers []eval.Answer, list []string) []float64 {
	sums, scores := make([]float64, bands), map[string]float64{}
	for _, answer := range answers {
		if norm := j.norm(answer.Text); answer.Score > scores[norm] {
			scores[norm] = min(answer.Score, 1)
		}
	}
	for _, word := range list {
		score := scores[word]
		sums[min(int(score*bands), bands-1)] += score - j.shares[word]
	}
	return sums
}

// calibrationError is the mean distance between score and share, band by band. Runs stored without the bands have none.
func calibrationError(table eval.Table, sums []float64) (excess float64) {
	for _, name := range excessColumns() {
		if table.Column(name) < 0 {
			return math.NaN()
		}
		excess += math.Abs(sums[table.Column(name)])
	}
	return excess / sums[table.Column("given")]
}

// tally scores lists of norms.
func (j *judgements) tally(strict, ranking []string) []float64 {
	lenient := slices.DeleteFunc(slices.Clone(strict), func(word string) bool { _, judged := j.votes[word]; return !judged })
	row := []float64{
		float64(min(len(strict), top)), float64(min(len(lenient), top)), gap(ranking, j.votes), gap(ranking, j.shares),
		eval.Flag(len(strict) > 0), hits(strict, j.shares, conceivable).within(1),
	}
	for _, share := range []float64{acceptable, conceivable} {
		gold, ranks := float64(len(j.reaching(share))), hits(strict, j.shares, share)
		row = append(row, gold, min(gold, top), float64(ranks), ranks.within(top), hits(lenient, j.shares, share).within(top))
	}
	return row
}

func measureSwords(table eval.Table) eval.Measure {
	type pooled struct{ hits, given, reachable int } // columns
	var lists []pooled
	var major, minor []eval.Metric
	for _, list := range [][2]string{{"strict", "given"}, {"lenient", "lenient_given"}} {
		for _, c := range []string{"", "c"} {
			lists = append(lists, pooled{table.Column(list[0] + "_hits" + c), table.Column(list[1]), table.Column("reachable" + c)})
			major = append(major, eval.Metric{Name: list[0] + "_f" + c, Rate: true})
			minor = append(minor, eval.Metric{Name: list[0] + "_p" + c, Rate: true, Minor: true}, eval.Metric{Name: list[0] + "_r" + c, Rate: true, Minor: true})
		}
	}
	return eval.Measure{
		Metrics: slices.Concat(major, []eval.Metric{
			{Name: "gap", Rate: true, Column: "gap"},
			{Name: "gap_rat", Rate: true, Minor: true, Column: "gap_rat"},
			{Name: "p_at_1", Rate: true, Minor: true},
			{Name: "calibration_error", Rate: true, Minor: true},
		}, minor),
		Of: func(counts []float64) []float64 {
			sums, items := table.Sums(counts), floats.Sum(counts)
			var major, minor []float64
			for _, list := range lists {
				p, r := orZero(sums[list.hits], sums[list.given]), orZero(sums[list.hits], sums[list.reachable])
				major, minor = append(major, orZero(2*p*r, p+r)), append(minor, p, r)
			}
			sum := func(column string) float64 { return sums[table.Column(column)] }
			return slices.Concat(major, []float64{sum("gap") / items, sum("gap_rat") / items, orZero(sum("first_hit"), sum("first_given")), calibrationError(table, sums)}, minor)
		},
		Curves: func() []eval.Curve {
			return []eval.Curve{
				curve(table, "Acceptable substitutes in the first 1 to 10", "strict_ranks", "gold"),
				curve(table, "Conceivable substitutes in the first 1 to 10", "strict_ranksc", "goldc"),
			}
		},
	}
}
