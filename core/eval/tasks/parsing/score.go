package parsing

import (
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
)

func columns() []string {
	return []string{"words", "heads", "arcs", "oracle_heads", "oracle_arcs", "phrases", "phrase_heads"}
}

func measure(table eval.Table) eval.Measure {
	share := func(name, part, whole string) kit.Quotient {
		return kit.Quotient{Metric: eval.Metric{Name: name}, Part: part, Whole: whole}
	}
	return kit.Quotients(table,
		share("las", "arcs", "words"), share("uas", "heads", "words"), share("pp_attachment", "phrase_heads", "phrases"),
		share("oracle_las", "oracle_arcs", "words"), share("oracle_uas", "oracle_heads", "words"))
}

// universal drops a relation's subtype.
func universal(relation string) string {
	return strings.ToLower(text.BaseRelation(relation))
}

// tally counts the words that a parse gets right.
type tally struct{ heads, arcs, phraseHeads float64 }

// count gives the columns of a sentence.
func count(gold text.Parse, parses [][]string) []float64 {
	isPhrase, phrases := make([]bool, len(gold.Heads)), 0.0
	for marker, head := range gold.Heads {
		if object := head - 1; marker < object && universal(gold.Relations[marker]) == "case" && !isPhrase[object] {
			relation := universal(gold.Relations[object])
			isPhrase[object] = relation == "nmod" || relation == "obl"
			phrases += eval.Flag(isPhrase[object])
		}
	}
	var first, oracle tally
	for rank, parse := range parses {
		var t tally
		for i, arc := range parse {
			if head, relation, _ := strings.Cut(arc, "/"); head == strconv.Itoa(gold.Heads[i]) {
				t.heads++
				t.arcs += eval.Flag(universal(relation) == universal(gold.Relations[i]))
				t.phraseHeads += eval.Flag(isPhrase[i])
			}
		}
		if rank == 0 {
			first = t
		}
		oracle.heads, oracle.arcs = max(oracle.heads, t.heads), max(oracle.arcs, t.arcs)
	}
	return []float64{float64(len(gold.Heads)), first.heads, first.arcs, oracle.heads, oracle.arcs, phrases, first.phraseHeads}
}
