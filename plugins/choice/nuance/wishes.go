package nuance

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/style"
)

const (
	notionWeight   = 6 // in log odds, for a notion that is surely conveyed
	attitudeWeight = 5
	missedWeight   = -2  // for missing every preference
	conveyed       = 0.2 // the least sureness at which a notion or an attitude comes across
	nearEnough     = 1   // on a scale
)

// verdict is how a word stands to one wish.
type verdict struct {
	met    bool
	reason string
	// satisfaction, from -1 to 1, counts for weight log odds. Both are 0 for the wishes that every chooser weighs alike.
	satisfaction, weight float64
}

// weighWishes adds the satisfaction of each wish, and says which are met.
func (c *chooser) weighWishes(wishes style.Wishes, p *cluster.Portrait, sum *evidence.Sum) (remark string) {
	var met, missed []string
	var details []sdk.Explanation
	var lost, all float64
	for _, wish := range wishes {
		v, name := c.judgeWish(wish, p), wish.Name+"="+wish.Text
		if wish.Text == "" {
			name += fmt.Sprint(wish.Value)
		}
		if v.weight != 0 {
			sum.Add("satisfaction of "+name, v.satisfaction, wish.Weight*v.weight)
		}
		detail := sdk.Explanation{Feature: "met: "}
		if all += wish.Weight; v.met {
			met = append(met, name)
		} else {
			missed, lost = append(missed, name), lost+wish.Weight
			detail = sdk.Explanation{Feature: "not met: ", Value: wish.Weight}
		}
		if sum.Explain {
			detail.Feature += name + ", as it " + v.reason
			details = append(details, detail)
		}
	}
	if len(wishes) == 0 {
		return ""
	}
	sum.Add("weight of the preferences not met", lost, missedWeight/all)
	if sum.Explain {
		sum.Detail(details...)
	}
	var parts []string
	if len(met) > 0 {
		parts = append(parts, "meets "+strings.Join(met, ", "))
	}
	if len(missed) > 0 {
		parts = append(parts, "misses "+strings.Join(missed, ", "))
	}
	return strings.Join(parts, "; ")
}

func (c *chooser) judgeWish(wish style.Wish, p *cluster.Portrait) verdict {
	switch wish.Name {
	case style.Imply, style.Avoid:
		sureness, by := c.judge.Conveys(p, wish.Text)
		reason := "says nothing of " + wish.Text
		if sureness != 0 {
			reason = cluster.Claim(by)
		}
		if wish.Name == style.Avoid { // silence is nearly as good as denial
			return verdict{sureness < conveyed, reason, 0 - max(sureness, sureness/4), notionWeight}
		}
		return verdict{sureness >= conveyed, reason, sureness, notionWeight}
	case style.Attitude:
		attitude := p.Attitude
		reason := fmt.Sprintf("stands at %.1f, from pejorative -1 to favourable 1", attitude)
		switch wish.Text {
		case "neutral":
			return verdict{math.Abs(attitude) < conveyed, reason, 0 - math.Abs(attitude), attitudeWeight}
		case "pejorative":
			attitude = -attitude
		}
		return verdict{attitude >= conveyed, reason, attitude, attitudeWeight}
	case style.Dialect:
		if p.Dialect == dialect.Any {
			return verdict{met: true, reason: "is used in both dialects"}
		}
		return verdict{met: string(p.Dialect) == wish.Text, reason: "is " + p.Dialect.Name()}
	case style.Genre:
		return verdict{met: p.Style.Fit(wish) >= 0, reason: "has the genre " + p.Style.Genre.Name}
	case style.Offensive:
		return verdict{met: wish.Text == "allow" || !p.Style.Offensive(), reason: fmt.Sprintf("has offensiveness %.1f", p.Style.Offensiveness.Value)}
	}
	for scale := range style.Scales {
		if value := p.Style.Scales[scale].Value; scale.String() == wish.Name {
			// A plain word is one unit from formality=1, yet does not meet it.
			gap := math.Abs(value - wish.Value)
			return verdict{met: gap <= nearEnough && (gap < math.Abs(wish.Value) || gap <= nearEnough/2.0), reason: fmt.Sprintf("stands at %.1f", value)}
		}
	}
	return verdict{reason: "is not a known wish"}
}

// asksForChange is false for the wishes that only keep some words out.
func asksForChange(wish style.Wish) bool {
	return wish.Name != style.Dialect && wish.Name != style.Offensive
}

// wished reports whether a difference is in a respect that the wishes decide.
func wished(wishes style.Wishes, d cluster.Difference) bool {
	return slices.ContainsFunc(wishes, func(wish style.Wish) bool {
		return wish.Name == d.Kind || wish.Name == style.Attitude && d.Kind == style.Slant.String()
	})
}
