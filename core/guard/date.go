package guard

import (
	"slices"
	"strings"
	"unicode"
)

var (
	months   = []string{"january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december"}
	weekdays = []string{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
	periods  = []string{"week", "weekend", "month", "year", "decade", "century", "spring", "summer", "autumn", "winter"}
	dayParts = []string{"morning", "afternoon", "evening", "night"}
)

func (c *change) date() string {
	lost, gained := c.differ("date", statedDate)
	return describe("date", lost, gained)
}

func statedDate(w *wording, i int) fact {
	word, written := strings.TrimSuffix(w.folded[i], "."), w.tokens[i].Text
	name := w.calendarName(i, word)
	when := w.at(i - 1)
	if w.at(i-2) == "the" && when == "following" {
		when = "next"
	} else if w.at(i-2) == "the" && when == "past" {
		when = "last"
	}
	if when == "last" || when == "next" || when == "this" {
		if word == "fall" {
			word = "autumn"
		}
		if name != "" || slices.Contains(periods, word) || slices.Contains(dayParts, word) {
			return fact{when + " " + word, w.span(i-1, i)}
		}
	}
	switch word {
	case "today", "tonight", "tomorrow", "yesterday", "noon", "midnight", "o'clock", "ago", "hourly", "daily", "weekly", "monthly":
		name = word
	case "midday":
		name = "noon"
	case "yearly", "annually", "annual":
		name = "yearly"
	case "a.m", "p.m":
		name = strings.ReplaceAll(word, ".", "")
	case "am", "pm", "bc", "ad", "bce", "ce":
		if w.besideNumber(i) {
			name = word
		}
	case "morning", "afternoon", "evening", "night":
		if w.at(i-1) == "the" && w.at(i-2) == "in" || slices.Contains(weekdays, w.at(i-1)) {
			name = word
		}
	}
	return fact{name, written}
}

// calendarName returns the month or weekday that token i names, also when it is shortened or plural.
func (w *wording) calendarName(i int, word string) string {
	if len(word) < 3 {
		return ""
	}
	for _, names := range [][]string{months, weekdays} {
		for _, name := range names {
			switch {
			case word == "may" || word == "march" || word == "august": // also a verb or an adjective
				if word == name && unicode.IsUpper(rune(w.tokens[i].Text[0])) && !isPronoun(w.at(i+1)) {
					return name
				}
			case strings.TrimSuffix(word, "s") == name, len(word) <= 4 && strings.HasPrefix(name, word) && w.besideNumber(i):
				return name
			}
		}
	}
	return ""
}

func isPronoun(word string) bool {
	return slices.Contains([]string{"i", "you", "he", "she", "it", "we", "they"}, word)
}
