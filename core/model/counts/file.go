package counts

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"slices"
	"sync"

	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"
)

// A file is the magic line and then frames: the sources, the header, blocks of entries, and an
// empty one. A frame is a length, a CRC-32C of the frames from the header to this one, and its bytes.
// A block is a byte for its compression and then entries: as varints, the bytes shared with the key
// before and the number that follow; those bytes; and the count.
const (
	magicName  = "motjuste counts "
	magic      = magicName + "1\n"
	blockBytes = 128 << 10
	maxFrame   = 128 << 20
)

type compression byte

const (
	quick compression = iota // S2, for runs
	small                    // zstd
)

var (
	errDamaged = errors.New("the counts are truncated or damaged; copy the file again, or count again")
	errForeign = errors.New("this is not a file of counts; make one with `motjuste count`")

	zstdEncoder = sync.OnceValues(func() (*zstd.Encoder, error) {
		return zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderCRC(false), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(2*blockBytes))
	})
	zstdDecoder = sync.OnceValues(func() (*zstd.Decoder, error) { return zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxFrame)) })
)

func checksum(sum uint32, frame []byte) uint32 {
	return crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), frame)
}

// writer takes entries in order of key. It compresses one block while the next is filled.
type writer struct {
	out          io.Writer
	how          compression
	block, spare []byte

	busy   sync.WaitGroup // guards the rest
	packed []byte
	sum    uint32
	err    error
}

func newWriter(out io.Writer, header Header, how compression) *writer {
	w := &writer{out: out, how: how}
	_, w.err = io.WriteString(out, magic)
	for _, part := range []any{header.Sources, header} {
		encoded, err := json.Marshal(part)
		w.sum, w.err = 0, errors.Join(w.err, err)
		w.frame(encoded)
	}
	return w
}

func (w *writer) frame(payload []byte) {
	w.sum = checksum(w.sum, payload)
	head := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, uint32(len(payload))), w.sum)
	for _, part := range [][]byte{head, payload} {
		if w.err == nil && len(part) > 0 {
			_, w.err = w.out.Write(part)
		}
	}
}

// begin starts the entry of a key that has the first shared bytes of the last one, and no more of them, and then size bytes.
func (w *writer) begin(shared, size int) {
	w.block = binary.AppendUvarint(binary.AppendUvarint(w.block, uint64(shared)), uint64(size))
}

// spell adds to the bytes of the key.
func (w *writer) spell(letters []byte) { w.block = appendShort(w.block, letters) }

func (w *writer) end(count int64) error {
	if w.block = binary.AppendUvarint(w.block, uint64(count)); len(w.block) < blockBytes {
		return nil
	}
	return w.flush()
}

// appendShort is append for a few bytes, which it copies as one block of a fixed size. It overwrites what lies past the end.
func appendShort(to, from []byte) []byte {
	const size = 32
	if n := len(to); len(from) <= size && cap(from) >= size && cap(to)-n >= size {
		block := [size]byte(from[:size])
		*(*[size]byte)(to[n : n+size]) = block
		return to[:n+len(from)]
	}
	return append(to, from...)
}

func (w *writer) flush() error {
	if w.busy.Wait(); w.err != nil || len(w.block) == 0 {
		return w.err
	}
	w.block, w.spare = w.spare[:0], w.block
	w.busy.Go(func() {
		w.packed = append(w.packed[:0], byte(w.how))
		if w.how == quick {
			w.packed = slices.Grow(w.packed, s2.MaxEncodedLen(len(w.spare)))
			w.packed = w.packed[:1+len(s2.Encode(w.packed[1:cap(w.packed)], w.spare))] //nolint:staticcheck // its successor is a further module, for runs that are only scratch
		} else {
			var encoder *zstd.Encoder
			if encoder, w.err = zstdEncoder(); w.err != nil {
				return
			}
			w.packed = encoder.EncodeAll(w.spare, w.packed)
		}
		w.frame(w.packed)
	})
	return nil
}

