package ensemble

import (
	"maps"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/learn"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
)

var format = pack.Format{Kind: "ensemble model", Version: 1, Remedy: "train one with `motjuste train choice.ensemble`"}

// The network's classes.
const (
	rejected = iota
	accepted
	classes
)

// model is what training learns.
type model struct {
	net learn.Classifier
	weights
}

// weights are the model but for its network.
type weights struct {
	Cutoff   float64             `json:"cutoff"`
	Gap      []float32           `json:"gap"`                // of the features from atFit on
	Adjust   []float32           `json:"adjust"`             // added to the network's log odds: of each feature's distance from the typical, then a constant
	Choosers map[string]opinions `json:"choosers,omitempty"` // by strategy
	Pairs    map[string]float32  `json:"pairs,omitempty"`    // added to the log odds of words that were judged, by pairKey
}

// opinions are the features that a further chooser gives a word, or their weights:
// its score, between 0 and 1, the reciprocal of its rank, and its standing among the candidates.
// A stored model with only the first two weights gives the third none.
type opinions [3]float32

// trust returns the weights of a chooser, which has some even before training has met it.
func (w *weights) trust(chooser string) opinions {
	if learnt, ok := w.Choosers[chooser]; ok {
		return learnt
	}
	return opinions{0.5, 1, 0.2}
}

func pairKey(target *word, substitute string) string {
	return target.pos.String() + ":" + target.lemma + ">" + substitute
}

func openModel(path string) (*model, error) {
	f, err := pack.Open(path, format)
	if err != nil {
		return nil, err
	}
	m := &model{net: learn.Get(f, "net", features, classes)}
	if f.Meta(&m.weights); len(m.Gap) != gapFeatures || len(m.Adjust) != features+1 {
		f.Failf("its weights are not those of %d features", features)
	}
	if err := f.Err(); err != nil {
		_ = f.Close()
		return nil, err
	}
	return m, nil
}

func (m *model) save(path string, provenance pack.Provenance) error {
	w := pack.NewWriter(format)
	w.Provenance, w.Meta = provenance, m.weights
	m.net.Put(w, "net")
	return w.Save(path)
}

// logOdds is that of a reader accepting a candidate, by the features of its row alone.
func (m *model) logOdds(r *row) float64 {
	var p [classes]float64
	m.net.Probabilities(p[:], r[:])
	adjusted := m.Adjust[features] + linalg.Dot(r[:], m.Adjust) - linalg.Dot(m.net.Typical, m.Adjust)
	return math.Log(max(p[accepted], 1e-12)/max(p[rejected], 1e-12)) + float64(adjusted)
}

// shares divides logOdds among the features.
func (m *model) shares(r *row) (base float64, shares []float64) {
	base, shares = m.net.Contributions(r[:], accepted, rejected)
	for i := range shares {
		shares[i] += float64((r[i] - m.net.Typical[i]) * m.Adjust[i])
	}
	return base + float64(m.Adjust[features]), shares
}

func (m *model) clone() *model {
	other := *m
	other.Gap, other.Adjust = slices.Clone(m.Gap), slices.Clone(m.Adjust)
	other.Choosers, other.Pairs = map[string]opinions{}, map[string]float32{}
	maps.Copy(other.Choosers, m.Choosers)
	maps.Copy(other.Pairs, m.Pairs)
	return &other
}
