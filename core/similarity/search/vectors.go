package search

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

// minTraining is the fewest passages from which a model is learned.
const minTraining = 200

const (
	mostDimensions = 300
	mostWords      = 50_000 // of a collection's model; rarer ones are matched by their letters
)

// Training returns the settings with which a strategy learns the collection. It is nil unless
// the strategy learns vectors from passages, as LSA does, and there are enough of them.
// With dimensions at 0 there are three times the square root of their number, up to 300.
func (x *Index) Training(strategy sdk.Description, dimensions int) map[string]string {
	has := func(name string) bool {
		return slices.ContainsFunc(strategy.TrainParams, func(p sdk.Param) bool { return p.Name == name })
	}
	if _, trains := strategy.TrainedParam(); !trains || !strategy.Embeds || !has("passage") || x.Passages() < minTraining {
		return nil
	}
	if dimensions == 0 {
		dimensions = min(mostDimensions, int(3*math.Sqrt(float64(x.Passages()))))
	}
	settings := map[string]string{}
	for name, value := range map[string]int{"passage": 0, "power": 0, "min_count": 2, "dimensions": dimensions, "vocabulary": mostWords} {
		if has(name) {
			settings[name] = fmt.Sprint(value)
		}
	}
	return settings
}

// AsCorpus calls train with a temporary file of the passages. They have no ids, so that none is held out.
func (x *Index) AsCorpus(train func(corpus []string) error) error {
	folder, err := os.MkdirTemp("", "motjuste-collection-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	file, err := os.Create(filepath.Join(folder, "passages.jsonl")) // a model records the name, so it must not vary
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(file, 1<<16)
	encoder := json.NewEncoder(out)
	for i := range x.Passages() {
		_ = encoder.Encode(map[string]string{"text": x.passages.At(i)}) // Flush reports it
	}
	if err := errors.Join(out.Flush(), file.Close()); err != nil {
		return err
	}
	return train([]string{file.Name()})
}

// Vectors are one strategy's, for each passage, at a byte a dimension.
type Vectors struct {
	file   *pack.File
	values []int8
	scales []float32 // 0 for a passage that the strategy does not know
}

// Embed asks a strategy that gives vectors for those of the passages.
func (x *Index) Embed(ctx context.Context, c sdk.Comparer, report progress.Func) (*Vectors, error) {
	v, done := &Vectors{scales: make([]float32, x.Passages())}, 0
	for texts := range slices.Chunk(x.passages.List(), chunk) {
		report.Step("placing the passages", int64(done), int64(x.Passages()))
		vectors, _, err := grid.Vectors(ctx, c, texts)
		if err != nil {
			return nil, err
		}
		for i, vector := range vectors {
			if vector == nil {
				continue
			}
			if v.values == nil {
				v.values = make([]int8, x.Passages()*padded(len(vector)))
			}
			if padded(len(vector)) != v.width() {
				return nil, errChanged
			}
			v.scales[done+i] = quantise(v.row(done+i), vector)
		}
		done += len(texts)
	}
	report.Step("placing the passages", int64(done), int64(done))
	return v, nil
}

var errChanged = errors.New("the strategy gave vectors of different lengths")

// Fits reports whether a strategy still gives these vectors, as it may not once its model or parameters have changed.
func (v *Vectors) Fits(ctx context.Context, x *Index, c sdk.Comparer) bool {
	const probes = 8
	if len(v.scales) != x.Passages() {
		return false
	}
	texts := make([]string, probes)
	for i := range texts {
		texts[i] = strings.Clone(x.passages.At(i * x.Passages() / probes))
	}
	vectors, _, _ := grid.Vectors(ctx, c, texts)
	row := make([]int8, v.width())
	for i, vector := range vectors {
		passage := i * x.Passages() / probes
		if clear(row); len(vector) > len(row) || quantise(row, vector) != v.scales[passage] || !slices.Equal(row, v.row(passage)) {
			return false
		}
	}
	return vectors != nil
}

func padded(n int) int { return (n + linalg.Int8Block - 1) / linalg.Int8Block * linalg.Int8Block }

func (v *Vectors) width() int       { return len(v.values) / len(v.scales) }
func (v *Vectors) row(i int) []int8 { return v.values[i*v.width():][:v.width()] }

// quantise fills row, and returns what its values must be multiplied by to have unit length.
func quantise(row []int8, vector []float32) float32 {
	var largest, squares float32
	for _, value := range vector {
		largest = max(largest, value, -value)
	}
	if largest == 0 {
		return 0
	}
	for i, value := range vector {
		row[i] = int8(math.RoundToEven(float64(value / largest * math.MaxInt8)))
		squares += float32(row[i]) * float32(row[i])
	}
	return 1 / sqrt(squares)
}

// cosines sets each of out to the cosine of a vector with that passage's.
func (v *Vectors) cosines(out []float32, dots []int32, vector []float32) {
	query := make([]int8, v.width())
	scale := quantise(query, vector)
	linalg.DotsInt8(dots, query, v.values)
	for i, dot := range dots {
		out[i] = float32(dot) * scale * v.scales[i]
	}
}
