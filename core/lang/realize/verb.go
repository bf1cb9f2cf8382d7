package realize

import (
	"cmp"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Realiser writes phrases and clauses. It is safe for concurrent use, and never changes its arguments.
type Realiser struct{ inflector *inflect.Inflector }

// New returns a Realiser that takes the forms of words from inflector.
func New(inflector *inflect.Inflector) *Realiser { return &Realiser{inflector} }

// Tense is the time of a finite verb.
type Tense int

// The tenses. A modal takes the form that it has for one: "could", "had to", "will be able to".
const (
	Present Tense = iota
	Past
	Future
)

// Form is the form of a verb group's first verb. Only Finite shows tense, modal and agreement.
type Form int

// The forms.
const (
	Finite         Form = iota // "writes"
	Infinitive                 // "to write"
	Bare                       // "write", as after "make her" or "insist that she"
	Gerund                     // "writing"
	PastParticiple             // "written"; a simple passive has no "been"
	Imperative                 // "write", "do not write"
)

// The names of the tenses and forms, by their values.
var (
	TenseNames = []string{"present", "past", "future"}
	FormNames  = []string{"finite", "infinitive", "bare", "gerund", "participle", "imperative"}
)

// Person is a grammatical person.
type Person int

// The persons.
const (
	Third Person = iota
	First
	Second
)

// Agreement is what a verb takes from its subject. The zero value is the third person singular.
type Agreement struct {
	Person Person
	Plural bool
}

// Verb describes a verb group such as "might not have been written".
type Verb struct {
	Lemma string // may have a particle: "put off"
	Tense Tense
	Form  Form
	Modal string // "can", "must", "ought", "have to", "be able to"

	Perfect, Progressive, Passive bool

	Negated    bool
	Contracted bool   // "doesn't" for "does not"
	Emphatic   bool   // "does write"
	Adverb     string // follows the first auxiliary: "has never written"
	Agreement         // a Clause sets it from its subject
}

// VerbGroup writes the auxiliaries, negation, adverb and main verb of v.
func (r *Realiser) VerbGroup(v Verb) string {
	verbs, operator := r.chain(v, v.Negated || v.Emphatic)
	if !operator {
		return join(generic.If(v.Negated, "not", ""), generic.If(v.Form == Infinitive, "to", ""), v.Adverb, join(verbs...))
	}
	first := verbs[0]
	if v.Negated {
		first = negate(first, v.Contracted)
	}
	return join(first, v.Adverb, join(verbs[1:]...))
}

// Inverted writes a finite verb group in the two parts that a question puts around its
// subject: "did" and "not write", or "didn't" and "write".
func (r *Realiser) Inverted(v Verb) (operator, rest string) {
	v.Form = Finite
	verbs, _ := r.chain(v, true)
	operator, rest = verbs[0], join(v.Adverb, join(verbs[1:]...))
	if !v.Negated {
		return operator, rest
	}
	if v.Contracted && operator == "am" {
		return "aren't", rest
	}
	if short := negate(operator, true); v.Contracted && strings.HasSuffix(short, "n't") {
		return short, rest
	}
	return operator, join("not", rest)
}

// chain inflects the verbs of the group, each as the one before it demands, and reports
// whether the first can carry "not". If it cannot and one is needed, "do" is added.
func (r *Realiser) chain(v Verb, needOperator bool) (verbs []string, operator bool) {
	verbs = make([]string, 0, 5)
	tag := [...]string{Finite: "", Infinitive: "VB", Bare: "VB", Gerund: "VBG", PastParticiple: "VBN", Imperative: "VB"}[v.Form]
	add := func(lemma, next string) {
		if tag == "" {
			verbs = append(verbs, r.finite(lemma, v.Tense, v.Agreement))
		} else {
			verbs = append(verbs, r.inflect(lemma, tag))
		}
		tag = next
	}
	head, particle, _ := strings.Cut(v.Lemma, " ")
	simple := !v.Perfect && !v.Progressive && !v.Passive
	lexical := false // the first verb is the "have" of "have to"
	switch modal := v.modal(); {
	case modal == "have to" || modal == "be able to":
		if v.Tense == Future {
			verbs, tag = append(verbs, "will"), "VB"
		} else if needOperator && modal == "have to" {
			add("do", "VB")
		}
		carrier, link, _ := strings.Cut(modal, " ")
		add(carrier, "VB")
		verbs, lexical = append(verbs, link), len(verbs) == 1 && carrier == "have"
	case modal != "":
		verbs, tag = append(verbs, modal), "VB"
		if modal == "ought" {
			verbs = append(verbs, "to")
		}
	case needOperator && (v.Form == Imperative || v.Form == Finite && simple && head != "be"):
		add("do", "VB")
	}
	if v.Perfect {
		add("have", "VBN")
	}
	if v.Progressive {
		add("be", "VBG")
	}
	if v.Passive && (v.Form != PastParticiple || len(verbs) > 0) {
		add("be", "VBN")
	}
	operator = v.Form == Finite && !lexical && (len(verbs) > 0 || head == "be") || v.Form == Imperative && needOperator
	if head == "be" {
		add(head, "")
		return append(verbs, particle), operator
	}
	add(v.Lemma, "")
	return verbs, operator
}

func (v Verb) modal() string {
	switch {
	case v.Form != Finite:
		return ""
	case v.Tense == Future && v.Modal == "can":
		return "be able to"
	case v.Tense == Past && v.Modal == "must" && !v.Perfect && !v.Negated: // "did not have to" would mean something else
		return "have to"
	case v.Tense == Future:
		return cmp.Or(v.Modal, "will")
	case v.Tense == Past:
		switch v.Modal {
		case "can":
			return "could"
		case "may":
			return "might"
		case "shall":
			return "should"
		case "will":
			return "would"
		}
	}
	return v.Modal
}

func (r *Realiser) finite(lemma string, tense Tense, subject Agreement) string {
	singular := !subject.Plural && subject.Person != Second
	switch {
	case tense == Past && lemma == "be" && !singular:
		return "were"
	case tense == Past:
		return r.inflect(lemma, "VBD")
	case singular && subject.Person == Third:
		return r.inflect(lemma, "VBZ")
	case singular && lemma == "be":
		return "am"
	}
	return r.inflect(lemma, "VBP")
}

func (r *Realiser) inflect(lemma, tag string) string {
	if lemma == "" {
		return ""
	}
	form, _ := r.inflector.Inflect(lemma, tag) // only an unknown tag fails, and ours are constants
	return form
}

// join puts one space between those of the parts that are not empty.
func join(parts ...string) string {
	size, last := 0, ""
	for _, part := range parts {
		if part != "" {
			size, last = size+len(part)+1, part
		}
	}
	if size <= len(last)+1 {
		return last
	}
	var out strings.Builder
	out.Grow(size)
	for _, part := range parts {
		if part != "" && out.Len() > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(part)
	}
	return out.String()
}
