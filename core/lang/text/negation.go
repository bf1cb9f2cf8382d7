package text

// Negates reports whether a folded token denies what it stands with.
func Negates(word string) bool {
	switch word {
	case "not", "n't", "nt", "no", "never", "none", "nobody", "nothing", "nowhere", "neither", "without", "cannot", "cant", "dont", "wont", "isnt":
		return true
	}
	return false
}
