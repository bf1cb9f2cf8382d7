package lsa

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/lsa/logentropy"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
)

// roundingLength is the length of a row of V Σ below which it is only rounding:
// the word lies wholly outside the kept dimensions.
const roundingLength = 1e-4

// model is what an update needs to know of the text seen so far.
type model struct {
	words    []cooc.Word
	usage    []logentropy.Usage
	passages int
	sources  []pack.Source

	// Only of a model that was loaded:
	lemmas bool
	values []float64
	axes   [][]float32 // the rows of Σ Vᵀ
}

// summary is saved beside the vectors.
type summary struct{ Passages, Power float64 }

func (m *model) weights() []float32 { return logentropy.Weights(m.usage, m.passages) }

// checkUpdate refuses to mix lemmas with forms, and warns of text that m has seen.
func (m *model) checkUpdate(sources []pack.Source, opts Options) error {
	if m.passages > 0 && m.lemmas != (opts.Lemma != nil) {
		return fmt.Errorf("cannot update %s: it was trained with lemmas=%v; set that for the update too", opts.Base, m.lemmas)
	}
	seen := map[string]bool{}
	for _, source := range m.sources {
		seen[source.SHA256] = true
	}
	if i := slices.IndexFunc(sources, func(s pack.Source) bool { return seen[s.SHA256] }); i >= 0 {
		opts.Progress.Warn("the model has already learnt from %s, which now counts twice; update with new documents only", sources[i].Name)
	}
	return nil
}

// reweighted returns rows that stand for all the passages seen so far, under new global
// weights. Factorising them with new passages is the update of Zha and Simon (1999).
func (m *model) reweighted(weights []float32) []linalg.SparseRow {
	index, ratios := make([]uint32, len(m.words)), m.weights()
	for term, old := range ratios {
		index[term], ratios[term] = uint32(term), weights[term]/old
	}
	rows := make([]linalg.SparseRow, len(m.axes))
	for j, axis := range m.axes {
		linalg.Multiply(axis, ratios)
		if squares := linalg.Dot(axis, axis); squares > 0 { // it keeps its length, as each passage would
			linalg.AddScaled(axis, float32(m.values[j]/math.Sqrt(float64(squares)))-1, axis)
		}
		rows[j] = linalg.SparseRow{Index: index, Values: axis}
	}
	return rows
}

func (m *model) save(path string, svd linalg.SVD, opts Options) error {
	if rank := slices.Index(svd.Values, 0); rank >= 0 {
		opts.Progress.Warn("the text fills only %d of the %d dimensions: the others are zero", rank, len(svd.Values))
	}
	b := space.NewBuilder(space.Layout{Dimensions: len(svd.Values), Lengths: true, LogCounts: true}, len(m.words))
	values, stretches := powers(svd.Values, 1), powers(svd.Values, opts.Power)
	clumping := make([]float32, len(m.words))
	var outside []string
	for term, weight := range m.weights() {
		vector, word := svd.V.Row(term), m.words[term]
		var squares float32
		for j, value := range vector {
			squares += value * values[j] * value * values[j]
			vector[j] *= weight * stretches[j]
		}
		if squares < roundingLength*roundingLength {
			clear(vector)
			outside = append(outside, word.Lemma)
		}
		b.Add(space.Entry{Lemma: word.Lemma, Form: word.Form, Count: int64(m.usage[term].Count), Vector: vector})
		clumping[term] = float32(m.usage[term].Clumping)
	}
	if len(outside) > 0 {
		opts.Progress.Warn("%d words, such as %s, share too little with the rest to show in %d dimensions: their vectors are zero, and they get no score",
			len(outside), strings.Join(outside[:min(len(outside), 3)], ", "), len(svd.Values))
	}
	w := b.Writer(pack.Provenance{Sources: m.sources, Settings: opts.settings()})
	pack.Put(w, "lsa.summary", []summary{{float64(m.passages), opts.Power}})
	pack.Put(w, "lsa.values", svd.Values)
	pack.Put(w, "lsa.clumping", clumping)
	return w.Save(path)
}

// load copies a saved model, so that its file may be replaced. No path gives the model of no text.
func load(path string) (*model, error) {
	if path == "" {
		return &model{}, nil
	}
	s, err := space.Open(path)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	f := s.File()
	saved, clumping := pack.Get[summary](f, "lsa.summary"), pack.Get[float32](f, "lsa.clumping")
	m := &model{values: slices.Clone(pack.Get[float64](f, "lsa.values")), sources: f.Provenance().Sources}
	if len(saved) != 1 || len(clumping) != s.Len() || len(m.values) != s.Dimensions {
		return nil, fmt.Errorf("cannot update %s: it is not a latent semantic space; make one with `motjuste train similarity.lsa`", path)
	}
	m.passages, m.lemmas = int(saved[0].Passages), f.Provenance().Settings["lemmas"] == "true"
	for id := range space.ID(s.Len()) {
		m.words = append(m.words, cooc.Word{Lemma: strings.Clone(s.Lemma(id))})
		if form := s.Word(id); form != s.Lemma(id) {
			m.words[id].Form = strings.Clone(form)
		}
		m.usage = append(m.usage, logentropy.Usage{Count: float64(s.Count(id)), Clumping: float64(clumping[id])})
	}
	for range m.values {
		m.axes = append(m.axes, make([]float32, s.Len()))
	}
	stretches := powers(m.values, 1-saved[0].Power)
	for term, weight := range m.weights() {
		length := float32(s.Weight(space.ID(term), 1)) / weight
		for j, value := range s.Unit(s.Vector(space.ID(term))) {
			m.axes[j][term] = value * length * stretches[j]
		}
	}
	return m, nil
}

func powers(values []float64, power float64) []float32 {
	raised := make([]float32, len(values))
	for j, value := range values {
		raised[j] = float32(math.Pow(value, power))
	}
	return raised
}

// settings lists the options as they were used, after fitting to the corpus.
func (o Options) settings() map[string]string {
	return map[string]string{
		"dimensions": fmt.Sprint(o.Dimensions), "passage": fmt.Sprint(o.Words), "documents": string(o.Unit),
		"hold_out": fmt.Sprint(!o.KeepHeldOut), "min_count": fmt.Sprint(o.MinCount), "vocabulary": fmt.Sprint(o.Size),
		"power": fmt.Sprint(o.Power), "seed": fmt.Sprint(o.Seed), "lemmas": fmt.Sprint(o.Lemma != nil), "update": fmt.Sprint(o.Base != ""),
	}
}
