package chat

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestListReadsWhatModelsWrite(t *testing.T) {
	two := []string{"She left.", "She's gone."}
	for reply, want := range map[string][]string{
		`["She left.", "She's gone.", "She left.", ""]`:                                  two,
		"Sure!\n```json\n[\"She left.\",\n \"She's gone.\"]\n```\nAnything else?":        two,
		"```[\"She left.\", \"She's gone.\"]```":                                         two,
		"```\r\nShe left.\r\nShe's gone.\r\n":                                            two,
		`Here you are: ["She left.", "She's gone."].`:                                    two,
		`{"text": "She went.", "paraphrases": ["She left.", "She's gone."]}`:             two,
		`[{"text": "She left.", "why": "plain"}, {"text": "She's gone.", "score": 0.4}]`: two,
		`{"1": "She left.", "2": "She's gone."}`:                                         two,
		`['She left.', 'She\'s gone.']`:                                                  two,
		"[\n\"She left.\",\n\"She's gone.\",\n]":                                         two,
		"Two ways\n\n1. She left.\n2) \"She's gone.\"\n\nI hope that these help.":        two,
		"**Paraphrases:**\n- **She left.**\n• “She's gone.”":                             two,
		"<think>\n1. Read it.\n</think>\nOptions:\nShe left.\nShe's gone.":               two,
		"3.5 million left.":          {"3.5 million left."},
		"[1] says that she left.":    {"[1] says that she left."},
		`"Go," she said, "now."`:     {`"Go," she said, "now."`},
		"1. Use: [1, 2]\n2. Take it": {"Use: [1, 2]", "Take it"},
		"[]":                         nil,
		"":                           nil,
	} {
		if got := list(reply); !slices.Equal(got, want) {
			t.Errorf("list(%q) = %q, want %q", reply, got, want)
		}
	}
}

func TestListReadsAnyJSONArrayExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		answer := rapid.StringMatching("[a-z\"'`\\[{1<][a-z\"'`\\]\\[:,.\\\\\n é-]{0,20}[a-z`\"]")
		want := rapid.SliceOfDistinct(answer, rapid.ID).Draw(t, "answers")
		reply, _ := json.MarshalIndent(want, "", " ")
		for _, wrapped := range []string{string(reply), "Here:\n```json\n" + string(reply) + "\n```"} {
			if got := list(wrapped); !slices.Equal(got, want) {
				t.Fatalf("list(%q) = %q", wrapped, got)
			}
		}
	})
}

func FuzzList(f *testing.F) {
	for _, seed := range []string{"1. a\n2. b", "```json\n[\"a\"", `{"a": [{"text": "b"}]}`, `x: ['a',`, "**\"**"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, reply string) {
		for _, answer := range list(reply) {
			if answer == "" || answer != strings.TrimSpace(answer) {
				t.Errorf("list(%q) gave %q", reply, answer)
			}
		}
	})
}
