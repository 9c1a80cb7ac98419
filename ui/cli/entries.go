package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/listings"
	"wallchart/model/money"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
)

func entriesCommand() *cobra.Command {
	var division string
	var addresses bool
	var as choice[format]
	var only choice[string]
	for _, g := range booking.Groups() {
		only.words = append(only.words, g.Name)
	}
	cmd := command("entries FILE [--only GROUP] [--addresses]", "List the entries, and what each has paid", func(cmd *cobra.Command, args []string) error {
		t, err := read(cmd, args[0])
		if err != nil {
			return err
		}
		listed, err := entriesIn(t, division)
		if err != nil {
			return err
		}
		listed = booking.Where(listed, booking.Groups()[max(0, slices.Index(only.words, only.value))].Has)
		if !addresses {
			return as.value.write(cmd.OutOrStdout(), listings.Entries(listed))
		}
		found, without := booking.Addresses(listed)
		if without != nil {
			warn(cmd, "there is no email address for "+words.List(without, "or"))
		}
		say(cmd, "%s", strings.Join(found, booking.AddressSeparator))
		return nil
	})
	cmd.Flags().Var(&only, "only", "the group to list (default: all)")
	cmd.Flags().BoolVar(&addresses, "addresses", false, "print only their email addresses, for a mail program")
	divisionFlag(cmd, &division)
	formatFlag(cmd, &as)
	return cmd
}

// sayPlaces says how full an event is, if it keeps its entries.
func sayPlaces(cmd *cobra.Command, t *model.Tournament) {
	if booking.InUse(t) {
		say(cmd, "Entries: %s.", reports.PlacesLine(t, true))
	}
}

// entriesIn returns those of the division that is named, or else all.
func entriesIn(t *model.Tournament, division string) ([]booking.Booking, error) {
	divisions, err := chooseDivisions(t, division)
	return slices.DeleteFunc(booking.List(t), func(b booking.Booking) bool {
		return len(divisions) < len(t.Divisions) && !slices.Contains(divisions, b.Division)
	}), err
}

func findEntry(t *model.Tournament, division, name string) (booking.Booking, error) {
	named, err := entriesIn(t, division)
	named = slices.DeleteFunc(named, func(b booking.Booking) bool { return model.NameKey(b.Player.Name) != model.NameKey(name) })
	switch {
	case err != nil:
	case len(named) == 1:
		return named[0], nil
	case len(named) == 0:
		err = fmt.Errorf("there is no entry for “%s”", name)
	default:
		err = fmt.Errorf("there are %d entries for %s: say which with --division", len(named), name)
	}
	return booking.Booking{}, err
}

func payCommand() *cobra.Command {
	var division string
	var refund bool
	payment := model.Payment{Day: director.DateOf(time.Now())}
	cmd := command("pay FILE NAME AMOUNT [--refund] [--how WAY]", "Record a payment or a refund", func(cmd *cobra.Command, args []string) error {
		var b booking.Booking
		t, err := save(cmd, args[0], func(seen *model.Tournament) (change director.Change, err error) {
			if b, err = findEntry(seen, division, args[1]); err == nil {
				payment.Amount, err = money.ReadIn(seen, args[2])
			}
			switch {
			case err != nil:
				return change, err
			case refund && b.Status == model.Cancelled:
				return entries.CancelAndRefund(b, payment), nil
			case refund:
				payment.Amount = -payment.Amount
			}
			return entries.Pay(seen, b, payment), nil
		})
		if err != nil {
			return err
		}
		say(cmd, "%s %s.", b.Player.Name, booking.ByID(t)[b.Player.ID].Summary(t))
		return nil
	})
	cmd.Flags().BoolVar(&refund, "refund", false, "give the amount back, and if the entry is cancelled keep the rest")
	cmd.Flags().StringVar(&payment.How, "how", "", "the `WAY` that it was paid, such as cash")
	divisionFlag(cmd, &division)
	return cmd
}

func eraseCommand() *cobra.Command {
	return command("erase-contacts FILE", "Erase every contact detail, for good", func(cmd *cobra.Command, args []string) error {
		_, err := save(cmd, args[0], func(*model.Tournament) (director.Change, error) { return entries.EraseContacts(), nil })
		if err == nil {
			say(cmd, "Erased the contact details from the tournament, its history and its backups. Any copy that you saved still has them.")
		}
		return err
	})
}
