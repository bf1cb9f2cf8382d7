package sdk

import (
	"cmp"
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/text"
)

// Analyse has the host split, tag or parse new text, as far as a level such as
// NeedsTags. Call it with the context of the call being served, and once for the batch.
func (s *Setup) Analyse(ctx context.Context, texts []string, level text.Level) ([]Document, error) {
	host, ok := s.Host.(*hostClient)
	if !ok {
		return nil, errors.New("no analysis: this Setup does not come from a host")
	}
	reply, err := wire.NewLanguageClient(host.conn).Analyse(ctx, &wire.AnalyseRequest{Texts: stringColumn(texts, itself), Level: wire.Level(level)})
	if err != nil {
		return nil, err
	}
	var d decoder
	docs := d.documents(reply)
	return docs, d.err
}

// MarshalDocuments encodes documents as the protocol's message Documents. Like Client, it is for the host's use.
func MarshalDocuments(docs []Document) ([]byte, error) { return proto.Marshal(encodeDocuments(docs)) }

// UnmarshalDocuments undoes MarshalDocuments.
func UnmarshalDocuments(encoded []byte) ([]Document, error) {
	var (
		message wire.Documents
		d       decoder
	)
	err := proto.Unmarshal(encoded, &message)
	docs := d.documents(&message)
	return docs, cmp.Or(err, d.err)
}

// UnmarshalChoice reads the protocol's message ChooseRequest. Like Client, it is for the host's use.
func UnmarshalChoice(encoded []byte) ([]ChoiceItem, Options, error) {
	var (
		message wire.ChooseRequest
		d       decoder
	)
	err := proto.Unmarshal(encoded, &message)
	items, opts := d.choiceItems(&message), d.options(message.Options)
	return items, opts, cmp.Or(err, d.err)
}
