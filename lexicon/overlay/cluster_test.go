package overlay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/overlay"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

const falling = `
[[cluster]]
core = "fall"
[cluster.words]
sink = { implies = ["often weakly Heaviness", "water"], degree = { speed = [-3, -1], depth = 2 }, formality = 0.5, subject = "duck" }
duck = { attitude = "sometimes pejorative toward the actor", emotion = "fear", collocates = "Head", shuns = "sun", frames = [2, 22] }
`

func TestAClusterKeepsAllThreeTiers(t *testing.T) {
	lex := compile(t, compile(t, empty(), base, falling).Draft())
	sink, duck := sense(t, lex, "sink%fall"), sense(t, lex, "duck%fall")
	core := lex.Concept(sink)
	want := []*lexicon.Nuance{{
		Core: core, Style: lexicon.Style{Scales: map[string]float64{"formality": 0.5}},
		Selects: map[lexicon.Role][]ontology.ID{lexicon.Subject: {lex.Concept(sense(t, lex, "duck%duck"))}},
		Distinctions: []lexicon.Distinction{
			{Manner: lexicon.Implies, What: "heaviness", Frequency: 0.6, Strength: 0.5},
			{Manner: lexicon.Implies, What: "water", Frequency: 1, Strength: 0.75},
			{Manner: lexicon.Degree, What: "depth", Frequency: 1, Strength: 1, Low: 2, High: 2},
			{Manner: lexicon.Degree, What: "speed", Frequency: 1, Strength: 1, Low: -3, High: -1},
		},
	}, {
		Core: core, Collocates: []string{"head"}, Shuns: []string{"sun"}, Frames: lexicon.FramesOf(2, 22),
		Distinctions: []lexicon.Distinction{
			{Manner: lexicon.Attitude, What: "the actor", Frequency: 0.4, Strength: 0.75, Low: -1, High: -1},
			{Manner: lexicon.Emotion, What: "fear", Frequency: 1, Strength: 0.75},
		},
	}}
	if diff := cmp.Diff(want, []*lexicon.Nuance{lex.Nuance(sink), lex.Nuance(duck)}, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestALaterFileAmendsACluster(t *testing.T) {
	for _, removal := range []string{"[[word]]\nsense = 'duck%fall'\nremove = true", "duck = { remove = true }"} {
		lex := compile(t, empty(), base, falling, "[[cluster]]\ncore = 'sink%fall'\n[cluster.words]\nsink = { implies = [] }\nrise = {}\n"+removal)
		sink := sense(t, lex, "sink%fall")
		if diff := cmp.Diff([]lexicon.Sense{sense(t, lex, "rise%rise"), sink}, lex.Cluster(lex.Concept(sink)).Members); diff != "" {
			t.Error(diff)
		}
		if nuance := lex.Nuance(sink); len(nuance.Distinctions) != 2 || nuance.Style.Scales["formality"] != 0.5 {
			t.Errorf("sink should lose its implications and keep the rest, but is %+v", nuance)
		}
	}
}

func TestStyleAndPlacement(t *testing.T) {
	lex := compile(t, empty(), base, `
word = {sense = "duck%duck", slant = -1, dialect = "GB", offensive = true}
concept = [{id = "duck", kind_of = []}, {id = "bird", basic_level = true}]`, `word = {sense = "duck%duck", force = 2, genre = "legal"}`)
	duck := sense(t, lex, "duck%duck")
	want := &lexicon.Style{Scales: map[string]float64{"slant": -1, "force": 2}, Dialect: "gb", Genre: "legal", Offensive: new(1.0)}
	if diff := cmp.Diff(want, lex.Style(duck)); diff != "" {
		t.Error(diff)
	}
	got := []*lexicon.Placement{lex.Placement(0), lex.Placement(1), lex.Placement(lex.Concept(duck))}
	if diff := cmp.Diff([]*lexicon.Placement{{BasicLevel: new(true)}, nil, {KindOf: []ontology.ID{}}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestScalesAreThoseOfWishes(t *testing.T) {
	for scale := range style.Scales {
		low, high := scale.Range()
		for value, valid := range map[float64]bool{low - 0.5: false, low: true, high: true, high + 0.5: false} {
			if err := apply(empty(), base, fmt.Sprintf("word = {sense = 'duck%%duck', %s = %v}", scale, value)); (err == nil) != valid {
				t.Errorf("%s = %v: got error %v", scale, value, err)
			}
		}
	}
}

func TestClusterFaultsGiveLineAndRemedy(t *testing.T) {
	for member, want := range map[string]string{
		`plunge = {}`:            `the lexicon has no word "plunge"`,
		`"duck%duck" = {}`:       "a cluster has one part of speech",
		`sink = 1`:               "sink must be a table",
		`sink = { imply = "x" }`: `unknown key "imply"; valid keys: emphasizes, denotes, implies`,
		`sink = { implies = "strongly often x" }`:       "write how often, how strongly, then what",
		`sink = { attitude = "nasty" }`:                 "write favourable, neutral or pejorative",
		`sink = { degree = { speed = [2, 1] } }`:        "or a range such as [-1, 2]",
		`sink = { force = nan }`:                        "force must be a number from 0 to 3",
		`sink = { modifies = "duck" }`:                  "modifies is for adjectives",
		`sink = { subject = "rise" }`:                   "subject must name nouns",
		`sink = { genre = "poems" }`:                    "valid choices: general, conversation",
		"sink = {}\n'sink%fall' = {}":                   "are the same sense",
		"[[concept]]\nid = 'duck'\nkind_of = ['toy']\n": `"toy" is not above "duck"`,
	} {
		line := fmt.Sprintf("1.toml:%d: ", 4+strings.Count(strings.TrimSpace(member), "\n"))
		err := apply(empty(), base, "[[cluster]]\ncore = 'fall'\n[cluster.words]\n"+member)
		if err == nil || !strings.HasPrefix(err.Error(), line) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s… %s", member, err, line, want)
		}
	}
}

func TestBuiltInClusters(t *testing.T) {
	draft := wordnettest.Open(t).Draft()
	if err := overlay.AddClustersStrictly(draft); err != nil {
		t.Fatal(err)
	}
	sizes := map[ontology.ID]int{}
	for _, entry := range draft.Entries {
		if entry.Nuance != nil {
			sizes[entry.Nuance.Core]++
		}
	}
	full := 0
	for _, size := range sizes {
		if size >= 4 {
			full++
		}
	}
	if full < 150 {
		t.Errorf("%d clusters have four words or more, want at least 150", full)
	}
}

func TestBuiltInClustersYieldToAnotherWordNet(t *testing.T) {
	draft := &lexicon.Draft{
		Concepts: []ontology.Concept{{POS: ontology.Verb}},
		Entries:  []lexicon.Entry{{Lemma: "die", Key: "die%2:30:00::"}, {Lemma: "pass away", Key: "pass_away%2:30:00::"}},
	}
	if err := overlay.AddClusters(draft); err != nil {
		t.Fatal(err)
	}
	if draft.Entries[0].Nuance == nil || draft.Entries[1].Nuance != nil {
		t.Errorf("want die in a cluster, and not pass away, whose subject is missing; got %+v", draft.Entries)
	}
}

func FuzzCluster(f *testing.F) {
	f.Add(falling)
	f.Add("cluster = {core = 'rise', words = {rise = {attitude = 'never', degree = {a = []}, subject = [1]}}}")
	f.Fuzz(func(t *testing.T, text string) {
		if err := apply(empty(), base, text); err != nil && !strings.HasPrefix(err.Error(), "1.toml") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
