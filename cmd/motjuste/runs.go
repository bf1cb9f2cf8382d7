package main

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/store"
)

func (a *app) runsCommand() *cobra.Command {
	return group("runs", "Show, join, replay, export and delete stored evaluations",
		a.runsListCommand(), a.runsShowCommand(), a.runsReplayCommand(), a.runsExportCommand(), a.runsDeleteCommand())
}

// withRuns reads the arguments as runs' ids, or "last".
func (a *app) withRuns(work func(ctx context.Context, lab *experiment.Lab, ids []int64) error) func(*cobra.Command, []string) error {
	return a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
		var ids []int64
		for _, arg := range args {
			id, err := strconv.ParseInt(arg, 10, 64)
			if arg == "last" {
				runs, failed := bench.Lab().List(ctx)
				if failed != nil || len(runs) == 0 {
					return cmp.Or(failed, usagef("there are no runs; `motjuste eval` makes one"))
				}
				id = runs[len(runs)-1].ID
			} else if err != nil {
				return usagef("%q is not a run's number or \"last\"; `motjuste runs list` shows them", arg)
			}
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
		return work(ctx, bench.Lab(), ids)
	})
}

func (a *app) runsListCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "list", Short: "List the runs, oldest first", Example: "  motjuste runs list", Args: cobra.NoArgs,
		RunE: a.withRuns(func(ctx context.Context, lab *experiment.Lab, _ []int64) error {
			runs, err := lab.List(ctx)
			if err != nil {
				return err
			}
			return showEach(runs, asJSON, func(p *printer, runs []store.Summary) {
				rows := [][]string{{"RUN", "STARTED", "STATE", "TASK", "DATA", "WITH"}}
				for _, run := range runs {
					rows = append(rows, []string{strconv.FormatInt(run.ID, 10), run.Started, run.State, run.Task, run.Data, experiment.Systems(run.Signature)})
				}
				p.table(rows)
			})
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each run")
	return cmd
}

func (a *app) runsShowCommand() *cobra.Command {
	var f reportFlags
	var setup bool
	cmd := &cobra.Command{
		Use:   "show RUN...",
		Short: "Show a run's table, or join several runs into one",
		Long: "Show a run's table, or join several runs into one. Runs on the same data pool their rows,\n" +
			"and p-values are corrected for every comparison in the table.",
		Example: `  motjuste runs show last --setup
  motjuste runs show 3 4 7 --format latex`,
		Args: cobra.MinimumNArgs(1),
		RunE: a.withRuns(func(ctx context.Context, lab *experiment.Lab, ids []int64) error {
			if err := f.check(); err != nil {
				return err
			}
			if err := keepInputs(a.configFiles, f.items, f.plot); err != nil {
				return err
			}
			if len(ids) > 1 && (f.items != "" || f.plot != "" || setup) {
				return usagef("--items, --plot and --setup are for one run")
			}
			runs, err := lab.GetAll(ctx, ids)
			if err != nil {
				return err
			}
			if setup {
				return show(runs[0].Setup, f.format == "json", printSetup)
			}
			reports, err := experiment.Join(ctx, runs, f.Options)
			if err != nil {
				return err
			}
			return f.write(runs[0].Result, reports...)
		}),
	}
	f.addTo(cmd)
	cmd.Flags().BoolVar(&setup, "setup", false, "show the parameters, versions and hashes instead")
	return cmd
}

func printSetup(p *printer, setup experiment.Setup) {
	var rows [][]string
	for _, fact := range slices.Sorted(maps.Keys(setup)) {
		rows = append(rows, []string{fact, setup[fact]})
	}
	p.table(rows)
}

func (a *app) runsReplayCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "replay RUN",
		Short:   "Make a run again, and say what differs",
		Long:    "Make a run again with today's configuration, and say what differs. The exit status is 1 if the results do.",
		Example: "  motjuste runs replay last",
		Args:    cobra.ExactArgs(1),
		RunE: a.withRuns(func(ctx context.Context, lab *experiment.Lab, ids []int64) error {
			replay, err := lab.Replay(ctx, ids[0])
			if err != nil {
				return err
			}
			a.progress.finish()
			if err := show(replay, asJSON, printReplay); err != nil || replay.Same {
				return err
			}
			return errReported
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printReplay(p *printer, replay *experiment.Replay) {
	switch {
	case !replay.Same:
		p.linef("Run %d came out differently.", replay.Run)
	case len(replay.Setup) > 0:
		p.linef("Run %d gave the same outputs and metrics, from another setup.", replay.Run)
	default:
		p.linef("Run %d is reproduced: the setup, outputs and metrics are identical.", replay.Run)
	}
	section := func(heading string, differences []experiment.Difference) {
		if len(differences) > 0 {
			p.linef("\n%s", p.bold(heading))
		}
		for _, d := range differences {
			p.linef("  %s\n    was %.160s\n    now %.160s", d.What, cmp.Or(d.Was, "nothing"), cmp.Or(d.Now, "nothing"))
		}
	}
	section("Setup", replay.Setup)
	section("Outputs", replay.Outputs)
	section("Metrics", replay.Metrics)
}

func (a *app) runsExportCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:     "export RUN",
		Short:   "Write a whole run as JSON Lines: its request, setup and report, then each item",
		Example: "  motjuste runs export last --out run.jsonl",
		Args:    cobra.ExactArgs(1),
		RunE: a.withRuns(func(ctx context.Context, lab *experiment.Lab, ids []int64) error {
			run, err := lab.Get(ctx, ids[0])
			if err != nil {
				return err
			}
			return writeTo(out, run.Export)
		}),
	}
	cmd.Flags().StringVar(&out, "out", "-", outFile)
	return cmd
}

func (a *app) runsDeleteCommand() *cobra.Command {
	return &cobra.Command{
		Use: "delete RUN...", Short: "Delete runs, with their text", Example: "  motjuste runs delete 3 4", Args: cobra.MinimumNArgs(1),
		RunE: a.withRuns(func(ctx context.Context, lab *experiment.Lab, ids []int64) error { return lab.Delete(ctx, ids...) }),
	}
}
