package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

func (a *app) trainCommand() *cobra.Command {
	var settings map[string]string
	var name string
	cmd := a.trainer(&cobra.Command{
		Use:     "train KIND.STRATEGY --corpus PATH... --out FILE",
		Short:   "Train a model on your own text",
		Long:    "Train a model on your own text. `motjuste plugins describe` lists a strategy's settings.",
		Example: "  motjuste train similarity.lsa --corpus books/ --out books.pack --set passage=150",
	}, 1, func(ctx context.Context, bench *core.Workbench, t core.Training, args []string) error {
		s, err := bench.Describe(ctx, args[0])
		if err != nil {
			return err
		}
		if name != "" && len(s.Command) > 0 {
			return usagef("--name is for built-in plugins; copy the table of %s in config.toml instead", args[0])
		}
		if err := config.CheckName(cmp.Or(name, s.Strategy)); err != nil {
			return usagef("--name: %v", err)
		}
		err = bench.TrainStrategy(ctx, args[0], t, settings)
		param, ok := s.TrainedParam()
		if !ok {
			return err
		}
		if out, _ := filepath.Abs(t.Out); err == nil && s.Values[param] == out && cmp.Or(name, s.Strategy) == s.Strategy {
			a.progress.finish()
			fmt.Fprintf(os.Stderr, "Wrote %s; %s.%s uses it already.\n", t.Out, s.Kind, s.Strategy)
			return nil
		}
		if name == "" && s.Kind == sdk.Similarity && len(s.Command) == 0 {
			name = spaceName(s.Name, strings.TrimSuffix(filepath.Base(t.Out), filepath.Ext(t.Out)))
		}
		return a.trained(err, t.Out, configTable(s, name, param), param)
	})
	cmd.Flags().StringToStringVar(&settings, "set", nil, "a training setting, as `KEY=VALUE`; may be repeated")
	cmd.Flags().StringVar(&name, "name", "", "the `NAME` of a new strategy to use the model; a similarity model is named after its file")
	cmd.AddCommand(a.trainNgramCommand(), a.trainTaggerCommand(), a.trainParserCommand(), a.trainTriplesCommand(), a.trainRelationCommand(), a.trainStyleCommand(), a.trainStarterCommand())
	return cmd
}

// spaceName names a similarity strategy after its plugin and file, so that it stands beside the starter model.
func spaceName(plugin, stem string) string {
	words := strings.FieldsFunc(strings.ToLower(stem), func(r rune) bool { return !text.IsAlphanumeric(r) })
	if words = slices.DeleteFunc(words, func(word string) bool { return word == plugin }); len(words) == 0 {
		words = []string{"own"}
	}
	return plugin + "-" + strings.Join(words, "-")
}

// configTable opens the table of s or, given another name, of a copy of s. It leaves out the parameter for the model.
func configTable(s core.Strategy, name, model string) string {
	key := cmp.Or(name, s.Strategy)
	if strings.ContainsFunc(key, func(r rune) bool { return r > unicode.MaxASCII || !text.IsAlphanumeric(r) && r != '-' && r != '_' }) {
		key = strconv.Quote(key)
	}
	heading := fmt.Sprintf("[%s.%s]", s.Kind, key)
	if name == "" || name == s.Strategy {
		return heading
	}
	values := map[string]any{"plugin": s.Name}
	for _, param := range s.Params {
		if value := s.Values[param.Name]; param.Name != model && value != param.Default {
			values[param.Name] = value
		}
	}
	lines, _ := toml.Marshal(values) // plain values cannot fail
	return heading + "\n" + strings.TrimSpace(string(lines))
}
