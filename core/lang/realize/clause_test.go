package realize_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"

	. "github.com/motjuste/motjuste/core/lang/realize" //nolint:revive,staticcheck // the tables are unreadable with a prefix on every word
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func realiser(t testing.TB) *Realiser { return New(inflect.New(wordnettest.Open(t))) }

func n(head string) Noun            { return Noun{Head: head} }
func the(head string) Noun          { return Noun{Determiner: "the", Head: head} }
func all(head string) Noun          { return Noun{Determiner: "the", Head: head, Plural: true} }
func list(parts ...Phrase) []Phrase { return parts }
func past(lemma string) Verb        { return Verb{Lemma: lemma, Tense: Past} }

func pp(preposition string, object Phrase) Phrase {
	return Prepositional{Preposition: preposition, Object: object}
}

func joined(conjunction string, parts ...Phrase) Coordination {
	return Coordination{Conjunction: conjunction, Parts: parts}
}

func check(t *testing.T, write func(Phrase) string, cases map[string]Phrase) {
	t.Helper()
	for want, phrase := range cases {
		if got := write(phrase); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestInfinitives(t *testing.T) {
	r := realiser(t)
	for _, forms := range [][3]string{{"write", "written", "writing"}, {"stop", "stopped", "stopping"}, {"tie", "tied", "tying"}, {"put off", "put off", "putting off"}} {
		lemma, participle, gerund := forms[0], forms[1], forms[2]
		check(t, r.Phrase, map[string]Phrase{
			"to have " + participle + " the letter": Clause{Verb: Verb{Lemma: lemma, Form: Infinitive, Perfect: true}, Object: the("letter")},
			"to be " + gerund + " the letter":       Clause{Verb: Verb{Lemma: lemma, Form: Infinitive, Progressive: true}, Object: the("letter")},
			"to be " + participle:                   Clause{Verb: Verb{Lemma: lemma, Form: Infinitive, Passive: true}},
			"to have been " + participle:            Clause{Verb: Verb{Lemma: lemma, Form: Infinitive, Perfect: true, Passive: true}},
		})
	}
}

func TestNounPhrases(t *testing.T) {
	a := func(adverb, adjective, head string) Noun {
		return Noun{Determiner: "a", Modifiers: list(Adjective{Adverb: adverb, Head: adjective}), Head: head}
	}
	check(t, realiser(t).Phrase, map[string]Phrase{
		"those shelves":                   Noun{Determiner: "that", Head: "shelf", Plural: true},
		"these children":                  Noun{Determiner: "this", Head: "child", Plural: true},
		"this child":                      Noun{Determiner: "this", Head: "child"},
		"those geese":                     Noun{Determiner: "those", Head: "goose"},
		"these trousers":                  Noun{Determiner: "this", Head: "trousers"},
		"an unusually quiet street":       a("unusually", "quiet", "street"),
		"a very old oak":                  a("very", "old", "oak"),
		"an almost honest answer":         a("almost", "honest", "answer"),
		"a uniformly even hour":           a("uniformly", "even", "hour"),
		"owls":                            Noun{Determiner: "an", Head: "owl", Plural: true},
		"a few owls":                      Noun{Determiner: "a few", Head: "owl"},
		"twenty-one mice":                 Noun{Determiner: "twenty-one", Head: "mouse"},
		"1 mouse":                         Noun{Determiner: "1", Head: "mouse", Plural: true},
		"the mine":                        the("mine"),
		"we":                              Noun{Head: "me", Plural: true},
		"both of them":                    Noun{Quantifier: "both", Head: "they"},
		"her two cats":                    Noun{Owner: n("she"), Determiner: "two", Head: "cat"},
		"his hat":                         Noun{Owner: n("his"), Determiner: "the", Head: "hat"},
		"the girls' and the men's coats":  Noun{Owner: joined("", all("girl"), all("man")), Head: "coat", Plural: true},
		"my boss's desk":                  Noun{Owner: Noun{Owner: n("I"), Head: "boss"}, Head: "desk"},
		"the best view of us":             Noun{Determiner: "the", Modifiers: list(Adjective{Head: "good", Degree: Superlative}), Head: "view", After: list(pp("of", n("we")))},
		"much more careful than him":      Adjective{Adverb: "much", Head: "careful", Degree: Comparative, Complement: pp("than", n("he"))},
		"salt, oil, and rice":             joined("", n("salt"), n("oil"), nil, n("rice")),
		"either salt, oil or rice":        Coordination{Conjunction: "or", Parts: list(n("salt"), n("oil"), n("rice")), Correlative: true, NoSerialComma: true},
		"not only cheap but also healthy": Coordination{Conjunction: "but", Parts: list(Words("cheap"), Words("healthy")), Correlative: true},
	})
}

func TestAgreement(t *testing.T) {
	r := realiser(t)
	check(t, func(subject Phrase) string { return r.Phrase(Clause{Subject: subject, Verb: Verb{Lemma: "be"}}) }, map[string]Phrase{
		"I am":                         n("me"),
		"you are":                      n("you"),
		"mine is":                      n("mine"),
		"many are":                     n("many"),
		"the people are":               the("people"),
		"the news is":                  the("news"),
		"the dogs are":                 &Noun{Determiner: "the", Head: "dog", Plural: true},
		"she and I are":                joined("", n("her"), n("me")),
		"the dogs or the cat is":       joined("or", all("dog"), the("cat")),
		"neither he nor I am":          joined("nor", n("he"), n("I")),
		"he as well as they is":        joined("as well as", n("he"), n("they")),
		"every cup and every plate is": joined("", Noun{Determiner: "every", Head: "cup"}, Noun{Determiner: "every", Head: "plate"}),
		"each of the dogs is":          Noun{Quantifier: "each", Determiner: "the", Head: "dog"},
		"one of us is":                 Noun{Quantifier: "one", Head: "we"},
		"most of the cake is":          Noun{Quantifier: "most", Determiner: "the", Head: "cake"},
		"most of you are":              Noun{Quantifier: "most", Head: "you"},
		"50% of the cakes are":         Noun{Quantifier: "50%", Determiner: "the", Head: "cake", Plural: true},
		"a number of dogs are":         Noun{Quantifier: "a number", Head: "dog"},
		"the number of dogs is":        Noun{Quantifier: "the number", Head: "dog", Plural: true},
		"a box of nails is":            Noun{Quantifier: "a box", Head: "nail", Plural: true},
		"that they left is":            Clause{Subject: n("they"), Verb: past("leave")},
	})
}

func TestClauses(t *testing.T) {
	she, he, given := n("she"), n("he"), Verb{Lemma: "give", Tense: Past, Passive: true}
	rains := Clause{Conjunction: "if", Subject: n("it"), Verb: Verb{Lemma: "rain"}}
	check(t, realiser(t).Sentence, map[string]Phrase{
		"She gave him the keys.":             Clause{Subject: she, Verb: past("give"), IndirectObject: he, Object: all("key")},
		"She gave it to him.":                Clause{Subject: she, Verb: past("give"), IndirectObject: he, Object: n("it")},
		"The keys were given to him by her.": Clause{Subject: she, Verb: given, IndirectObject: he, Object: all("key")},
		"She put it off.":                    Clause{Subject: she, Verb: past("put"), Particle: "off", Object: n("it")},
		"She picked them up.":                Clause{Subject: she, Verb: past("pick up"), Object: n("they")},
		"She looked after it.":               Clause{Subject: she, Verb: past("look after"), Object: n("it")},
		"She put off the vote.":              Clause{Subject: she, Verb: past("put"), Particle: "off", Object: the("vote")},
		"She hurt herself.":                  Clause{Subject: she, Verb: past("hurt"), Object: n("herself")},
		"There are two keys in it.":          Clause{Subject: Words("there"), Verb: Verb{Lemma: "be"}, Complements: list(Noun{Determiner: "two", Head: "key"}, pp("in", n("it")))},
		"If it rains, he will stay.":         Clause{Front: list(rains), Subject: he, Verb: Verb{Lemma: "stay", Tense: Future}},
		"She said that he left.":             Clause{Subject: she, Verb: past("say"), Object: Clause{Subject: he, Verb: past("leave")}},
		"She waited for him to leave.":       Clause{Subject: she, Verb: past("wait"), Complements: list(Clause{Subject: he, Verb: Verb{Lemma: "leave", Form: Infinitive}})},
		"She asked that he not be told.":     Clause{Subject: she, Verb: past("ask"), Object: Clause{Conjunction: "that", Object: he, Verb: Verb{Lemma: "tell", Form: Bare, Passive: true, Negated: true}}},
		"Do not be late.":                    Clause{Subject: n("you"), Verb: Verb{Lemma: "be", Form: Imperative, Negated: true}, Complements: list(Words("late"))},
		"Let us go.":                         Clause{Subject: n("we"), Verb: Verb{Lemma: "go", Form: Imperative}},
		"They sing and dance.":               joined("", Clause{Subject: n("they"), Verb: Verb{Lemma: "sing"}}, Clause{Verb: Verb{Lemma: "dance"}}),
		"She sang, but he left.":             joined("but", Clause{Subject: she, Verb: past("sing")}, Clause{Subject: he, Verb: past("leave")}),
		"He left the U.S.":                   Clause{Subject: he, Verb: past("leave"), Object: the("U.S.")},
		"Ann, my aunt, met Bo, the cook.":    Clause{Subject: Noun{Head: "Ann", Apposition: Noun{Owner: n("I"), Head: "aunt"}}, Verb: past("meet"), Object: Noun{Head: "Bo", Apposition: the("cook")}},
		"":                                   nil,
	})
}

func TestQuestions(t *testing.T) {
	r, she, who := realiser(t), n("she"), n("who")
	check(t, func(p Phrase) string { c := p.(Clause); c.Question = true; return r.Sentence(c) }, map[string]Phrase{
		"Did she leave?":                   Clause{Subject: she, Verb: past("leave")},
		"Has she not left?":                Clause{Subject: she, Verb: Verb{Lemma: "leave", Perfect: true, Negated: true}},
		"Aren't I invited?":                Clause{Object: n("I"), Verb: Verb{Lemma: "invite", Passive: true, Negated: true, Contracted: true}},
		"Does she or the boys know?":       Clause{Subject: joined("or", she, all("boy")), Verb: Verb{Lemma: "know"}},
		"Who saw her?":                     Clause{Subject: who, Verb: past("see"), Object: she},
		"Whom did she see?":                Clause{Subject: she, Verb: past("see"), Object: who},
		"Who is she?":                      Clause{Subject: she, Verb: Verb{Lemma: "be"}, Complements: list(who)},
		"Who saw what?":                    Clause{Subject: who, Verb: past("see"), Object: n("what")},
		"By whom was she seen?":            Clause{Subject: who, Verb: Verb{Lemma: "see", Tense: Past, Passive: true}, Object: she},
		"To whom did she give the key?":    Clause{Subject: she, Verb: past("give"), IndirectObject: who, Object: the("key")},
		"How many dogs bark?":              Clause{Subject: Noun{Determiner: "how many", Head: "dog"}, Verb: Verb{Lemma: "bark"}},
		"Whose key did she find?":          Clause{Subject: she, Verb: past("find"), Object: Noun{Owner: who, Head: "key"}},
		"Then, why did she leave?":         Clause{Front: list(Words("then")), Subject: she, Verb: past("leave"), Complements: list(Words("why"))},
		"Who did she say left?":            Clause{Subject: she, Verb: past("say"), Object: Clause{Subject: who, Verb: past("leave")}},
		"What did she try to find?":        Clause{Subject: she, Verb: past("try"), Object: Clause{Verb: Verb{Lemma: "find", Form: Infinitive}, Object: n("what")}},
		"Did she ask whether it worked?":   Clause{Subject: she, Verb: past("ask"), Object: Clause{Subject: n("it"), Verb: past("work"), Question: true}},
		"Did she ask where the keys were?": Clause{Subject: she, Verb: past("ask"), Object: Clause{Subject: all("key"), Verb: past("be"), Complements: list(Words("where")), Question: true}},
	})
}

func TestRelativeClauses(t *testing.T) {
	with := func(noun Noun, c Clause) Noun { noun.Relative = &c; return noun }
	cook, she := Noun{Determiner: "the", Head: "cook", Human: true}, n("she")
	check(t, realiser(t).Phrase, map[string]Phrase{
		"the dogs that bark":            with(all("dog"), Clause{Verb: Verb{Lemma: "bark"}}),
		"the cook who was seen by her":  with(cook, Clause{Subject: she, Verb: Verb{Lemma: "see", Tense: Past, Passive: true}, Object: Gap{}}),
		"the cook whom she met":         with(cook, Clause{Subject: she, Verb: past("meet"), Object: Gap{}}),
		"the cook whose dogs bark":      with(cook, Clause{Subject: Noun{Owner: Gap{}, Head: "dog", Plural: true}, Verb: Verb{Lemma: "bark"}}),
		"the town in which she lived":   with(the("town"), Clause{Subject: she, Verb: past("live"), Complements: list(pp("in", Gap{}))}),
		"the town where she lived":      with(the("town"), Clause{Subject: she, Verb: past("live"), Complements: list(Words("where"))}),
		"the letter written by her":     with(the("letter"), Clause{Subject: she, Verb: Verb{Lemma: "write", Form: PastParticiple, Passive: true}}),
		"the letter to write":           with(the("letter"), Clause{Verb: Verb{Lemma: "write", Form: Infinitive}, Object: Gap{}}),
		"the letter for her to write":   with(the("letter"), Clause{Subject: she, Verb: Verb{Lemma: "write", Form: Infinitive}, Object: Gap{}}),
		"the dogs that she said bark":   with(all("dog"), Clause{Subject: she, Verb: past("say"), Object: Clause{Subject: Gap{}, Verb: Verb{Lemma: "bark"}}}),
		"Oslo, which she left, and Rye": joined("", with(Noun{Head: "Oslo", NonRestrictive: true}, Clause{Subject: she, Verb: past("leave"), Object: Gap{}}), n("Rye")),
	})
}

// Whatever is nested in whatever, every noun is written once, and the spacing and marks are sound.
func TestAnyTreeIsWrittenWhole(t *testing.T) {
	r := realiser(t)
	testenv.Check(t, func(t *rapid.T) {
		nouns := 0
		flip := func() bool { return rapid.Bool().Draw(t, "flip") }
		var phrase func(depth int) Phrase
		clause := func(depth int) Clause {
			c := Clause{Subject: phrase(depth), Verb: verbs().Draw(t, "verb"), Object: phrase(depth), Question: flip()}
			if flip() {
				c.IndirectObject, c.Front, c.Complements = phrase(depth), list(phrase(depth)), list(Words("where"), pp("in", phrase(depth)))
			}
			if c.Verb.Form == Imperative { // which drops its subject
				c.Verb.Form = Finite
			}
			return c
		}
		phrase = func(depth int) Phrase {
			noun := Noun{Determiner: rapid.SampledFrom([]string{"", "a", "this", "which"}).Draw(t, "determiner"), Head: "owl", Plural: flip(), NonRestrictive: flip()}
			switch kind := rapid.IntRange(0, 5).Draw(t, "kind"); {
			case depth == 0 || kind == 0:
			case kind == 1:
				return clause(depth - 1)
			case kind == 2:
				return joined("or", phrase(depth-1), phrase(depth-1), phrase(depth-1))
			case kind == 3:
				noun.Relative = new(clause(depth - 1))
			case kind == 4:
				noun.Apposition = phrase(depth - 1)
			default:
				noun.Owner = phrase(depth - 1)
			}
			nouns++
			return noun
		}
		got := r.Sentence(clause(2))
		if strings.Count(strings.ToLower(got), "owl") != nouns || got[0] < 'A' || got[0] > 'Z' || !strings.ContainsAny(got[len(got)-1:], ".?") {
			t.Fatalf("%q should be a sentence with %d nouns", got, nouns)
		}
		for _, fault := range []string{"  ", " ,", ",,", ",.", ",?", " .", " ?", ",'", "\ufdd0", " a owl", "this owls"} {
			if strings.Contains(got, fault) {
				t.Fatalf("%q has %q", got, fault)
			}
		}
	})
}

func BenchmarkSentence(b *testing.B) {
	r := realiser(b)
	letters := Noun{Determiner: "this", Head: "letter", Plural: true, Relative: &Clause{Subject: n("she"), Verb: past("write"), Object: Gap{}}}
	clause := Clause{Subject: joined("", the("clerk"), n("I")), Verb: Verb{Lemma: "read", Perfect: true, Passive: true, Negated: true}, Object: letters}
	for b.Loop() {
		r.Sentence(clause)
	}
}
