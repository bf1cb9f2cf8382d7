package entries

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/model/derived"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/ragged"
	"github.com/motjuste/motjuste/lexicon"
)

const verbNetRemedy = "set verbnet to a folder of VerbNet 3.4's XML files, or leave it empty and run `motjuste data fetch verbnet`"

// verbNetFiles lists the class files, each with a stamp for the cache's key. That none was fetched is no error.
func verbNetFiles(opts Options) (paths, stamps []string, err error) {
	// The cache is a folder of the home, as the data sets are.
	dir := cmp.Or(opts.VerbNet, filepath.Join(data.Library{Home: filepath.Dir(opts.Cache)}.Folder(), "verbnet"))
	files, err := os.ReadDir(filepath.Join(dir, "verbnet3.4"))
	if err == nil {
		dir = filepath.Join(dir, "verbnet3.4")
	} else if files, err = os.ReadDir(dir); err != nil && opts.VerbNet != "" {
		return nil, nil, fmt.Errorf("cannot read VerbNet: %w; %s", err, verbNetRemedy)
	}
	for _, file := range files {
		if path := filepath.Join(dir, file.Name()); strings.EqualFold(filepath.Ext(path), ".xml") && !strings.HasPrefix(file.Name(), ".") {
			stamp, err := derived.Stamp(path)
			if err != nil {
				return nil, nil, fmt.Errorf("cannot read VerbNet: %w; %s", err, verbNetRemedy)
			}
			paths, stamps = append(paths, path), append(stamps, stamp)
		}
	}
	if len(paths) == 0 && opts.VerbNet != "" {
		return nil, nil, fmt.Errorf("%s holds no XML files; %s", dir, verbNetRemedy)
	}
	return paths, stamps, nil
}

type verbClass struct {
	ID      string `xml:"ID,attr"`
	Members []struct {
		Keys string `xml:"wn,attr"`
	} `xml:"MEMBERS>MEMBER"`
	Frames []struct {
		Syntax struct {
			Items []constituent `xml:",any"`
		} `xml:"SYNTAX"`
	} `xml:"FRAMES>FRAME"`
	Subclasses []verbClass `xml:"SUBCLASSES>VNSUBCLASS"`
}

type constituent struct {
	XMLName xml.Name
	Value   string        `xml:"value,attr"`
	Shapes  []restriction `xml:"SYNRESTRS>SYNRESTR"`
	Kinds   []restriction `xml:"SELRESTRS>SELRESTR"`
}

type restriction struct {
	Value string `xml:"Value,attr"`
	Type  string `xml:"type,attr"`
}

func putVerbNet(w *pack.Writer, lex *lexicon.Lexicon, paths []string) error {
	var texts []string
	classes := map[int][]uint32{}
	var add func(c verbClass, inherited [][]lexicon.Link)
	add = func(c verbClass, inherited [][]lexicon.Link) {
		clauses := slices.Clip(inherited)
		for _, f := range c.Frames {
			links, ok := clauseOf(f.Syntax.Items)
			if ok && !slices.ContainsFunc(clauses, func(other []lexicon.Link) bool { return slices.Equal(links, other) }) {
				clauses = append(clauses, links)
			}
		}
		for _, member := range c.Members {
			for key := range strings.FieldsSeq(member.Keys) {
				// A doubtful key opens with "?", and so is not found.
				if s, ok := lex.SenseByKey(key + "::"); ok {
					classes[int(s)] = append(classes[int(s)], uint32(len(texts)))
				}
			}
		}
		text, _ := json.Marshal(classFramesOf(c.ID, clauses)) // plain data
		texts = append(texts, string(text))
		for _, subclass := range c.Subclasses {
			add(subclass, clauses)
		}
	}
	for _, path := range paths {
		var c verbClass
		text, err := os.ReadFile(path)
		if err == nil {
			err = xml.Unmarshal(text, &c)
		}
		if err != nil {
			return fmt.Errorf("%s: %w; %s", path, err, verbNetRemedy)
		}
		if c.ID == "" {
			return fmt.Errorf("%s is no class of VerbNet; %s", path, verbNetRemedy)
		}
		add(c, nil)
	}
	w.PutTexts("verbnet", texts)
	ragged.Put(w, "verbnet.of", lex.Len(), func(i int) []uint32 { return classes[i] })
	return nil
}

