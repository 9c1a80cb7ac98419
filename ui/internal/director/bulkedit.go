package director

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/words"
	"wallchart/ui/internal/director/internal/change"
)

// BulkEdit is a change that can be made to many players at once.
type BulkEdit struct {
	Title string
	// TakesText is set if it needs a value, such as the school's name.
	TakesText bool
	apply     func(d *model.Division, p model.Player, value string) error
}

// ClubTitle is what an event calls a player's club.
func ClubTitle(t *model.Tournament) string {
	if t.Settings.Schools {
		return "School"
	}
	return "Club or school"
}

// BulkEdits returns the changes that suit a tournament as it stands.
func BulkEdits(t *model.Tournament, today model.Date) []BulkEdit {
	edit := func(title string, alter func(*model.Player, string)) BulkEdit {
		return BulkEdit{Title: title, apply: func(d *model.Division, p model.Player, value string) error {
			alter(&p, value)
			return d.EditPlayer(p)
		}}
	}
	set := func(detail string, field func(*model.Player) *string) BulkEdit {
		bulk := edit("Set the "+strings.ToLower(detail), func(p *model.Player, value string) { *field(p) = value })
		bulk.TakesText = true
		return bulk
	}
	mark := func(title string, paid bool) BulkEdit {
		return BulkEdit{Title: title, apply: func(d *model.Division, p model.Player, _ string) error {
			return SetPaid(&p, paid, today).Apply(d.Event())
		}}
	}
	edits := []BulkEdit{
		set(ClubTitle(t), func(p *model.Player) *string { return &p.Club }),
		set("team", func(p *model.Player) *string { return &p.Team }),
		set("class", func(p *model.Player) *string { return &p.Class }),
		set("country", func(p *model.Player) *string { return &p.Country }),
		set("note", func(p *model.Player) *string { return &p.Note }),
		mark("Mark as paid", true), mark("Mark as not paid", false),
		edit("Mend names in all capitals or none", func(p *model.Player, _ string) { p.Name = words.MendCase(p.Name) }),
		edit("Turn “Surname, Given” round", func(p *model.Player, _ string) { p.Name = words.GivenFirst(p.Name) }),
		{Title: "Withdraw, forfeiting any open game", apply: func(d *model.Division, p model.Player, _ string) error {
			if p.Withdrawn {
				return nil
			}
			return booking.Withdraw(d, p.ID)
		}},
	}
	for _, to := range t.Divisions {
		if len(t.Divisions) > 1 && len(to.Rounds) == 0 {
			edits = append(edits, beforePlay("Move to "+words.Division(to.Name), func(d *model.Division, p *model.Player) Change {
				return MovePlayer(d, p, to)
			}))
		}
	}
	return append(edits, beforePlay("Remove", RemovePlayer))
}

// beforePlay is for a change that is refused once a round is paired, since the director must then be
// asked about each opponent.
func beforePlay(title string, one func(*model.Division, *model.Player) Change) BulkEdit {
	return BulkEdit{Title: title, apply: func(d *model.Division, p model.Player, _ string) error {
		if len(d.Rounds) > 0 {
			return fmt.Errorf("%s is in a division that has been paired: move or remove its players one at a time", p.Name)
		}
		return one(d, &p).Apply(d.Event())
	}}
}

// Of makes the change to all the players chosen, or to none, as one step.
func (b BulkEdit) Of(chosen map[model.PlayerID]bool, value string) Change {
	return change.New(b.Title+": "+words.Count(len(chosen), "player"), func(t *model.Tournament) error {
		for _, d := range t.Divisions {
			for _, p := range slices.Clone(d.Players) {
				if !chosen[p.ID] {
					continue
				}
				if err := b.apply(d, *d.Player(p.ID), value); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
