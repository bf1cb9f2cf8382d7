package experiment

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/sdk"
)

// Setup is all that decides a run's results, as facts that two machines can
// compare: files stand in it by their base names and SHA-256 digests.
type Setup map[string]string

func digest(value any) string {
	encoded, _ := json.Marshal(value)
	return fmt.Sprintf("%x", sha256.Sum256(encoded))
}

// scoring is equal for two runs whose rows can be compared: the same items, under the same settings.
func (s Setup) scoring() string {
	facts := maps.Clone(s)
	maps.DeleteFunc(facts, func(fact, _ string) bool { return fact != "items" && !strings.HasPrefix(fact, "setting ") })
	return digest(facts)
}

// inventory gathers a Setup. Files are hashed together at the end, each once.
type inventory struct {
	*plan
	facts     Setup
	files     map[string]string // fact to path
	rewritten string            // see trainingDigest
}

func (p *plan) setup(ctx context.Context, items []item) (Setup, error) {
	v := inventory{p, Setup{"motjuste": p.Version, "task": p.task.Name, "data": p.set.Name, "items": digest(items), "seed": fmt.Sprint(p.Seed)}, map[string]string{}, ""}
	v.facts["statistics"] = fmt.Sprintf("%+v", p.reportOptions().WithDefaults())
	if p.Folds > 0 {
		v.facts["folds"] = strconv.Itoa(p.Folds)
	}
	for i, path := range p.set.Files {
		v.file(fmt.Sprintf("data file %d", i+1), path)
	}
	for i, path := range p.Corpus {
		v.file(fmt.Sprintf("corpus %d", i+1), path)
	}
	if p.Words > 0 {
		v.facts["corpus words"] = strconv.Itoa(p.Words)
	}
	for key, value := range p.Training {
		v.facts["training "+key] = value
	}
	lexicon, err := p.LexiconPath(ctx)
	if err != nil {
		return nil, err
	}
	v.facts["lexicon"], v.files["lexicon"] = "", lexicon
	v.model(ctx, "analysis tagger", p.Config.Analysis.Tagger)
	given := v.params(ctx, "setting ", p.task.Settings, p.settings, nil)

	used := map[*system][]string{}
	for _, s := range p.systems {
		key := "system " + s.name
		if len(s.corpus) > len(p.Corpus) {
			v.file(key+" corpus", s.corpus[len(p.Corpus)])
		}
		switch {
		case s.imported:
			v.facts[key] = "outputs " + digest(s.fixed)
		case s.strategy == "":
		case p.task.Kind == eval.Lexicon:
			v.model(ctx, "analysis style", p.Config.Analysis.Style)
		case p.task.Kind == eval.Model:
			used[s] = given
		case p.task.Kind == eval.Tagger:
			used[s] = v.model(ctx, key, s.strategy)
		default:
			v.facts[key] = fmt.Sprintf("%s.%s", p.task.Kind, s.strategy)
			used[s] = v.strategy(ctx, p.task.Kind, s.strategy, nil)
			if p.task.Parses {
				used[s] = append(used[s], v.parser(ctx)...)
			}
		}
	}
	files, err := inspect(ctx, slices.Collect(maps.Values(v.files)))
	if err != nil {
		return nil, err
	}
	for fact, path := range v.files {
		v.facts[fact] = strings.TrimSpace(v.facts[fact] + " " + files[path].sha256)
	}
	if v.rewritten, err = p.trainingDigest(); err != nil {
		return nil, err
	}
	for s, facts := range used {
		v.credit(s, facts, files)
	}
	return v.facts, nil
}

// trainingDigest is that of the whole set in the form that trainers read, if it has one of its own.
func (p *plan) trainingDigest() (string, error) {
	if p.set.Training == nil {
		return "", nil
	}
	dir, err := os.MkdirTemp("", "motjuste-training-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	path, err := p.set.Training(dir, newAnswers(len(p.set.Items)).left(every))
	if err != nil {
		return "", err
	}
	sources, err := sourcesOf(path)
	if err != nil {
		return "", err
	}
	return sources[0].SHA256, nil
}

// credit names the models behind a system, and marks it if one of them learnt from the data.
func (v inventory) credit(s *system, facts []string, files map[string]inspected) {
	if s.retrains {
		// Its own model is replaced; those of the strategies that it uses are not.
		own := []string{"system " + s.name, fmt.Sprintf("%s.%s.%s", s.kind, s.base, s.modelParam), fmt.Sprintf("%s.%s knowledge", s.kind, s.base)}
		facts = slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return slices.Contains(own, fact) })
	}
	if s.retrains || s.kind == eval.Model {
		s.trained = slices.ContainsFunc(s.corpus, func(path string) bool { return v.hasSeen(files[path].parts, !s.thirdParty, files) })
	}
	for _, fact := range facts {
		file := files[v.files[fact]]
		name := v.facts[fact]
		if file.sha256 != "" {
			name = strings.TrimSuffix(name, " "+file.sha256) + "@" + short(file.sha256)
		}
		if !slices.Contains(s.models, name) {
			s.models = append(s.models, name)
		}
		s.trained = s.trained || v.hasSeen(file.sources, file.isPack, files)
	}
}

