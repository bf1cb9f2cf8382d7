package bracket

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/text"
)

// parsed reads words written as form/head/relation, and perhaps /UPOS and /XPOS.
func parsed(source string) (tokens []text.Token, parse text.Parse) {
	for word := range strings.FieldsSeq(source) {
		fields := strings.Split(word+"//", "/")
		head, _ := strconv.Atoi(fields[1])
		tokens = append(tokens, text.Token{Text: fields[0], UPOS: fields[3], XPOS: fields[4]})
		parse.Heads, parse.Relations = append(parse.Heads, head), append(parse.Relations, fields[2])
	}
	return tokens, parse
}

func TestDeriveFollowsThePennConventions(t *testing.T) {
	for want, source := range map[string]string{
		"[[the old dog] [has not [been [fed today]]]]":  "the/3/det old/3/amod dog/7/nsubj:pass has/7/aux not/7/advmod/PART been/7/aux:pass fed/0/root/VERB today/7/obl ./7/punct/PUNCT",
		"[[a cup] [of [green tea]]]":                    "a/2/det cup/0/root of/5/case green/5/amod tea/2/nmod",
		"[[Ann 's] river boat trip]":                    "Ann/5/nmod:poss 's/1/case river/4/compound boat/5/compound trip/0/root",
		"[it [is not [very big]]]":                      "it/5/nsubj is/5/cop not/5/advmod/PART very/5/advmod big/0/root/ADJ",
		"[did she often [ring him]]":                    "did/4/aux she/4/nsubj often/4/advmod ring/0/root/VERB him/4/obj",
		"[I [know [that [she [wants [to [eat it]]]]]]]": "I/2/nsubj know/0/root/VERB that/5/mark she/5/nsubj wants/2/ccomp/VERB to/7/mark/PART eat/5/xcomp/VERB it/7/obj",
		"[what [did she [give him]]]":                   "what/4/obj/PRON/WP did/4/aux she/4/nsubj give/0/root/VERB him/4/iobj",
		"[we [will [[buy it] and [eat it]]]]":           "we/3/nsubj will/3/aux buy/0/root/VERB it/3/obj and/6/cc eat/3/conj/VERB it/6/obj",
		"[[we sang] but [they left]]":                   "we/2/nsubj sang/0/root/VERB but/5/cc they/5/nsubj left/2/conj/VERB",
		"[for [[a cat] or [a dog]]]":                    "for/3/case a/3/det cat/0/root or/6/cc a/6/det dog/3/conj",
		"[[for cats] or [for dogs]]":                    "for/2/case cats/0/root or/5/cc for/5/case dogs/2/conj",
		"[there [is [a gap]]]":                          "there/2/expl is/0/root/VERB a/4/det gap/2/nsubj",
		"[[a man] came [with news]]":                    "a/2/det man/3/nsubj came/0/root/VERB with/5/case news/2/nmod",
	} {
		if got := Derive(parsed(source)).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := DeriveNested(parsed("river/2/compound boat/3/compound trip/0/root")).String(); got != "[[river boat] trip]" {
		t.Errorf("got %s", got)
	}
}

func TestAnyParseGivesATree(t *testing.T) {
	relations := rapid.SampledFrom(strings.Fields("nsubj obj aux cop case mark det advmod conj cc punct nmod compound parataxis"))
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 12).Draw(t, "words")
		tokens, parse, places := make([]text.Token, n), text.Parse{Heads: make([]int, n), Relations: make([]string, n)}, make([]int, n)
		for i := range places {
			places[i] = i
		}
		places = rapid.Permutation(places).Draw(t, "order")
		for k, i := range places {
			tokens[i] = text.Token{Text: "w", UPOS: rapid.SampledFrom([]string{"VERB", "NOUN", "ADJ", "PUNCT"}).Draw(t, "tag")}
			if parse.Relations[i] = relations.Draw(t, "relation"); k > 0 {
				parse.Heads[i] = places[rapid.IntRange(0, k-1).Draw(t, "head")] + 1
			}
		}
		wellFormed(t, Derive(tokens, parse))
	})
}
