package core

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

// Sense is one meaning of an entry.
type Sense struct {
	Key       string              `json:"key"`
	Count     int                 `json:"count"` // in WordNet's sense-tagged texts
	Gloss     string              `json:"gloss"`
	Examples  []string            `json:"examples"`
	Synonyms  []string            `json:"synonyms"`
	Labels    []string            `json:"labels"`
	Frames    []string            `json:"frames"`
	Hypernyms []string            `json:"hypernyms"` // every concept above it, nearest first
	Relations map[string][]string `json:"relations"`

	Taxonomy   []Kindred              `json:"taxonomy"`              // nearest first
	BasicLevel *BasicLevel            `json:"basic_level,omitempty"` // adjectives and adverbs have none
	Style      map[string]style.Value `json:"style"`                 // by scale, and "offensiveness"
	Genre      style.Home             `json:"genre"`
	Dialect    Dialect                `json:"dialect"`
	Cluster    Cluster                `json:"cluster"`
}

// Kindred is a broader concept, and whether the sense is a kind of it.
type Kindred struct {
	Word string `json:"word"`
	taxonomy.Verdict
}

// BasicLevel is where a sense stands to the level at which things are ordinarily named.
type BasicLevel struct {
	Position   taxonomy.Position `json:"position"`
	Word       string            `json:"word,omitempty"` // at that level, unless the sense is above it
	Confidence float64           `json:"confidence"`
}

// Dialect is where a sense's word is used, and how it is spelt there.
type Dialect struct {
	Only      string            `json:"only,omitempty"`      // "us" or "gb"
	Spellings map[string]string `json:"spellings,omitempty"` // by dialect, where they differ
}

// Cluster is the near-synonyms of a sense, itself among them.
type Cluster struct {
	Source  string          `json:"source"` // "written" or "derived"
	Core    string          `json:"core"`   // the definition of what they share
	Members []ClusterMember `json:"members"`
}

// ClusterMember is one near-synonym.
type ClusterMember struct {
	Word    string   `json:"word"`
	Key     string   `json:"key"`
	Nuances []string `json:"nuances"` // what sets it apart from a plain word for the core
}

func (d *dictionary) sense(s lexicon.Sense) Sense {
	lex, concepts, id := d.lex, d.lex.Ontology(), d.lex.Concept(s)
	frames, _ := cluster.Frames(lex, s)
	profile := d.styles.Of(s)
	sense := Sense{
		Key: strings.Clone(lex.Key(s)), Count: lex.Count(s), Gloss: d.gloss(id),
		Examples:  generic.Map(concepts.Examples(id), strings.Clone),
		Synonyms:  generic.Map(slices.DeleteFunc(slices.Clone(lex.Members(id)), func(other lexicon.Sense) bool { return other == s }), d.lemma),
		Labels:    orEmpty(lex.Labels(s).Names()),
		Frames:    generic.Map(frames.Numbers(), lexicon.FrameText),
		Hypernyms: generic.Map(concepts.Closure(id, ontology.Hypernym, ontology.InstanceHypernym), d.name),
		Relations: d.relations(s),
		Taxonomy: generic.Map(d.taxonomy.Broader(id), func(broader ontology.ID) Kindred {
			verdict, _ := d.taxonomy.KindOf(id, broader)
			verdict.Reason = strings.Clone(verdict.Reason)
			return Kindred{d.name(broader), verdict}
		}),
		Style:   map[string]style.Value{"offensiveness": profile.Offensiveness},
		Genre:   profile.Genre,
		Dialect: d.dialect(s),
		Cluster: d.cluster(s),
	}
	for scale := range style.Scales {
		sense.Style[scale.String()] = profile.Scales[scale]
	}
	if level := d.taxonomy.Level(id); level.Position != "" {
		sense.BasicLevel = &BasicLevel{Position: level.Position, Confidence: level.Confidence}
		if level.Position != taxonomy.Above {
			sense.BasicLevel.Word = d.name(level.Basic)
		}
	}
	return sense
}

func (d *dictionary) relations(s lexicon.Sense) map[string][]string {
	relations := map[string][]string{}
	relate := func(relation ontology.Relation, word string) {
		if words := relations[relation.String()]; !slices.Contains(words, word) {
			relations[relation.String()] = append(words, word)
		}
	}
	for _, link := range d.lex.Ontology().Links(d.lex.Concept(s)) {
		relate(link.Relation, d.name(link.Target))
	}
	for _, link := range d.lex.SenseLinks(s) {
		relate(link.Relation, d.lemma(link.Target))
	}
	return relations
}

func (d *dictionary) dialect(s lexicon.Sense) Dialect {
	found := Dialect{Only: string(d.dialects.Of(s))}
	if us, gb := d.dialects.Respell(d.lemma(s), dialect.US), d.dialects.Respell(d.lemma(s), dialect.GB); us != gb {
		found.Spellings = map[string]string{string(dialect.US): us, string(dialect.GB): gb}
	}
	return found
}

func (d *dictionary) cluster(s lexicon.Sense) Cluster {
	c := cluster.Of(d.lex, s)
	return Cluster{clusterSource(c.Written), d.gloss(c.Core), generic.Map(c.Members, func(member lexicon.Sense) ClusterMember {
		marks := slices.Concat(d.judge.Compare(d.judge.Portray(member, c.Core), d.judge.Plain(c.Core)), cluster.Combinations(d.lex, member))
		return ClusterMember{d.lemma(member), strings.Clone(d.lex.Key(member)), generic.Map(marks, cluster.Difference.Brief)}
	})}
}
