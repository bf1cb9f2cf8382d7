// Package tag gives each token its universal and Penn Treebank parts of speech
// and its lemma. Package train makes the model.
//
//	tagger, err := tag.Open(path, lex)
//	doc := text.Split("She bought two cars.")
//	tagger.Tag(&doc) // bought: buy VERB VBD
//
// A word gets the pair of tags (u, x) with the highest sum of w(f, u) + w(f, x)
// over its features f: spelling, neighbours, the tags so far, and what the
// lexicon allows. One pass goes from left to right. A second, which also sees the
// first one's tags to the right, adds its scores wherever the first was unsure
// (stacking: Cohen and Carvalho 2005, "Stacked Sequential Learning"). A sentence that is
// left with no verb gets one where a noun between two noun phrases was nearly one.
package tag

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/tag/internal/model"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon"
)

// Tagger is an open model. It is safe for concurrent use.
type Tagger struct {
	file          *pack.File
	lexicon       model.Lexicon
	meta          model.Meta
	guesses       []model.Guess
	first, second model.Weights
	words         pack.Strings
	profiles      []model.Profile
	lemmas        lemmaTable
	workspaces    sync.Pool
}

type workspace struct {
	sentence model.Sentence
	features []uint64
	unsure   []int
	decided  [1 << 11]decision // a text's paraphrases put most of its words in the same surroundings again
}

// decision is the label that some features gave.
type decision struct {
	digest      uint64
	label, lead int32
}

// Open maps a model. The lexicon must stay open as long as the tagger does.
func Open(path string, lex *lexicon.Lexicon) (*Tagger, error) {
	f, err := pack.Open(path, model.Format)
	if err != nil {
		return nil, err
	}
	t := &Tagger{
		file:     f,
		lexicon:  model.NewLexicon(lex),
		first:    model.GetWeights(f, model.FirstPass),
		second:   model.GetWeights(f, model.SecondPass),
		words:    f.Strings(model.WordsArray),
		profiles: pack.Get[model.Profile](f, model.ProfilesArray),
		lemmas: lemmaTable{
			f.Strings(model.FormsArray), pack.Get[uint32](f, model.StartsArray),
			pack.Get[model.Reading](f, model.ReadingsArray), f.Texts(model.LemmasArray),
		},
		workspaces: sync.Pool{New: func() any { return new(workspace) }},
	}
	f.Meta(&t.meta)
	unnamed := func(l model.Label) bool { return int(max(l.UPOS, l.XPOS)) >= len(t.meta.Tags) }
	if len(t.meta.Labels) == 0 || slices.ContainsFunc(t.meta.Labels, unnamed) ||
		len(t.profiles) != t.words.Len() || len(t.lemmas.starts) != t.lemmas.forms.Len()+1 {
		f.Failf("its tables do not agree")
	}
	if f.Err() != nil {
		return nil, errors.Join(f.Err(), f.Close())
	}
	t.guesses = t.meta.Guesses()
	return t, nil
}

// Close unmaps the model. What it has tagged stays valid.
func (t *Tagger) Close() error { return t.file.Close() }

// Digest tells this model from any other.
func (t *Tagger) Digest() string { return t.file.Digest() }

// Tag sets the lemma, UPOS and XPOS of every token, splitting a raw document first.
func (t *Tagger) Tag(doc *text.Document) {
	if doc.Level == text.Raw && doc.Sentences == nil {
		*doc = text.Split(doc.Text)
	}
	w := t.workspaces.Get().(*workspace)
	for _, sentence := range doc.Sentences {
		t.tagSentence(sentence.Tokens, w)
	}
	t.workspaces.Put(w)
	doc.Level = max(doc.Level, text.Tags)
}

func (t *Tagger) tagSentence(tokens []text.Token, w *workspace) {
	s := &w.sentence
	s.Reset(tokens, t.lexicon, t.profile)
	w.unsure = w.unsure[:0]
	for i := range tokens {
		if w.features = s.First(i, w.features); t.decide(i, w, t.firstPass) < t.meta.Sure {
			w.unsure = append(w.unsure, i)
		}
	}
	for _, i := range w.unsure {
		w.features = s.Second(i, w.features)
		t.decide(i, w, t.bothPasses)
	}
	if s.LacksVerb() {
		t.seekVerb(len(tokens), w)
	}
	for i := range tokens {
		token, label := &tokens[i], t.meta.Labels[s.Guess(i).Label]
		token.UPOS, token.XPOS = t.meta.Tags[label.UPOS], t.meta.Tags[label.XPOS]
		// The lemma may lie in a mapped file, which the document can outlive.
		if lemma := t.lemma(token, label); lemma == token.Text {
			token.Lemma = token.Text
		} else {
			token.Lemma = strings.Clone(lemma)
		}
	}
}

// decide guesses the label of word i from the workspace's features, and returns its lead.
func (t *Tagger) decide(i int, w *workspace, score func(features []uint64) model.Scores) (lead int32) {
	digest := model.Digest(w.features)
	known := &w.decided[digest%uint64(len(w.decided))]
	if known.digest != digest {
		scores := score(w.features)
		label, lead := t.meta.Best(&scores)
		*known = decision{digest, int32(label), lead}
	}
	*w.sentence.Guess(i) = t.guesses[known.label]
	return known.lead
}

func (t *Tagger) firstPass(features []uint64) (scores model.Scores) {
	t.first.Add(features[:model.FirstFeatures], &scores)
	return scores
}

func (t *Tagger) bothPasses(features []uint64) model.Scores {
	scores := t.firstPass(features)
	t.second.Add(features, &scores)
	return scores
}

// verbAllowance is how many sure leads a verb may trail by. In corpus text, nine in ten within it are verbs, and a third beyond.
const verbAllowance = 4

// seekVerb gives a verb to a sentence such as "Milk forms a skin", if a noun was nearly one.
func (t *Tagger) seekVerb(words int, w *workspace) {
	s := &w.sentence
	for i := range words {
		if !s.CouldBeVerb(i) {
			continue
		}
		scores := t.bothPasses(s.Second(i, w.features))
		label, lag := t.meta.BestVerb(&scores, t.guesses, s.Guess(i).Label)
		if lag < verbAllowance*t.meta.Sure {
			*s.Guess(i) = t.guesses[label]
			return
		}
	}
}

func (t *Tagger) profile(key string) model.Profile {
	if i, ok := t.words.Find(key); ok {
		return t.profiles[i]
	}
	return t.lexicon.Profile(key)
}
