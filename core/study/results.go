package study

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
)

// Results are a study with what its votes say so far.
type Results struct {
	Summary
	Judges   []Judge   `json:"judges"`
	Findings []Finding `json:"findings"` // for each question
}

// Finding is the outcome of one question.
type Finding struct {
	Question  Question   `json:"question"`
	Votes     int        `json:"votes"`
	Standings []Standing `json:"standings"` // best first
	Agreement Agreement  `json:"agreement"`
	Trainable int        `json:"trainable"` // votes that Judgements can use
}

// Record counts a system's votes.
type Record struct {
	Wins   int `json:"wins"`
	Ties   int `json:"ties"`
	Losses int `json:"losses"`
}

// Standing is how one system fares.
type Standing struct {
	System string    `json:"system"`
	Rating *Estimate `json:"rating"` // null until it has a vote
	Record
	Against map[string]Record `json:"against"` // each other system that it has met
}

func (r Record) plus(share float64) Record {
	switch share {
	case 1:
		r.Wins++
	case 0:
		r.Losses++
	default:
		r.Ties++
	}
	return r
}

func (s *Standing) count(other string, share float64) {
	s.Record, s.Against[other] = s.plus(share), s.Against[other].plus(share)
}

// shareOfA is how much of a vote A won.
func (v vote) shareOfA() float64 {
	switch v.winner {
	case winnerA:
		return 1
	case winnerB:
		return 0
	}
	return 0.5
}

// Results rates the systems on each question.
func (s *Study) Results(ctx context.Context) (Results, error) {
	results := Results{Summary: s.Summary, Judges: s.judges}
	for question := range s.Questions {
		finding, err := s.finding(ctx, question)
		if err != nil {
			return Results{}, err
		}
		results.Findings = append(results.Findings, finding)
	}
	return results, nil
}

func (s *Study) finding(ctx context.Context, question int) (Finding, error) {
	finding := Finding{Question: s.Questions[question]}
	for _, system := range s.Systems {
		finding.Standings = append(finding.Standings, Standing{System: system, Against: map[string]Record{}})
	}
	units, sentences := make([][]string, len(s.pairs)), map[int]*wins{}
	for _, v := range s.votes {
		place, asked := s.about(v)
		if asked != question {
			continue
		}
		pair, share := s.pairs[place], v.shareOfA()
		finding.Votes++
		units[place] = append(units[place], v.winner)
		if sentences[pair.Sentence] == nil {
			sentences[pair.Sentence] = new(wins)
		}
		for _, a := range pair.A.Systems {
			for _, b := range pair.B.Systems {
				sentences[pair.Sentence][a][b] += share
				sentences[pair.Sentence][b][a] += 1 - share
				finding.Standings[a].count(s.Systems[b], share)
				finding.Standings[b].count(s.Systems[a], 1-share)
			}
		}
	}
	finding.Agreement, finding.Trainable = agree(units), len(s.trainable(question))
	err := rank(ctx, finding.Standings, sentences, s.Seed)
	return finding, err
}

// rank rates the systems that have votes, and puts the best first.
func rank(ctx context.Context, standings []Standing, bySentence map[int]*wins, seed int64) error {
	var rated []int
	for system, standing := range standings {
		if len(standing.Against) > 0 {
			rated = append(rated, system)
		}
	}
	sentences := make([]wins, len(bySentence))
	for place, sentence := range slices.Sorted(maps.Keys(bySentence)) {
		for i, a := range rated {
			for j, b := range rated {
				sentences[place][i][j] = bySentence[sentence][a][b]
			}
		}
	}
	estimates, err := rate(ctx, sentences, len(rated), seed)
	for i := range estimates {
		standings[rated[i]].Rating = &estimates[i]
	}
	slices.SortStableFunc(standings, func(a, b Standing) int {
		none := &Estimate{Value: -1e9}
		return cmp.Compare(cmp.Or(b.Rating, none).Value, cmp.Or(a.Rating, none).Value)
	})
	return err
}

// Simulated is a study that no one took part in, to show what results look like. Three noisy judges compare four
// systems, whose outputs have a quality that is drawn by lot.
func Simulated() *Study {
	design := Design{Name: "What results look like", Systems: []string{"System A", "System B", "System C", "System D"}, Sample: 30, Seed: 1, Questions: []Question{
		{"meaning", "Which keeps the meaning of the original better?"}, {"fluency", "Which reads more naturally?"},
	}}
	merit := [][]float64{{0.9, 0.5, 0, -0.7}, {0.3, 1, -0.5, 0.1}}
	plan, pairs, _ := Draw(design, design.Sample, func(places []int) ([]Item, error) { // the design is valid
		return slices.Repeat([]Item{{Outputs: []string{"1", "2", "3", "4"}}}, len(places)), nil
	})
	s := &Study{Summary: Summary{Plan: plan}, judges: []Judge{}, pairs: pairs}
	lots := rand.New(rand.NewPCG(1, 1))
	for step := range plan.steps() {
		pair, question := s.about(vote{step: step})
		lead := merit[question][pairs[pair].A.Systems[0]] - merit[question][pairs[pair].B.Systems[0]] + 1.4*lots.NormFloat64()
		for judge := range 3 {
			v := vote{judge: strconv.Itoa(judge), step: step, winner: tie}
			if seen := lead + 0.5*lots.NormFloat64(); seen > 0.3 {
				v.winner = winnerA
			} else if seen < -0.3 {
				v.winner = winnerB
			}
			s.votes = append(s.votes, v)
		}
	}
	s.Votes = len(s.votes)
	return s
}
