package guard_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/text"
)

func TestChangesOfStructureAreRejected(t *testing.T) {
	check := open(t)
	for _, c := range []struct{ source, candidate, guard, reason string }{
		{"Mary loves John.", "John loves Mary.", "roles", "swaps the roles of “Mary” and “John”"},
		{"Mary loves John.", "Mary is loved by John.", "roles", "“Mary”"},
		{"She thanked him.", "He thanked her.", "roles", "“She” and “him”"},
		{"The firm bought the bank.", "The bank purchased the firm.", "roles", "“firm”"},
		{"We flew from Oslo to Rome.", "We flew to Oslo from Rome.", "roles", "“Oslo” and “Rome”"},
		{"They moved from North Dakota to South Dakota.", "They moved from South Dakota to North Dakota.", "roles", "“North”"},
		{"A red car hit a blue van.", "A blue car hit a red van.", "roles", "“red” and “blue”"},
		{"A tall man fed the dog.", "A man fed the tall dog.", "roles", "moves “tall” from “man” to “dog”"},
		{"Ann gave Tom a book.", "Tom gave a book to Ann.", "roles", "“Ann”"},
		{"I met the doctor's brother.", "I met the doctor of the brother.", "roles", "“doctor”"},
		{"She left because he cried.", "He cried because she left.", "roles", "“cried”"},
		{"It rained. The cat chased the dog. We left.", "It poured. The dog chased the cat. We left.", "roles", "“cat”"},
		{"The house was destroyed, but nobody was injured.", "The house was injured, but nobody was destroyed.", "roles", "“"},
		{"We left the budget meeting.", "We left the meeting budget.", "roles", "“budget”"},
		{"Only Ann ate the cake.", "Ann ate only the cake.", "quantity", "moves “only” from “Ann” to “cake”"},
		{"All cats are animals.", "All animals are cats.", "roles", "“cats”"},
		{"She has left.", "She had left.", "tense", "“had left”"},
		{"She walks to work.", "She walk to work.", "agreement", "“She” with “walk”"},
		{"There are two cats here.", "There is two cats here.", "agreement", "“cats” with “is”"},
		{"Ann sold the car to Tom.", "Ann bought the car from Tom.", "antonym", "“bought”"},
		{"He did not say that she left.", "He said that she did not leave.", "negation", "moves the negation from “say” to “leave”"},
		{"You must sign the form.", "You may sign the form.", "modality", "changes “must” to “may”"},
		{"The plan might work.", "The plan works.", "modality", "drops “might”"},
		{"They left.", "They probably left.", "modality", "adds “probably”"},
		{"All the guests left.", "Some of the guests left.", "quantity", "changes “All” to “Some”"},
		{"We need more water.", "We need less water.", "quantity", "“less”"},
		{"A few people came.", "Few people came.", "quantity", "“Few”"},
		{"It takes at least an hour.", "It takes at most an hour.", "quantity", "“most”"},
		{"She always walks.", "She sometimes walks.", "quantity", "“always”"},
		{"She lives in Oslo.", "She lived in Oslo.", "tense", "changes the tense of “lives” to “lived”"},
		{"The shop was closed.", "The shop is closed.", "tense", "“was"},
		{"They bought a house.", "They will purchase a house.", "tense", "“will purchase”"},
		{"The dog chased the cat.", "The cat is chased by the dog.", "tense", "“is chased”"},
		{"The dog chased the cats.", "The cats was chased by the dog.", "agreement", "“cats” with “was”"},
		{"The children are here.", "The child are here.", "agreement", "“child” with “are”"},
		{"I like this car.", "I like these car.", "agreement", "“these” with “car”"},
		{"He wrote the letter.", "The letter was written by he.", "agreement", "“by” with “he”"},
	} {
		if got := check(c.source, c.candidate, 0); got.Guard != c.guard || !strings.Contains(got.Reason, c.reason) {
			t.Errorf("%q → %q: got %+v, want %s with %q", c.source, c.candidate, got, c.guard, c.reason)
		}
	}
}

// soundRewrites hold in both directions.
var soundRewrites = [][2]string{
	{"Mary loves John.", "John is loved by Mary."},
	{"Dogs chased them.", "They were chased by dogs."},
	{"Ann gave Tom a book.", "Ann gave a book to Tom."},
	{"Ann gave Tom a book.", "Tom was given a book by Ann."},
	{"Ann broke the vase.", "It was Ann who broke the vase."},
	{"We need a plan.", "What we need is a plan."},
	{"A cat is in the garden.", "There is a cat in the garden."},
	{"Ann sold the car to Tom.", "Tom bought the car from Ann."},
	{"She lent him a pen.", "He borrowed a pen from her."},
	{"Ann is taller than Tom.", "Tom is shorter than Ann."},
	{"The city's mayor resigned.", "The mayor of the city resigned."},
	{"We left early because it rained.", "Because it rained, we left early."},
	{"We flew from Oslo to Rome.", "We flew to Rome from Oslo."},
	{"“We won,” the coach said.", "The coach said, “We won.”"},
	{"“We won,” the coach said.", "“We won,” said the coach."},
	{"Cars that are made here sell well.", "Cars made here sell well."},
	{"They will not come, and I am sorry.", "They won't come, and I'm sorry."},
	{"She can swim.", "She is able to swim."},
	{"You must leave.", "You have to leave."},
	{"It will rain.", "It is going to rain."},
	{"Several people have left.", "A number of people have left."},
	{"Many people came.", "A lot of people came."},
	{"They decided quickly.", "They made a decision quickly."},
	{"Ann sang, and Tom danced.", "Ann sang. Tom danced."},
	{"Ann sang. Ann danced.", "Ann sang and danced."},
	{"We sell red apples and green pears.", "We sell green pears and red apples."},
	{"Ann married Tom.", "Tom married Ann."},
	{"Ann says the town believes that he left.", "The town believes that he left, Ann says."},
	{"It is likely to rain.", "It is likely that it will rain."},
	{"The plan differs from ours.", "The plan is different from ours."},
	{"We waited many days, and left at noon the next week.", "We waited a number of days, and left at midday the following week."},
	{"He was not at all tired.", "He was not in the least tired."},
	{"The car hit an automobile.", "The automobile hit a car."},
	{"We sell tea, coffee and milk.", "We sell milk, coffee and tea."},
	{"To win is not easy.", "It is not easy to win."},
	{"The police did not find the car.", "The car was not found by the police."},
	{"He turned the light off.", "He turned off the light."},
}

func TestSoundRewritesPass(t *testing.T) {
	check := open(t)
	for _, c := range soundRewrites {
		for _, pair := range [][2]string{c, {c[1], c[0]}} {
			if got := check(pair[0], pair[1], 0); got != (guard.Verdict{}) {
				t.Errorf("%q → %q: %+v", pair[0], pair[1], got)
			}
		}
	}
}

func BenchmarkFiveCandidatesThatMoveWords(b *testing.B) {
	guards, tagger := load(b)
	const source = "The council approved the new bridge on Monday because the old one had flooded twice in recent years."
	doc := text.Split(source)
	tagger.Tag(&doc)
	var candidates []guard.Candidate
	for _, verb := range []string{"approved", "endorsed", "backed", "accepted", "sanctioned"} {
		candidate := "The new bridge was " + verb + " by the council on Monday because the old one had flooded twice in recent years."
		candidates = append(candidates, guard.Candidate{Text: candidate, Edits: text.Diff(source, candidate)})
	}
	for b.Loop() {
		guards.For(doc, nil, 0).CheckAll(candidates)
	}
}
