package meaning

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/realize"
)

// The roles, without their colon. See docs/graphs.md.
const (
	Agent      = "arg0"
	Patient    = "arg1"
	Recipient  = "arg2"
	Domain     = "domain"
	Predicate  = "predicate"
	Owner      = "poss"
	Modifier   = "mod"
	Manner     = "manner"
	Compound   = "compound"
	Quantity   = "quant"
	Apposition = "apposition"
	Value      = "value" // the text of a Literal

	Preposition = "prep-" // opens a role that names its preposition
	Conjunction = "conj-" // opens a role that names its conjunction
)

// The features: roles whose constant closes a choice.
const (
	POS        = "pos"
	Polarity   = "polarity"
	Tense      = "tense"
	Aspect     = "aspect"
	Modal      = "modal"
	Voice      = "voice"
	Form       = "form"
	Mode       = "mode"
	Number     = "number"
	Determiner = "determiner"
	Degree     = "degree"
	Place      = "place"
	Comma      = "comma"
	Relative   = "relative"
	Order      = "order"
)

// Concepts that hold text.
const (
	Literal = "string-entity" // text that is written as it is
	Name    = "name"
)

// Features has the values that each feature takes, or nil if it takes any word.
var Features = map[string][]string{
	POS:      {"noun", "verb", "adjective", "adverb", "n", "v", "a", "r"},
	Polarity: {"-", "negative", "+", "positive"},
	Tense:    realize.TenseNames,
	Aspect:   {"simple", "perfect", "progressive", "perfect-progressive"},
	Voice:    {"active", "passive"},
	Form:     realize.FormNames[:realize.Imperative],
	Mode:     {"declarative", "indicative", "imperative", "interrogative", "expressive"},
	Number:   {"singular", "plural"},
	Place:    {"front", "before", "after"},
	Comma:    {"+", "-"},
	Order:    {"free", "fixed"},
	Modal:    nil, Determiner: nil, Degree: nil, Relative: nil,
}

// IsFeature reports whether a role, as Role writes it, is a feature.
func IsFeature(role string) bool {
	_, ok := Features[role]
	return ok
}

// IsCore reports whether a role is a numbered argument.
func IsCore(role string) bool {
	_, numbered := penman.Numbered(role, "arg")
	return numbered
}

// Role returns the usual spelling of a role, in lower case and without its colon: "arg0" for
// ":AGENT", "arg1-of" for ":patient-of".
func Role(written string) string {
	role := strings.ToLower(strings.TrimPrefix(written, ":"))
	if base, inverse := strings.CutSuffix(role, "-of"); inverse {
		return unalias(base) + "-of"
	}
	return unalias(role)
}

func unalias(role string) string {
	switch role {
	case "agent", "sayer", "senser", "experiencer":
		return Agent
	case "patient", "theme", "saying", "phenomenon":
		return Patient
	case "recipient":
		return Recipient
	case "gpi", "generalized-possession-inverse", "owner":
		return Owner
	case "modifier":
		return Modifier
	case "quantity":
		return Quantity
	case "spatial-locating":
		return "location"
	case "temporal-locating":
		return "time"
	case "mood":
		return Mode
	}
	return role
}

// Marker returns the preposition or conjunction that a role names: "out of" for "prep-out-of".
// It is empty for any other role.
func Marker(role string) string {
	for _, prefix := range [...]string{Preposition, Conjunction} {
		if words, ok := strings.CutPrefix(role, prefix); ok {
			return strings.ReplaceAll(words, "-", " ")
		}
	}
	return ""
}

// Negative reports whether the value of a Polarity denies its node.
func Negative(value string) bool {
	return value == "-" || strings.EqualFold(value, "negative")
}
