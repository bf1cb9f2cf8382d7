package core

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/store"
	"github.com/motjuste/motjuste/core/study"
	"github.com/motjuste/motjuste/internal/generic"
)

// Studies keeps studies, in which people rank systems by blind votes.
type Studies = study.Store

// Study is all that is stored of one study.
type Study = study.Study

// StudySummary is a stored study.
type StudySummary = study.Summary

// StudyResults are a study's judges, ratings and agreement.
type StudyResults = study.Results

// Judge is a person who votes in one study.
type Judge = study.Judge

// Ballot is all that a judge is told.
type Ballot = study.Ballot

// JudgeableRun is a run that a study can draw from.
type JudgeableRun = store.Summary

// StudyRequest is a study's design, and one of three places to draw its sample from.
type StudyRequest struct {
	study.Design
	Text     string  `json:"text"`      // sentences, which the systems, as paraphrase strategies, reword
	File     *Upload `json:"file"`      // the same
	Run      int64   `json:"run"`       // a stored run, which has the systems' outputs
	MaxEdits int     `json:"max_edits"` // most edits in a paraphrase; 0 for no limit
}

// Studies returns the stored studies. They stay open as long as the workbench.
func (r *resources) Studies(ctx context.Context) (*Studies, error) { return r.studies.get(ctx) }

func (r *resources) openStudies(ctx context.Context) (*Studies, error) {
	return study.Open(ctx, filepath.Join(r.home, "studies", "studies.db"))
}

// SimulatedStudy gives the results of votes that are drawn by lot, and stores nothing.
func SimulatedStudy(ctx context.Context) (StudyResults, error) { return study.Simulated().Results(ctx) }

// CreateStudy draws a sample and stores its pairs, which no later change to a strategy or a run alters.
func (w *Workbench) CreateStudy(ctx context.Context, req StudyRequest) (StudySummary, error) {
	draw := w.drawFromSentences
	switch given := slices.DeleteFunc([]bool{req.Text != "", req.File != nil, req.Run != 0}, func(is bool) bool { return !is }); {
	case len(given) != 1:
		return StudySummary{}, wrongRequest("give sentences, a file or a run to draw from, and only one of them")
	case req.Run != 0:
		draw = w.drawFromRun
	}
	plan, pairs, err := draw(ctx, req)
	if err != nil {
		return StudySummary{}, err
	}
	studies, err := w.Studies(ctx)
	if err != nil {
		return StudySummary{}, err
	}
	return studies.Create(ctx, plan, pairs)
}

func (w *Workbench) drawFromSentences(ctx context.Context, req StudyRequest) (study.Plan, []study.Pair, error) {
	if req.File == nil {
		req.File = &Upload{"the text", []byte(req.Text)}
	}
	sentences, err := study.ReadSentences(req.File.Name, req.File.Content)
	if err == nil && len(req.Systems) > 0 {
		req.Systems, err = w.pick(ctx, sdk.Paraphrase, req.Systems)
	}
	if err != nil {
		return study.Plan{}, nil, err
	}
	worked, failure := make([]bool, len(req.Systems)), make([]string, len(req.Systems))
	plan, pairs, err := study.Draw(req.Design, len(sentences), func(places []int) ([]study.Item, error) {
		texts := generic.Map(places, func(place int) string { return sentences[place] })
		answers, err := w.Paraphrase(ctx, texts, Request{With: req.Systems, N: 1, Seed: req.Seed, MaxEdits: req.MaxEdits})
		return generic.Map(answers, func(p Paraphrases) study.Item {
			item := study.Item{Source: p.Source, Outputs: make([]string, len(p.Results))}
			for system, result := range p.Results {
				worked[system], failure[system] = worked[system] || result.Error == "", result.Error
				if len(result.Candidates) > 0 {
					item.Outputs[system] = result.Candidates[0].Text
				}
			}
			return item
		}), err
	})
	for system, name := range req.Systems {
		if !worked[system] && failure[system] != "" {
			return plan, nil, wrongRequest("%s failed on every sentence; mend it or leave it out: %s", name, failure[system])
		}
	}
	return plan, pairs, err
}

// judgeable reports whether a task's answers are sentences.
func judgeable(task string) bool { return task == "paraphrase" || task == "realisation" }

// JudgeableRuns lists the finished runs that a study can draw from.
func (w *Workbench) JudgeableRuns(ctx context.Context) ([]JudgeableRun, error) {
	runs, err := w.Lab().List(ctx)
	return orEmpty(slices.DeleteFunc(runs, func(r JudgeableRun) bool { return r.State != store.Finished || !judgeable(r.Task) })), err
}

// RunSystems names the systems of a run, as StudyRequest takes them.
func (w *Workbench) RunSystems(ctx context.Context, id int64) ([]string, error) {
	run, err := w.RunTexts(ctx, id)
	return systemNames(run), err
}

func systemNames(run RunTexts) []string {
	return generic.Map(run.Systems, func(s experiment.SystemTexts) string { return s.Name })
}

func (w *Workbench) drawFromRun(ctx context.Context, req StudyRequest) (study.Plan, []study.Pair, error) {
	run, err := w.RunTexts(ctx, req.Run)
	if err != nil {
		return study.Plan{}, nil, err
	}
	names := systemNames(run)
	columns := generic.Map(req.Systems, func(name string) int { return slices.Index(names, name) })
	switch {
	case !judgeable(run.Task):
		return study.Plan{}, nil, wrongRequest("run %d is of the task %s; a study needs one of paraphrase or realisation", req.Run, run.Task)
	case slices.Contains(columns, -1):
		return study.Plan{}, nil, wrongRequest("run %d has only the systems %s", req.Run, strings.Join(names, ", "))
	}
	return study.Draw(req.Design, len(run.Sources), func(places []int) ([]study.Item, error) {
		return generic.Map(places, func(place int) study.Item {
			return study.Item{Source: run.Sources[place], Outputs: generic.Map(columns, func(column int) string {
				// A run scores the source in place of a missing answer, and it would win every vote on meaning.
				if system := run.Systems[column]; system.Texts[place] != run.Sources[place] || system.Name == "copy" {
					return system.Texts[place]
				}
				return ""
			})}
		}), nil
	})
}
