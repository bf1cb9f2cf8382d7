package ontology

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/internal/textfile"
)

const contentHeader = "wnver::"

// ReadContent reads a file of WordNet::Similarity, such as NLTK's ic-brown.dat. After a line that starts
// with "wnver::", each has an offset, n or v, and the uses of that concept and all below it: "1740n 128767 ROOT".
// An error gives name and the line.
func (o *Ontology) ReadContent(r io.Reader, name string) (*Content, error) {
	find, fields := o.offsetFinder(), []string(nil)
	subsumed := make([]float64, o.Len())
	var totals [len(PartsOfSpeech)]float64
	for line, err := range textfile.Lines(r, name, 1<<10) {
		if err != nil {
			return nil, err
		}
		fields = slices.AppendSeq(fields[:0], strings.FieldsSeq(strings.ToLower(line.Text)))
		if len(fields) == 0 || strings.HasPrefix(fields[0], contentHeader) {
			continue
		}
		letter := len(fields[0]) - 1
		offset, err := strconv.Atoi(fields[0][:letter])
		count, root := math.NaN(), len(fields) == 3 && fields[2] == "root"
		if err == nil && (len(fields) == 2 || root) {
			count, err = strconv.ParseFloat(fields[1], 64)
		}
		if err != nil || !(0 <= count && count <= 1e18) {
			return nil, fmt.Errorf("%s:%d: expected an offset with n or v and a count, as in \"1930n 859272\"; "+
				"give a file like NLTK's ic-brown.dat, or a model from motjuste train", name, line.Number)
		}
		id, ok := find(POS(strings.IndexByte("nv", fields[0][letter])), offset)
		if !ok {
			return nil, fmt.Errorf("%s:%d: the lexicon has no concept %s; the file and lexicon.source must be of the same "+
				"build of WordNet, and NLTK's files are of Princeton's 3.0", name, line.Number, fields[0])
		}
		if subsumed[id] = count; root {
			totals[o.POS(id)] += count
		}
	}
	for id, count := range subsumed {
		if pos := o.POS(ID(id)); count > totals[pos] {
			return nil, fmt.Errorf("%s: the %s %d has more uses than all that are marked ROOT; get a whole copy of the file", name, pos, o.Offset(ID(id)))
		}
	}
	if totals[Noun]+totals[Verb] == 0 {
		return nil, fmt.Errorf("%s has no counts; give a file like NLTK's ic-brown.dat, or a model from motjuste train", name)
	}
	return o.contentOf(subsumed, totals), nil
}

// offsetFinder is quickest when asked in rising order, as the files are.
func (o *Ontology) offsetFinder() func(pos POS, offset int) (ID, bool) {
	order := func(id ID, pos POS, offset int) int {
		return cmp.Or(cmp.Compare(o.POS(id), pos), cmp.Compare(o.Offset(id), offset))
	}
	ids := make([]ID, 0, o.Len())
	for id := range ID(o.Len()) {
		if o.Offset(id) != 0 {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b ID) int { return order(a, o.POS(b), o.Offset(b)) })
	at := 0
	return func(pos POS, offset int) (ID, bool) {
		if at++; at >= len(ids) || order(ids[at], pos, offset) != 0 {
			var found bool
			if at, found = sort.Find(len(ids), func(i int) int { return -order(ids[i], pos, offset) }); !found {
				return 0, false
			}
		}
		return ids[at], true
	}
}
