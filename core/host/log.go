package host

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
)

const (
	recentLines = 50  // kept for a Report
	recentBytes = 500 // of each

	// The most lines of one plugin that are shown in a second.
	logRate           = 5000
	thirdPartyLogRate = 100
)

// logging is shared, since the hosts before and after a reload write to one log.
var logging sync.Mutex

// journal is what a plugin has printed, across its restarts.
type journal struct {
	mu     sync.Mutex
	recent []string
	second time.Time // in which
	lines  int       // so many came
}

// log takes one line that the plugin printed.
func (p *plugin) log(line string) {
	out, rate := p.host.opts.Log, logRate
	if out == nil && p.builtin == nil {
		out, rate = p.host.opts.ThirdPartyLog, thirdPartyLogRate
	}
	switch count := p.journal.add(line); {
	case out == nil || count > rate+1:
		return
	case count > rate:
		line = fmt.Sprintf("(more than %d lines in a second; the rest are left out)", rate)
	}
	logging.Lock()
	defer logging.Unlock()
	fmt.Fprintf(out, "%s: %s\n", p.name(), printable(line))
}

// add returns how many lines this second has brought.
func (j *journal) add(line string) int {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.recent = append(j.recent[max(0, len(j.recent)+1-recentLines):], line[:min(len(line), recentBytes)])
	if time.Since(j.second) >= time.Second {
		j.second, j.lines = time.Now(), 0
	}
	j.lines++
	return j.lines
}

func (j *journal) last() []string {
	j.mu.Lock()
	defer j.mu.Unlock()
	lines := slices.Clone(j.recent)
	for i := range lines {
		lines[i] = printable(lines[i])
	}
	return lines
}

// printable keeps a plugin from steering the terminal, or from writing over its own name.
func printable(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return ' '
		}
		return r
	}, line)
}
