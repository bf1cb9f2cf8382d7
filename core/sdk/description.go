package sdk

import "github.com/motjuste/motjuste/core/lang/text"

// Kind is the question that a strategy answers.
type Kind string

// The four kinds of strategy.
const (
	Choice     Kind = "choice"
	Paraphrase Kind = "paraphrase"
	Similarity Kind = "similarity"
	ParseRank  Kind = "parserank"
)

// Kinds lists every kind.
func Kinds() []Kind { return []Kind{Choice, Paraphrase, Similarity, ParseRank} }

// The analysis that a plugin can ask for in Description.Needs.
const (
	NeedsText   = text.Raw
	NeedsTokens = text.Tokens
	NeedsTags   = text.Tags
	NeedsParse  = text.OneParse
	NeedsParses = text.Parses
)

// Input is a sort of item that a plugin accepts.
type Input string

// The sorts of input.
const (
	InputText Input = "text"
	InputWord Input = "word" // with no sentence around it

	InputGraph Input = "graph" // a meaning in PENMAN notation
	InputTree  Input = "tree"  // an unordered dependency tree in CoNLL-U
)

// Description is what a plugin says about itself. Validation and help come from it.
type Description struct {
	Name             string     `json:"name"`
	Kind             Kind       `json:"kind"` // set by the plugin's constructor
	Version          string     `json:"version"`
	Summary          string     `json:"summary"`
	Citation         string     `json:"citation,omitempty"`
	Inputs           []Input    `json:"inputs"`
	Needs            text.Level `json:"needs"`
	Params           []Param    `json:"params"`
	Trains           bool       `json:"trains"`                 // set by WithTraining
	TrainParams      []Param    `json:"train_params,omitempty"` // set by WithTraining
	Nondeterministic bool       `json:"nondeterministic,omitempty"`
	Remote           bool       `json:"remote,omitempty"`    // sends text to another machine
	Embeds           bool       `json:"embeds,omitempty"`    // its Comparer is an Embedder too
	Knowledge        string     `json:"knowledge,omitempty"` // what its answers rest on when no Model or Path is set, such as "WordNet glosses"
}

// TrainedParam names the parameter that takes what the plugin trains: its first of type Model.
func (d Description) TrainedParam() (name string, ok bool) {
	for _, param := range d.Params {
		if param.Type == Model && d.Trains {
			return param.Name, true
		}
	}
	return "", false
}

// ParamType says which values a parameter takes.
type ParamType string

// The types of parameter. Path, URL and Model are set only in a config file.
const (
	Bool       ParamType = "bool"
	Int        ParamType = "int"
	Float      ParamType = "float"
	String     ParamType = "string"
	Strategy   ParamType = "strategy"   // the name of another strategy, of Param.Kind; "default" for that kind's default
	Strategies ParamType = "strategies" // a list of them, which may be empty; its Default is their names joined by commas
	Path       ParamType = "path"       // relative to the config file; the plugin sees it absolute
	URL        ParamType = "url"
	Model      ParamType = "model" // a Path, or "starter:NAME" for a starter model
)

// Param declares one parameter.
type Param struct {
	Name    string    `json:"name"`
	Type    ParamType `json:"type"`
	Default any       `json:"default"` // bool, int, float64 or string; nil when the config must set it
	Summary string    `json:"summary"`
	Kind    Kind      `json:"kind,omitempty"`    // of a Strategy or Strategies
	Choices []string  `json:"choices,omitempty"` // of a String, when limited
	Range   *Range    `json:"range,omitempty"`   // of an Int or Float, when limited
	// Optional lets a Strategy, Path, URL or Model be "", for none. A Default of "" does too.
	Optional bool `json:"optional,omitempty"`
	// ConfigOnly keeps requests and stored runs from setting it, as holds for every Path, URL and Model.
	ConfigOnly bool `json:"config_only,omitempty"`
}

// Uses returns the names of the strategies that the parameter names, given its value among values.
func (p Param) Uses(values Params) []string {
	if _, set := values[p.Name].(string); !set || p.Type != Strategy && p.Type != Strategies {
		return nil
	}
	return values.Strings(p.Name)
}

// Range bounds a number, ends included.
type Range struct {
	Min float64 `json:"min"`
	Max float64 `json:"max"`
}
