package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// example is a command at a prompt, and what the page says that it prints.
type example struct{ command, output string }

// runs tells whether the block is a session with motjuste at a prompt.
func (b codeBlock) runs() bool {
	return b.language == "console" && regexp.MustCompile(`(?m)^\$ (.*\| )?motjuste `).MatchString(b.code)
}

func (b codeBlock) examples() (all []example) {
	continued := false
	for line := range strings.Lines(b.code) {
		command, prompted := strings.CutPrefix(line, "$ ")
		switch {
		case continued:
			all[len(all)-1].command += line
		case prompted || all == nil:
			all = append(all, example{command: command})
		default:
			all[len(all)-1].output += line
			continue
		}
		continued = strings.HasSuffix(line, "\\\n")
	}
	return all
}

// shows compares text but for blank lines and the width of spaces. "…" stands for any part of a line or, alone, any lines.
func shows(shown, printed string) bool {
	pattern := ""
	for _, line := range squeezed(shown) {
		if line == "…\n" {
			pattern += `(.*\n)*`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*")
		}
	}
	return regexp.MustCompile("^" + pattern + "$").MatchString(strings.Join(squeezed(printed), ""))
}

func squeezed(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " ")+"\n")
		}
	}
	return lines
}

func TestManualWildcardsHideOnlyTheirOwnPlace(t *testing.T) {
	const printed = "a  0.5\n\n  b (1)\nc\n"
	for shown, want := range map[string]bool{
		"a 0.5\nb (1)\nc": true, "a …\n…": true, "…\nb (1)\n…\nc": true,
		"a 0.5\nb (1)": false, "b (1)\nc": false, "a …\nc": false, "a 0.6\n…": false, "…\nc\nb (1)": false,
	} {
		if shows(shown, printed) != want {
			t.Errorf("%q: want %v", shown, want)
		}
	}
}

// follower follows one page from the top, in an empty folder and with a home of their own.
type follower struct {
	*testing.T
	dir string
	env []string
}

func newReader(t *testing.T) follower {
	home, cache := testenv.OwnHome(t), filepath.Join(testenv.Cache(t), "cache")
	if err := errors.Join(os.MkdirAll(cache, 0o755), os.Symlink(cache, filepath.Join(home, "cache"))); err != nil {
		t.Fatal(err)
	}
	return follower{t, t.TempDir(), append(os.Environ(), "MOTJUSTE_HOME="+home, "HOME="+home, "XDG_CONFIG_HOME="+home)}
}

func (r follower) save(name, contents string) {
	path := filepath.Join(r.dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(contents), 0o600)); err != nil {
		r.Fatal(err)
	}
}

// try runs an example, which must succeed and print what is shown, if anything is. A page gives a file by showing it with cat.
func (r follower) try(place string, e example) {
	if words := strings.Fields(e.command); len(words) == 2 && words[0] == "cat" {
		if _, err := os.Stat(filepath.Join(r.dir, words[1])); err != nil {
			r.save(words[1], e.output)
			return
		}
	}
	ctx, cancel := context.WithTimeout(r.Context(), 3*time.Minute)
	defer cancel()
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, testenv.Program(r, "sh"), "-c", e.command)
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = r.dir, r.env, &complaints, 10*time.Second
	printed, err := cmd.Output()
	if err != nil {
		r.Errorf("%s: $ %s%v\n%s%s", place, e.command, err, printed, &complaints)
	} else if e.output != "" && !shows(e.output, string(printed)) {
		r.Errorf("%s: $ %sshows\n%sbut prints\n%s", place, e.command, e.output, printed)
	}
}

func TestManualExamplesPrintWhatIsShown(t *testing.T) {
	wordnettest.Path(t)
	run, compared := 0, 0
	for _, p := range manual(t) {
		var steps []func(follower)
		for _, block := range p.blocks {
			if block.saveAs != "" {
				steps = append(steps, func(r follower) { r.save(block.saveAs, block.code) })
			}
			if !block.runs() {
				continue
			}
			for _, e := range block.examples() {
				steps = append(steps, func(r follower) { r.try(block.place, e) })
				run += len(invocations(e.command))
				if e.output != "" {
					compared += len(invocations(e.command))
				}
			}
		}
		if steps != nil {
			t.Run(p.name(), func(t *testing.T) {
				t.Parallel()
				r := newReader(t)
				for _, step := range steps {
					step(r)
				}
			})
		}
	}
	if t.Logf("%d commands run, %d with their output compared", run, compared); compared == 0 {
		t.Error("no example was found")
	}
}
