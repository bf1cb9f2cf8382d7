package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/eval/tasks"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/scaffold"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/cluster"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/generic"
)

// addCompletion adds the command that prints each shell's script, and the names that cobra cannot know.
func (a *app) addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	find := func(path string) *cobra.Command {
		cmd, _, _ := root.Find(strings.Fields(path))
		return cmd
	}
	for shell, example := range map[string]string{
		"bash":       "source <(motjuste completion bash)",
		"zsh":        "source <(motjuste completion zsh)",
		"fish":       "motjuste completion fish | source",
		"powershell": "motjuste completion powershell | Out-String | Invoke-Expression",
	} {
		find("completion " + shell).Example = "  " + example
	}
	holdOnly(find("completion"))

	for path, kind := range map[string]sdk.Kind{
		"paraphrase": sdk.Paraphrase, "generate": sdk.Paraphrase, "choose": sdk.Choice, "parse": sdk.ParseRank, "similarity": sdk.Similarity,
	} {
		cmd := find(path)
		for _, cmd := range append([]*cobra.Command{cmd}, cmd.Commands()...) {
			completeFlag(cmd, "with", func() []string { return a.strategyNames(kind) })
		}
	}
	completeFlag(find("topics"), "with", a.fullStrategyNames)
	for flag, values := range flagValues() {
		path, name, _ := strings.Cut(flag, " --")
		completeFlag(find(path), name, func() []string { return values })
	}
	for _, task := range tasks.All() {
		a.completeTask(find("eval "+task.Name), task)
	}
	for _, path := range []string{"plugins describe", "plugins check", "train"} {
		find(path).ValidArgsFunction = firstArgument(a.fullStrategyNames)
	}
	find("data list").ValidArgsFunction = firstArgument(setNames)
	find("data fetch").ValidArgsFunction = func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return matchSets(append(setNames(), "all"), typed), cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *app) completeTask(cmd *cobra.Command, task eval.Task) {
	completeFlag(cmd, "with", func() []string { return slices.Concat(task.OwnSystems(), a.strategyNames(task.Kind)) })
	completeFlag(cmd, "format", report.Formats)
	completeFlag(cmd, "test", report.Tests)
	_ = cmd.RegisterFlagCompletionFunc("data", func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return matchSets(task.Data, typed), cobra.ShellCompDirectiveDefault // with no match, the shell offers files
	})
}

// completeFlag offers names for a flag, if the command has it. In a list it completes the last name.
func completeFlag(cmd *cobra.Command, name string, names func() []string) {
	flag := cmd.Flags().Lookup(name)
	if flag == nil {
		return
	}
	_ = cmd.RegisterFlagCompletionFunc(name, func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		given := typed[:strings.LastIndex(typed, ",")+1]
		var offers []string
		for _, name := range names() {
			if !slices.Contains(strings.Split(given, ","), name) {
				offers = append(offers, given+name)
			}
		}
		if name == "with" && flag.Value.Type() == "stringSlice" {
			offers = append(offers, "all")
		}
		return matching(offers, typed), cobra.ShellCompDirectiveNoFileComp
	})
}

func firstArgument(names func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return matching(names(), typed), cobra.ShellCompDirectiveNoFileComp
	}
}

func matching(names []string, typed string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, typed) })
}

// matchSets offers data sets or, after a colon, the splits of one.
func matchSets(names []string, typed string) []string {
	if name, _, colon := strings.Cut(typed, ":"); colon {
		set, _, _ := data.Find(name)
		names = nil
		for _, split := range set.Splits {
			names = append(names, name+":"+split.Name)
		}
	}
	return matching(names, typed)
}

func setNames() (names []string) {
	for _, set := range data.Sets() {
		names = append(names, set.Name)
	}
	return names
}

// flagValues lists what the flags take that have only a few values.
func flagValues() map[string][]string {
	diagrams, relations := []string{"dot", "json"}, make([]string, relation.Kinds)
	for kind := range relations {
		relations[kind] = relation.Kind(kind).String()
	}
	return map[string][]string{
		"count terms --documents":         {string(corpus.Files), string(corpus.Paragraphs), string(corpus.Lines)},
		"generate --diagram":              diagrams,
		"paraphrase --diagram":            diagrams,
		"plugins new --kind":              generic.Map(sdk.Kinds(), func(kind sdk.Kind) string { return string(kind) }),
		"plugins new --lang":              {string(scaffold.Go), string(scaffold.Python)},
		"runs show --format":              report.Formats(),
		"runs show --test":                report.Tests(),
		"similarity cloze --method":       {"blend", "total"},
		"similarity coherence --by":       {"sentence", "paragraph"},
		"similarity neighbours --only":    relations,
		"similarity neighbours --without": relations,
		"similarity sort --linkage":       cluster.Linkages(),
		"train starter --only":            starter.Names(),
	}
}

// strategyNames reads only the configuration: pressing Tab must start no plugin and download nothing.
func (a *app) strategyNames(kind sdk.Kind) (names []string) {
	bench, err := motjuste.Open(core.Options{ConfigFiles: a.configFiles})
	if err != nil {
		return nil // the command will say why
	}
	defer bench.Close()
	for _, s := range bench.Lab().Config.Strategies(kind) {
		names = append(names, s.Name)
	}
	return names
}

func (a *app) fullStrategyNames() (names []string) {
	for _, kind := range sdk.Kinds() {
		for _, name := range a.strategyNames(kind) {
			names = append(names, string(kind)+"."+name)
		}
	}
	return names
}