// clauseOf reads a frame that has a subject, the verb, and then only plain noun phrases and prepositional phrases.
func clauseOf(items []constituent) (links []lexicon.Link, ok bool) {
	if len(items) < 2 || items[0].XMLName.Local != "NP" || items[1].XMLName.Local != "VERB" {
		return nil, false
	}
	preposition := ""
	for _, item := range slices.Concat(items[:1], items[2:]) {
		role := thematicRole(item.Value)
		switch {
		case item.XMLName.Local == "PREP" && preposition == "":
			if preposition = prepositionOf(item); preposition == "" {
				return nil, false
			}
		case item.XMLName.Local != "NP" || role == "" || slices.ContainsFunc(item.Shapes, func(r restriction) bool { return r.Value == "+" }),
			slices.ContainsFunc(links, func(l lexicon.Link) bool { return l.Role == role || preposition == "" && l.Preposition != "" }):
			return nil, false
		default:
			links, preposition = append(links, lexicon.Link{Role: role, Preposition: preposition}), ""
		}
	}
	return links, preposition == ""
}

func thematicRole(name string) string {
	switch name = strings.ToLower(strings.TrimSpace(name)); name {
	case "initial_location":
		return "source"
	case "goal":
		return "destination"
	case "causer":
		return "agent"
	}
	return name
}

// prepositionOf returns the first preposition that is listed, or the plainest of the kind that is asked for.
func prepositionOf(item constituent) string {
	if listed := strings.Fields(strings.NewReplacer("|", " ", "?", "").Replace(item.Value)); len(listed) > 0 {
		return strings.ReplaceAll(listed[0], "_", " ")
	}
	for _, kind := range [...][2]string{{"src", "from"}, {"dest_conf", "onto"}, {"dest_dir", "to"}, {"dest", "to"}} {
		if slices.Contains(item.Kinds, restriction{"+", kind[0]}) {
			return kind[1]
		}
	}
	return ""
}

// classFramesOf numbers a class's roles as a graph does: ARG0 is the subject of the active, and ARG1 its object.
func classFramesOf(id string, clauses [][]lexicon.Link) []Frame {
	if len(clauses) == 0 {
		return nil
	}
	model := clauses[max(slices.IndexFunc(clauses, func(c []lexicon.Link) bool { return len(c) > 1 && c[1].Preposition == "" }), 0)]
	first := func(fallback, taken string, roles ...string) string {
		for _, link := range slices.Concat(clauses...) {
			if slices.Contains(roles, link.Role) && link.Role != taken {
				return link.Role
			}
		}
		return fallback
	}
	subject, object := first(model[0].Role, "", "agent"), ""
	if len(model) > 1 && model[1].Preposition == "" {
		object = model[1].Role
	}
	object = first(object, subject, "theme", "patient")
	frames := make([]Frame, len(clauses))
	for i, links := range clauses {
		slots := make([]Slot, len(links))
		for j, link := range links {
			slots[j] = Slot{Roles: []string{link.Role, "ARG2"}, Preposition: link.Preposition}
			switch link.Role {
			case subject:
				slots[j].Roles = []string{"ARG0", link.Role}
			case object:
				slots[j].Roles = []string{"ARG1", link.Role}
			}
		}
		frames[i] = Frame{Slots: placed(slots), Source: VerbNet}
	}
	return paired(frames, id)
}

// verbNetFrames returns the frames of a sense's classes. Frames with the same roles need not be
// interchangeable in running text, so only those of the least ambiguous alternations are Sure, and only if vouch is set.
func (b *Book) verbNetFrames(s lexicon.Sense, vouch bool) (frames []Frame) {
	for _, class := range b.classes.At(int(s)) {
		var more []Frame
		_ = json.Unmarshal([]byte(b.classed.At(int(class))), &more) // the pack's checksum vouches for it
		frames = append(frames, more...)
	}
	for _, a := range alternations {
		if !vouch || a.shownBy == 0 || a.name == "dative" && !b.lex.Frames(s).Has(14) {
			continue
		}
		known := a.frames(VerbNet, true)
		i := slices.IndexFunc(frames, known[0].shapedLike)
		if i >= 0 && frames[i].Alternation != "" && frames[i].Slots[1].Roles[0] == "ARG1" &&
			slices.ContainsFunc(frames, func(f Frame) bool { return f.Alternation == frames[i].Alternation && f.shapedLike(known[1]) }) {
			frames = append(known, frames...)
		}
	}
	return frames
}

func (f Frame) shapedLike(g Frame) bool {
	return slices.EqualFunc(f.Slots, g.Slots, func(a, b Slot) bool { return a.As == b.As && a.Preposition == b.Preposition })
}
