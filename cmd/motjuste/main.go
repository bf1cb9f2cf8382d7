// Motjuste is a workbench for English language generation. Run it with no arguments for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/heap"
	"github.com/motjuste/motjuste/internal/stdin"
)

// Exit statuses. The last two are what a shell reports for a program ended by that signal.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 128 + int(syscall.SIGINT)
	exitClosedPipe  = 128 + int(syscall.SIGPIPE)
)

// errReported ends a command that has already said what went wrong.
var errReported = errors.New("failed")

// standardInput is read in place of os.Stdin, whose reads go on waiting after Ctrl-C.
var standardInput io.Reader = os.Stdin

// usageError is a wrong command line that only the command itself could notice.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// app is what every command shares.
type app struct {
	configFiles []string
	verbose     bool
	running     bool // the command line was accepted
	progress    progressView

	thirdPartyLog io.Writer
}

func main() {
	motjuste.ServeIfPlugin()
	os.Exit(execute())
}

func execute() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)                            // a second Ctrl-C kills at once
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a closed pipe is then an error, and plugins are stopped in order

	standardInput = stdin.Reader(ctx)

	var a app
	cmd, err := a.rootCommand().ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		return exitInterrupted
	case isClosedPipe(err):
		return exitClosedPipe
	case errors.Is(err, errReported):
		return exitFailure
	}
	fmt.Fprintln(os.Stderr, "motjuste:", err)
	if is[usageError](err) || core.IsRequestError(err) || !a.running {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return exitUsage
	}
	return exitFailure
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // what Windows answers in place of EPIPE
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "motjuste",
		Short: "Paraphrase English, choose words and compare the strategies that do it",
		Example: `  motjuste paraphrase "She bought two cars."
  motjuste serve`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(os.Stdout) // or cobra reports a closed pipe on standard error
	flags := root.PersistentFlags()
	flags.StringArrayVar(&a.configFiles, "config", nil, "lay this TOML `FILE` over the configuration; may be repeated")
	flags.BoolVarP(&a.verbose, "verbose", "v", false, "show the plugins' log lines")
	root.AddCommand(
		a.serveCommand(),
		a.paraphraseCommand(),
		a.diffCommand(),
		a.phrasesCommand(),
		a.generateCommand(),
		a.chooseCommand(),
		a.wordCommand(),
		a.similarityCommand(),
		a.spCommand(),
		a.tagCommand(),
		a.parseCommand(),
		a.topicsCommand(),
		a.ngramCommand(),
		a.countCommand(),
		a.trainCommand(),
		a.dataCommand(),
		a.evalCommand(),
		a.runsCommand(),
		a.pluginsCommand(),
	)
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = knownCommand
		help.Example = "  motjuste help similarity pair"
	}
	a.addCompletion(root)
	a.noteRunning(root)
	return root
}

// noteRunning has each command say that it has begun, since cobra's errors for wrong usage have no type of their own.
func (a *app) noteRunning(cmd *cobra.Command) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			a.running = true
			return run(cmd, args)
		}
	}
	for _, held := range cmd.Commands() {
		a.noteRunning(held)
	}
}

// knownCommand refuses help on a command that does not exist, which cobra would answer with status 0.
func knownCommand(help *cobra.Command, args []string) error {
	found, rest, err := help.Root().Find(args)
	if err == nil && len(rest) > 0 && found.HasSubCommands() && !strings.Contains(found.Use, " ") {
		return fmt.Errorf("unknown command %q for %q", rest[0], found.CommandPath())
	}
	return err
}

// group is a command that only holds others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short}
	cmd.AddCommand(commands...)
	holdOnly(cmd)
	return cmd
}

// holdOnly refuses an unknown command in a group, which cobra would answer with help and status 0,
// and gives the group the first example of each of its commands.
func holdOnly(cmd *cobra.Command) {
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	var examples []string
	for _, held := range cmd.Commands() {
		first, _, _ := strings.Cut(held.Example, "\n")
		examples = append(examples, first)
	}
	cmd.Example = strings.Join(examples, "\n")
}

// withWorkbench turns work that needs the workbench into a command's body.
func (a *app) withWorkbench(work func(ctx context.Context, bench *core.Workbench, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		opts := core.Options{ConfigFiles: a.configFiles, Progress: a.progress.show}
		if a.verbose {
			opts.Log = os.Stderr
		}
		opts.ThirdPartyLog = a.thirdPartyLog
		bench, err := motjuste.Open(opts)
		if err != nil {
			return err
		}
		defer bench.Close()
		defer heap.Reserve()()
		defer a.progress.finish()
		return work(cmd.Context(), bench, args)
	}
}
