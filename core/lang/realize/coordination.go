package realize

import (
	"cmp"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
)

// Coordination joins phrases of any one kind: "red, white, and blue". A finite clause with no
// subject shares that of the clause before it: "she sings and dances".
type Coordination struct {
	Conjunction   string // "and" if empty
	Parts         []Phrase
	Correlative   bool // opens with "both", "either" or "not only"; "nor" always has "neither"
	NoSerialComma bool // "red, white and blue"
}

func (c Coordination) conjunction() string { return cmp.Or(c.Conjunction, "and") }

func (c Coordination) write(at position) string {
	at.fronted = nil
	var parts []string
	independent := false // the last part is a main clause with its own subject
	for _, part := range c.Parts {
		written := at.write(part)
		if written == "" {
			continue
		}
		parts, independent = append(parts, written), false
		if clause, ok := value(part).(Clause); ok {
			if subject := clause.arrange().subject; subject != nil {
				shared := at.agreementOf(subject, false)
				at.understood, independent = &shared, !at.embedded
			}
		}
	}
	last := len(parts) - 1
	if last < 1 {
		return join(parts...)
	}
	opening, conjunction := "", c.conjunction()
	switch {
	case conjunction == "nor":
		opening = "neither"
	case !c.Correlative:
	case conjunction == "and":
		opening = generic.If(last == 1, "both", "")
	case conjunction == "or":
		opening = "either"
	case conjunction == "but":
		opening, conjunction = "not only", "but also"
	}
	pause := generic.If(independent || last > 1 && !c.NoSerialComma, comma, "")
	return join(opening, strings.Join(parts[:last], comma+" ")+pause, conjunction, parts[last])
}
