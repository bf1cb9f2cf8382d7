package study

// Agreement is how far judges who saw the same pairs voted alike.
type Agreement struct {
	Pairs int      `json:"pairs"` // that two or more judges voted on
	Alike *float64 `json:"alike"` // the chance that two votes on a pair are the same
	Alpha *float64 `json:"alpha"` // Krippendorff's, for nominal data; null if there are no such pairs, or only one kind of vote
}

// agree computes α = 1 − observed disagreement / disagreement expected by chance (Krippendorff 2011, "Computing
// Krippendorff's alpha-reliability"). Each unit lists the values that it was given, by however many judges.
func agree(units [][]string) (a Agreement) {
	var values, unlike float64
	totals := map[string]float64{}
	for _, unit := range units {
		if len(unit) < 2 {
			continue
		}
		a.Pairs++
		counts := map[string]int{}
		for _, value := range unit {
			counts[value]++
			totals[value]++
		}
		differing := len(unit) * len(unit)
		for _, count := range counts {
			differing -= count * count
		}
		values, unlike = values+float64(len(unit)), unlike+float64(differing)/float64(len(unit)-1)
	}
	if values > 0 {
		a.Alike = new(1 - unlike/values)
	}
	byChance := values * values
	for _, total := range totals {
		byChance -= total * total
	}
	if byChance > 0 {
		a.Alpha = new(1 - (values-1)*unlike/byChance)
	}
	return a
}
