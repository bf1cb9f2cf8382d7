// Package motjuste opens the workbench with its built-in plugins and default configuration.
//
// The built-ins run as subprocesses of the calling program, so call
// ServeIfPlugin first in main or TestMain:
//
//	func main() {
//		motjuste.ServeIfPlugin()
//		bench, err := motjuste.Open(core.Options{})
//		...
//		defer bench.Close()
//		out, err := bench.Paraphrase(ctx, []string{"She bought two cars."}, core.Request{})
//	}
package motjuste

import (
	_ "embed"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	chatchoice "github.com/motjuste/motjuste/plugins/choice/chat"
	"github.com/motjuste/motjuste/plugins/choice/distributional"
	"github.com/motjuste/motjuste/plugins/choice/edmonds"
	"github.com/motjuste/motjuste/plugins/choice/ensemble"
	"github.com/motjuste/motjuste/plugins/choice/fergus"
	"github.com/motjuste/motjuste/plugins/choice/frequency"
	"github.com/motjuste/motjuste/plugins/choice/ngram"
	"github.com/motjuste/motjuste/plugins/choice/nuance"
	"github.com/motjuste/motjuste/plugins/choice/pmi"
	"github.com/motjuste/motjuste/plugins/choice/specificity"
	"github.com/motjuste/motjuste/plugins/paraphrase/blend"
	"github.com/motjuste/motjuste/plugins/paraphrase/chat"
	fergusgenerator "github.com/motjuste/motjuste/plugins/paraphrase/fergus"
	"github.com/motjuste/motjuste/plugins/paraphrase/lexical"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose"
	"github.com/motjuste/motjuste/plugins/paraphrase/nitrogen"
	"github.com/motjuste/motjuste/plugins/paraphrase/phrasal"
	paraphrasesp "github.com/motjuste/motjuste/plugins/paraphrase/sp"
	"github.com/motjuste/motjuste/plugins/paraphrase/syntactic"
	"github.com/motjuste/motjuste/plugins/parserank/base"
	"github.com/motjuste/motjuste/plugins/parserank/compound"
	"github.com/motjuste/motjuste/plugins/parserank/lda"
	"github.com/motjuste/motjuste/plugins/parserank/maxent"
	"github.com/motjuste/motjuste/plugins/parserank/preposition"
	sprank "github.com/motjuste/motjuste/plugins/parserank/sp"
	"github.com/motjuste/motjuste/plugins/parserank/trigram"
	"github.com/motjuste/motjuste/plugins/similarity/disco"
	"github.com/motjuste/motjuste/plugins/similarity/esa"
	"github.com/motjuste/motjuste/plugins/similarity/lin"
	"github.com/motjuste/motjuste/plugins/similarity/lsa"
	"github.com/motjuste/motjuste/plugins/similarity/ppmi"
	spsimilarity "github.com/motjuste/motjuste/plugins/similarity/sp"
	"github.com/motjuste/motjuste/plugins/similarity/vectors"
	"github.com/motjuste/motjuste/plugins/similarity/wordnet"
)

//go:embed config.toml
var defaults []byte

func builtins() []sdk.Plugin {
	return []sdk.Plugin{
		frequency.Plugin(),
		ngram.Plugin(),
		ensemble.Plugin(),
		edmonds.Plugin(),
		pmi.Plugin(),
		fergus.Plugin(),
		nuance.Plugin(),
		specificity.Plugin(),
		distributional.Plugin(),
		chatchoice.Plugin(),
		blend.Plugin(),
		lexical.Plugin(),
		phrasal.Plugin(),
		syntactic.Plugin(),
		nitrogen.Plugin(),
		fergusgenerator.Plugin(),
		moose.Plugin(),
		paraphrasesp.Plugin(),
		chat.Plugin(),
		ppmi.Plugin(),
		lsa.Plugin(),
		esa.Plugin(),
		lin.Plugin(),
		disco.Plugin(), spsimilarity.Plugin(),
		wordnet.Plugin(),
		vectors.Plugin(),
		base.Plugin(),
		preposition.Plugin(),
		trigram.Plugin(),
		lda.Plugin(),
		compound.Plugin(),
		sprank.Plugin(),
		maxent.Plugin(),
	}
}

// Open returns a workbench. Close it to stop its plugin processes.
func Open(opts core.Options) (*core.Workbench, error) { return core.Open(defaults, builtins(), opts) }

// ServeIfPlugin serves a built-in plugin and exits, if a workbench started this process as one.
func ServeIfPlugin() { host.ServeIfPlugin(builtins()) }
