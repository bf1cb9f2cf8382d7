package word2vec

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/parallel"
)

const batchWords = 4096

// Write writes a space in word2vec's text or binary format. Each vector is as long
// as its word's weight in a text, and a space inside a word becomes "_".
func Write(ctx context.Context, out io.Writer, s *space.Space, inBinary bool) error {
	if _, err := fmt.Fprintln(out, s.Len(), s.Dimensions); err != nil {
		return err
	}
	for first := 0; first < s.Len(); first += batchWords {
		records, err := parallel.Times(ctx, min(batchWords, s.Len()-first), func(i int) []byte {
			return record(s, space.ID(first+i), inBinary)
		})
		if err != nil {
			return err
		}
		for _, record := range records {
			if _, err := out.Write(record); err != nil {
				return err
			}
		}
	}
	return nil
}

func record(s *space.Space, id space.ID, inBinary bool) []byte {
	line := append(make([]byte, 0, 12*s.Dimensions), strings.Join(strings.FieldsFunc(s.Word(id), isBlank), "_")...)
	if inBinary {
		line = append(line, ' ')
	}
	for _, value := range s.Entry(id).Vector {
		if inBinary {
			line = binary.LittleEndian.AppendUint32(line, math.Float32bits(value))
		} else {
			line = strconv.AppendFloat(append(line, ' '), float64(value), 'g', 6, 32)
		}
	}
	return append(line, '\n')
}