// hasSeen reports whether training on files with these digests shows a model any item.
// Our own trainers leave the held-out documents out, unless their corpus is too small to have any.
func (v inventory) hasSeen(digests []string, ownTrainer bool, files map[string]inspected) bool {
	if v.rewritten != "" && slices.Contains(digests, v.rewritten) {
		return true
	}
	shared := slices.DeleteFunc(slices.Clone(v.set.Files), func(path string) bool {
		return !slices.ContainsFunc(files[path].parts, func(part string) bool { return slices.Contains(digests, part) })
	})
	if len(shared) == 0 || !v.set.HeldOut || !ownTrainer {
		return len(shared) > 0
	}
	if texts, err := corpus.Open(shared...); err == nil {
		for doc, err := range texts.Documents() {
			if err == nil && doc.HeldOut {
				return false
			}
		}
	}
	return true
}

func (v inventory) file(fact, path string) { v.facts[fact], v.files[fact] = filepath.Base(path), path }

// model returns the fact that it adds. A model that cannot be had fails its strategy later, not the run now.
func (v inventory) model(ctx context.Context, fact, model string) []string {
	path, err := v.ModelPath(ctx, model)
	if err != nil {
		v.facts[fact] = model
		return nil
	}
	if v.file(fact, path); strings.HasPrefix(model, config.StarterPrefix) {
		v.facts[fact] = model
	}
	return []string{fact}
}

// strategy adds a strategy and those that it uses, and returns the facts that are their models.
func (v inventory) strategy(ctx context.Context, kind sdk.Kind, name string, callers []string) []string {
	key := fmt.Sprintf("%s.%s", kind, name)
	if slices.Contains(callers, key) {
		return nil
	}
	info, err := v.Host.Describe(ctx, kind, name)
	if v.facts[key] = strings.TrimSpace(info.Name + " " + info.Version); err != nil {
		v.facts[key] = "failed to start"
	} else if info.Nondeterministic {
		v.facts[key] += ", not deterministic"
	}
	base, _, _ := strings.Cut(name, " ") // a variant's name is its base's, then its changes
	if conf, err := v.Config.Strategy(kind, base); err == nil && len(conf.Command) > 0 {
		v.command(key, conf)
	}
	callers = append(callers, key)
	facts := v.params(ctx, key+".", info.Params, info.Values, callers)
	if info.Knowledge != "" && strings.HasPrefix(info.Model()+",", info.Knowledge+",") {
		v.facts[key+" knowledge"] = info.Knowledge
		facts = append(facts, key+" knowledge")
	}
	if kind == sdk.Choice { // any chooser may read these
		v.model(ctx, "analysis style", v.Config.Analysis.Style)
		v.model(ctx, "analysis relations", v.Config.Analysis.Relations)
	}
	if kind != sdk.ParseRank && info.Needs >= sdk.NeedsParse {
		v.facts["analysis parses"] = strconv.Itoa(v.Config.Analysis.Parses)
		facts = slices.Concat(facts, v.parser(ctx), v.strategy(ctx, sdk.ParseRank, v.Config.Default(sdk.ParseRank), callers))
	}
	return facts
}

func (v inventory) parser(ctx context.Context) []string {
	return v.model(ctx, "analysis parser", v.Config.Analysis.Parser)
}

// command hashes a third party's program and scripts. Other arguments may be secrets, so only their digest is kept.
func (v inventory) command(key string, conf *config.Strategy) {
	var others []string
	for i, arg := range conf.Command {
		path := filepath.Join(conf.Dir, arg)
		if program, err := exec.LookPath(arg); i == 0 && err == nil {
			path = program
		} else if filepath.IsAbs(arg) {
			path = arg
		}
		if isFile(path) {
			v.file(fmt.Sprintf("%s command %d", key, i+1), path)
		} else {
			others = append(others, arg)
		}
	}
	v.facts[key+" arguments"] = digest(others)
}

func (v inventory) params(ctx context.Context, prefix string, declared []sdk.Param, values sdk.Params, callers []string) (models []string) {
	for _, param := range declared {
		fact, text := prefix+param.Name, fmt.Sprint(values[param.Name])
		v.facts[fact] = text
		switch {
		case text == "":
		case param.Type == sdk.Strategy, param.Type == sdk.Strategies:
			for _, used := range param.Uses(values) {
				models = append(models, v.strategy(ctx, param.Kind, used, callers)...)
			}
		case param.Type == sdk.Model, param.Type == sdk.Path:
			models = append(models, v.model(ctx, fact, text)...)
		case param.Type == sdk.URL: // a user name, password or query may be a key
			if address, err := url.Parse(text); err == nil {
				v.facts[fact] = address.Scheme + "://" + address.Host + address.Path
			}
		}
	}
	return models
}
