package synthetic

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/data"
)

//go:embed tennis.txt
var tennisPatterns string

// Tennis reads the results of the catalogue's set tennis. Unless fullNames is set, a player goes by
// his surname; one who shares it, or whose name has over two words, keeps his whole name and is not asked about.
func Tennis(path string, fullNames bool) (Domain, error) {
	records, err := data.ReadTable(path, data.Column{Name: "tourney_slug"}, data.Column{Name: "tourney_round_name"},
		data.Column{Name: "winner_name"}, data.Column{Name: "loser_name"}, data.Column{Name: "match_score_tiebreaks"})
	if err != nil {
		return Domain{}, err
	}
	names := playerNames(records, fullNames)
	entrants := map[string][]string{}
	for _, r := range records {
		entrants[r.Text("tourney_slug")] = append(entrants[r.Text("tourney_slug")], names[r.Text("loser_name")])
	}
	domain := Domain{patterns: readPatterns(tennisPatterns), phrases: fullNames}
	for _, r := range records {
		event, score := r.Text("tourney_slug"), r.Text("match_score_tiebreaks")
		c := contest{winner: names[r.Text("winner_name")], loser: names[r.Text("loser_name")]}
		round, next := roundNames(r.Text("tourney_round_name"))
		c.facts = []string{"{where}", venue(event), "{round}", round}
		if next != "" {
			c.facts = append(c.facts, "{next}", next)
		}
		if other := entrants[event][r.Line*7%len(entrants[event])]; other != c.winner && other != c.loser {
			c.facts = append(c.facts, "{other}", other)
		}
		switch {
		case strings.Contains(score, "(UNP)"):
			continue
		case strings.Contains(score, "(RET)"):
			c.irregular = "retirement"
		case strings.Contains(score, "(W/O)"):
			c.irregular = "walkover"
		default:
			facts, err := scoreFacts(score)
			if err != nil {
				return Domain{}, r.Errorf("%v", err)
			}
			if c.facts = append(c.facts, facts...); round == "round robin" {
				c.irregular = "group" // where the loser is not out
			}
		}
		domain.contests = append(domain.contests, c)
	}
	return domain, nil
}

// playerNames maps each name as the file has it, sometimes padded with spaces, to that of the reports.
func playerNames(records []data.Record, full bool) map[string]string {
	names, bearers := map[string]string{}, map[string][]string{}
	for _, r := range records {
		for _, written := range []string{r.Text("winner_name"), r.Text("loser_name")} {
			words := strings.Fields(written)
			names[written] = strings.Join(words, " ")
			for _, word := range words {
				if !slices.Contains(bearers[word], names[written]) {
					bearers[word] = append(bearers[word], names[written])
				}
			}
		}
	}
	for written, name := range names {
		if _, surname, _ := strings.Cut(name, " "); !full && len(bearers[surname]) == 1 {
			names[written] = surname
		}
	}
	return names
}

// roundNames names a round and, where the results settle it, the one to which it leads.
func roundNames(written string) (round, next string) {
	ladder := []string{"round of 128", "round of 64", "round of 32", "round of 16", "quarter-final", "semi-final", "final", ""}
	round = strings.NewReplacer("1st", "first", "2nd", "second", "3rd", "third", "round qualifying", "qualifying round", "finals", "final").
		Replace(strings.ToLower(written))
	if at := slices.Index(ladder, round); at >= 0 {
		next = ladder[at+1]
	}
	return round, next
}

func venue(slug string) string {
	switch slug {
	case "us-open":
		return "at the US Open"
	case "nitto-atp-finals":
		return "at the ATP Finals"
	case "s-hertogenbosch":
		return "in Den Bosch"
	}
	words := strings.Split(slug, "-")
	for i, word := range words {
		if word != "de" && word != "" {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	name := strings.Join(words, " ")
	switch slug {
	case "australian-open":
		return "at the " + name
	case "wimbledon", "roland-garros":
		return "at " + name
	}
	return "in " + name
}

// scoreFacts spells out a score such as "67(6) 63 108", from the side of the winner and of the loser.
func scoreFacts(written string) ([]string, error) {
	var won, lost []string
	games, dropped := 0, false
	for set := range strings.FieldsSeq(written) {
		digits, _, _ := strings.Cut(set, "(")
		half := (len(digits) + 1) / 2
		if len(digits) == 3 && digits[0] != '1' { // 810 is 8-10
			half = 1
		}
		own, err1 := strconv.Atoi(digits[:half])
		others, err2 := strconv.Atoi(digits[half:])
		if err1 != nil || err2 != nil || len(won) == 5 {
			return nil, fmt.Errorf("%q is not a score such as 63 67(6) 108", written)
		}
		won = append(won, fmt.Sprintf("%d-%d%s", own, others, set[len(digits):]))
		lost = append(lost, fmt.Sprintf("%d-%d%s", others, own, set[len(digits):]))
		games, dropped = games+own+others, dropped || own < others
	}
	sets := "straight"
	if dropped {
		sets = [...]string{1: "one", "two", "three", "four", "five"}[len(won)]
	}
	return []string{"{score}", strings.Join(won, " "), "{lost}", strings.Join(lost, " "), "{sets}", sets + " sets", "{games}", strconv.Itoa(games)}, nil
}
