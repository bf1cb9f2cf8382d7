package express

import (
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/numeral"
	"github.com/motjuste/motjuste/core/lang/realize"
)

// whole reads a number that has words. One with leading zeros is a code.
func whole(value string) (int64, bool) {
	n, err := strconv.ParseInt(value, 10, 64)
	return n, err == nil && n >= 0 && n <= numeral.Max && value == strconv.FormatInt(n, 10)
}

// numerals returns the ways to write a number, best first: words where they are
// few, and digits. Anything but a whole number stays as it is.
func numerals(value string) []entityForm {
	n, ok := whole(value)
	if !ok {
		return []entityForm{{Text: value, Plural: true}}
	}
	words, digits := numeral.Cardinal(n), numeral.Grouped(n)
	form := func(text string, weight float64) entityForm { return entityForm{text, weight, n != 1} }
	rounded, round := numeral.Rounded(n)
	switch spaces := strings.Count(words, " "); {
	case n <= 20 || n < 100 && n%10 == 0:
		return []entityForm{form(words, 0), form(digits, -1)}
	case n < 100:
		return []entityForm{form(words, 0), form(digits, -0.5)}
	case spaces == 1 && strings.HasPrefix(words, "one "):
		return []entityForm{form("a"+words[len("one"):], 0), form(words, -0.3), form(digits, -1)}
	case spaces == 1 && !strings.Contains(words, "-"):
		return []entityForm{form(words, 0), form(digits, -1)}
	case round:
		return []entityForm{form(rounded, 0), form(digits, -1)}
	case n >= 1000 && n < 2100: // it may be a year
		return []entityForm{form(value, 0), form(digits, -0.3)}
	}
	return []entityForm{form(digits, 0)}
}

// ordinal writes a place in an order. Negative places count from the end.
func ordinal(value string) string {
	place, fromEnd := strings.CutPrefix(value, "-")
	n, ok := whole(place)
	switch {
	case !ok:
		return value
	case fromEnd && n == 1:
		return "last"
	case fromEnd:
		return ordinal(place) + " to last"
	case n <= 20 || !strings.ContainsAny(strings.TrimPrefix(numeral.Cardinal(n), "one "), " -"):
		return strings.TrimPrefix(numeral.Ordinal(n), "one ")
	}
	return numeral.Grouped(n) + numeral.Suffix(n)
}

func (r *entityReader) place() {
	if value := r.take("value"); value != "" {
		r.add(ordinal(value), 0)
		r.add("the "+ordinal(value), 0)
	}
}

func (r *entityReader) percentage() {
	if hedge, value, ok := r.amount("value"); ok && value != "" {
		r.add(hedge+value+" percent", 0)
		r.add(hedge+value+"%", 0)
	}
}

// amount reads a number under a role with any words that qualify it, such as
// "more than ". An amount that is a word ("few") comes back as the hedge alone.
func (r *entityReader) amount(role string) (hedge, value string, ok bool) {
	node, ok := r.graph.Nodes[r.node].Child(role)
	for range 3 {
		if !ok || r.graph.Nodes[node].Concept == unknown {
			break
		}
		n := r.graph.Nodes[node]
		if n.Constant() || len(n.Edges) == 0 {
			r.said.Used = append(r.said.Used, role)
			if n.Constant() {
				return hedge, n.Concept, true
			}
			return hedge + vague(r.text(node)) + " ", "", true
		}
		if ops := n.Operands(); len(ops) == 2 && len(n.Edges) == 2 && r.graph.Nodes[ops[0]].Constant() && r.graph.Nodes[ops[1]].Constant() {
			r.said.Used = append(r.said.Used, role)
			joint := " to "
			switch n.Concept {
			case "between":
				hedge, joint = hedge+"between ", " and "
			case "or":
				joint = " or "
			}
			return hedge, r.text(ops[0]) + joint + r.text(ops[1]), true
		}
		if scale := scaleOf(r.graph.Value(node, "op1")); n.Concept == "multiple" && scale != "" {
			r.said.Used = append(r.said.Used, role)
			return hedge + scale + "s of ", "", true
		}
		hedge += strings.ReplaceAll(r.text(node), "-", " ") + " "
		node, ok = n.Child("op1")
		ok = ok && len(n.Edges) == 1
	}
	return "", "", false
}

