package ensemble

import (
	"math"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/lexicon/thesaurus"
	"github.com/motjuste/motjuste/ontology"
)

// How many words and pools are remembered.
const (
	keptWords = 1 << 16
	keptPools = 1 << 13
)

// sources are the models that evidence comes from.
type sources struct {
	*slot.Reader
	ngram     *ngram.Model
	space     *space.Space
	lin       *sparse.Model
	assoc     *assoc.Model
	relations *relation.Model
	contexts  *cloze.Model
	company   *company.Model
	taxonomy  *taxonomy.Taxonomy
	nuances   *cluster.Judge
	labelled  bool // use the thesaurus

	words  *lru.Cache[entry, *word]
	pools  *lru.Cache[entry, *pool]
	common [len(ontology.PartsOfSpeech)]func() commonWords
}

// entry is a lemma in a part of speech.
type entry struct {
	lemma string
	pos   ontology.POS
}

func openSources(setup *sdk.Setup) (*sources, error) {
	reader, err := slot.Open(setup)
	if err != nil {
		return nil, err
	}
	relations, err := setup.AnalysisModel("relations")
	if err != nil {
		return nil, err
	}
	return newSources(reader, setup.Params, relations)
}

func newSources(reader *slot.Reader, params sdk.Params, relations string) (k *sources, err error) {
	k = &sources{Reader: reader, labelled: params.Bool("thesaurus"), taxonomy: taxonomy.New(reader.Lexicon), nuances: cluster.NewJudge(reader.Lexicon, reader.Style)}
	if k.ngram, err = ngram.Open(params.String("ngram")); err != nil {
		return nil, err
	}
	if k.space, err = space.Open(params.String("space")); err != nil {
		return nil, err
	}
	if k.lin, err = sparse.Open(params.String("lin")); err != nil {
		return nil, err
	}
	if k.assoc, err = assoc.Open(params.String("triples")); err != nil {
		return nil, err
	}
	if k.contexts, err = cloze.Open(params.String("contexts")); err != nil {
		return nil, err
	}
	if k.company, err = company.Open(params.String("company"), k.Lexicon); err != nil {
		return nil, err
	}
	if k.relations, err = relation.Open(relations); err != nil {
		return nil, err
	}
	k.words, _ = lru.New[entry, *word](keptWords) // fails only for a size below 1
	k.pools, _ = lru.New[entry, *pool](keptPools)
	for _, pos := range ontology.PartsOfSpeech {
		k.common[pos] = sync.OnceValue(func() commonWords { return k.listCommon(pos) })
	}
	return k, nil
}

func (k *sources) thesaurus(pos ontology.POS) *thesaurus.Thesaurus {
	if !k.labelled {
		return &thesaurus.Thesaurus{}
	}
	return thesaurus.Of(pos)
}

// vector is the zero Vector for a lemma that the space lacks.
func (k *sources) vector(lemma string) space.Vector {
	if id, ok := k.space.Find(lemma); ok {
		return k.space.Vector(id)
	}
	return space.Vector{}
}

// siteOf is where the triples count a part of speech.
func siteOf(pos ontology.POS) assoc.Site {
	return [...]assoc.Site{ontology.Noun: assoc.Noun, ontology.Verb: assoc.Verb, ontology.Adjective: assoc.Adjective, ontology.Adverb: assoc.Adverb}[pos]
}

// commonWords are the words among which neighbours are sought. A rare neighbour is seldom
// a good substitute, and these few, side by side, take a tenth of the time to search.
type commonWords struct {
	ids    []space.ID
	codes  []int8
	scales []float32
}

const (
	commonRank    = 14_000 // of the space's words, which are commonest first
	neighbourhood = 16
)

func (k *sources) listCommon(pos ontology.POS) (c commonWords) {
	for id := range space.ID(min(k.space.Len(), commonRank)) {
		lemma, codes := k.space.Lemma(id), k.space.Vector(id).Coordinates()
		if k.assoc.Frequency(lemma, siteOf(pos))*5 < k.space.Count(id) || !k.Lexicon.Has(lemma, pos) {
			continue
		}
		var square [1]int32
		linalg.DotsInt8(square[:], codes, codes)
		c.ids, c.codes, c.scales = append(c.ids, id), append(c.codes, codes...), append(c.scales, float32(1/math.Sqrt(float64(max(square[0], 1)))))
	}
	return c
}

// nearest returns the common words nearest to a vector, nearest first.
func (c commonWords) nearest(v space.Vector) (ids []space.ID) {
	if v.IsZero() {
		return nil
	}
	dots := make([]int32, len(c.ids))
	linalg.DotsInt8(dots, v.Coordinates(), c.codes)
	var scores []float32
	for i, dot := range dots {
		score, at := float32(dot)*c.scales[i], len(scores)
		for at > 0 && scores[at-1] < score {
			at--
		}
		if at < neighbourhood {
			kept := min(len(ids), neighbourhood-1)
			ids, scores = slices.Insert(ids[:kept], at, c.ids[i]), slices.Insert(scores[:kept], at, score)
		}
	}
	return ids
}

// senseWeight is how common a sense is in WordNet's tagged texts, flattened, since those are few and old.
func (k *sources) senseWeight(s lexicon.Sense) float32 {
	return float32(math.Pow(k.Lexicon.Uses(s), 0.8))
}

func log(x float32) float32 { return float32(math.Log(float64(x))) }
