// Package induce trains the model of package style: a place on each of Hovy's scales, a genre and an
// offensiveness for every sense of a lexicon.
//
// A rating of a word is taken to be the mean of its senses' values, weighted by how common they are.
// For each scale, a ridge regression learns from the word's vector and spelling, the sense's gloss and
// ancestors, and the contrasts between the corpus's registers (after Brooke, Wang and Hirst 2010, and
// Pavlick and Nenkova 2015). A small network then weighs its guess, made out of fold, against the ratings
// of the sense's neighbours in the lexicon and the scales learnt before. Last, the senses of each taught
// word are moved towards its rating.
//
// The words of brooke-ctrw and of the check items teach nothing, nor does a tenth of the rated lists.
package induce

import (
	"context"
	"math"
	"strconv"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/induce/lists"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Options are the inputs of Train, besides the corpus.
type Options struct {
	Lexicon  *lexicon.Lexicon
	Vectors  string       // the path of a word space
	Library  data.Library // has or fetches the word lists
	Seed     uint64
	Progress progress.Func
}

// Train writes a style model to out.
func Train(ctx context.Context, texts *corpus.Corpus, out string, opts Options) error {
	vectors, err := space.Open(opts.Vectors)
	if err != nil {
		return err
	}
	defer vectors.Close()
	t := &teacher{vocabulary: newVocabulary(opts.Lexicon)}
	files, err := t.readLists(ctx, opts.Library)
	if err != nil {
		return err
	}
	sources, err := pack.Sources(append(append(files, opts.Vectors), texts.Files()...)...)
	if err != nil {
		return err
	}
	uses, tokens, err := t.count(ctx, texts, opts.Progress)
	if err != nil {
		return err
	}
	t.tokens = tokens
	t.describe(uses, t.ratings[lists.Concreteness.Scale], vectors)
	profiles, err := t.profiles(ctx, opts)
	if err != nil {
		return err
	}
	return style.Save(out, opts.Lexicon, profiles, pack.Provenance{Sources: sources, Settings: map[string]string{"seed": strconv.FormatUint(opts.Seed, 10)}})
}

// readLists returns the files that will teach the model.
func (t *teacher) readLists(ctx context.Context, library data.Library) (files []string, err error) {
	for _, list := range []lists.List{lists.Formality, lists.Concreteness, lists.Sentiment} {
		var path string
		if t.ratings[list.Scale], path, err = list.Read(ctx, library); err != nil {
			return nil, err
		}
		files = append(files, path)
	}
	pairs, _, err := lists.ReadPairs(ctx, library)
	t.reserved = lists.Families(append(pairs, lists.Checks()...))
	return files, err
}

func (t *teacher) profiles(ctx context.Context, opts Options) ([]style.Profile, error) {
	profiles := make([]style.Profile, t.lex.Len())
	var earlier [][]style.Value
	for done, r := range recipes {
		opts.Progress.Step("inducing style", int64(done), int64(len(recipes)))
		lessons := t.lessons(r.scale)
		induce := r.induce
		if r.scale == style.Euphemism {
			induce = r.induceEuphemism
		}
		values, err := induce(ctx, t.vocabulary, lessons, earlier, opts.Seed)
		if err != nil {
			return nil, err
		}
		earlier = append(earlier, values)
		for s, value := range values {
			profiles[s].Scales[r.scale] = value
		}
		for _, l := range lessons {
			if l.source != style.Assumed {
				correct(r.scale, l, profiles)
			}
		}
	}
	t.groundThings(profiles)
	for s := range profiles {
		p := &profiles[s]
		p.Genre, p.Offensiveness = t.genre(lexicon.Sense(s), p), t.offensiveness(lexicon.Sense(s), p)
		for scale := range style.Scales {
			if scale != style.Formality { // coarser values make a smaller file
				p.Scales[scale].Value = math.Round(p.Scales[scale].Value*20) / 20
			}
		}
	}
	for _, l := range t.fromSeeds("offensiveness") {
		top := topShare(l.senses)
		for _, part := range l.senses {
			if part.Share == top && !t.reserved[l.family] {
				profiles[part.Sense].Offensiveness = style.Value{Value: l.value, Source: style.Seeded, Confidence: 0.7}
			}
		}
	}
	return profiles, nil
}
