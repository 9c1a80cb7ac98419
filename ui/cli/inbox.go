package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange/listings"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/director/slips"
)

func inboxCommand() *cobra.Command {
	var accept, discard, division string
	var as choice[format]
	const usage = "inbox FILE [--accept ID] [--discard ID]"
	cmd := command(usage, "List the slips that wait for the director, or settle one", func(cmd *cobra.Command, args []string) error {
		if accept != "" && discard != "" {
			return errors.New("give --accept or --discard, not both")
		}
		if id := cmp.Or(accept, discard); id != "" {
			return withFile(cmd, args[0], func(f *store.File) error { return settle(cmd, f, id, accept != "") })
		}
		t, err := read(cmd, args[0])
		if err != nil {
			return err
		}
		divisions, err := chooseDivisions(t, division)
		if err != nil {
			return err
		}
		h, err := readHall(args[0])
		if err != nil {
			return err
		}
		return as.value.write(cmd.OutOrStdout(), inboxListing(slips.InboxOf(t, h), t, divisions))
	})
	cmd.Flags().StringVar(&accept, "accept", "", "save the slip with that `ID`")
	cmd.Flags().StringVar(&discard, "discard", "", "discard the slip with that `ID`, or send a claim back")
	divisionFlag(cmd, &division)
	formatFlag(cmd, &as)
	return cmd
}

// inboxListing lists the slips of some divisions, and those that name none.
func inboxListing(inbox slips.Inbox, t *model.Tournament, divisions []*model.Division) listings.Listing {
	var rows [][]string
	for _, item := range inbox {
		for _, r := range item {
			game, name := r.Slip.Game, ""
			if d := t.Division(game.Division); d != nil && !slices.Contains(divisions, d) {
				continue
			} else if d != nil {
				name = d.Name
			}
			why := words.Join(" ", words.When(item.Disputed(), "The players differ."), r.Why())
			rows = append(rows, []string{
				string(r.Slip.ID), name, words.UnlessZero(game.Round), words.UnlessZero(r.Was.Table), r.Says(), r.From(), why,
			})
		}
	}
	return listings.OfText(rows, "id", "division", "round", "table", "slip", "from", "why")
}

func settle(cmd *cobra.Command, f *store.File, id string, accept bool) error {
	before := f.Tournament()
	r, waits := slips.InboxOf(before, f.Hall()).Find(hall.SlipID(strings.TrimSpace(id)))
	switch {
	case !waits:
		return fmt.Errorf("no slip with the ID “%s” is waiting: run inbox to list them", id)
	case !accept:
		if err := (slips.Item{r}).Refuse().Save(cmd.Context(), f, store.Desk); err != nil {
			return err
		}
		say(cmd, "Discarded %s.", r.Says())
		return nil
	case r.Has(model.Unusable):
		return fmt.Errorf("that slip cannot be saved as it is. %s Discard it, and enter the game with results", r.Why())
	}
	batch := slips.Batch{Slips: []hall.Slip{r.Confirmed()}}
	if err := batch.Take().Save(cmd.Context(), f, store.Desk); err != nil {
		return err
	}
	if a := batch.Answers[0]; a.Verdict == slips.SetAside {
		return errors.New("the game has just changed, so the slip still waits. " + a.Why())
	}
	say(cmd, "Accepted %s.", r.Says())
	warnOfPostedRounds(cmd, before, f.Tournament(), true)
	return nil
}