// quantity writes an amount with its unit or scale: "three miles", "$5", "20 degrees Celsius".
func (r *entityReader) quantity() {
	kind := strings.TrimSuffix(r.graph.Nodes[r.node].Concept, "-quantity")
	hedge, value, counted := r.amount("quant")
	unit, scale := r.unit(), r.take("scale")
	if kind == "temporal" {
		r.said.Preposition = "in"
	}
	after := ""
	switch {
	case scale == "":
	case kind == "temperature" && (unit == "" || unit == "degree"):
		unit, after = "degree", " "+realize.Capitalise(scale)
	case scale == "ph":
		hedge = "pH " + hedge
	default:
		after = " on the " + realize.Capitalise(scale) + " scale"
	}
	if !counted || unit == "" && value == "" {
		r.unmeasured(kind, unit, hedge)
		return
	}
	for _, number := range numerals(value) {
		text := hedge + number.Text + " " + r.counted(unit, number.Plural) + after
		r.said.Forms = append(r.said.Forms, entityForm{strings.Join(strings.Fields(text), " "), number.Weight, number.Plural})
	}
	if hedge == "" && unit != "" && after == "" && !strings.Contains(value, " ") {
		r.said.Attribute = strings.ReplaceAll(numerals(value)[0].Text+" "+unit, " ", "-")
		if rest, ok := strings.CutPrefix(r.said.Attribute, "a-"); ok {
			r.said.Attribute = rest
		}
	}
	if value == "1" && unit != "" {
		r.add(hedge+r.realiser.Phrase(realize.Noun{Determiner: "a", Head: unit})+after, 0)
	}
	if n, ok := whole(value); ok && unit == "dollar" {
		digits, round := numeral.Rounded(n)
		if !round {
			digits = numeral.Grouped(n)
		}
		r.add(hedge+"$"+digits, 0)
	}
}

func vague(amount string) string {
	switch amount {
	case "few":
		return "a few"
	case "couple", "lot":
		return "a " + amount + " of"
	}
	return strings.ReplaceAll(amount, "-", " ")
}

// scaleOf returns the word for a number that people count in, such as "thousand", or "".
func scaleOf(value string) string {
	n, _ := whole(value)
	switch n {
	case 12:
		return "dozen"
	case 10, 100, 1e3, 1e6, 1e9, 1e12:
		return strings.TrimPrefix(numeral.Cardinal(n), "one ")
	}
	return ""
}

// multiple writes some times a round amount: "millions of years", "several days".
func (r *entityReader) multiple() {
	n := r.graph.Nodes[r.node]
	op, ok := n.Child("op1")
	if !ok {
		return
	}
	base := entityReader{Expresser: r.Expresser, graph: r.graph, node: op}
	value, unit := r.graph.Value(op, "quant"), base.unit()
	if r.graph.Nodes[op].Constant() {
		value = r.text(op)
	} else if unit == "" || len(r.graph.Nodes[op].Edges) != 2 {
		return
	}
	scale, units := scaleOf(value), r.counted(unit, true)
	var text string
	switch {
	case scale == "" && (value != "1" || unit == ""):
		return
	case n.Concept != "multiple":
		text = joined(" ", vague(n.Concept), scale, units)
	case scale == "":
		text = units
	default:
		text = joined(" of ", scale+"s", units)
	}
	r.said = entity{Forms: []entityForm{{Text: text, Plural: true}}, Used: []string{"op1"}}
}

func (r *entityReader) unit() string { return strings.ReplaceAll(r.take("unit"), "-", " ") }

func (r *entityReader) counted(unit string, plural bool) string {
	head, per, rate := strings.Cut(unit, " per ")
	if rate {
		return r.counted(head, plural) + " per " + per
	}
	symbol := len(unit) <= 2 || among(" mph kph rpm kwh mhz ghz yen yuan hertz horsepower celsius fahrenheit percent ", strings.ToLower(unit))
	if symbol || !plural {
		return unit
	}
	form, _ := r.inflector.Inflect(unit, "NNS") // only a wrong tag fails
	return form
}

// unmeasured writes a quantity that has no number, as the common noun that it is.
func (r *entityReader) unmeasured(kind, unit, hedge string) {
	noun := unit
	switch {
	case unit != "":
		r.said.Forms = append(r.said.Forms, entityForm{Text: r.counted(unit, true), Plural: true})
	case kind == "temporal":
		noun = "time"
	case kind == "monetary":
		noun = "money"
	default:
		noun = strings.ReplaceAll(kind, "-", " ")
	}
	if unit == "" {
		r.add(hedge+noun, 0)
	}
	if hedge == "" {
		r.said.Noun = noun
	}
}
