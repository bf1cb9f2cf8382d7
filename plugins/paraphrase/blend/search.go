package blend

import (
	"cmp"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
)

const (
	beamWidth    = 6
	reusePenalty = 0.25 // what each use takes from a change's appeal, so that candidates differ
	widthPenalty = 6    // further uses that a change of every word would count as
	spareChecks  = 12   // drafts that the guards may reject before a passage is given up
)

// draft is a passage with some changes made.
type draft struct {
	words   []word
	changes []*change
	appeal  float64 // its log odds, and its changes' luck
}

// extend makes one more change to a draft.
func (p *passage) extend(d *draft, c *change) (*draft, bool) {
	if slices.ContainsFunc(d.changes, c.clashes) {
		return nil, false
	}
	words, ok := p.apply(d.words, c)
	if !ok {
		return nil, false
	}
	if p.MaxEdits > 0 {
		if _, edits, ok := p.finish(words); !ok || len(edits)-len(p.required) > p.room {
			return nil, false
		}
	}
	next := &draft{words: words, changes: append(slices.Clip(d.changes), c)}
	next.appeal = p.weigh(next, false).Total
	for _, c := range next.changes {
		next.appeal += c.luck
	}
	return next, true
}

// search returns every draft that the beam meets, each single change among them.
func (p *passage) search() (drafts []*draft) {
	beam := []*draft{{words: p.words}}
	for _, c := range p.changes {
		if c.banned {
			continue
		}
		for _, d := range beam {
			if next, ok := p.extend(d, c); ok {
				beam, drafts = append(beam, next), append(drafts, next)
			}
		}
		slices.SortStableFunc(beam[1:], func(a, b *draft) int { return cmp.Compare(b.appeal, a.appeal) })
		beam = beam[:min(len(beam), 1+beamWidth)]
	}
	return drafts
}

// versions picks good drafts that differ from each other and pass the guards, best first.
func (p *passage) versions() (versions []version) {
	drafts, uses, seen := p.search(), map[*change]float64{}, map[string]bool{p.doc.Text: true}
	for rejected := 0; len(drafts) > 0 && len(versions) < p.N && rejected < spareChecks+p.N; {
		best := mostAppealing(drafts, uses)
		d := drafts[best]
		drafts = slices.Delete(drafts, best, best+1)
		rewritten, edits, ok := p.finish(d.words)
		if !ok || seen[rewritten] {
			continue
		}
		seen[rewritten] = true
		if !p.passes(d, rewritten, edits) {
			if rejected++; p.ban(d) {
				drafts = p.search()
			}
			continue
		}
		versions = append(versions, p.version(d, edits))
		for _, c := range d.changes {
			uses[c] += 1/float64(len(d.changes)) + widthPenalty*min(p.share(c.moved), p.Distance)
		}
	}
	if len(versions) == 0 && len(p.required) > 0 {
		return []version{p.least()}
	}
	slices.SortStableFunc(versions, func(a, b version) int { return cmp.Compare(b.score, a.score) })
	return versions
}

func mostAppealing(drafts []*draft, uses map[*change]float64) (best int) {
	most := 0.0
	for i, d := range drafts {
		appeal := d.appeal
		for _, c := range d.changes {
			appeal -= reusePenalty * uses[c]
		}
		if i == 0 || appeal > most {
			best, most = i, appeal
		}
	}
	return best
}

// passes asks the guards about a draft, unless they have passed all its changes already.
func (p *passage) passes(d *draft, rewritten string, edits []sdk.Edit) bool {
	if slices.ContainsFunc(d.changes, func(c *change) bool { return !c.checked }) {
		if _, ok := p.guarded.Check(rewritten, edits); !ok {
			return false
		}
	}
	for _, c := range d.changes {
		c.checked = true
	}
	return true
}

// ban finds the changes of a rejected draft that the guards reject alone, and reports whether there are any.
func (p *passage) ban(d *draft) (found bool) {
	for _, c := range d.changes {
		if c.checked {
			continue
		}
		words, _ := p.apply(p.words, c)
		rewritten, edits, ok := p.finish(words)
		if ok {
			_, ok = p.guarded.Check(rewritten, edits)
		}
		c.checked, c.banned, found = true, !ok, found || !ok
	}
	return found
}
