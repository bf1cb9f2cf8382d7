package host

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

const (
	longestLine = 4096 // bytes held back while waiting for the end of a line
	keptLines   = 5
	quotedBytes = 200 // of each kept line
	lineCost    = 16  // so that a flood of empty lines counts too
)

// output takes all that a process prints. Lines go to the host's log, and the last
// few are kept for error messages.
type output struct {
	plugin    *plugin
	handshake chan string
	printed   atomic.Int64 // bytes, with lineCost for each line

	mu    sync.Mutex
	fatal string // the line that opens Go's report of a crash; its stack pushes it out of last
	last  []string
}

func newOutput(p *plugin) *output {
	return &output{plugin: p, handshake: make(chan string, 1)}
}

func (o *output) stream() *lineWriter { return &lineWriter{take: o.record} }

var handshakePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`1\|\d+\|(unix|tcp)\|.+$`)
})

// stdout is a stream that picks out go-plugin's handshake, so that whatever is
// printed before it, even on the same line, does no harm.
func (o *output) stdout() *lineWriter {
	waiting := true
	return &lineWriter{take: func(line string) {
		if waiting {
			if at := handshakePattern().FindStringIndex(line); at != nil {
				o.handshake <- line[at[0]:]
				line, waiting = line[:at[0]], false
			}
		}
		o.record(line)
	}}
}

func (o *output) record(line string) {
	o.printed.Add(int64(len(line)) + lineCost)
	if strings.TrimSpace(line) == "" {
		return
	}
	o.plugin.log(line)
	line = strings.TrimSpace(line[:min(len(line), quotedBytes)])
	o.mu.Lock()
	defer o.mu.Unlock()
	if strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
		o.fatal = line
	}
	o.last = append(o.last[max(0, len(o.last)+1-keptLines):], line)
}

// lastWords is the end of a message about the process, and empty if it printed nothing.
func (o *output) lastWords() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	lines := o.last
	if len(lines) == 0 {
		return ""
	}
	if o.fatal != "" && !slices.Contains(lines, o.fatal) {
		lines = append([]string{o.fatal, "..."}, lines...)
	}
	if len(lines) == 1 {
		return fmt.Sprintf("; it last printed %q", lines[0])
	}
	var words strings.Builder
	for _, line := range lines {
		words.WriteString("\n    " + printable(line))
	}
	return "; it last printed:" + words.String()
}

// lineWriter cuts one stream into lines.
type lineWriter struct {
	take    func(line string)
	pending []byte
}

func (w *lineWriter) Write(data []byte) (int, error) {
	for piece := range bytes.Lines(data) {
		if len(w.pending)+len(piece) > longestLine {
			w.flush()
		}
		w.pending = append(w.pending, piece...)
		if piece[len(piece)-1] == '\n' {
			w.flush()
		}
	}
	return len(data), nil
}

func (w *lineWriter) flush() {
	w.take(strings.TrimRight(string(w.pending), "\r\n"))
	w.pending = w.pending[:0]
}
