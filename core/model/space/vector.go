package space

import (
	"math"

	"github.com/motjuste/motjuste/internal/linalg"
)

// codeLength is the length of a stored vector before it is rounded to whole numbers.
// Rounding then moves a cosine by about 0.003, whatever the dimensions.
const codeLength = math.MaxInt8

// Vector is a direction in a space. The zero Vector has none.
type Vector struct {
	codes  []int8
	scale  float32   // makes the codes a unit vector
	values []float32 // the unit vector before rounding, in an exact space
}

// IsZero reports whether v has no direction, as for a text with no known word.
func (v Vector) IsZero() bool { return v.scale == 0 }

// Coordinates are proportional to the unit vector's, weightiest dimension first. They must not be changed.
func (v Vector) Coordinates() []int8 { return v.codes }

// Cosine runs from -1 to 1. It is exactly 1 for equal vectors, and 0 if either is zero.
func (v Vector) Cosine(w Vector) float64 {
	if v.IsZero() || w.IsZero() {
		return 0
	}
	if v.values != nil {
		return min(max(sixPlaces(float64(linalg.Dot(v.values, w.values))), -1), 1)
	}
	var dot [1]int32
	linalg.DotsInt8(dot[:], v.codes, w.codes)
	return sixPlaces(float64(dot[0]) * (float64(v.scale) * float64(w.scale)))
}

// sixPlaces is all that a float32 holds.
func sixPlaces(cosine float64) float64 { return math.RoundToEven(cosine*1e6) / 1e6 }

// addTo adds weight times the unit vector's first len(sum) coordinates to sum.
func (v Vector) addTo(sum []float32, weight float32) {
	if v.values != nil {
		linalg.AddScaled(sum, weight, v.values)
		return
	}
	linalg.AddScaledInt8(sum, weight*v.scale, v.codes)
}

// rounding is the distance between the unit vectors of the codes and of the values.
func (v Vector) rounding() float32 {
	var squares float32
	for i, value := range v.values {
		gap := value - v.scale*float32(v.codes[i])
		squares += gap * gap
	}
	return float32(math.Sqrt(float64(squares)))
}

// Vector returns a word's vector.
func (s *Space) Vector(id ID) Vector {
	start, end := int(id)*s.Stride(), int(id+1)*s.Stride()
	v := Vector{codes: s.codes[start:end], scale: s.scales[id]}
	if s.Exact {
		v.values = s.values[start:end]
	}
	return v
}

// Unit returns v as a new slice of length 1, with exactly the space's dimensions. It is nil if v is zero.
func (s *Space) Unit(v Vector) []float32 {
	if v.IsZero() {
		return nil
	}
	unit := make([]float32, s.Dimensions)
	v.addTo(unit, 1)
	return unit
}

// Cosine says how alike two words are, from -1 to 1.
func (s *Space) Cosine(a, b ID) float64 { return s.Vector(a).Cosine(s.Vector(b)) }

func norm(values []float32) float64 {
	var squares float64
	for _, value := range values {
		squares += float64(value) * float64(value)
	}
	return math.Sqrt(squares)
}

// quantise writes values, stretched and rounded, into codes.
func quantise(codes []int8, values []float32, stretch float64) Vector {
	var squares float64
	for i, value := range values {
		code := math.RoundToEven(float64(value) * stretch)
		codes[i] = int8(code)
		squares += code * code
	}
	return Vector{codes: codes, scale: float32(1 / math.Sqrt(squares))}
}

// finestVector quantises with the whole range of a byte. Such codes compress worse, but round less.
func finestVector(codes []int8, values []float32) Vector {
	var peak float32
	for _, value := range values {
		if value > peak || -value > peak {
			peak = max(value, -value)
		}
	}
	if peak == 0 {
		return Vector{}
	}
	return quantise(codes, values, math.MaxInt8/float64(peak))
}

// exactVector writes the direction of values into both codes and unit.
func exactVector(codes []int8, unit, values []float32) Vector {
	v := finestVector(codes, values)
	if !v.IsZero() {
		shrink := 1 / norm(values)
		for i, value := range values {
			unit[i] = float32(float64(value) * shrink)
		}
		v.values = unit
	}
	return v
}

// Stride is the number of coordinates in a stored vector, with its padding of zeros.
func (l Layout) Stride() int {
	return (l.Dimensions + linalg.Int8Block - 1) / linalg.Int8Block * linalg.Int8Block
}
