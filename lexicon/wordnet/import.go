package wordnet

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// importer turns the database into a draft, whose concept i is synsets[i].
type importer struct {
	lexicon.Draft
	db      database
	synsets []synset
	ids     map[address]ontology.ID
}

func (db database) draft(ctx context.Context) (*lexicon.Draft, error) {
	im := &importer{db: db}
	// The steps of a stage write to different fields, so they run side by side.
	for _, stage := range [][]func() error{
		{im.readSynsets, im.readExceptions, im.recordSources},
		{im.addSenses, im.addConcepts},
		{im.addLinks, im.readOrder, im.readCounts, im.addLabels},
	} {
		faults, err := parallel.Map(ctx, stage, func(step func() error) error { return step() })
		if err = cmp.Or(err, cmp.Or(faults...)); err != nil {
			return nil, err
		}
	}
	return &im.Draft, nil
}

func (im *importer) recordSources() error {
	for _, name := range slices.Sorted(maps.Keys(im.db)) {
		im.Sources = append(im.Sources, sourceOf(name, []byte(im.db[name])))
	}
	return nil
}

func (im *importer) readSynsets() error {
	var files [len(fileSuffixes)][]synset
	for _, pos := range ontology.PartsOfSpeech {
		var err error
		if files[pos], err = im.db.synsets(pos); err != nil {
			return err
		}
	}
	im.synsets = slices.Concat(files[:]...)
	im.ids = make(map[address]ontology.ID, len(im.synsets))
	for i := range im.synsets {
		im.ids[im.synsets[i].address] = ontology.ID(i)
	}
	for i := range im.synsets {
		s := &im.synsets[i]
		for _, p := range s.pointers {
			if id, ok := im.ids[p.target]; !ok || int(p.to) > len(im.synsets[id].words) {
				return s.errorf("a pointer leads to %08d in data.%s, which is missing or cut short", p.target.offset, fileSuffixes[p.target.pos])
			}
		}
	}
	return nil
}

func (s *synset) errorf(format string, args ...any) error {
	return fmt.Errorf("data.%s:%d: %w", fileSuffixes[s.pos], s.line, fmt.Errorf(format, args...))
}

func (im *importer) target(p pointer) *synset { return &im.synsets[im.ids[p.target]] }

func (p pointer) joinsWords() bool { return p.from != 0 && p.to != 0 }

func (im *importer) addConcepts() error {
	im.Concepts = make([]ontology.Concept, len(im.synsets))
	for i := range im.synsets {
		s, c := &im.synsets[i], &im.Concepts[i]
		c.POS, c.Class, c.Satellite, c.Offset = s.pos, s.class, s.satellite, s.offset
		c.Gloss, c.Examples = splitGloss(s.gloss)
		c.Links = make([]ontology.Link, 0, len(s.pointers))
		for _, p := range s.pointers {
			if !p.joinsWords() {
				c.Links = append(c.Links, ontology.Link{Relation: p.relation, Target: im.ids[p.target]})
			}
		}
	}
	return nil
}

func (im *importer) addSenses() error {
	im.Entries = make([]lexicon.Entry, 0, 2*len(im.synsets))
	for id := range im.synsets {
		s := &im.synsets[id]
		for i := range s.words {
			w := &s.words[i]
			// "Earth" and "earth" in one synset are one sense, under the first one's key.
			if twin := slices.IndexFunc(s.words[:i], func(v word) bool { return strings.EqualFold(v.text, w.text) }); twin >= 0 {
				w.sense = s.words[twin].sense
				if w.text == strings.ToLower(w.text) {
					im.Entries[w.sense].Lemma = spaced(w.text)
				}
				continue
			}
			w.sense = lexicon.Sense(len(im.Entries))
			im.Entries = append(im.Entries, lexicon.Entry{
				Lemma: spaced(w.text), Key: im.key(s, w), Concept: ontology.ID(id), Frames: w.frames, Position: w.position,
			})
		}
	}
	return nil
}

