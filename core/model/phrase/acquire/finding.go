package acquire

import "slices"

// finding is the evidence for one pair of sides.
type finding struct {
	shape        *shape
	count, dated int // places in which it was found, and those of them in dated text
	places       map[int]bool
	methods      []string
	example      string
	next         map[string]int // the prepositions that followed, with "" for any other word
}

// note records that two spans correspond. A place counts once, however many versions and methods show it there.
func (m *miner) note(a, b span, method string, place int, dated bool) {
	s, ok := shapeOf(a, b)
	if !ok {
		return
	}
	key := [2]string{a.side(s), b.side(s)}
	if isRespelling(key[0], key[1]) {
		return
	}
	if key[0] > key[1] {
		key, a, b = [2]string{key[1], key[0]}, b, a
	}
	f := m.found[key]
	if f == nil {
		f = &finding{shape: s, places: map[int]bool{}, next: map[string]int{}}
		m.found[key] = f
	}
	if !slices.Contains(f.methods, method) {
		f.methods = append(f.methods, method)
	}
	if f.places[place] {
		return
	}
	if f.count == 0 || !dated && f.count == f.dated {
		f.example = a.quote() + " = " + b.quote()
	}
	f.places[place] = true
	if f.count++; dated {
		f.dated++
	}
	next := ""
	if a.in.classAt(a.to) == preposition {
		next = a.in[a.to].form
	}
	f.next[next]++
}
