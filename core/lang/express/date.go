package express

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/motjuste/motjuste/core/lang/numeral"
	"github.com/motjuste/motjuste/core/lang/realize"
)

// datePart is a stretch of a date, with the preposition that it takes.
type datePart struct {
	preposition string
	forms       []string // the usual one first
}

// date writes a date-entity from its finest part to its widest:
// "4:30 pm on Friday, June 5, 2020".
func (r *entityReader) date() {
	clock, period, weekday := r.clock(), r.take("dayperiod"), lastCapitalised(r.take("weekday"))
	day := r.calendar(weekday, period)
	parts := []datePart{clock}
	if period != "" && weekday == "" {
		parts = append(parts, r.period(period, &day))
	}
	parts = slices.DeleteFunc(append(parts, day), func(p datePart) bool { return len(p.forms) == 0 })
	if len(parts) == 0 {
		r.said = entity{Forms: []entityForm{{Text: "the date"}}, Preposition: "on", Noun: "date"}
		return
	}
	r.said.Preposition = parts[0].preposition
	calendar := r.take("calendar")
	for variant := range max(len(parts[0].forms), len(parts[len(parts)-1].forms)) {
		var words []string
		for i, part := range parts {
			if i > 0 && part.preposition != "" {
				words = append(words, part.preposition)
			}
			words = append(words, part.forms[min(variant, len(part.forms)-1)])
		}
		if calendar != "" {
			words = append(words, "in the", realize.Capitalise(calendar), "calendar")
		}
		r.add(strings.Join(words, " "), float64(-variant))
	}
	if len(parts) > 1 || calendar != "" {
		r.said.Noun = ""
	}
}

func (r *entityReader) clock() datePart {
	written := r.take("time")
	if written == "" {
		return datePart{}
	}
	forms := []string{written}
	t, err := time.Parse("15:04", written)
	if err != nil && strings.HasSuffix(written, ":00") {
		t, err = time.Parse("15:04:05", written)
	}
	if err == nil {
		forms = []string{strings.Replace(t.Format("3:04 pm"), ":00", "", 1), written}
		switch {
		case t.Minute() != 0:
		case t.Hour() == 0:
			forms[0] = "midnight"
		case t.Hour() == 12:
			forms[0] = "noon"
		case r.graph.Value(r.node, "dayperiod") != "":
			forms[0] = numeral.Cardinal(int64(t.Hour()%12)) + " o'clock"
		}
		if r.graph.Value(r.node, "dayperiod") != "" {
			forms[0] = strings.TrimSuffix(strings.TrimSuffix(forms[0], " am"), " pm")
		}
	}
	if zone := r.take("timezone"); zone != "" {
		for i := range forms {
			forms[i] += " " + zone
		}
	}
	return datePart{"at", forms}
}

// pointer takes the one modifier that picks out a time: "next", "that", "today".
func (r *entityReader) pointer(words string) string {
	mods := 0
	for _, edge := range r.graph.Nodes[r.node].Edges {
		if edge.Role == "mod" {
			mods++
		}
	}
	if mods == 1 && among(words, r.graph.Value(r.node, "mod")) {
		return r.take("mod")
	}
	return ""
}

const timePointers = " this that one some every each next last "

func (r *entityReader) period(period string, day *datePart) datePart {
	if len(day.forms) > 0 {
		day.preposition = "of"
		return datePart{"on", []string{"the " + period}}
	}
	switch pointer := r.pointer(timePointers + "today tomorrow yesterday "); {
	case pointer == "today" && period == "night":
		return datePart{"", []string{"tonight"}}
	case pointer == "yesterday" && period == "night":
		return datePart{"", []string{"last night"}}
	case pointer == "today":
		return datePart{"", []string{"this " + period}}
	case pointer == "next":
		return datePart{"", []string{"the next " + period}}
	case pointer != "":
		return datePart{"", []string{pointer + " " + period}}
	}
	r.said.Noun = period
	if among(" morning afternoon evening ", period[strings.LastIndexByte(period, ' ')+1:]) {
		return datePart{"in", []string{"the " + period}}
	}
	return datePart{"at", []string{period}}
}

// calendar writes the day, or else the longer stretch of time that is given.
func (r *entityReader) calendar(weekday, period string) datePart {
	day, month, year := r.take("day"), monthName(r.take("month")), r.year()
	var part datePart
	switch {
	case day != "" && month != "":
		part = datePart{"on", []string{joined(", ", month+" "+day, year), joined(" ", day, month, year)}}
	case day != "":
		part = datePart{"on", []string{joined(", ", "the "+ordinal(day), year)}}
	default:
		part = r.stretch(joined(" ", month, year))
	}
	if weekday != "" {
		if period != "" {
			weekday += " " + period
		}
		switch {
		case part.preposition == "in":
			part = datePart{"on", []string{"a " + weekday + " in " + part.forms[0]}}
		case len(part.forms) == 0:
			part = datePart{"on", []string{weekday}}
		default:
			for i, form := range part.forms {
				part.forms[i] = weekday + ", " + form
			}
		}
	}
	if len(part.forms) == 1 && (part.forms[0] == weekday || part.forms[0] == month || r.said.Noun != "") {
		if pointer := r.pointer(timePointers); pointer != "" {
			r.said.Noun = ""
			return datePart{"", []string{pointer + " " + strings.TrimPrefix(part.forms[0], "the ")}}
		}
	}
	return part
}

func (r *entityReader) stretch(within string) datePart {
	var parts []string
	season := r.take("season")
	if season != "" {
		parts = append(parts, "the "+season)
	}
	if quarter := r.take("quarter"); quarter != "" {
		parts = append(parts, "the "+ordinal(quarter)+" quarter")
	}
	if within != "" {
		parts = append(parts, within)
	}
	if decade := r.take("decade"); decade != "" {
		parts = append(parts, "the "+decade+"s")
	}
	if century := r.take("century"); century != "" {
		parts = append(parts, "the "+ordinal(century)+" century")
	}
	if len(parts) == 0 {
		return datePart{}
	}
	if len(parts) == 1 {
		r.said.Noun = season
	}
	text := strings.Join(parts, " of ")
	if !slices.Contains(r.said.Used, "era") {
		text = joined(" ", text, r.take("era"))
	}
	return datePart{"in", []string{text}}
}

func (r *entityReader) year() string {
	year := joined("-", r.take("year"), r.take("year2"))
	if year == "" {
		return ""
	}
	return joined(" ", year, r.take("era"))
}

func monthName(month string) string {
	if n, err := strconv.Atoi(month); err == nil && n >= 1 && n <= 12 {
		return time.Month(n).String()
	}
	return realize.Capitalise(month)
}

// joined joins the parts that are not empty.
func joined(joint string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), joint)
}

// lastCapitalised writes "next Friday".
func lastCapitalised(words string) string {
	last := strings.LastIndexByte(words, ' ') + 1
	return words[:last] + realize.Capitalise(words[last:])
}