func spaced(word string) string { return strings.ReplaceAll(word, "_", " ") }

// key computes a sense key: lemma%type:class:id:head:id, where only a satellite has a head.
func (im *importer) key(s *synset, w *word) string {
	kind, head := '1'+rune(s.pos), ":"
	if s.satellite {
		kind = '5'
		if i := slices.IndexFunc(s.pointers, func(p pointer) bool { return p.relation == ontology.SimilarTo }); i >= 0 {
			first := &im.target(s.pointers[i]).words[0]
			head = strings.ToLower(first.text) + ":" + twoDigits(first.lexID)
		}
	}
	return strings.ToLower(w.text) + "%" + string(kind) + ":" + twoDigits(int(s.class)) + ":" + twoDigits(w.lexID) + ":" + head
}

func twoDigits(n int) string { return string([]byte{'0' + byte(n/10), '0' + byte(n%10)}) }

func (im *importer) addLinks() error {
	for i := range im.synsets {
		s := &im.synsets[i]
		for _, p := range s.pointers {
			if p.joinsWords() {
				links := &im.Entries[s.words[p.from-1].sense].Links
				if link := (lexicon.SenseLink{Relation: p.relation, Target: im.target(p).words[p.to-1].sense}); !slices.Contains(*links, link) {
					*links = append(*links, link)
				}
			}
		}
	}
	return nil
}

// readOrder numbers the senses of each lemma as the index files list them.
func (im *importer) readOrder() error {
	for _, pos := range ontology.PartsOfSpeech {
		err := im.db.scan("index."+fileSuffixes[pos], func(f *fields) {
			lemma := f.next()
			f.pos()
			senses := f.number("the number of senses", 10, 9999)
			for range f.number("the number of pointer symbols", 10, 99) + 2 { // and two counts
				f.next()
			}
			for number := range senses {
				offset := f.offset()
				if sense, ok := im.senseAt(address{pos, offset}, lemma); ok {
					im.Entries[sense].Number = number + 1
				} else {
					f.err = cmp.Or(f.err, fmt.Errorf("data.%s has no %q at %08d", fileSuffixes[pos], lemma, offset))
				}
			}
		})
		if err != nil {
			return err
		}
	}
	for i := range im.Entries {
		if e := &im.Entries[i]; e.Number == 0 {
			s := &im.synsets[e.Concept]
			return s.errorf("index.%s lacks this sense of %q", fileSuffixes[s.pos], e.Lemma)
		}
	}
	return nil
}

func (im *importer) senseAt(at address, lemma string) (lexicon.Sense, bool) {
	if id, ok := im.ids[at]; ok {
		for _, w := range im.synsets[id].words {
			if strings.EqualFold(w.text, lemma) {
				return w.sense, true
			}
		}
	}
	return 0, false
}

func (im *importer) readCounts() error {
	name, skipped := senseIndex, 2 // the offset and the sense number
	if !im.db.has(name) {
		name, skipped = countList, 1
	}
	// Only cntlist.rev keeps the position marker on a satellite's head.
	unmark := strings.NewReplacer("(a)", "", "(p)", "", "(ip)", "")
	counts := map[string]int{}
	err := im.db.scan(name, func(f *fields) {
		key := f.next()
		for range skipped {
			f.next()
		}
		if count := f.number("a count", 10, math.MaxInt32); count > 0 {
			counts[unmark.Replace(key)] = count
		}
	})
	for i := range im.Entries {
		im.Entries[i].Count = counts[im.Entries[i].Key]
	}
	return err
}

func (im *importer) readExceptions() error {
	for _, pos := range ontology.PartsOfSpeech {
		err := im.db.scan(fileSuffixes[pos]+".exc", func(f *fields) {
			for form := lexicon.Fold(spaced(f.next())); f.rest != ""; {
				im.Exceptions = append(im.Exceptions, lexicon.Exception{POS: pos, Form: form, Base: lexicon.Fold(spaced(f.next()))})
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
