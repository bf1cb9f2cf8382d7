package main

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

const repository = "../.."

// page is what can be tested in a page of the manual.
type page struct {
	path    string
	anchors []string
	links   []string
	spans   []string // code within a line
	blocks  []codeBlock
}

type codeBlock struct {
	place    string // file and line
	language string
	code     string
	saveAs   string // the file that the paragraph above tells the reader to put it in
}

func manual(t *testing.T) (pages []page) {
	t.Helper()
	for _, pattern := range []string{"*.md", "docs/*.md", "plugins/python/README.md"} {
		paths, _ := filepath.Glob(filepath.Join(repository, pattern))
		if len(paths) == 0 {
			t.Fatalf("no page is called %s", pattern)
		}
		for _, path := range paths {
			pages = append(pages, readPage(t, path))
		}
	}
	return pages
}

func (p page) name() string { return strings.TrimPrefix(filepath.ToSlash(p.path), repository+"/") }

func readPage(t *testing.T, path string) page {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	p := page{path: path}
	saveAs := regexp.MustCompile("[Ss]ave\\s+this\\s+as\\s+`([^`]+)`")
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			p.addAnchor(plainText(node, source))
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.CodeSpan:
			p.spans = append(p.spans, plainText(node, source))
		case *ast.FencedCodeBlock:
			line := 1 + bytes.Count(source[:node.Pos()], []byte("\n"))
			block := codeBlock{
				place:    fmt.Sprintf("%s:%d", p.name(), line),
				language: string(node.Language(source)),
				code:     string(node.Lines().Value(source)),
			}
			if above, ok := node.PreviousSibling().(*ast.Paragraph); ok {
				if file := saveAs.FindSubmatch(above.Lines().Value(source)); file != nil {
					block.saveAs = string(file[1])
				}
			}
			p.blocks = append(p.blocks, block)
		}
		return ast.WalkContinue, nil
	})
	return p
}

func plainText(node ast.Node, source []byte) (plain string) {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		plain += plainText(child, source)
	}
	return plain
}

// addAnchor names a heading as GitHub does.
func (p *page) addAnchor(heading string) {
	name := regexp.MustCompile(`[^\pL\pN_ -]`).ReplaceAllString(strings.ToLower(heading), "")
	name = strings.ReplaceAll(name, " ", "-")
	anchor := name
	for n := 1; slices.Contains(p.anchors, anchor); n++ {
		anchor = fmt.Sprintf("%s-%d", name, n)
	}
	p.anchors = append(p.anchors, anchor)
}

func TestManualLinksResolve(t *testing.T) {
	pages := manual(t)
	anchors := map[string][]string{}
	for _, p := range pages {
		anchors[p.path] = p.anchors
	}
	inReadme := map[string]bool{}
	for _, p := range pages {
		for _, link := range p.links {
			address, err := url.Parse(link)
			if err != nil {
				t.Errorf("%s: %v", p.name(), err)
			}
			if err != nil || address.IsAbs() {
				continue
			}
			target := p.path
			if address.Path != "" {
				target = filepath.Join(filepath.Dir(p.path), address.Path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %s is no file", p.name(), link)
			} else if address.Fragment != "" && !slices.Contains(anchors[target], address.Fragment) {
				t.Errorf("%s: %s is no heading; there are %q", p.name(), link, anchors[target])
			}
			if p.name() == "README.md" {
				inReadme[target] = true
			}
		}
	}
	for _, p := range pages {
		if strings.HasPrefix(p.name(), "docs/") && !inReadme[p.path] {
			t.Errorf("README.md does not link to %s", p.name())
		}
	}
}
