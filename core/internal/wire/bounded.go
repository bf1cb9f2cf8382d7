package wire

import (
	"fmt"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// An empty entry takes a byte or two to send and a hundred to hold, so MaxMessage alone does not bound memory.
const (
	// MaxEntries is the most nested messages, map entries and listed strings in what the host receives.
	MaxEntries = 2_000_000
	// MaxIntegers is the most listed integers and booleans in it.
	MaxIntegers = 8_000_000
)

// Bounded is the host's codec: protobuf, but it counts a message's entries before it makes room for them.
func Bounded() encoding.CodecV2 { return bounded{encoding.GetCodecV2(grpcproto.Name)} }

// BoundedReplies makes a connection use Bounded.
func BoundedReplies() grpc.DialOption {
	return grpc.WithDefaultCallOptions(grpc.ForceCodecV2(Bounded()))
}

type bounded struct{ encoding.CodecV2 }

func (b bounded) Unmarshal(data mem.BufferSlice, into any) error {
	message, ok := into.(proto.Message)
	if !ok || data.Len() <= min(2*MaxEntries, MaxIntegers) {
		return b.CodecV2.Unmarshal(data, into)
	}
	buffer := data.MaterializeToBuffer(mem.DefaultBufferPool())
	defer buffer.Free()
	var c census
	c.add(buffer.ReadOnlyData(), message.ProtoReflect().Descriptor(), protowire.DefaultRecursionLimit)
	if c.over() {
		return fmt.Errorf("it is over the limit of %d entries or %d integers; send it in parts", MaxEntries, MaxIntegers)
	}
	return proto.Unmarshal(buffer.ReadOnlyData(), message)
}

type census struct{ entries, integers int }

func (c *census) over() bool { return c.entries > MaxEntries || c.integers > MaxIntegers }

// add counts an encoded message. What is malformed or too deep is left for the decoder to refuse.
func (c *census) add(data []byte, message protoreflect.MessageDescriptor, depth int) {
	fields := message.Fields()
	for len(data) > 0 && depth >= 0 && !c.over() {
		number, wireType, tagSize := protowire.ConsumeTag(data)
		if tagSize < 0 {
			return
		}
		size := protowire.ConsumeFieldValue(number, wireType, data[tagSize:])
		if size < 0 {
			return
		}
		if field := fields.ByNumber(number); field != nil {
			c.addField(data[tagSize:tagSize+size], wireType, field, depth)
		}
		data = data[tagSize+size:]
	}
}

func (c *census) addField(value []byte, wireType protowire.Type, field protoreflect.FieldDescriptor, depth int) {
	if wireType == protowire.BytesType {
		value, _ = protowire.ConsumeBytes(value)
	}
	switch kind := field.Kind(); {
	case kind == protoreflect.MessageKind && wireType == protowire.BytesType:
		c.entries++
		c.add(value, field.Message(), depth-1)
	case !field.IsList(), kind == protoreflect.FloatKind, kind == protoreflect.DoubleKind: // no larger once decoded
	case kind == protoreflect.BytesKind, kind == protoreflect.StringKind:
		c.entries++
	default:
		for _, b := range value {
			if b < 0x80 { // a varint's last byte
				c.integers++
			}
		}
	}
}
