package cluster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/memo"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// Judge says what words convey and how they differ. It is safe for concurrent use.
type Judge struct {
	lex       *lexicon.Lexicon
	styles    *style.Model
	dialects  *dialect.Guide
	inflector *inflect.Inflector
	kin       memo.Recent[kin]
}

// NewJudge returns a judge that is valid while the lexicon and the model are open.
func NewJudge(lex *lexicon.Lexicon, styles *style.Model) *Judge {
	return &Judge{lex: lex, styles: styles, dialects: dialect.New(lex), inflector: inflect.New(lex)}
}

// Portrait is all that a sense conveys beyond a core concept.
type Portrait struct {
	Sense        lexicon.Sense
	Core         ontology.ID
	Distinctions []lexicon.Distinction
	Attitude     float64 // from pejorative, -1, to favourable, 1
	Style        style.Profile
	Dialect      dialect.Dialect
}

// Portray gathers what a sense conveys beyond a core concept.
func (j *Judge) Portray(s lexicon.Sense, core ontology.ID) *Portrait {
	p := &Portrait{Sense: s, Core: core, Distinctions: Distinctions(j.lex, s, core), Style: j.styles.Of(s), Dialect: j.dialects.Of(s)}
	slant := p.Style.Scales[style.Slant]
	if d, stated := p.find(lexicon.Attitude, ""); stated {
		p.Attitude = d.Low * d.Frequency * d.Strength
	} else if slant.Source == style.Written {
		p.Attitude = slant.Value / 3
	} else if j.lex.Nuance(s) == nil { // a mistake is a bad thing, but "mistake" is a neutral word for one
		p.Attitude = max(-1, min(1, (slant.Value-j.Plain(core).Style.Scales[style.Slant].Value)/3))
	}
	return p
}

// Plain portrays a word that says a concept and no more. It has the slant,
// abstractness and force of the concept's commonest word, as those come with the meaning.
func (j *Judge) Plain(core ontology.ID) *Portrait {
	p := &Portrait{Core: core}
	if words := j.lex.Members(core); len(words) > 0 {
		p.Sense = slices.MaxFunc(words, func(a, b lexicon.Sense) int { return j.lex.Count(a) - j.lex.Count(b) })
		commonest := j.styles.Of(p.Sense)
		for _, scale := range [...]style.Scale{style.Slant, style.Abstractness, style.Force} {
			p.Style.Scales[scale] = commonest.Scales[scale]
		}
	}
	return p
}

// find looks for a distinction in one manner, and about one thing unless that is empty.
func (p *Portrait) find(manner lexicon.Manner, what string) (lexicon.Distinction, bool) {
	for _, d := range p.Distinctions {
		if d.Manner == manner && (what == "" || d.What == what) {
			return d, true
		}
	}
	return lexicon.Distinction{}, false
}

// Claim words a distinction as what follows its word: "often implies blame".
func Claim(d lexicon.Distinction) string {
	adverbs := gradeOf(lexicon.Frequencies[:], d.Frequency) + gradeOf(lexicon.Strengths[:], d.Strength)
	switch {
	case d.Manner == lexicon.Degree:
		return fmt.Sprintf("has %s %s (%s)", [...]string{"low", "middling", "high"}[band(d)], d.What, span(d))
	case d.Manner == lexicon.Emotion:
		return adverbs + "expresses " + d.What
	case d.Manner == lexicon.Attitude:
		i := slices.IndexFunc(lexicon.Attitudes[:], func(g lexicon.Grade) bool { return g.Value == d.Low })
		return strings.TrimSuffix("is "+adverbs+lexicon.Attitudes[i].Word+" toward "+d.What, " toward ")
	case d.Manner == lexicon.Denotes && d.Frequency == 0:
		return "rules out “" + d.What + "”"
	case d.Manner == lexicon.Denotes:
		return adverbs + "denotes “" + d.What + "”"
	}
	return adverbs + string(d.Manner) + " " + d.What
}

func band(d lexicon.Distinction) int {
	switch middle := (d.Low + d.High) / 2; {
	case middle <= -1:
		return 0
	case middle >= 1:
		return 2
	}
	return 1
}

func span(d lexicon.Distinction) string {
	if d.Low == d.High {
		return fmt.Sprint(d.Low)
	}
	return fmt.Sprintf("%g to %g", d.Low, d.High)
}

// gradeOf returns the word for a value and a space, or nothing for the value that goes without saying.
func gradeOf(grades []lexicon.Grade, value float64) string {
	for _, grade := range grades[1:] {
		if grade.Value == value {
			return grade.Word + " "
		}
	}
	return ""
}
