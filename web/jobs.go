package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/motjuste/motjuste/core"
)

const (
	maxRunningJobs = 2
	maxKeptJobs    = 50
)

// jobReport is how far a job has come. A job is work that goes on after its request, and after its page is closed.
type jobReport struct {
	ID     string `json:"id"`
	Kind   string `json:"kind"` // such as "experiment", so that a page can find its own again
	Title  string `json:"title"`
	State  string `json:"state" enum:"running,finished,failed,cancelled"`
	Stage  string `json:"stage,omitempty"`
	Done   int64  `json:"done"`
	Total  int64  `json:"total"` // 0 when unknown
	Error  string `json:"error,omitempty"`
	Result any    `json:"result,omitempty"`
}

type job struct {
	jobReport
	cancel context.CancelFunc
}

type jobs struct {
	mu      sync.Mutex
	list    []*job // oldest first
	running sync.WaitGroup
}

// start runs work in the background, with a call of its own. The progress of the workbench's long methods shows in the job.
func (s *console) start(kind, title string, work func(*call) (any, error)) (jobReport, error) {
	s.jobs.mu.Lock()
	defer s.jobs.mu.Unlock()
	running := func(j *job) bool { return j.State == "running" }
	if len(slices.DeleteFunc(slices.Clone(s.jobs.list), func(j *job) bool { return !running(j) })) >= maxRunningJobs {
		return jobReport{}, refuse(http.StatusTooManyRequests, "the limit is %d long jobs at a time; wait for one, or cancel it", maxRunningJobs)
	}
	if len(s.jobs.list) >= maxKeptJobs {
		oldest := slices.IndexFunc(s.jobs.list, func(j *job) bool { return !running(j) })
		s.jobs.list = slices.Delete(s.jobs.list, oldest, oldest+1)
	}
	ctx, cancel := context.WithCancel(s.life)
	j := &job{jobReport{ID: rand.Text(), Kind: kind, Title: title, State: "running"}, cancel}
	s.jobs.list = append(s.jobs.list, j)
	s.jobs.running.Go(func() {
		defer cancel()
		result, err := s.perform(core.WithProgress(ctx, func(p core.Progress) { s.jobs.step(j, p) }), work)
		s.jobs.mu.Lock()
		defer s.jobs.mu.Unlock()
		switch {
		case err == nil:
			j.State, j.Result = "finished", result
		case ctx.Err() != nil:
			j.State, j.Error = "cancelled", "It was cancelled."
		default:
			j.State, j.Error = "failed", err.Error()
		}
	})
	return j.jobReport, nil
}

func (s *console) perform(ctx context.Context, work func(*call) (any, error)) (result any, err error) {
	bench, release := s.source.Acquire()
	defer release()
	defer func() { // gin recovers only a request's own goroutine
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v", fault)
		}
	}()
	return work(&call{ctx, s, bench})
}

func (all *jobs) step(j *job, p core.Progress) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if p.Warning == "" {
		j.Stage, j.Done, j.Total = p.Stage, p.Done, p.Total
	}
}

func (all *jobs) find(id string) (job, error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if i := slices.IndexFunc(all.list, func(j *job) bool { return j.ID == id }); i >= 0 {
		return *all.list[i], nil
	}
	return job{}, refuse(http.StatusNotFound, "there is no such job; jobs end when the console stops")
}

type jobPath struct {
	ID string `uri:"id" json:"-"`
}

func jobRoutes() []route {
	return []route{
		handle("GET /jobs", "List the running and recent jobs", func(c *call, _ nothing) ([]jobReport, error) {
			c.jobs.mu.Lock()
			defer c.jobs.mu.Unlock()
			reports := []jobReport{}
			for _, j := range c.jobs.list {
				reports = append(reports, j.jobReport)
			}
			return reports, nil
		}),
		handle("GET /jobs/:id", "Give a job's progress, or its result", func(c *call, in jobPath) (jobReport, error) {
			j, err := c.jobs.find(in.ID)
			return j.jobReport, err
		}),
		handle("DELETE /jobs/:id", "Cancel a job", func(c *call, in jobPath) (nothing, error) {
			j, err := c.jobs.find(in.ID)
			if err == nil {
				j.cancel()
			}
			return nothing{}, err
		}),
	}
}
