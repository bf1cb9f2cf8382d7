package style_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/internal/tomlfile"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/overlay"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const changes = `
concept = [{id = "cargo-bike", pos = "noun", gloss = "a bicycle for loads", hypernym = "bicycle%1:06:00::"}]
word = [
  {lemma = "bakfiets", concept = "cargo-bike"},
  {lemma = "pushie", concept = "bicycle%1:06:00::", labels = "slang"},
  {sense = "wheel%1:06:06::", remove = true},
  {sense = "zebra%1:05:00::", force = 2, genre = "legal", offensive = 0.9},
]`

func TestAModelOutlivesAnOverlay(t *testing.T) {
	base, dir := wordnettest.Open(t), t.TempDir()
	profiles := make([]style.Profile, base.Len())
	for s := range profiles {
		profiles[s].Genre = style.Home{Name: style.Genres()[s%len(style.Genres())], Source: style.Induced, Confidence: 0.3}
		profiles[s].Scales[style.Abstractness] = style.Value{Value: -2.5, Source: style.Rated, Confidence: 0.9}
		profiles[s].Scales[style.Force] = style.Value{Value: float64(s%120) / 40, Source: style.Induced, Confidence: 0.5}
	}
	path := filepath.Join(dir, "style.pack")
	draft := base.Draft()
	must(0, style.Save(path, base, profiles, pack.Provenance{}))
	must(0, os.WriteFile(filepath.Join(dir, "mine.toml"), []byte(changes), 0o600))
	must(0, overlay.Apply(draft, must(tomlfile.Read(filepath.Join(dir, "mine.toml")))))
	must(0, draft.Save(filepath.Join(dir, "lexicon.pack")))
	lex := must(lexicon.Open(filepath.Join(dir, "lexicon.pack")))
	defer lex.Close()
	m := must(style.Open(path, lex))
	defer m.Close()

	for s := range lexicon.Sense(lex.Len()) {
		if was, ok := base.SenseByKey(lex.Key(s)); ok && m.Unwritten(s).Scales[style.Force] != profiles[was].Scales[style.Force] {
			t.Fatalf("%s has %+v, not %+v", lex.Key(s), m.Unwritten(s), profiles[was])
		}
	}
	of := func(name string) style.Profile { return m.Of(must(lex.NamedSenses(name))[0]) }
	if got := of("bakfiets.n").Scales[style.Abstractness]; got.Value != -2.5 || got.Source != style.Inherited {
		t.Errorf("a new concept's word has %+v", got)
	}
	if got := of("pushie.n"); got.Scales[style.Formality].Value > -1.5 || got.Genre.Name != "conversation" || got.Offensive() {
		t.Errorf("a new slang word has %+v", got)
	}
	if got := of("zebra.n"); got.Scales[style.Force] != (style.Value{Value: 2, Source: style.Written, Confidence: 1}) ||
		got.Genre.Name != "legal" || !got.Offensive() || got.Scales[style.Abstractness].Source != style.Rated {
		t.Errorf("a written word has %+v", got)
	}
	if _, err := style.Open(filepath.Join(dir, "lexicon.pack"), lex); err == nil {
		t.Error("a lexicon was opened as a style model")
	}
}

func TestTheNearerWordFitsBetter(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		place := rapid.Float64Range(-3, 3)
		wish := style.Wish{Name: "slant", Value: place.Draw(t, "wish"), Weight: 1}
		var a, b, plain style.Profile
		a.Scales[style.Slant].Value, b.Scales[style.Slant].Value = place.Draw(t, "a"), place.Draw(t, "b")
		nearer := math.Abs(a.Scales[style.Slant].Value-wish.Value) < math.Abs(b.Scales[style.Slant].Value-wish.Value)
		if nearer && a.Fit(wish) < b.Fit(wish) || plain.Fit(wish) != 0 {
			t.Fatal(a.Fit(wish), b.Fit(wish), plain.Fit(wish))
		}
	})
}

func TestWishesThatTakeAWord(t *testing.T) {
	slur, term := style.OfLabels(lexicon.Offensive|lexicon.Slang), style.OfLabels(lexicon.Technical)
	for _, c := range []struct {
		profile style.Profile
		wish    string
		sign    int
	}{
		{slur, "offensive=avoid", -1}, {slur, "offensive=allow", 0}, {term, "offensive=avoid", 0},
		{slur, "attitude=pejorative", 1}, {slur, "attitude=favorable", -1}, {slur, "attitude=neutral", -1},
		{slur, "genre=conversation", 1}, {slur, "genre=legal", -1}, {term, "genre=scientific", 0}, {term, "genre=fiction", -1},
		{slur, "dialect=gb", 0}, {slur, "formality=2*0", 0},
	} {
		if fit := c.profile.Fit(must(style.ParseWishes(c.wish))[0]); (fit > 0) != (c.sign > 0) || (fit < 0) != (c.sign < 0) {
			t.Errorf("%s fits %+v by %v", c.wish, c.profile, fit)
		}
	}
}

func TestParseWishes(t *testing.T) {
	want := style.Wishes{{Name: "trendiness", Value: -2, Weight: 0.5}, {Name: "dialect", Text: "gb", Weight: 1}}
	if got := must(style.ParseWishes(" Archaic = 2*0.5; dialect=en-UK,")); !slices.Equal(got, want) {
		t.Error(got)
	}
	for _, bad := range []string{"formal", "formality=4", "force=-1", "slant=nan", "genre=poems", "imply=", "slant=1*-1"} {
		if _, err := style.ParseWishes(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func FuzzParseWishes(f *testing.F) {
	f.Add("formality=2*3,genre=news;attitude=neutral")
	profile := style.OfLabels(lexicon.AllLabels)
	f.Fuzz(func(t *testing.T, list string) {
		wishes, _ := style.ParseWishes(list)
		for _, wish := range wishes {
			if fit := profile.Fit(wish); math.IsNaN(fit) || math.IsInf(fit, 0) {
				t.Errorf("%+v fits by %v", wish, fit)
			}
		}
	})
}
