package entries

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/derived"
	"github.com/motjuste/motjuste/internal/memo"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/ragged"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// method is part of the cache's key: raise it with any change to what is derived.
const method = "4"

var format = pack.Format{Kind: "lexical entries", Version: 1, Remedy: "delete it to have it derived afresh"}

// Options says what a Book draws on besides the lexicon.
type Options struct {
	Cache   string // the host's folder for what is derived on first use
	Triples string // counts of dependency triples, which say what words and prepositions are in use; may be empty
	VerbNet string // a folder of VerbNet 3.4 classes; empty for the fetched copy, if there is one
}

// Book looks entries and frames up. It is safe for concurrent use, and what it returns is read-only.
type Book struct {
	lex     *lexicon.Lexicon
	triples *assoc.Model // or nil
	file    *pack.File

	entries    pack.Texts // as JSON
	headed, of ragged.Rows[uint32]

	classed pack.Texts          // the frames of each class of VerbNet, as JSON
	classes ragged.Rows[uint32] // by sense

	byHead  memo.All[ontology.ID, []Entry]
	bySense memo.All[lexicon.Sense, []Frame]
}

// Open returns the entries of a lexicon, which must stay open. The first call derives them into the cache.
func Open(ctx context.Context, lex *lexicon.Lexicon, opts Options) (*Book, error) {
	b := &Book{lex: lex}
	if err := b.open(ctx, opts); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

func (b *Book) open(ctx context.Context, opts Options) (err error) {
	key := []string{method, b.lex.Digest()}
	if opts.Triples != "" {
		if b.triples, err = assoc.Open(opts.Triples); err != nil {
			return err
		}
		stamp, err := derived.Stamp(opts.Triples)
		if err != nil {
			return err
		}
		key = append(key, stamp)
	}
	classes, stamps, err := verbNetFiles(opts)
	if err != nil {
		return err
	}
	path, err := derived.Ensure(ctx, opts.Cache, "entries", append(key, stamps...), func(out string) error { return b.save(ctx, out, classes) })
	if err != nil {
		return err
	}
	if b.file, err = pack.Open(path, format); err != nil {
		return err
	}
	b.entries, b.headed, b.of = b.file.Texts("entries"), ragged.Get[uint32](b.file, "headed"), ragged.Get[uint32](b.file, "of")
	b.classed, b.classes = b.file.Texts("verbnet"), ragged.Get[uint32](b.file, "verbnet.of")
	return b.file.Err()
}

func (b *Book) save(ctx context.Context, path string, classes []string) error {
	all, err := derive(ctx, b.lex, b.triples)
	if err != nil {
		return err
	}
	texts, headed, of := make([]string, len(all)), map[int][]uint32{}, map[int][]uint32{}
	for i, e := range all {
		text, _ := json.Marshal(e) // plain data
		texts[i] = string(text)
		headed[int(e.Meaning.Concept)] = append(headed[int(e.Meaning.Concept)], uint32(i))
		of[int(e.Sense)] = append(of[int(e.Sense)], uint32(i))
	}
	w := pack.NewWriter(format)
	w.PutTexts("entries", texts)
	ragged.Put(w, "headed", b.lex.Ontology().Len(), func(i int) []uint32 { return headed[i] })
	ragged.Put(w, "of", b.lex.Len(), func(i int) []uint32 { return of[i] })
	if err := putVerbNet(w, b.lex, classes); err != nil {
		return err
	}
	return w.Save(path)
}

// Close unmaps the book's files.
func (b *Book) Close() (err error) {
	if b.triples != nil {
		err = b.triples.Close()
	}
	if b.file != nil {
		err = errors.Join(err, b.file.Close())
	}
	return err
}

// Headed returns the entries whose head is the concept.
func (b *Book) Headed(concept ontology.ID) []Entry {
	rows := b.headed.At(int(concept))
	if len(rows) == 0 {
		return nil
	}
	return b.byHead.Get(concept, func(ontology.ID) []Entry { return b.decode(rows) })
}

// Of returns the entries of a sense.
func (b *Book) Of(s lexicon.Sense) []Entry { return b.decode(b.of.At(int(s))) }

func (b *Book) decode(rows []uint32) []Entry {
	found := make([]Entry, len(rows))
	for i, row := range rows {
		_ = json.Unmarshal([]byte(b.entries.At(int(row))), &found[i]) // the pack's checksum vouches for it
	}
	return found
}
