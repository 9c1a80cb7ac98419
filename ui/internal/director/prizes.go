package director

import (
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/public"
	"wallchart/ui/internal/director/internal/change"
)

// editPrizes refuses a list that has changed since it was seen, as edits go by position.
func editPrizes(seen *model.Tournament, label string, edit func(*model.Tournament)) Change {
	return change.New(label, func(t *model.Tournament) error {
		if !slices.Equal(seen.Prizes, t.Prizes) {
			return change.Stale("the prizes were changed")
		}
		edit(t)
		return nil
	})
}

// SetPrize replaces the prize at an index of the list, or adds one at its end.
func SetPrize(seen *model.Tournament, index int, p model.Prize) Change {
	switch unknown := unknownNames(seen, p.BarredNames()); {
	case p.Kind == model.ClassPrize && p.Class == "":
		return change.Refused(errors.New("name the class"))
	case p.Kind == model.ChosenPrize && p.Title == "":
		return change.Refused(errors.New("give the prize a title"))
	case p.RatingTo != 0 && p.RatingTo < p.RatingFrom:
		return change.Refused(errors.New("the band's highest rating is below its lowest"))
	case len(unknown) > 0:
		return change.Refused(fmt.Errorf("there is no player named %s to bar: put “;” between names", words.List(unknown, "or")))
	case index < len(seen.Prizes):
		return editPrizes(seen, "Edit prize", func(t *model.Tournament) { t.Prizes[index] = p })
	}
	return editPrizes(seen, "Add a prize", func(t *model.Tournament) { t.Prizes = append(t.Prizes, p) })
}

func unknownNames(t *model.Tournament, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool {
			return slices.ContainsFunc(d.Players, func(p model.Player) bool { return model.SamePerson(p.Name, name) })
		})
	})
}

// SetGivingOrder sets the order of the prize-giving, as indexes of the list. With none it is the usual order.
func SetGivingOrder(seen *model.Tournament, order []int) Change {
	return editPrizes(seen, "Order of the prize-giving", func(t *model.Tournament) {
		for i := range t.Prizes {
			t.Prizes[i].Turn = slices.Index(order, i) + 1
		}
	})
}

// RemovePrize removes the prize at an index of the list.
func RemovePrize(seen *model.Tournament, index int) Change {
	return editPrizes(seen, "Remove a prize", func(t *model.Tournament) { t.Prizes = slices.Delete(t.Prizes, index, index+1) })
}

// SwapPrizes has two prizes of the list change places.
func SwapPrizes(seen *model.Tournament, i, j int) Change {
	return editPrizes(seen, "Move a prize", func(t *model.Tournament) { t.Prizes[i], t.Prizes[j] = t.Prizes[j], t.Prizes[i] })
}

// SetPlaceMoney gives the places of each division the amounts of a list such as "500, 300, 200".
func SetPlaceMoney(seen []*model.Division, list string) Change {
	changes := make([]Change, len(seen))
	for i, d := range seen {
		changes[i] = change.In(d, "", func(d *model.Division) error { return prize.SetPlaceMoney(d.Event(), d.ID, list) })
	}
	return change.Together("Prize money", changes...)
}

// AddUsualPrizes adds the usual prizes that a division lacks, and those of every division with none.
func AddUsualPrizes(seen *model.Division) Change {
	return editPrizes(seen.Event(), "Add the usual prizes", func(t *model.Tournament) {
		prize.AddUsual(t, append(WithoutPrizes(seen.Event()), seen)...)
	})
}

// AddLackingPrizes adds the usual prizes of the divisions that LackingPrizes returns.
func AddLackingPrizes() Change {
	return change.New("Add the usual prizes", func(t *model.Tournament) error {
		prize.AddUsual(t, LackingPrizes(t)...)
		return nil
	})
}

// WithoutPrizes returns the divisions that have players but no prize of their own.
func WithoutPrizes(t *model.Tournament) []*model.Division {
	return slices.DeleteFunc(slices.Clone(t.Divisions), func(d *model.Division) bool {
		return len(d.Players) < 2 || slices.ContainsFunc(t.Prizes, func(p model.Prize) bool { return p.Division == d.ID })
	})
}

// LackingPrizes returns the divisions that get the usual prizes when the event is finished. That is
// all of them if the event lists no prize, or if a schools event lists none for a place.
func LackingPrizes(t *model.Tournament) []*model.Division {
	if slices.ContainsFunc(t.Prizes, func(p model.Prize) bool { return !t.Settings.Schools || p.IsOpenPlace(p.Division) }) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.Divisions), func(d *model.Division) bool { return len(d.Players) < 2 })
}

// HoldsWinners reports whether an event is over, and its winners are still kept from the public.
func HoldsWinners(t *model.Tournament) bool {
	return HoldsStandings(t) && reports.AllOver(t.Divisions)
}

// HoldsStandings reports whether some division's last standings are being kept from the public.
func HoldsStandings(t *model.Tournament) bool {
	return slices.ContainsFunc(t.Divisions, public.HoldsPlaces)
}

// HeldWarning is for pages that are made while HoldsWinners.
const HeldWarning = "the prizes and the final standings are left out, since they are held for the prize-giving: " +
	"to show them, choose “Show the winners” under Prizes, or set hold-prizes=no"

// ShowWinners lets the public see the prizes and the final standings.
func ShowWinners() Change {
	return change.New("Show the winners", func(t *model.Tournament) error {
		if t.HoldsPrizes() {
			t.Settings.Privacy.HoldPrizes = model.RuledNo
			t.Settings.Privacy.Choices.Prizes++
		}
		return nil
	})
}
