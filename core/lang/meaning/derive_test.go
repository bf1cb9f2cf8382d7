package meaning_test

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// sentence reads tokens written as word/lemma/UPOS/XPOS/relation/head. A word that starts with "+" has no space before it.
func sentence(written string) (source string, s text.Sentence) {
	s.Parses = make([]text.Parse, 1)
	for token := range strings.FieldsSeq(written) {
		f := strings.Split(token, "/")
		word, joined := strings.CutPrefix(f[0], "+")
		if !joined && source != "" {
			source += " "
		}
		head, _ := strconv.Atoi(f[5])
		s.Tokens = append(s.Tokens, text.Token{Start: len(source), End: len(source) + len(word), Text: word, Lemma: f[1], UPOS: f[2], XPOS: f[3]})
		s.Parses[0].Heads, s.Parses[0].Relations = append(s.Parses[0].Heads, head), append(s.Parses[0].Relations, f[4])
		source += word
	}
	return source, s
}

const (
	editors = "Editors/editor/NOUN/NNS/nsubj/2 checked/check/VERB/VBD/root/0 the/the/DET/DT/det/4 article/article/NOUN/NN/obj/2 "
	stop    = "+././PUNCT/./punct/2"
)

func TestDerive(t *testing.T) {
	deriver := meaning.NewDeriver(wordnettest.Open(t))
	for name, c := range map[string]struct {
		tokens string
		doubts []int
		want   string
	}{
		"open voice": {
			tokens: editors + stop,
			want: "(c / check :pos verb :tense past :ARG0 (e / editor :pos noun :number plural :determiner none)" +
				" :ARG1 (a / article :pos noun :number singular :determiner the))",
		},
		"a doubt": {
			tokens: editors + stop, doubts: []int{2},
			want: `(c / check :pos verb :tense past :ARG0 (e / editor :pos noun :number plural :determiner none) :ARG1 (s / string-entity :value "the article"))`,
		},
		"a denied copula": {
			tokens: "She/she/PRON/PRP/nsubj/4 is/be/AUX/VBZ/cop/4 +n't/not/PART/RB/advmod/4 older/old/ADJ/JJR/root/0",
			want:   "(b / be :pos verb :tense present :polarity - :voice active :ARG0 (s / she) :predicate (o / old :pos adjective :degree comparative))",
		},
		"a shared subject": {
			tokens: "We/we/PRON/PRP/nsubj/2 sing/sing/VERB/VBP/root/0 and/and/CCONJ/CC/cc/4 dance/dance/VERB/VBP/conj/2",
			want: "(a / and :op1 (s / sing :pos verb :tense present :voice active :ARG0 (w / we))" +
				" :op2 (d / dance :pos verb :tense present :voice active :ARG0 w))",
		},
	} {
		source, s := sentence(c.tokens)
		if r := deriver.Derive(source, s, c.doubts...); r == nil {
			t.Errorf("%s: no graph", name)
		} else if got := r.Graph.String(); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestSources(t *testing.T) {
	lex := wordnettest.Open(t)
	source, s := sentence(editors + stop)
	r := meaning.NewDeriver(lex).Derive(source, s, 2)
	if root := r.Sources[0]; root.Lemma != "check" || root.Run != (text.Run{From: 1, To: 2}) || lex.Lemma(root.Senses[0]) != "check" {
		t.Errorf("the root came from %+v", root)
	}
	if unread, words := r.Unread(); unread != 2 || words != 4 {
		t.Errorf("%d of %d words are unread, want 2 of 4", unread, words)
	}
}

func TestAnAttachmentMovesOnlyIfTheParsesAgree(t *testing.T) {
	deriver := meaning.NewDeriver(wordnettest.Open(t))
	source, s := sentence(editors + "on/on/ADP/IN/case/6 Monday/Monday/PROPN/NNP/obl/2 " + stop)
	pinned := func() bool { return strings.Contains(deriver.Derive(source, s).Graph.String(), ":place after") }
	if pinned() {
		t.Error("a sure time is pinned")
	}
	s.Parses = append(s.Parses, text.Parse{Heads: []int{2, 0, 4, 2, 6, 4, 2}, Relations: s.Parses[0].Relations})
	if !pinned() {
		t.Error("a time that half the parses give to the object may move")
	}
}

func TestRole(t *testing.T) {
	for written, want := range map[string]string{":AGENT": "arg0", ":patient-of": "arg1-of", "GPI": "poss", ":prep-out-of": "prep-out-of", ":Mood": "mode"} {
		if got := meaning.Role(written); got != want {
			t.Errorf("Role(%q) = %q, want %q", written, got, want)
		}
	}
}

// Any tree, however wrong, gives no graph or one that can be written and read again.
func TestAnyTree(t *testing.T) {
	deriver := meaning.NewDeriver(wordnettest.Open(t))
	words := strings.Fields(`dogs/dog/NOUN/NNS said/say/VERB/VBD sent/send/VERB/VBN is/be/AUX/VBZ the/the/DET/DT by/by/ADP/IN and/and/CCONJ/CC
		Monday/Monday/PROPN/NNP he/he/PRON/PRP +'s/'s/PART/POS +,/,/PUNCT/, "/"/PUNCT/'' +-/-/PUNCT/HYPH +old/old/ADJ/JJ just/just/ADV/RB
		who/who/PRON/WP +././PUNCT/. when/when/ADV/WRB ;/;/PUNCT/:`)
	relations := strings.Fields("nsubj obj iobj obl case mark det cop aux conj cc ccomp xcomp advcl advmod acl:relcl nmod nmod:poss punct parataxis")
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			tokens := make([]string, rapid.IntRange(1, 9).Draw(t, "length"))
			var grow func(from, to, head int)
			grow = func(from, to, head int) {
				for from < to {
					end := to
					if head != 0 {
						end = rapid.IntRange(from+1, to).Draw(t, "end")
					}
					at := rapid.IntRange(from, end-1).Draw(t, "head")
					tokens[at] = rapid.SampledFrom(words).Draw(t, "word") + "/" + rapid.SampledFrom(relations).Draw(t, "relation") + "/" + strconv.Itoa(head)
					grow(from, at, at+1)
					grow(at+1, end, at+1)
					from = end
				}
			}
			grow(0, len(tokens), 0)
			r := deriver.Derive(sentence(strings.Join(tokens, " ")))
			if r == nil {
				continue
			}
			if _, err := penman.Parse(r.Graph.String()); err != nil || len(r.Sources) != len(r.Graph.Nodes) {
				t.Fatalf("%v: %s has %d sources: %v", tokens, r.Graph, len(r.Sources), err)
			}
		}
	})
}
