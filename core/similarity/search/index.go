// Package search finds the documents of a collection that suit a query.
//
// The baseline is the cosine of tf-idf vectors over stems, each weighed
// (1 + ln count) × ln((passages + 1) / passages that have it). A strategy that gives
// vectors ranks by their cosine, as in Deerwester, Dumais, Furnas, Landauer and Harshman
// (1990), with a share for tf-idf that grows with what the query's vector misses. Any
// other strategy reranks the best of tf-idf. Expansion is Rocchio's (1971) feedback
// from the best passages. A long document is cut into passages, and scores as its best one.
package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/parallel"
)

// maxBytes is the most text in a collection.
const maxBytes = 1 << 30

const (
	passageBytes = 3000 // about 450 words
	chunk        = 4096 // passages that are worked on at once
)

func tooLarge(limit int) error {
	return fmt.Errorf("the collection is larger than the limit of %d MiB of text; split it", limit>>20)
}

// Document is one text of a collection.
type Document struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Text  string `json:"text"`
}

// Index is a collection with the places of its words. It is safe for concurrent use.
type Index struct {
	file        *pack.File // nil unless it was opened
	digest      uint64     // of the passages
	ids, titles pack.Texts // of each document
	passages    pack.Texts
	owners      []uint32 // the document of each passage
	stems       pack.Strings
	starts      []uint32 // where each stem's postings start, and where the last end
	postings    []posting
}

// posting is a stem's part of a passage's unit vector.
type posting struct {
	Passage uint32
	Weight  float32
}

// Build indexes documents. One without an ID goes by its number from 1.
func Build(ctx context.Context, documents []Document) (*Index, error) {
	x, digest, size := &Index{}, xxhash.New(), 0
	var ids, titles, passages []string
	for i, doc := range documents {
		if size += len(doc.Title) + len(doc.Text); size > maxBytes {
			return nil, tooLarge(maxBytes)
		}
		if doc.ID == "" {
			doc.ID = fmt.Sprint(i + 1)
		}
		ids, titles = append(ids, doc.ID), append(titles, doc.Title)
		if !strings.HasPrefix(doc.Text, doc.Title) {
			doc.Text = doc.Title + "\n\n" + doc.Text
		}
		for _, passage := range cut(doc.Text) {
			passages, x.owners = append(passages, passage), append(x.owners, uint32(i))
			_, _ = digest.WriteString(passage)
			_, _ = digest.WriteString("\x00")
		}
	}
	if len(passages) == 0 {
		return nil, errors.New("the collection has no text")
	}
	x.digest, x.ids, x.titles, x.passages = digest.Sum64(), pack.NewTexts(ids), pack.NewTexts(titles), pack.NewTexts(passages)
	share := min(max(len(passages)/runtime.GOMAXPROCS(0)+1, chunk/4), 4*chunk) // each share stems its words anew
	chunks, err := parallel.Map(ctx, slices.Collect(slices.Chunk(passages, share)), count)
	if err != nil {
		return nil, err
	}
	x.invert(chunks)
	return x, nil
}

// cut divides a text into passages of about equal length, at the end of a sentence where it can.
func cut(s string) (passages []string) {
	for s = strings.TrimSpace(s); len(s) > passageBytes; {
		end := len(s) / ((len(s) + passageBytes - 1) / passageBytes)
		for back := 1; back < utf8.UTFMax && !utf8.RuneStart(s[end]); back++ {
			end--
		}
		for _, mark := range []string{"\n\n", ". ", "\n", " "} {
			if at := strings.LastIndex(s[:end], mark); at > end*3/4 {
				end = at + len(mark)
				break
			}
		}
		passages, s = append(passages, strings.TrimSpace(s[:end])), strings.TrimSpace(s[end:])
	}
	if s != "" {
		passages = append(passages, s)
	}
	return passages
}

func (x *Index) postingsOf(stem int) []posting { return x.postings[x.starts[stem]:x.starts[stem+1]] }

func (x *Index) idf(stem int) float32 {
	return float32(math.Log(float64(x.Passages()+1) / float64(x.starts[stem+1]-x.starts[stem])))
}

func logCount(n int) float32 {
	if n == 1 {
		return 1
	}
	return 1 + float32(math.Log(float64(n)))
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Documents is the number of documents.
func (x *Index) Documents() int { return x.ids.Len() }

// Passages is the number of passages that they were cut into.
func (x *Index) Passages() int { return len(x.owners) }

// Digest differs between collections whose passages do.
func (x *Index) Digest() uint64 { return x.digest }