// write writes the file whose entries fill adds.
func write(out io.Writer, header Header, how compression, fill func(*writer) error) error {
	w := newWriter(out, header, how)
	err := fill(w)
	if err == nil {
		err = w.flush()
	}
	if w.busy.Wait(); err != nil {
		return err
	}
	w.frame(nil)
	return w.err
}

// reader is at one entry of a file.
type reader struct {
	Entry
	shared int // how many bytes the key shares with the one before
	done   bool

	header      Header
	file        *os.File
	in          *bufio.Reader
	sum         uint32
	packed      bytes.Buffer
	block, left []byte
}

func openReader(path string) (*reader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r := &reader{file: file, in: bufio.NewReader(file)}
	if err := r.readHeader(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return r, nil
}

func (r *reader) readHeader() error {
	switch start, _ := r.in.Peek(len(magic)); {
	case !bytes.HasPrefix(start, []byte(magicName)) || len(start) == len(magic) && start[len(magic)-1] != '\n':
		return errForeign
	case len(start) < len(magic):
		return errDamaged
	case string(start) != magic:
		return errors.New("the counts are in a format that this release does not know; update motjuste")
	}
	_, _ = r.in.Discard(len(magic))
	for _, part := range []any{&r.header.Sources, &r.header} {
		r.sum = 0
		if payload, err := r.frame(); err != nil || json.Unmarshal(payload, part) != nil {
			return errDamaged
		}
	}
	return nil
}

func (r *reader) frame() ([]byte, error) {
	var head [8]byte
	if _, err := io.ReadFull(r.in, head[:]); err != nil {
		return nil, errDamaged
	}
	size := int64(binary.LittleEndian.Uint32(head[:]))
	r.packed.Reset()
	if _, err := io.CopyN(&r.packed, r.in, min(size, maxFrame)); err != nil {
		return nil, errDamaged
	}
	if r.sum = checksum(r.sum, r.packed.Bytes()); r.sum != binary.LittleEndian.Uint32(head[4:]) {
		return nil, errDamaged
	}
	return r.packed.Bytes(), nil
}

func (r *reader) nextBlock() error {
	packed, err := r.frame()
	switch {
	case err != nil:
		return err
	case len(packed) == 0:
		if _, err := r.in.Peek(1); err == nil {
			return errors.New("more follows the end of the counts; join files with `motjuste count merge`")
		}
		r.done = true
		return nil
	case compression(packed[0]) == quick:
		if size, err := s2.DecodedLen(packed[1:]); err != nil || size > maxFrame {
			return errDamaged
		}
		r.block, err = s2.Decode(r.block[:cap(r.block)], packed[1:])
	default:
		var decoder *zstd.Decoder
		if decoder, err = zstdDecoder(); err == nil {
			r.block, err = decoder.DecodeAll(packed[1:], r.block[:0])
		}
	}
	if r.left = r.block; err != nil {
		return errDamaged
	}
	return nil
}

// next moves to the next entry, or sets done.
func (r *reader) next() error {
	if len(r.left) == 0 {
		if err := r.nextBlock(); err != nil || r.done {
			return err
		}
	}
	shared, size := r.number(), r.number()
	if shared < 0 || size <= 0 || shared > int64(len(r.Key)) || size > int64(len(r.left)) {
		return errDamaged
	}
	rest := r.left[:size]
	if rest[size-1] != 0 || shared < int64(len(r.Key)) && rest[0] <= r.Key[shared] {
		return errDamaged
	}
	r.shared, r.Key, r.left = int(shared), appendShort(r.Key[:shared], rest), r.left[size:]
	if r.Count = r.number(); r.Count <= 0 {
		return errDamaged
	}
	return nil
}

// number reads a varint, or gives -1.
func (r *reader) number() int64 {
	if len(r.left) > 0 && r.left[0] < 0x80 {
		n := r.left[0]
		r.left = r.left[1:]
		return int64(n)
	}
	n, size := binary.Uvarint(r.left)
	if size <= 0 || n > math.MaxInt64 {
		return -1
	}
	r.left = r.left[size:]
	return int64(n)
}

func sharedPrefix(a, b []byte) int {
	n := min(len(a), len(b))
	for i := range n {
		if a[i] != b[i] {
			return i
		}
	}
	return n
}
