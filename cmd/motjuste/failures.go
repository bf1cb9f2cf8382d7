package main

import (
	"fmt"
	"os"
)

// failureLog reports items that failed, without burying the terminal when a whole file does.
type failureLog struct{ count int }

const maxFailuresShown = 20

func (l *failureLog) add(place, failure string) {
	if l.count++; l.count <= maxFailuresShown {
		fmt.Fprintf(os.Stderr, "motjuste: %s%s\n", place, failure)
	}
}

func (l *failureLog) result() error {
	if l.count > maxFailuresShown {
		fmt.Fprintf(os.Stderr, "motjuste: %d more failures are not shown\n", l.count-maxFailuresShown)
	}
	if l.count > 0 {
		return errReported
	}
	return nil
}

// reportFailures is the result of a command whose failures are all about one place.
func reportFailures(place string, failures []string) error {
	var log failureLog
	for _, failure := range failures {
		log.add(place, failure)
	}
	return log.result()
}
