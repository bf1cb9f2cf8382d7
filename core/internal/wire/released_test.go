package wire

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bufbuild/protocompile"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
)

var record = flag.Bool("record", false, "write the protocol's additions to released/MAJOR.MINOR.txt, which must be new")

// facts lists, one a line, all that a program built from a file relies on: its names, numbers and types.
func facts(file protoreflect.FileDescriptor) []string {
	lines := []string{fmt.Sprintf("%s %s %s", file.Syntax(), file.Package(), protodesc.ToFileDescriptorProto(file).GetOptions().GetGoPackage())}
	lines = appendTypes(lines, file)
	for i := range file.Services().Len() {
		service := file.Services().Get(i)
		lines = append(lines, "service "+local(service))
		stream := map[bool]string{true: "stream "}
		for j := range service.Methods().Len() {
			m := service.Methods().Get(j)
			lines = append(lines, fmt.Sprintf("rpc %s(%s%s) %s%s", local(m), stream[m.IsStreamingClient()], local(m.Input()), stream[m.IsStreamingServer()], local(m.Output())))
		}
	}
	for i := range lines {
		lines[i] = file.Path() + ": " + lines[i]
	}
	return lines
}

func local(d protoreflect.Descriptor) string {
	return strings.TrimPrefix(string(d.FullName()), "motjuste.v1.")
}

type scope interface {
	Enums() protoreflect.EnumDescriptors
	Messages() protoreflect.MessageDescriptors
}

func appendTypes(lines []string, in scope) []string {
	for i := range in.Enums().Len() {
		enum := in.Enums().Get(i)
		for j := range enum.Values().Len() {
			value := enum.Values().Get(j)
			lines = append(lines, fmt.Sprintf("enum %s %s = %d", local(enum), value.Name(), value.Number()))
		}
	}
	for i := range in.Messages().Len() {
		if message := in.Messages().Get(i); !message.IsMapEntry() {
			lines = append(lines, "message "+local(message))
			for j := range message.Fields().Len() {
				field := message.Fields().Get(j)
				lines = append(lines, fmt.Sprintf("field %s = %d %s (%s)", local(field), field.Number(), typeOf(field), field.JSONName()))
			}
			lines = appendTypes(lines, message)
		}
	}
	return lines
}

func typeOf(field protoreflect.FieldDescriptor) string {
	name := field.Kind().String()
	switch {
	case field.IsMap():
		return fmt.Sprintf("map<%s, %s>", typeOf(field.MapKey()), typeOf(field.MapValue()))
	case field.Message() != nil:
		name = local(field.Message())
	case field.Enum() != nil:
		name = local(field.Enum())
	}
	switch {
	case field.IsList():
		return "repeated " + name
	case field.ContainingOneof() != nil: // an optional field has one of its own
		return fmt.Sprintf("oneof %s %s", field.ContainingOneof().Name(), name)
	}
	return name
}

// sources compiles every .proto file here.
func sources(t *testing.T) (files []protoreflect.FileDescriptor) {
	names, _ := filepath.Glob("*.proto")
	compiled, err := (&protocompile.Compiler{Resolver: protocompile.WithStandardImports(&protocompile.SourceResolver{})}).Compile(t.Context(), names...)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range compiled {
		files = append(files, file)
	}
	return files
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestTheProtocolKeepsToItsVersion(t *testing.T) {
	handshake := Handshake()
	now := []string{
		"cookie " + handshake.MagicCookieKey + "=" + handshake.MagicCookieValue,
		"environment " + HostEnv, "environment " + AttachEnv, "metadata " + CallKey, "metadata " + HostKey,
	}
	for _, file := range sources(t) {
		now = append(now, facts(file)...)
	}
	var released []string
	for minor := range Minor + 1 {
		path := fmt.Sprintf("released/%d.%d.txt", Version, minor)
		text, err := os.ReadFile(path)
		if err != nil && minor == Minor && *record {
			text = []byte(strings.Join(without(now, released), "\n") + "\n")
			err = os.WriteFile(path, text, 0o600)
		}
		if err != nil {
			t.Fatalf("%v; record a new version with: go test ./core/internal/wire -record", err)
		}
		released = append(released, strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })...)
	}
	if lost := without(released, now); len(lost) > 0 {
		t.Errorf("plugins of protocol %d rely on these, which are gone or changed; restore them, or raise Version:\n%s", Version, strings.Join(lost, "\n"))
	}
	if added := without(now, released); len(added) > 0 {
		t.Errorf("protocol %d.%d lacks these; raise Minor, and run: go test ./core/internal/wire -record\n%s", Version, Minor, strings.Join(added, "\n"))
	}
}

func TestTheGeneratedCodeIsThatOfTheSources(t *testing.T) {
	for _, file := range sources(t) {
		generated, err := protoregistry.GlobalFiles.FindFileByPath(file.Path())
		if err != nil || !slices.Equal(facts(generated), facts(file)) {
			t.Errorf("%s has changed; run go generate in core/internal/wire", file.Path())
		}
	}
}
