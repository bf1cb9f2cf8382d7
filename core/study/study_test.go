package study

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/motjuste/motjuste/internal/sqlite"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// draw has a good system, a bad one, the bad one's twin, and one that never answers. They differ on even sentences.
func draw(seed int64) (Plan, []Pair, error) {
	design := Design{"secret", []Question{{"meaning", "Which?"}, {"=fluency", "And now?"}}, []string{"secret-1", "secret-2", "secret-3", "secret-4"}, 40, seed}
	return Draw(design, 200, func(places []int) (items []Item, _ error) {
		for _, place := range places {
			say := func(word string) string { return fmt.Sprintf("It is %s, %d.", word, place) }
			items = append(items, Item{say("fine"), []string{say([]string{"good", "bad"}[place%2]), say("bad"), say("bad") + " ", ""}})
		}
		return items, nil
	})
}

func stored(t *testing.T) (*Store, Summary) {
	s := must(Open(t.Context(), filepath.Join(t.TempDir(), "studies", "studies.db")))
	t.Cleanup(func() { s.Close() })
	plan, pairs, _ := draw(1)
	return s, must(s.Create(t.Context(), plan, pairs))
}

func TestTheSampleFollowsItsSeed(t *testing.T) {
	plan, pairs, err := draw(1)
	_, again, _ := draw(1)
	_, other, _ := draw(2)
	if err != nil || !reflect.DeepEqual(pairs, again) || reflect.DeepEqual(pairs, other) {
		t.Error("the seed does not decide the pairs", err)
	}
	if plan.Sentences != 40 || plan.Pairs != 40 || plan.Tried <= 40 || !slices.Equal(plan.Answered, []int{plan.Tried, plan.Tried, plan.Tried, 0}) {
		t.Errorf("%+v", plan)
	}
}

func TestBlindVotesFindTheBetterSystem(t *testing.T) {
	s, study := stored(t)
	sides := map[string]string{}
	for _, name := range []string{"first", "second"} {
		key := must(s.AddJudge(t.Context(), study.ID, name)).Key
		for ballot := must(s.Ballot(t.Context(), key)); ballot.Next != nil; {
			if sent := must(json.Marshal(ballot)); strings.Contains(string(sent), "secret") {
				t.Fatalf("the judge is sent %s", sent)
			}
			side := right
			if slices.Contains(ballot.Next.Left, Part{"good", true}) {
				side = left
			}
			if ballot.Next.Question == 1 {
				side = tie
			}
			sides[name] += side + " "
			ballot = must(s.Vote(t.Context(), key, ballot.Next.Step, side))
		}
	}
	if sides["first"] == sides["second"] || !strings.Contains(sides["first"], left) || !strings.Contains(sides["first"], right) {
		t.Errorf("the sides are not shuffled: %v", sides)
	}
	loaded := must(s.Load(t.Context(), study.ID))
	findings := must(loaded.Results(t.Context())).Findings
	meaning, best := findings[0].Standings, findings[0].Standings[0]
	if best.System != "secret-1" || best.Record != (Record{Wins: 160}) || best.Against["secret-3"].Wins != 80 || best.Rating.Low < meaning[1].Rating.High || meaning[3].Rating != nil {
		t.Errorf("%s", must(json.Marshal(meaning)))
	}
	if f := findings[0]; *f.Agreement.Alpha != 1 || f.Agreement.Pairs != 40 || f.Trainable != 80 {
		t.Errorf("%+v", f)
	}
	if f := findings[1]; f.Standings[0].Rating.Value != 1000 || f.Standings[0].Ties == 0 || f.Trainable != 0 {
		t.Errorf("all ties: %+v", f)
	}
	csv, lines := string(must(loaded.Export("csv"))), string(must(loaded.Export("jsonl")))
	if strings.Count(csv, "\n") != 161 || !strings.Contains(csv, "second,'=fluency,") || !strings.Contains(csv, `secret-2 | secret-3,"It is bad`) {
		t.Errorf("%.400s", csv)
	}
	if strings.Count(lines, "\n") != 160 || !strings.Contains(lines, `"question":"=fluency"`) {
		t.Errorf("%.400s", lines)
	}
}

