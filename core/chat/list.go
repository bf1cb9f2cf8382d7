package chat

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// maxAnswers bounds the work that one reply can cause.
const maxAnswers = 1000

var patterns = sync.OnceValue(func() (p struct{ fence, opening, marker, quoted *regexp.Regexp }) {
	p.fence = regexp.MustCompile("(?ms)^[ \t]*```(?:[\\w-]*[ \t]*\n)?(.*?)(?:```[ \t]*$|\\z)")
	p.opening = regexp.MustCompile(`(?m)(?:^|\A\pL[^\n"]*:)[ \t]*[\[{]`)
	p.marker = regexp.MustCompile(`^(?:(?:\*\*)?\(?\d{1,3}[.):](?:\*\*)?|[-*•–])\s+`)
	p.quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`)
	return p
})

// list finds the answers in what a model wrote: JSON, a numbered or bulleted list, or
// one a line, perhaps in a code fence, after its reasoning, or between remarks.
func list(reply string) []string {
	reply = strings.ReplaceAll(reply, "\r\n", "\n")
	if _, after, ok := strings.Cut(reply, "</think>"); ok {
		reply = after
	}
	if fenced := patterns().fence.FindStringSubmatch(reply); fenced != nil {
		reply = fenced[1]
	}
	answers, ok := fromJSON(strings.TrimSpace(reply))
	if !ok {
		answers = fromLines(reply)
	}
	var distinct []string
	seen := map[string]bool{"": true}
	for _, answer := range answers {
		if answer = strings.TrimSpace(answer); !seen[answer] && len(distinct) < maxAnswers {
			seen[answer], distinct = true, append(distinct, answer)
		}
	}
	return distinct
}

// fromJSON reads the first array or object that opens a line or follows an opening remark, and ends a line.
func fromJSON(reply string) (answers []string, ok bool) {
	const tries = 8
	for _, at := range patterns().opening.FindAllStringIndex(reply, tries) {
		rest := reply[at[1]-1:]
		decoder := json.NewDecoder(strings.NewReader(rest))
		var value any
		if decoder.Decode(&value) == nil {
			if after, _, _ := strings.Cut(rest[decoder.InputOffset():], "\n"); strings.Trim(after, " \t.") == "" {
				return stringsIn(value), true
			}
		} else if answers = fromLooseArray(rest); answers != nil {
			return answers, true
		}
	}
	return nil, false
}

// stringsIn takes the strings of an array. Of an object it takes the answer proper, or else an array, or else every string.
func stringsIn(value any) (found []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		for _, item := range value {
			found = append(found, stringsIn(item)...)
		}
	case map[string]any:
		names := slices.Sorted(maps.Keys(value))
		for _, name := range names {
			if array, ok := value[name].([]any); ok && len(found) == 0 {
				found = stringsIn(array)
			}
		}
		for _, name := range []string{"paraphrase", "word", "lemma", "text"} {
			if len(found) == 0 {
				found = stringsIn(value[name])
			}
		}
		if len(found) == 0 {
			for _, name := range names {
				found = append(found, stringsIn(value[name])...)
			}
		}
	}
	return found
}

// fromLooseArray reads an array of strings that has single quotes, a comma too many or no end.
func fromLooseArray(s string) (answers []string) {
	if s[0] != '[' {
		return nil
	}
	end := 1
	for _, at := range patterns().quoted.FindAllStringIndex(s, maxAnswers) {
		if strings.Trim(s[end:at[0]], ", \t\n") != "" {
			break
		}
		var answer string
		if json.Unmarshal([]byte(s[at[0]:at[1]]), &answer) != nil {
			answer = strings.ReplaceAll(s[at[0]+1:at[1]-1], `\'`, "'")
		}
		answers, end = append(answers, answer), at[1]
	}
	return answers
}

// fromLines takes the items of a list or, if there is none, every line but a heading.
func fromLines(reply string) []string {
	var items, plain []string
	for line := range strings.Lines(reply) {
		line = strings.TrimSpace(line)
		if marker := patterns().marker.FindString(line); marker != "" {
			items = append(items, unwrap(line[len(marker):]))
		} else if !strings.HasSuffix(strings.TrimRight(line, "*"), ":") {
			plain = append(plain, unwrap(line))
		}
	}
	if items != nil {
		return items
	}
	return plain
}

// unwrap removes the quotes or emphasis around a whole answer.
func unwrap(answer string) string {
	for _, pair := range [][2]string{{"**", "**"}, {`"`, `"`}, {"“", "”"}, {"`", "`"}} {
		inner, opens := strings.CutPrefix(answer, pair[0])
		inner, closes := strings.CutSuffix(inner, pair[1])
		if opens && closes && !strings.Contains(inner, pair[1]) {
			answer = inner
		}
	}
	return answer
}
