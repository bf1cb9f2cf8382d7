package web

import (
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core"
)

type studyPath struct {
	Study int64 `uri:"study" json:"-"`
}

func (p studyPath) study() int64 { return p.Study }

type judgeableRunPath struct {
	Run int64 `uri:"run" json:"-"`
}

type judgeBody struct {
	studyPath
	Name string `json:"name"`
}

type votesQuery struct {
	studyPath
	Format string `form:"format" json:"-"` // csv or jsonl
}

type judgementsQuery struct {
	studyPath
	Question string `form:"question" json:"-"`
}

type judgePath struct {
	Judge int64 `uri:"judge" json:"-"`
}

type ballotPath struct {
	Key string `uri:"key" json:"-"`
}

type stepPath struct {
	ballotPath
	Step int `uri:"step" json:"-"`
}

type voteBody struct {
	stepPath
	Choice string `json:"choice" enum:"left,right,tie"`
}

func (q *votesQuery) setDefaults() { q.Format = "csv" }

// onStudies makes a route that works on the stored studies.
func onStudies[In, Out any](pattern, summary string, work func(context.Context, *core.Studies, In) (Out, error)) route {
	return handle(pattern, summary, func(c *call, in In) (out Out, _ error) {
		studies, err := c.bench.Studies(c)
		if err != nil {
			return out, err
		}
		return work(c, studies, in)
	})
}

// onStudy makes a route that reads one study.
func onStudy[In interface{ study() int64 }, Out any](pattern, summary string, read func(context.Context, *core.Study, In) (Out, error)) route {
	return onStudies(pattern, summary, func(ctx context.Context, s *core.Studies, in In) (out Out, _ error) {
		study, err := s.Load(ctx, in.study())
		if err != nil {
			return out, err
		}
		return read(ctx, study, in)
	})
}

func onJudge(pattern, summary string, change func(*core.Studies, context.Context, int64) error) route {
	return onStudies(pattern, summary, func(ctx context.Context, s *core.Studies, in judgePath) (nothing, error) {
		return nothing{}, change(s, ctx, in.Judge)
	})
}

func judgeRoutes() []route {
	return append(ballotRoutes(),
		handle("POST /studies", "Draw a sample and store a study", func(c *call, in core.StudyRequest) (core.StudySummary, error) {
			return c.bench.CreateStudy(c, in)
		}).large(),
		handle("GET /studies/simulated", "Give the results of made-up votes", func(c *call, _ nothing) (core.StudyResults, error) {
			return core.SimulatedStudy(c)
		}),
		handle("GET /judgeable-runs", "List the runs that a study can draw from", func(c *call, _ nothing) ([]core.JudgeableRun, error) {
			return c.bench.JudgeableRuns(c)
		}),
		handle("GET /judgeable-runs/:run", "Name a run's systems", func(c *call, in judgeableRunPath) ([]string, error) {
			return c.bench.RunSystems(c, in.Run)
		}),
		onStudies("GET /studies", "List the studies", func(ctx context.Context, s *core.Studies, _ nothing) ([]core.StudySummary, error) {
			return s.List(ctx)
		}),
		onStudy("GET /studies/:study", "Give a study's judges, ratings and agreement", func(ctx context.Context, study *core.Study, _ studyPath) (core.StudyResults, error) {
			return study.Results(ctx)
		}),
		onStudies("DELETE /studies/:study", "Delete a study with its judges and votes", func(ctx context.Context, s *core.Studies, in studyPath) (nothing, error) {
			return nothing{}, s.Delete(ctx, in.Study)
		}),
		onStudy("GET /studies/:study/votes", "Export the votes, as csv or jsonl", func(_ context.Context, study *core.Study, in votesQuery) (download, error) {
			content, err := study.Export(in.Format)
			return download{fmt.Sprintf("study-%d-votes.%s", in.Study, in.Format), content}, err
		}),
		onStudy("GET /studies/:study/judgements", "Export a question's votes for training choice.ensemble", func(_ context.Context, study *core.Study, in judgementsQuery) (download, error) {
			content, err := study.Judgements(in.Question)
			return download{"judgements.jsonl", content}, err
		}),
		onStudies("POST /studies/:study/judges", "Add a judge, with a link of their own", func(ctx context.Context, s *core.Studies, in judgeBody) (core.Judge, error) {
			return s.AddJudge(ctx, in.Study, in.Name)
		}),
		onJudge("DELETE /judges/:judge", "Delete a judge with their votes", (*core.Studies).DeleteJudge),
		onJudge("DELETE /judges/:judge/votes", "Delete a judge's votes", (*core.Studies).DeleteVotes),
		onJudge("DELETE /judges/:judge/link", "Revoke a judge's link, and keep the votes", (*core.Studies).Revoke),
		onJudge("POST /judges/:judge/link", "Give a judge a new link in place of the old", (*core.Studies).Relink),
	)
}

// ballotRoutes are all that a judge's link opens.
func ballotRoutes() []route {
	return []route{
		onStudies("GET /vote/:key", "Give a judge's next pair", func(ctx context.Context, s *core.Studies, in ballotPath) (core.Ballot, error) {
			return s.Ballot(ctx, in.Key)
		}).public(),
		onStudies("PUT /vote/:key/:step", "Vote; sent again, it counts once", func(ctx context.Context, s *core.Studies, in voteBody) (core.Ballot, error) {
			return s.Vote(ctx, in.Key, in.Step, in.Choice)
		}).public(),
		onStudies("DELETE /vote/:key/:step", "Take a vote back", func(ctx context.Context, s *core.Studies, in stepPath) (core.Ballot, error) {
			return s.Undo(ctx, in.Key, in.Step)
		}).public(),
	}
}
