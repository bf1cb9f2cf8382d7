package main

import (
	"context"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/scaffold"
)

func (a *app) newCommand() *cobra.Command {
	var plugin scaffold.Plugin
	cmd := &cobra.Command{
		Use:     "new DIR --kind KIND",
		Short:   "Write a small working plugin, with its test, config and SDK",
		Example: "  motjuste plugins new mine --kind choice --lang python",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := plugin.Check(); err != nil {
				return usageError{err}
			}
			dir, err := filepath.Abs(args[0])
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("name") {
				plugin.Name = filepath.Base(dir)
			}
			if err := motjuste.CheckNewName(plugin); err != nil {
				return usagef("cannot call the plugin %q: %w; choose another folder, or give it a --name", plugin.Name, err)
			}
			if err := motjuste.NewPlugin(args[0], plugin); err != nil {
				return err
			}
			return show(plugin, false, func(p *printer, plugin scaffold.Plugin) { printSteps(p, plugin, args[0]) })
		},
	}
	cmd.Flags().StringVar((*string)(&plugin.Kind), "kind", "", "the `KIND` of strategy: choice, paraphrase, similarity or parserank")
	cmd.Flags().StringVar((*string)(&plugin.Language), "lang", string(scaffold.Go), "its `LANGUAGE`: go or python")
	cmd.Flags().StringVar(&plugin.Name, "name", "", "the strategy's `NAME` (default: the folder's)")
	_ = cmd.MarkFlagRequired("kind")
	return cmd
}

func printSteps(p *printer, plugin scaffold.Plugin, dir string) {
	p.linef("Wrote %s.%s in %s. Its README.md has these steps too.", plugin.Kind, plugin.Name, dir)
	steps := plugin.Steps()
	if filepath.Clean(dir) != "." {
		steps[0].Commands = append([]string{"cd " + shellWord(dir)}, steps[0].Commands...)
	}
	for _, step := range steps {
		p.linef("\n%s:\n  %s", step.Purpose, strings.Join(step.Commands, "\n  "))
	}
}

// shellWord quotes a path, if the system's shell needs that.
func shellWord(path string) string {
	switch {
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	case regexp.MustCompile(`^[\pL\pN_./-]+$`).MatchString(path):
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

func (a *app) addCommand() *cobra.Command {
	return a.editCommand("add", "Put the strategies of a plugin's folder in your config", config.Editor.Add)
}

func (a *app) removeCommand() *cobra.Command {
	return a.editCommand("remove", "Take the strategies of a plugin's folder out of your config", config.Editor.Remove)
}

func (a *app) editCommand(verb, short string, edit func(config.Editor, context.Context, string) ([]config.Change, error)) *cobra.Command {
	return &cobra.Command{
		Use:     verb + " DIR",
		Short:   short,
		Example: "  motjuste plugins " + verb + " mine",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			editor, err := motjuste.UserConfig()
			if err != nil {
				return err
			}
			changes, err := edit(editor, cmd.Context(), args[0])
			if err != nil {
				return err
			}
			return show(changes, false, func(p *printer, changes []config.Change) {
				if len(changes) == 0 {
					p.linef("Nothing in %s was added from %s.", editor.File, args[0])
				}
				for _, change := range changes {
					p.linef(outcomeFormat(change.Outcome), change.Table, editor.File)
				}
			})
		},
	}
}

// outcomeFormat words an outcome, given a table and a file.
func outcomeFormat(outcome config.Outcome) string {
	switch outcome {
	case config.Added:
		return "Added %s to %s."
	case config.Present:
		return "%s is already in %s."
	case config.Differs:
		return "%s is already in %s, with other settings, which stay. To take the folder's, remove it and add it again."
	case config.NotAStrategy:
		return "Did not copy [%s], which defines no strategy, to %s."
	}
	return "Removed %s from %s."
}
