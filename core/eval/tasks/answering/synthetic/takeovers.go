package synthetic

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

//go:embed takeovers.txt
var takeoverPatterns string

// Takeovers makes up deals in which one company, the winner, buys a business from another.
// Both are drawn evenly, so a name says nothing of its role.
func Takeovers() Domain {
	const deals = 2000
	var companies []string
	for start := range strings.FieldsSeq("Arv Brin Cald Dov Elm Fenn Gorr Halv Isk Jor Kelv Lum Morv Nesk Orl Pell Quen Rusk Selv Torv") {
		for end := range strings.FieldsSeq("acorp adyne atrix avia ecom etron exa ica ionix itex odata ovane omark oria uvex") {
			companies = append(companies, start+end)
		}
	}
	units := strings.Fields("packaging shipping software banking mining catering textiles printing chemicals freight lighting dairy")
	random := rand.New(rand.NewPCG(1, 1))
	domain := Domain{patterns: readPatterns(takeoverPatterns)}
	for range deals {
		drawn := random.Perm(len(companies))
		domain.contests = append(domain.contests, contest{winner: companies[drawn[0]], loser: companies[drawn[1]], facts: []string{
			"{other}", companies[drawn[2]],
			"{unit}", units[random.IntN(len(units))],
			"{price}", fmt.Sprintf("$%d million", 5*(2+random.IntN(150))),
			"{month}", time.Month(1 + random.IntN(12)).String(),
			"{day}", time.Weekday(1 + random.IntN(5)).String(),
		}})
	}
	return domain
}