func TestAVoteCountsOnceUntilItIsTakenBack(t *testing.T) {
	s, study := stored(t)
	ctx := t.Context()
	judge := must(s.AddJudge(ctx, study.ID, "one"))
	votes := func() int { return must(s.List(ctx))[0].Votes }
	first := must(s.Ballot(ctx, judge.Key))
	var repeats sync.WaitGroup
	for range 8 {
		repeats.Go(func() { must(s.Vote(ctx, judge.Key, 0, left)) })
	}
	repeats.Wait()
	if b := must(s.Ballot(ctx, judge.Key)); votes() != 1 || b.Done != 1 || *b.Last != 0 || b.Next.Step != 1 {
		t.Errorf("%d votes, and %+v", votes(), b)
	}
	if b := must(s.Undo(ctx, judge.Key, 0)); !reflect.DeepEqual(b, first) {
		t.Errorf("after undoing: %+v", b)
	}
	for step, side := range map[int]string{-1: left, 80: left, 0: "a"} {
		if _, err := s.Vote(ctx, judge.Key, step, side); !errors.As(err, new(UsageError)) {
			t.Errorf("%d %s: %v", step, side, err)
		}
	}

	must(s.Vote(ctx, judge.Key, 0, tie))
	must(0, s.Revoke(ctx, judge.ID))
	for _, key := range []string{judge.Key, ""} {
		if _, err := s.Vote(ctx, key, 1, tie); !errors.Is(err, sqlite.ErrNotFound) || votes() != 1 {
			t.Errorf("revoked: %v, and %d votes", err, votes())
		}
	}
	must(0, s.Relink(ctx, judge.ID))
	if b := must(s.Ballot(ctx, must(s.Load(ctx, study.ID)).judges[0].Key)); b.Done != 1 {
		t.Errorf("with a new link: %+v", b)
	}
	must(0, s.Delete(ctx, study.ID))
	var rows int
	must(0, s.db.QueryRowContext(ctx, "SELECT (SELECT count(*) FROM votes) + (SELECT count(*) FROM judges) + (SELECT count(*) FROM pairs)").Scan(&rows))
	if rows != 0 {
		t.Errorf("%d rows outlive their study", rows)
	}
}

func TestJudgementsComeFromOutputsThatDifferInOneWord(t *testing.T) {
	const source = "We saw a big [red] dog."
	for _, c := range [][3]string{
		{"We saw a large [red] dog.", "We saw a huge [red] dog.", `We saw a [big] \[red\] dog.: large, huge`},
		{"We met a large [red] dog.", "We met a big [red] dog.", `We met a [big] \[red\] dog.: large, big`},
		{"We met a big [red] dog.", "We met a large [red] dog.", `We met a [big] \[red\] dog.: big, large`},
		{"We saw one large [red] dog.", "We saw one huge [red] dog.", `We saw one [] \[red\] dog.: large, huge`},
		{"We met a big [red] dog.", "We saw a huge [red] dog."},
		{"We saw a large [red] dog.", "We saw a very big [red] dog."},
		{"We saw a big [red] dog!", "We saw a big [red] dog?"},
	} {
		got := ""
		if found := contestOf(Pair{Source: source, A: Output{Text: c[0]}, B: Output{Text: c[1]}}); found != nil {
			got = fmt.Sprintf("%s: %s, %s", found.place.Marked(), found.a, found.b)
		}
		if got != c[2] {
			t.Errorf("%q: %q", c, got)
		}
	}
}

func TestSentencesAreReadHoweverTheyWereSaved(t *testing.T) {
	for name, content := range map[string]string{
		"lines.txt":   "\ufeffYes, he left.\r\n\r\nShe stayed.\r\nShe stayed.",
		"prose.txt":   "Yes, he left. She stayed.",
		"table.csv":   "id;Sentence\n1;Yes, he left.\n\n2;She stayed.\n",
		"column.csv":  "text\n\"Yes, he left.\"\nShe stayed.\n",
		"table.tsv":   "source\treference\nYes, he left.\tHe went.\nShe stayed.\tShe remained.\n",
		"lines.jsonl": `{"text": "Yes, he left."}` + "\n" + `{"text": "She stayed."}`,
	} {
		if got, err := ReadSentences(name, []byte(content)); !slices.Equal(got, []string{"Yes, he left.", "She stayed."}) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func FuzzReadSentences(f *testing.F) {
	f.Add("text,id\n\"One. Two.\",1\n")
	f.Fuzz(func(t *testing.T, content string) {
		sentences, err := ReadSentences("file.txt", []byte(content))
		if (err == nil) != (len(sentences) > 0) || slices.Contains(sentences, "") || err != nil && !errors.As(err, new(UsageError)) {
			t.Errorf("%q, %v", sentences, err)
		}
	})
}
