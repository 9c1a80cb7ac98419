// Package cli is Wallchart without a window. The commands only read arguments,
// call what the window calls, and print.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

func init() {
	cobra.MousetrapHelpText = "" // or a double-click on Windows shows a console notice
	cobra.EnableCommandSorting = false
}

// Run carries out a command line, given without the program's name. With no
// arguments, or one that is a file and not a command, it calls window.
func Run(args []string, stdout, stderr io.Writer, version string, window func(path string) error) (exitCode int) {
	root := &cobra.Command{
		Use:   "wallchart [FILE]",
		Short: "Run a Scrabble tournament",
		Long:  "Wallchart runs a Scrabble tournament. With no command it opens its window.",
		Args:  noneOrOneFile,
		RunE:  func(_ *cobra.Command, args []string) error { return window(strings.Join(args, "")) },

		Version:                    version,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		CompletionOptions:          cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(newCommand(), settingsCommand(), importCommand(), addCommand(), withdrawCommand())
	root.AddCommand(entriesCommand(), payCommand(), eraseCommand())
	root.AddCommand(pairCommand(), resultsCommand(), inboxCommand(), ruleCommand(), lineUpCommand(), undoCommand())
	root.AddCommand(listCommands()...)
	root.AddCommand(seasonCommand(), ladderCommand(), printCommand(), submitCommand(), convertCommand())
	root.AddCommand(serveCommand(), codesCommand(), publishCommand(), judgeCommand(), challengesCommand())
	root.SetVersionTemplate("wallchart {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.Execute(); errors.Is(err, errNotAcceptable) {
		return 2
	} else if err != nil {
		fmt.Fprintln(stderr, "wallchart:", err)
		return 1
	}
	return 0
}

func noneOrOneFile(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err != nil {
		problem := fmt.Sprintf("there is no command or file named “%s”", args[0])
		if similar := root.SuggestionsFor(args[0]); len(similar) > 0 {
			problem += " (is it " + strings.Join(similar, " or ") + "?)"
		}
		return errors.New(problem + ": see wallchart --help")
	}
	if len(args) > 1 {
		return errors.New("the command comes before the file, and the window opens one file: see wallchart --help")
	}
	return nil
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if !cmd.HasParent() {
		if mistyped := noneOrOneFile(cmd, cmd.Flags().Args()); mistyped != nil {
			return mistyped
		}
	}
	return fmt.Errorf("%w: see %s --help", err, cmd.CommandPath())
}

// command returns a command that takes the arguments named in its usage line, up to
// the first flag. A last one written [NAME...] stands for any number.
func command(usage, summary string, run func(cmd *cobra.Command, args []string) error) *cobra.Command {
	required, _, _ := strings.Cut(usage, "--")
	required, _, _ = strings.Cut(required, "[")
	want := len(strings.Fields(required)) - 1
	return &cobra.Command{
		Use: usage, Short: summary, RunE: run, DisableFlagsInUseLine: true,
		Args: func(_ *cobra.Command, args []string) error {
			switch {
			case len(args) < want:
				return fmt.Errorf("an argument is missing: write wallchart %s", usage)
			case len(args) > want && !strings.Contains(usage, "...]"):
				const problem = "“%s” is one argument too many (put quotes round anything with a space in it): write wallchart %s"
				return fmt.Errorf(problem, args[want], usage)
			}
			return nil
		},
	}
}

// say reports on standard output what a command has done.
func say(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.OutOrStdout(), format+"\n", args...)
}

func warn[T any](cmd *cobra.Command, warnings ...T) {
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
	}
}
