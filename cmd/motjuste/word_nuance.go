package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
)

func printTaxonomy(p *printer, sense core.Sense) {
	const exceptionsShown = 3
	var kinds, others []string
	for _, broader := range sense.Taxonomy {
		if broader.Kind {
			kinds = append(kinds, broader.Word)
		} else if len(others) < exceptionsShown {
			others = append(others, fmt.Sprintf("%s (%s)", broader.Word, broader.Trait))
		}
	}
	if len(kinds) > 1 && slices.Equal(kinds, sense.Hypernyms) {
		kinds = []string{"each of those"}
	}
	p.detail("a kind of", kinds, " < ")
	p.detail("not a kind of", others, ", ")
	if level := sense.BasicLevel; level != nil {
		where := map[taxonomy.Position]string{taxonomy.Above: "further down", taxonomy.At: "here", taxonomy.Below: level.Word}[level.Position]
		p.detail("basic level", []string{fmt.Sprintf("%s %s", where, p.faint(fmt.Sprintf("(confidence %.2f)", level.Confidence)))}, "")
	}
}

// printStyle leaves out the values at which a word is plain; the JSON has them all.
func printStyle(p *printer, sense core.Sense) {
	var marks []string
	mark := func(text string, source style.Source, confidence float64) {
		marks = append(marks, text+" "+p.faint(fmt.Sprintf("(%s, %.2f)", source, confidence)))
	}
	graded := func(name string, least float64) {
		if v := sense.Style[name]; math.Abs(v.Value) >= least || v.Source == style.Written {
			mark(fmt.Sprintf("%s %.1f", name, v.Value), v.Source, v.Confidence)
		}
	}
	for scale := range style.Scales {
		graded(scale.String(), 0.5)
	}
	graded("offensiveness", style.OffensiveFrom/2)
	if genre := sense.Genre; genre.Name != style.General {
		mark("genre "+genre.Name, genre.Source, genre.Confidence)
	}
	if len(marks) == 0 {
		marks = []string{"plain"}
	}
	p.detail("style", marks, ", ")

	var regional []string
	if only := dialect.Dialect(sense.Dialect.Only); only != dialect.Any {
		regional = append(regional, only.Name())
	}
	if spellings := sense.Dialect.Spellings; spellings != nil {
		regional = append(regional, fmt.Sprintf("spelt %s in US, %s in GB", spellings[string(dialect.US)], spellings[string(dialect.GB)]))
	}
	p.detail("dialect", regional, "; ")
}

// printCluster gives a written cluster in full, and only the words of a derived one.
func printCluster(p *printer, c core.Cluster) {
	var words []string
	for _, member := range c.Members {
		words = append(words, member.Word)
	}
	if c.Source != "written" {
		if len(words) > 1 {
			p.detail("cluster (derived)", words, ", ")
		}
		return
	}
	p.detail("cluster (written)", []string{c.Core}, "")
	for _, member := range c.Members {
		p.linef("       %s", strings.TrimSpace(p.bold(member.Word)+" "+strings.Join(member.Nuances, "; ")))
	}
}

func printContrast(p *printer, c core.Contrast) {
	switch {
	case len(c.Unknown) > 0:
		p.linef("%s: not in the lexicon", strings.Join(c.Unknown, ", "))
		return
	case len(c.Senses) == 0:
		p.linef("%s and %s are not near-synonyms in any sense; \"motjuste similarity relation\" says how they are related", c.A, c.B)
		return
	}
	p.linef("%s and %s: %s", p.bold(c.A), p.bold(c.B), c.Core)
	p.linef("  %s", p.faint(fmt.Sprintf("%s, in a %s cluster", strings.Join(c.Senses, " and "), c.Source)))
	for _, d := range c.Differences {
		p.linef("  %s %s %s", p.faint(fmt.Sprintf("%-17s", d.Kind)), d.Word, d.Claim)
	}
	if len(c.Differences) == 0 {
		p.linef("  no difference is known")
	}
}
