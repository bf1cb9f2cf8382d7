package wire

import (
	"bytes"
	"strings"
	"testing"

	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
)

func nested(field protowire.Number, content []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, field, protowire.BytesType), content)
}

func TestEntriesAreCountedBeforeTheyAreDecoded(t *testing.T) {
	empties := func(field protowire.Number, n int) []byte { return bytes.Repeat(nested(field, nil), n) }
	for name, c := range map[string]struct {
		data    []byte
		into    proto.Message
		refused bool
	}{
		"messages":          {empties(1, MaxEntries+1), &WordsRequest{}, true},
		"strings":           {empties(1, MaxEntries+1), &NamesRequest{}, true},
		"map entries":       {empties(1, MaxEntries+1), &ChooseReply{}, true},
		"grandchildren":     {nested(5, empties(4, MaxEntries)), &RankParsesReply{}, true},
		"packed integers":   {nested(2, make([]byte, MaxIntegers+1)), &ChooseReply{}, true},
		"unpacked integers": {bytes.Repeat([]byte{2 << 3, 0}, MaxIntegers+1), &ChooseReply{}, true},
		"at the limit":      {nested(2, make([]byte, MaxIntegers)), &CompareReply{}, false},
		"floats":            {nested(3, make([]byte, 2*MaxIntegers)), &EmbedReply{}, false},
		"a long string":     {nested(1, make([]byte, 2*MaxIntegers)), &NamesRequest{}, false},
	} {
		err := Bounded().Unmarshal(mem.BufferSlice{mem.SliceBuffer(c.data)}, c.into)
		if c.refused && (err == nil || !strings.Contains(err.Error(), "over the limit") || proto.Size(c.into) > 0) {
			t.Errorf("%s: want a refusal with nothing decoded, got %v", name, err)
		} else if !c.refused && (err != nil || proto.Size(c.into) != len(c.data)) {
			t.Errorf("%s: want all of it, got %v", name, err)
		}
	}
}

func FuzzCensusMissesNothing(f *testing.F) {
	f.Add(append(nested(5, nested(4, nil)), nested(2, []byte{1, 0x80, 1})...))
	f.Fuzz(func(t *testing.T, data []byte) {
		var reply RankParsesReply
		var c census
		c.add(data, reply.ProtoReflect().Descriptor(), protowire.DefaultRecursionLimit)
		if proto.Unmarshal(data, &reply) == nil &&
			(c.entries < len(reply.Errors)+len(reply.Explanations) || c.integers < len(reply.ProbabilityCounts)+len(reply.ExplanationCounts)) {
			t.Errorf("%+v for %v", c, &reply)
		}
	})
}
