package lexicon

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/ragged"
	"github.com/motjuste/motjuste/ontology"
)

// Draft is a lexicon in editable form. IDs and Senses are indices into its slices.
type Draft struct {
	Concepts   []ontology.Concept
	Entries    []Entry
	Exceptions []Exception
	Forms      map[string]map[string]string // by folded lemma, then by Penn tag
	Placements map[ontology.ID]*Placement
	Sources    []pack.Source
}

// Entry is a sense in editable form. The Lexicon's methods describe its fields.
type Entry struct {
	Lemma, Key string
	Concept    ontology.ID
	Number     int // only orders the senses of a lemma: Save closes any gaps
	Count      int
	Frames     Frames
	Position   Position
	Labels     Labels
	Links      []SenseLink
	Style      *Style
	Nuance     *Nuance
	Lexeme     *Lexeme
	Removed    bool // Save leaves it out, and the links to it
}

// Exception pairs an irregular form with its base, both folded.
type Exception struct {
	POS        ontology.POS
	Form, Base string
}

// Draft returns an editable copy, which is valid until Close.
func (l *Lexicon) Draft() *Draft {
	d := &Draft{
		Concepts:   l.ontology.Concepts(),
		Entries:    make([]Entry, l.Len()),
		Forms:      map[string]map[string]string{},
		Placements: map[ontology.ID]*Placement{},
		Sources:    slices.Clone(l.file.Provenance().Sources),
	}
	for i, r := range l.senses {
		s := Sense(i)
		d.Entries[i] = Entry{
			Lemma: l.Lemma(s), Key: l.Key(s), Concept: r.concept, Number: int(r.number), Count: int(r.count),
			Frames: r.frames, Position: r.position, Labels: r.labels, Links: slices.Clone(l.SenseLinks(s)),
		}
	}
	for s, style := range l.styles.copies {
		d.Entries[s].Style = style
	}
	for s, nuance := range l.nuances.copies {
		d.Entries[s].Nuance = nuance
	}
	for s, lexeme := range l.lexemes.copies {
		d.Entries[s].Lexeme = lexeme
	}
	for id, placement := range l.placements.copies {
		d.Placements[ontology.ID(id)] = placement
	}
	for _, pos := range ontology.PartsOfSpeech {
		for form, bases := range l.bases[pos].all {
			for _, base := range bases {
				d.Exceptions = append(d.Exceptions, Exception{pos, form, base})
			}
		}
	}
	for lemma, pairs := range l.forms.all {
		d.Forms[lemma] = map[string]string{}
		for pair := range slices.Chunk(pairs, 2) {
			d.Forms[lemma][pair[0]] = pair[1]
		}
	}
	return d
}

// Save compiles the draft into a pack, atomically. Equal drafts give equal bytes.
func (d *Draft) Save(path string) error {
	w := pack.NewWriter(format)
	w.Provenance.Sources = d.Sources
	ontology.Write(w, d.Concepts)
	entries := d.kept()
	d.putSenses(w, entries, d.putWords(w, entries))
	d.putForms(w)
	putNuances(w, entries)
	putLexemes(w, entries)
	putSparse(w, "placements", d.Placements)
	return w.Save(path)
}

// kept returns the entries that are not removed, with their links renumbered.
func (d *Draft) kept() []Entry {
	if !slices.ContainsFunc(d.Entries, func(e Entry) bool { return e.Removed }) {
		return d.Entries
	}
	entries, renumbered := make([]Entry, 0, len(d.Entries)), make([]Sense, len(d.Entries))
	for i, e := range d.Entries {
		if !e.Removed {
			renumbered[i] = Sense(len(entries))
			entries = append(entries, e)
		}
	}
	for i, e := range entries {
		entries[i].Links = nil
		for _, link := range e.Links {
			if !d.Entries[link.Target].Removed {
				entries[i].Links = append(entries[i].Links, SenseLink{link.Relation, renumbered[link.Target]})
			}
		}
	}
	return entries
}

