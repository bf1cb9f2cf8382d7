package induce

import (
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/learn"
	"github.com/motjuste/motjuste/core/model/learn/fit"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
)

// recipe is how one scale is learnt.
type recipe struct {
	scale style.Scale
	blend blend
	// linear is the regression's share of the answer, beside the network's.
	linear float64
	// quiet draws to 0 the values that are small beside it, on a scale where most words are at 0.
	quiet float64
}

// recipes are in the order of learning: each scale is evidence for the later ones.
var recipes = [style.Scales]recipe{
	{style.Abstractness, blend{0.05, 0.6, 0.6, 0.5, 0.8}, 0.3, 0},
	{style.Slant, blend{0.05, 0.8, 0.8, 0.5, 1.2}, 0.3, 0.4},
	{style.Formality, blend{0.08, 0.6, 0.4, 0.8, 0.6}, 0.15, 0},
	{style.Force, blend{0.05, 0.8, 0.8, 0.4, 1.2}, 0.5, 0},
	{style.Floridity, blend{0.08, 0.6, 0.5, 0.6, 0.6}, 0.3, 0.2},
	{style.Trendiness, blend{0.08, 0.8, 0.6, 0.6, 0.8}, 0.3, 0.4},
	{style.Euphemism, blend{0.05, 0.5, 0.8, 0.6, 1.2}, 0.3, 0},
}

// induce learns the scale and returns a value for each sense.
func (r recipe) induce(ctx context.Context, v *vocabulary, lessons []lesson, earlier [][]style.Value, seed uint64) ([]style.Value, error) {
	p := &predictor{recipe: r, neighbours: newNeighbours(v, lessons), earlier: earlier}
	if err := p.learn(ctx, lessons, seed); err != nil {
		return nil, err
	}
	return p.predictAll(ctx)
}

// predictor gives any sense a place on one scale.
type predictor struct {
	recipe
	*neighbours
	earlier [][]style.Value // by scale and then sense, before any correction
	ridge   func(lexicon.Sense, *point) float64
	net     learn.Classifier
}

// row appends the network's evidence about a sense, less the regression's guess.
func (p *predictor) row(row []float32, s lexicon.Sense) []float32 {
	row = p.appendTo(append(row, p.traits[s]...), s)
	senses := p.word(s).senses
	for _, values := range p.earlier {
		usual := 0.0
		for _, part := range senses {
			usual += part.Share * values[part.Sense].Value
		}
		row = append(row, float32(values[s].Value), float32(math.Abs(values[s].Value)), float32(usual-values[s].Value))
	}
	return row
}

// learn fits the regression, and then a network that has one class for each whole number of the scale.
func (p *predictor) learn(ctx context.Context, lessons []lesson, seed uint64) (err error) {
	var guesses []float64
	if p.ridge, guesses, err = ridge(ctx, p.vocabulary, p.blend, lessons, seed); err != nil {
		return err
	}
	low, high := p.scale.Range()
	var examples []fit.Example
	var one []float32
	for i, l := range lessons {
		var row []float32
		for _, part := range l.senses {
			if one = p.row(one[:0], part.Sense); row == nil {
				row = make([]float32, len(one), len(one)+1)
			}
			linalg.AddScaled(row, float32(part.Share), one)
		}
		row = append(row, float32(guesses[i]))
		class, rest := math.Modf(min(max(l.value, low), high) - low)
		examples = append(examples, fit.Example{Row: row, Class: int(class), Weight: l.weight * (1 - rest)})
		if rest > 0 {
			examples = append(examples, fit.Example{Row: row, Class: int(class) + 1, Weight: l.weight * rest})
		}
	}
	opts := fit.Defaults(int(high-low) + 1)
	opts.Seed, opts.Draws, opts.Dropout = seed, 300_000, 0.1
	opts.Trust = append(slices.Repeat([]float32{0.5}, len(p.traits[0])), slices.Repeat([]float32{1}, len(one)-len(p.traits[0]))...)
	opts.Trust = append(opts.Trust, 2)
	p.net, err = fit.Classifier(ctx, examples, opts)
	return err
}

// predictAll returns a value for each sense. Confidence falls as the network's classes disagree.
func (p *predictor) predictAll(ctx context.Context) ([]style.Value, error) {
	const batch = 4096
	values := make([]style.Value, p.lex.Len())
	low, high := p.scale.Range()
	_, err := parallel.Times(ctx, (len(values)+batch-1)/batch, func(b int) (done bool) {
		var scratch point
		var row []float32
		classes := make([]float64, p.net.Classes())
		for s := lexicon.Sense(b * batch); int(s) < min((b+1)*batch, len(values)); s++ {
			guess := p.ridge(s, &scratch)
			row = append(p.row(row[:0], s), float32(guess))
			p.net.Probabilities(classes, row)
			mean, square := 0.0, 0.0
			for class, probability := range classes {
				at := low + float64(class)
				mean, square = mean+probability*at, square+probability*at*at
			}
			value := min(max(mean+p.linear*(guess-mean), low), high)
			if value != 0 {
				value *= value * value / (value*value + p.quiet*p.quiet)
			}
			values[s] = style.Value{Value: value, Source: style.Induced, Confidence: math.Round(4/(1+square-mean*mean)) / 5}
		}
		return true
	})
	return values, err
}

// kept is how much of the gap between a lesson and its prediction is closed. The rest orders words with one value.
const kept = 0.85

// correct moves the senses of a taught word towards its lesson, by the least change
// that does so: the commonest senses move most, and rare ones keep what was induced.
func correct(scale style.Scale, l lesson, profiles []style.Profile) {
	gap, spread, top := l.value, 0.0, topShare(l.senses)
	for _, part := range l.senses {
		gap -= part.Share * profiles[part.Sense].Scales[scale].Value
		spread += part.Share * part.Share
	}
	low, high := scale.Range()
	for _, part := range l.senses {
		v := &profiles[part.Sense].Scales[scale]
		v.Value = min(max(v.Value+kept*l.weight*gap*min(part.Share/spread, 1.2), low), high)
		if part.Share >= top/2 && l.weight == 1 {
			v.Source, v.Confidence = l.source, 0.6+0.3*part.Share
		}
	}
}
