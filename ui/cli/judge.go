package cli

import (
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/wordlist"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director/judge"
)

// errNotAcceptable ends the judge command with the exit code 2, and no message.
var errNotAcceptable = errors.New("not acceptable")

func judgeCommand() *cobra.Command {
	cmd := command("judge LIST WORD [WORD...]", "Give one verdict on the words of a play", func(cmd *cobra.Command, args []string) error {
		play, err := wordlist.ParsePlay(strings.Join(args[1:], " "))
		if err != nil {
			return err
		}
		list, warnings, err := wordlist.Read(args[0])
		if err != nil {
			return err
		}
		warn(cmd, warnings...)
		challenge := hall.Challenge{Acceptable: list.Accepts(play)}
		say(cmd, "The play is %s.", challenge.Verdict())
		if !challenge.Acceptable {
			return errNotAcceptable
		}
		return nil
	})
	cmd.Long = cmd.Short + ". It exits with 0 if they are all in the LIST, 2 if not, and 1 on an error."
	return cmd
}

func challengesCommand() *cobra.Command {
	var as choice[format]
	cmd := command("challenges FILE", "List the word judge's challenges", func(cmd *cobra.Command, args []string) error {
		h, err := readHall(args[0])
		if err != nil {
			return explainOpening(args[0], err)
		}
		var rows [][]string
		for _, c := range h.Challenges {
			rows = append(rows, []string{c.At.Local().Format(time.DateTime), c.Station, c.Words, c.Verdict(), c.List})
		}
		return as.value.write(cmd.OutOrStdout(), listings.OfText(rows, "time", "station", "words", "verdict", "list"))
	})
	formatFlag(cmd, &as)
	return cmd
}

// chooseWordList makes the list at a path the event's, unless the path is empty.
func chooseWordList(cmd *cobra.Command, f *store.File, path string) error {
	if path == "" {
		return nil
	}
	change, warnings, err := judge.Choose(path)
	if err != nil {
		return err
	}
	warn(cmd, warnings...)
	return change.Save(cmd.Context(), f, store.Desk)
}