// putWords indexes the entries by lemma, and returns the number of each.
func (d *Draft) putWords(w *pack.Writer, entries []Entry) []uint16 {
	// A lemma's first bytes settle most comparisons without following a pointer.
	type key struct {
		prefix uint64
		sense  Sense
	}
	folded, order := make([]string, len(entries)), make([]key, len(entries))
	for i := range entries {
		folded[i] = Fold(entries[i].Lemma)
		var prefix [8]byte
		copy(prefix[:], folded[i])
		order[i] = key{binary.BigEndian.Uint64(prefix[:]), Sense(i)}
	}
	slices.SortFunc(order, func(x, y key) int {
		if x.prefix != y.prefix {
			return cmp.Compare(x.prefix, y.prefix)
		}
		a, b := x.sense, y.sense
		if c := strings.Compare(folded[a], folded[b]); c != 0 {
			return c
		}
		return cmp.Or(cmp.Compare(entries[a].Number, entries[b].Number), cmp.Compare(a, b))
	})
	words, rows := make([]string, 0, len(entries)), make([][posCount][]Sense, 0, len(entries))
	numbers := make([]uint16, len(entries))
	for i, k := range order {
		s := k.sense
		if i == 0 || folded[s] != folded[order[i-1].sense] {
			words, rows = append(words, folded[s]), append(rows, [posCount][]Sense{})
		}
		row := &rows[len(rows)-1][d.Concepts[entries[s].Concept].POS]
		*row = append(*row, s)
		numbers[s] = uint16(len(*row))
	}
	w.PutStrings("words", words)
	ragged.Put(w, "word-senses", len(words)*posCount, func(i int) []Sense { return rows[i/posCount][i%posCount] })

	var starts []string
	for _, word := range words {
		for i := range len(word) {
			if word[i] == ' ' {
				starts = append(starts, word[:i])
			}
		}
	}
	slices.Sort(starts)
	w.PutStrings("phrase-starts", slices.Compact(starts))
	return numbers
}

func (d *Draft) putSenses(w *pack.Writer, entries []Entry, numbers []uint16) {
	records, members := make([]record, len(entries)), make([][]Sense, len(d.Concepts))
	spellings, keys := make([]string, len(entries)), make([]string, len(entries))
	for i, e := range entries {
		records[i] = record{
			frames: e.Frames, concept: e.Concept, count: uint32(e.Count), labels: e.Labels, number: numbers[i], position: e.Position,
		}
		members[e.Concept] = append(members[e.Concept], Sense(i))
		spellings[i], keys[i] = e.Lemma, e.Key
	}
	pack.Put(w, "senses", records)
	w.PutTexts("spellings", spellings)
	w.PutTexts("keys", keys)
	ragged.Put(w, "members", len(members), func(i int) []Sense { return members[i] })
	ragged.Put(w, "sense-links", len(entries), func(i int) []SenseLink { return entries[i].Links })
}

func putNuances(w *pack.Writer, entries []Entry) {
	styles, nuances, clusters := map[Sense]*Style{}, map[Sense]*Nuance{}, map[ontology.ID]*Cluster{}
	for i := range entries {
		if style := entries[i].Style; style != nil {
			styles[Sense(i)] = style
		}
		if nuance := entries[i].Nuance; nuance != nil {
			c := cmp.Or(clusters[nuance.Core], &Cluster{Core: nuance.Core})
			c.Members = append(c.Members, Sense(i))
			nuances[Sense(i)], clusters[c.Core] = nuance, c
		}
	}
	for _, c := range clusters {
		slices.SortStableFunc(c.Members, func(a, b Sense) int { return cmp.Compare(entries[b].Count, entries[a].Count) })
	}
	putSparse(w, "styles", styles)
	putSparse(w, "nuances", nuances)
	putSparse(w, "clusters", clusters)
}

func (d *Draft) putForms(w *pack.Writer) {
	for _, pos := range ontology.PartsOfSpeech {
		bases, irregulars := map[string][]string{}, map[string][]string{}
		for _, e := range d.Exceptions {
			if e.POS == pos && !slices.Contains(bases[e.Form], e.Base) {
				bases[e.Form] = append(bases[e.Form], e.Base)
				irregulars[e.Base] = append(irregulars[e.Base], e.Form)
			}
		}
		for _, forms := range irregulars {
			slices.Sort(forms)
		}
		putWordLists(w, "bases."+pos.String(), bases)
		putWordLists(w, "irregulars."+pos.String(), irregulars)
	}
	forms := map[string][]string{}
	for lemma, byTag := range d.Forms {
		for _, tag := range slices.Sorted(maps.Keys(byTag)) {
			forms[lemma] = append(forms[lemma], tag, byTag[tag])
		}
	}
	putWordLists(w, "forms", forms)
}
