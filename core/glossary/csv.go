package glossary

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/textfile"
	"github.com/motjuste/motjuste/lexicon/overlay"
)

// ReadTable reads the terms of a user's table, which messages call name. Rows for one term add up, unless their rules differ.
func ReadTable(name string, content []byte) (terms []Term, _ error) {
	source, err := data.ReadSourceFrom(bytes.NewReader(content), name)
	if err != nil {
		return nil, err
	}
	records, err := source.Table(
		data.Column{Name: "term", Aliases: []string{"terms", "word", "words", "text", "phrase"}},
		data.Column{Name: "rule", Aliases: []string{"status", "mark", "action", "policy"}, Optional: true},
		data.Column{Name: "synonyms", Aliases: []string{"synonym", "replacement", "replacements", "use instead", "instead", "instead of", "alternatives"}, Optional: true, List: true},
		data.Column{Name: "note", Aliases: []string{"notes", "comment", "comments", "definition", "description"}, Optional: true},
	)
	if err != nil {
		return nil, err
	}
	places := map[string]int{}
	for _, row := range records {
		term := Term{Text: live(row.Text("term")), Rule: overlay.Rule(row.Text("rule")), Note: live(row.Text("note"))}
		for _, cell := range row.List("synonyms") {
			term.Synonyms = append(term.Synonyms, splitList(live(cell))...)
		}
		if term, err = Clean(term); err != nil {
			return nil, row.Errorf("%w", err)
		}
		i, repeated := places[key(term.Text)]
		switch {
		case len(terms) == MaxTerms && !repeated:
			return nil, row.Errorf("there are more terms than the limit of %d", MaxTerms)
		case !repeated:
			places[key(term.Text)], terms = len(terms), append(terms, term)
		case terms[i].Rule != term.Rule:
			return nil, row.Errorf("%q has another rule on an earlier line; give it one", term.Text)
		default:
			terms[i].Synonyms, terms[i].Note = slices.Concat(terms[i].Synonyms, term.Synonyms), cmp.Or(terms[i].Note, term.Note)
			if terms[i], err = Clean(terms[i]); err != nil {
				return nil, row.Errorf("%w", err)
			}
		}
	}
	return terms, nil
}

// splitList cuts at commas only where there is no other mark, so that a synonym may hold one.
// A backslash makes a semicolon, a bar or another backslash part of the synonym.
func splitList(cell string) []string {
	marks := ","
	if len(cutAt(cell, ";|\n")) > 1 {
		marks = ";|\n"
	}
	return cutAt(cell, marks)
}

const escapable = `;|\`

func cutAt(cell, marks string) (parts []string) {
	var part []byte
	for i := 0; i < len(cell); i++ {
		switch {
		case cell[i] == '\\' && i+1 < len(cell) && strings.IndexByte(escapable, cell[i+1]) >= 0:
			i++
			part = append(part, cell[i])
		case strings.IndexByte(marks, cell[i]) >= 0:
			parts, part = append(parts, string(part)), part[:0]
		default:
			part = append(part, cell[i])
		}
	}
	return append(parts, string(part))
}

// live undoes textfile.Inert.
func live(cell string) string {
	if rest, quoted := strings.CutPrefix(cell, "'"); quoted && textfile.LooksLikeFormula(rest) {
		return rest
	}
	return cell
}

// CSV writes terms as ReadTable reads them, with a byte-order mark for spreadsheets.
func CSV(terms []Term) []byte {
	rows := [][]string{{"term", "rule", "synonyms", "note"}}
	escape := strings.NewReplacer(`;`, `\;`, `|`, `\|`, `\`, `\\`)
	for _, t := range terms {
		synonyms := strings.Join(generic.Map(t.Synonyms, escape.Replace), "; ")
		if len(t.Synonyms) == 1 && strings.Contains(synonyms, ",") || strings.HasPrefix(synonyms, "[") {
			synonyms += ";" // or it would be read as a list, with commas or in JSON
		}
		rows = append(rows, []string{textfile.Inert(t.Text), string(t.Rule), textfile.Inert(synonyms), textfile.Inert(t.Note)})
	}
	out := bytes.NewBufferString("\ufeff")
	_ = csv.NewWriter(out).WriteAll(rows) // to memory
	return out.Bytes()
}
