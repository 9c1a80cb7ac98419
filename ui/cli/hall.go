package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"wallchart/model/exchange/listings"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/web"
)

// readHall returns the codes and settings that a tournament keeps for phones. An AuPair or tsh event
// has none.
func readHall(path string) (*hall.State, error) {
	if isForeign(path) {
		return &hall.State{}, nil
	}
	return store.ReadHall(path)
}

// untilInterrupted calls start once, and then calls each every second, until it fails or Ctrl+C is
// pressed.
func untilInterrupted(cmd *cobra.Command, start func(), each func() error) error {
	interrupted, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer desktop.StayAwake()()
	start()
	for {
		if err := each(); err != nil {
			return err
		}
		select {
		case <-interrupted.Done():
			return nil
		case <-time.After(time.Second):
		}
	}
}

func serveCommand() *cobra.Command {
	var listen, wordList string
	results := choice[hall.Mode]{words: []string{string(hall.Off), string(hall.Review), string(hall.Agree)}}
	const usage = "serve FILE [--listen HOST:PORT] [--results off|review|agree] [--words LIST]"
	cmd := command(usage, "Serve the event to phones in the hall", func(cmd *cobra.Command, args []string) error {
		return withFile(cmd, args[0], func(f *store.File) error {
			if err := chooseWordList(cmd, f, wordList); err != nil {
				return err
			}
			server, err := web.Start(f, web.Options{Listen: listen, Results: results.value})
			if _, taken := errors.AsType[*web.PortError](err); taken {
				return fmt.Errorf("%w: stop that program, or choose another port with --listen", err)
			} else if err != nil {
				return err
			}
			defer server.Stop()
			return watchServer(cmd, f, server)
		})
	})
	cmd.Flags().StringVar(&listen, "listen", "", "the `HOST:PORT` to listen on (default: every network, on the port last used)")
	cmd.Flags().Var(&results, "results", "when a result from a phone counts (default: the tournament's setting, at first review)")
	cmd.Flags().StringVar(&wordList, "words", "", "the word `LIST` for the judge's stations, from now on (default: the one last chosen)")
	return cmd
}

// watchServer prints the address, and then warns of each new trouble.
func watchServer(cmd *cobra.Command, f *store.File, server *web.Server) error {
	var said []string
	return untilInterrupted(cmd, func() { say(cmd, "%s", server.Status().Address) }, func() error {
		status := server.Status()
		var troubles []string
		if status.Offline {
			troubles = append(troubles, "this computer is on no network that phones can reach")
		}
		if status.MovedFrom != "" {
			troubles = append(troubles, fmt.Sprintf("the address is now %s, so QR codes printed for %s no longer work; typed codes still do",
				status.Address, status.MovedFrom))
		}
		if fault := f.Trouble(); fault != nil {
			troubles = append(troubles, fault.Error())
		}
		warn(cmd, slices.DeleteFunc(slices.Clone(troubles), func(t string) bool { return slices.Contains(said, t) })...)
		said = troubles
		return nil
	})
}

func codesCommand() *cobra.Command {
	var division string
	var asked director.CodeRequest
	var as choice[format]
	const usage = "codes FILE [--replace NAME] [--helper NAME] [--judge NAME] [--withdraw NAME]"
	cmd := command(usage, "List the players' codes for their phones, making any that are missing", func(cmd *cobra.Command, args []string) error {
		if asked.Desk != "" && asked.Station != "" {
			return errors.New("give --helper or --judge, not both")
		}
		return withFile(cmd, args[0], func(f *store.File) error {
			divisions, err := chooseDivisions(f.Tournament(), division)
			if err == nil {
				err = director.MakeCodes(divisions, asked).Save(cmd.Context(), f, store.Desk)
			}
			if errors.Is(err, director.ErrNamesakes) {
				return fmt.Errorf("%w: add --division", err)
			} else if err != nil {
				return err
			}
			if code, ok := f.Hall().Helper(asked.Desk + asked.Station); ok {
				say(cmd, "%s", code.Secret)
				return nil
			} else if asked.Withdraw != "" {
				say(cmd, "The code of %s no longer works.", asked.Withdraw)
				return nil
			}
			return as.value.write(cmd.OutOrStdout(), listings.Codes(divisions, f.Hall().Secrets(f.Tournament())))
		})
	})
	cmd.Flags().StringVar(&asked.Replace, "replace", "", "first give the player, helper or station called `NAME` a new code")
	cmd.Flags().StringVar(&asked.Desk, "helper", "", "print only the code of a second desk called `NAME`, making it if it is new")
	cmd.Flags().StringVar(&asked.Station, "judge", "", "the same for a station of the word judge called `NAME`")
	cmd.Flags().StringVar(&asked.Withdraw, "withdraw", "", "end the code of the second desk or station called `NAME`")
	divisionFlag(cmd, &division)
	formatFlag(cmd, &as)
	return cmd
}
