package cooc

// Role is what a folded word does in a coordination. Most words have none, which is 0.
type Role uint8

const (
	determiner Role = iota + 1
	and
	or
	to
	opposes
	opensAnd
	opensOr
	opensTo
)

// RoleOf returns the role of a folded word.
func RoleOf(form string) Role {
	switch form {
	case "the", "a", "an", "my", "your", "his", "her", "its", "our", "their":
		return determiner
	case "and":
		return and
	case "or":
		return or
	case "to":
		return to
	case "nor", "versus":
		return opposes
	case "between", "both":
		return opensAnd
	case "either", "whether":
		return opensOr
	case "from":
		return opensTo
	}
	return 0
}

// Coordinated finds in a sentence "X and Y" and "X or Y", and the frames that set X against Y,
// such as "either X or Y" and "from X to Y" (Lin, Zhao, Qin and Zhou 2003). Determiners are skipped.
func Coordinated[T any](sentence []T, role func(T) Role, visit func(x, y T, framed bool)) {
	var x, middle T
	var opener, ofX, ofMiddle Role
	seen := 0
	for _, y := range sentence {
		ofY := role(y)
		if ofY == determiner {
			continue
		}
		framed := ofMiddle == opposes || opener == opensAnd && ofMiddle == and || opener == opensOr && ofMiddle == or || opener == opensTo && ofMiddle == to
		if seen++; seen > 2 && (framed || ofMiddle == and || ofMiddle == or) {
			visit(x, y, framed)
		}
		x, middle, opener, ofX, ofMiddle = middle, y, ofX, ofMiddle, ofY
	}
}
