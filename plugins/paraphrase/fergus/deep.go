package fergus

import (
	"context"
	"sync"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/deep"
	deeptrain "github.com/motjuste/motjuste/plugins/paraphrase/fergus/deep/train"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/linear"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

// openExpander puts off opening the counts until a deep tree needs them.
func openExpander(file *pack.File, triples string, inflector *inflect.Inflector) func() (*deep.Expander, error) {
	return sync.OnceValues(func() (*deep.Expander, error) {
		counts, err := assoc.Open(triples)
		if err != nil {
			return nil, err
		}
		return deep.NewExpander(deep.Get(file), counts, inflector), file.Err()
	})
}

// expand makes the tree of a request shallow, if it is deep.
func (g *generator) expand(request *linear.Request) error {
	if request.Tree.Deep() && len(request.Tree.Nodes) <= order.MaxNodes { // the lineariser refuses a larger one
		expander, err := g.expander()
		if err != nil {
			return err
		}
		shallow := expander.Expand(request.Tree)
		request.Tree, request.Words, request.MayPrecede = shallow.Tree, shallow.Words, shallow.MayPrecede
	}
	return nil
}

func trainDeep(ctx context.Context, t *sdk.Training, trees []conllu.Unordered, w *pack.Writer) error {
	counts, err := assoc.Open(t.Params.String("triples"))
	if err != nil {
		return err
	}
	defer counts.Close()
	model, err := deeptrain.Train(ctx, trees, counts, uint64(t.Settings.Int("seed")))
	if err == nil {
		model.Put(w)
	}
	return err
}
