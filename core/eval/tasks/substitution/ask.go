package substitution

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// proposals is far above ten because a lenient list is cut only after it loses the words that nobody judged.
const proposals = 50

func ask(ctx context.Context, env eval.Env, lex *lexicon.Lexicon, targets []*target, system string, seed int64) ([]eval.Output, error) {
	docs, err := tagged(ctx, env, targets)
	if err != nil {
		return nil, err
	}
	inflector := inflect.New(lex)
	var free, given []sdk.ChoiceItem
	var ranked []int // the position of each of given
	most := 0
	for i, t := range targets {
		slot := t.slot(inflector, docs[i].Tokens())
		free = append(free, sdk.ChoiceItem{Document: docs[i], Slots: []sdk.Slot{slot}})
		if slot.Among = t.candidates; len(slot.Among) > 0 {
			given = append(given, sdk.ChoiceItem{Document: docs[i], Slots: []sdk.Slot{slot}})
			ranked, most = append(ranked, i), max(most, len(slot.Among))
		}
	}
	outputs, err := kit.Choose(ctx, env.Chooser(system), free, sdk.Options{N: proposals, Seed: seed})
	if err != nil {
		return nil, err
	}
	rankings, err := kit.Choose(ctx, env.Chooser(system), given, sdk.Options{N: most, Seed: seed})
	for j, ranking := range rankings {
		output := &outputs[ranked[j]]
		output.Ranking, output.Error = ranking.Answers, cmp.Or(output.Error, ranking.Error)
	}
	return outputs, err
}

// slot reads the target in the part of speech that the data gives, whatever the tagger made of it.
// The tagger only decides among readings within that. Without one, the strategy is left to look it up.
func (t *target) slot(inflector *inflect.Inflector, tokens []text.Token) sdk.Slot {
	slot := sdk.Slot{Start: t.Start, End: t.End}
	pos, given := t.partOfSpeech()
	written := lexicon.Fold(t.Word())
	lemmas := inflector.Lemmas(written, pos)
	if !given || len(lemmas) == 0 {
		return slot
	}
	var tagged text.Token
	if i := slices.IndexFunc(tokens, func(token text.Token) bool { return token.End > t.Start }); i >= 0 {
		tagged = tokens[i]
	}
	tags := inflect.Tags(pos)
	if slices.Contains(tags, tagged.XPOS) {
		tags = append([]string{tagged.XPOS}, tags...)
	} else if tagged.UPOS == "ADJ" {
		tags = slices.DeleteFunc(tags, func(tag string) bool { return tag == "VBD" }) // what passes for an adjective is a participle
	}
	slot.Lemma, slot.XPOS = lemmas[0], tags[0]
	for _, lemma := range []string{lexicon.Fold(tagged.Lemma), t.lemma} {
		if slices.Contains(lemmas, lemma) && (lemma == t.lemma || tags[0] == tagged.XPOS) {
			slot.Lemma = lemma
		}
	}
	for _, tag := range tags {
		if form, _ := inflector.Inflect(slot.Lemma, tag); form == written {
			slot.XPOS = tag
			break
		}
	}
	return slot
}
