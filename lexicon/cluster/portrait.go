package cluster

import (
	"fmt"
	"slices"
	"strings"
	"sync"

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
	kin       sync.Map // by word
}

// NewJudge returns a judge that is valid while the lexicon and the model are open.
func NewJudge(lex *lexicon.Lexicon, styles *style.Model) *Judge {
	return &Judge{lex: lex, styles: styles, dialects: dialect.New(lex), inflector: inflect.New(lex)}
}

// Portrait is all that a sense conveys beyond a core concept. The zero Portrait is that of a plain word.
type Portrait struct {
	Sense        lexicon.Sense
	Core         ontology.ID
	Distinctions []lexicon.Distinction
	Style        style.Profile
	Dialect      dialect.Dialect
}

// Portray gathers what a sense conveys beyond a core concept.
func (j *Judge) Portray(s lexicon.Sense, core ontology.ID) *Portrait {
	return &Portrait{s, core, Distinctions(j.lex, s, core), j.styles.Of(s), j.dialects.Of(s)}
}

// Attitude runs from -1, for a pejorative word, to 1. Where none is stated, it is a third of the slant.
func (p *Portrait) Attitude() float64 {
	if d, ok := p.find(lexicon.Attitude, ""); ok {
		return d.Low * d.Frequency * d.Strength
	}
	return p.Style.Scales[style.Slant].Value / 3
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
