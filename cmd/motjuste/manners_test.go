package main

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

func TestEveryCommandsHelpHasAnExampleOfIt(t *testing.T) {
	root := new(app).rootCommand()
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.UsageString(), "Examples:") || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has the example %q", cmd.CommandPath(), cmd.Example)
		}
		for line := range strings.Lines(cmd.Example) {
			_, call, _ := strings.Cut(line, "motjuste ")
			call, _, _ = strings.Cut(call, " | ")
			words := strings.Fields(call)
			called, _, _ := root.Find(words)
			for _, word := range words {
				if name, isFlag := strings.CutPrefix(word, "--"); isFlag && name != "" && called.Flag(strings.Split(name, "=")[0]) == nil {
					t.Errorf("%s has no %s: %s", called.CommandPath(), word, line)
				}
			}
		}
		for _, held := range cmd.Commands() {
			visit(held)
		}
	}
	visit(root)
}

func TestCompletionNamesRealFlags(t *testing.T) {
	for flag := range flagValues() {
		if err := checkNames(strings.Fields(flag)); err != nil {
			t.Error(err)
		}
	}
}

func TestCtrlCEndsACommandThatWaitsForInput(t *testing.T) {
	for _, command := range []string{"tag", "paraphrase --document", "similarity matrix", "count ngrams --corpus - --out -", "similarity grade --correct yes"} {
		t.Run(command, func(t *testing.T) {
			cmd, in, _, stderr := start(t, strings.Fields(command)...)
			// More than a pipe holds, so the command is reading by the time that this is written.
			if _, err := in.Write(bytes.Repeat([]byte(" "), 100<<10)); err != nil {
				t.Fatal(err, stderr)
			}
			_ = cmd.Process.Signal(os.Interrupt)
			defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
			if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted || stderr.Len() > 0 {
				t.Errorf("%v: %s", cmd.ProcessState, stderr)
			}
		})
	}
}

func TestAPipeThatNobodyReadsIsQuiet(t *testing.T) {
	for _, command := range []string{"--help", "--version", "completion bash", "data list", "plugins list --json", "word car", "runs list", "count ngrams --corpus ../../NOTICE --out -"} {
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		reader.Close()
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), "motjuste", strings.Fields(command)...)
		cmd.Stdout, cmd.Stderr = writer, &stderr
		_ = cmd.Run()
		writer.Close()
		complaint := strings.TrimPrefix(stderr.String(), "merging counts\n")
		if !slices.Contains([]int{0, exitClosedPipe}, cmd.ProcessState.ExitCode()) || complaint != "" {
			t.Errorf("%s: %v: %s", command, cmd.ProcessState, &stderr)
		}
	}
}
