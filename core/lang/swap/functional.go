package swap

import "github.com/motjuste/motjuste/ontology"

// isFunctional reports whether a word works as grammar does: it counts, places,
// links or supports another word. WordNet's synonyms for it change the sentence.
func isFunctional(lemma string, pos ontology.POS) bool {
	switch pos {
	case ontology.Verb:
		switch lemma {
		case "be", "have", "do", "get", "go", "come", "make", "take", "give", "put", "let", "set", "thank", "please", "dare", "bear":
			return true
		}
	case ontology.Noun:
		switch lemma {
		case "time", "way", "thing", "lot", "bit", "one", "today", "tonight", "tomorrow", "yesterday", "percent", "half", "dozen",
			"second", "minute", "hour", "day", "week", "month", "year", "decade", "century", "morning", "afternoon", "evening", "night":
			return true
		}
	case ontology.Adjective:
		switch lemma {
		case "much", "more", "most", "few", "less", "least", "several", "other", "same", "such", "own", "only", "enough",
			"first", "second", "third", "last", "next", "past", "due", "able":
			return true
		}
	case ontology.Adverb:
		switch lemma {
		case "not", "never", "ever", "more", "most", "less", "least", "much", "too", "well", "even", "still", "yet", "here", "there",
			"then", "now", "ago", "back", "away", "out", "off", "down", "over", "all", "how", "when", "where", "why", "else", "far",
			"long", "right", "first", "last", "enough", "either", "before", "once", "twice", "home", "that", "this", "any", "rather":
			return true
		}
	}
	return false
}
