package search

import "github.com/motjuste/motjuste/internal/pack"

const remedy = "index the documents again"

func indexFormat() pack.Format { return pack.Format{Kind: "search index", Version: 1, Remedy: remedy} }
func vectorsFormat() pack.Format {
	return pack.Format{Kind: "set of passage vectors", Version: 1, Remedy: remedy}
}

// Save writes the index, with the documents' text.
func (x *Index) Save(path string) error {
	w := pack.NewWriter(indexFormat())
	w.Meta = x.digest
	w.PutTexts("ids", x.ids.List())
	w.PutTexts("titles", x.titles.List())
	w.PutTexts("passages", x.passages.List())
	w.PutStrings("stems", x.stems.List())
	pack.Put(w, "owners", x.owners)
	pack.Put(w, "starts", x.starts)
	pack.Put(w, "postings", x.postings)
	return w.Save(path)
}

// Open maps a saved index.
func Open(path string) (*Index, error) {
	f, err := pack.Open(path, indexFormat())
	if err != nil {
		return nil, err
	}
	x := &Index{
		file: f, ids: f.Texts("ids"), titles: f.Texts("titles"), passages: f.Texts("passages"), stems: f.Strings("stems"),
		owners: pack.Get[uint32](f, "owners"), starts: pack.Get[uint32](f, "starts"), postings: pack.Get[posting](f, "postings"),
	}
	if f.Meta(&x.digest); f.Err() != nil {
		defer f.Close()
		return nil, f.Err()
	}
	return x, nil
}

// Close unmaps an index that was opened.
func (x *Index) Close() error { return closeFile(x.file) }

// Save writes the vectors.
func (v *Vectors) Save(path string) error {
	w := pack.NewWriter(vectorsFormat())
	pack.Put(w, "values", v.values)
	pack.Put(w, "scales", v.scales)
	return w.Save(path)
}

// OpenVectors maps saved vectors.
func OpenVectors(path string) (*Vectors, error) {
	f, err := pack.Open(path, vectorsFormat())
	if err != nil {
		return nil, err
	}
	v := &Vectors{file: f, values: pack.Get[int8](f, "values"), scales: pack.Get[float32](f, "scales")}
	if f.Err() != nil {
		defer f.Close()
		return nil, f.Err()
	}
	return v, nil
}

// Close unmaps vectors that were opened.
func (v *Vectors) Close() error { return closeFile(v.file) }

func closeFile(f *pack.File) error {
	if f == nil {
		return nil
	}
	return f.Close()
}
