package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
)

func (a *app) pluginsCommand() *cobra.Command {
	return group("plugins", "Inspect the configured strategies, and write your own",
		a.newCommand(), a.addCommand(), a.removeCommand(), a.listCommand(), a.describeCommand(), a.checkPluginCommand(), a.protoCommand())
}

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List every configured strategy",
		Example: "  motjuste plugins list",
		Args:    cobra.NoArgs,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, _ []string) error {
			strategies := bench.Strategies(ctx)
			err := showEach(strategies, asJSON, printStrategies)
			if err == nil && slices.ContainsFunc(strategies, func(s core.Strategy) bool { return s.Error != "" && !s.NotSetUp }) {
				return errReported
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each strategy")
	return cmd
}

func printStrategies(p *printer, strategies []core.Strategy) {
	rows := [][]string{{"STRATEGY", "PLUGIN", "VERSION", "SUMMARY"}}
	for _, s := range strategies {
		summary := s.Summary
		if s.NotSetUp {
			summary = "not set up: " + summary
		} else if s.Error != "" {
			summary, _, _ = strings.Cut("failed: "+s.Error, "\n")
		}
		rows = append(rows, []string{title(s), cmp.Or(s.Name, "?"), cmp.Or(s.Version, "?"), summary})
	}
	p.table(rows)
}

func title(s core.Strategy) string {
	name := fmt.Sprintf("%s.%s", s.Kind, s.Strategy)
	if s.Default {
		name += " (default)"
	}
	if s.Remote {
		name += " (remote)"
	}
	return name
}

func (a *app) describeCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "describe [KIND.]NAME",
		Short:   "Show a strategy's method, source and parameters",
		Example: "  motjuste plugins describe paraphrase.lexical",
		Args:    cobra.ExactArgs(1),
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			s, err := bench.Describe(ctx, args[0])
			if err != nil {
				return err
			}
			if s.Error != "" && !s.NotSetUp {
				return errors.New(s.Error)
			}
			return show(s, asJSON, printStrategy)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printStrategy(p *printer, s core.Strategy) {
	p.linef("%s\n%s\n", p.bold(title(s)), s.Summary)
	rows := [][]string{{"plugin", s.Name + " " + s.Version}, {"accepts", strings.Trim(fmt.Sprint(s.Inputs), "[]")}}
	if len(s.Command) > 0 {
		rows = append(rows, []string{"command", strings.Join(s.Command, " ")})
	}
	if s.Citation != "" {
		rows = append(rows, []string{"citation", s.Citation})
	}
	p.table(rows)
	p.params("Parameters", s.Params, s.Values)
	p.params("Training settings (motjuste train --set KEY=VALUE)", s.TrainParams, nil)
}

func (p *printer) params(heading string, params []sdk.Param, values map[string]any) {
	if len(params) == 0 {
		return
	}
	p.linef("\n%s", p.bold(heading))
	var rows [][]string
	for _, param := range params {
		takes := string(param.Type)
		switch {
		case param.Kind != "":
			takes = fmt.Sprintf("%s strategy", param.Kind)
		case len(param.Choices) > 0:
			takes = strings.Join(param.Choices, "|")
		case param.Range != nil:
			takes += fmt.Sprintf(" from %.10g to %.10g", param.Range.Min, param.Range.Max)
		}
		rows = append(rows, []string{fmt.Sprintf("  %s = %#v", param.Name, cmp.Or(values[param.Name], param.Default)), takes, param.Summary})
	}
	p.table(rows)
}
