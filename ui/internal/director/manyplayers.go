package director

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// Sweep is a change that can be made to many players at once.
type Sweep struct {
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

// Sweeps returns the changes that suit a tournament as it stands.
func Sweeps(t *model.Tournament) []Sweep {
	edit := func(title string, change func(*model.Player, string)) Sweep {
		return Sweep{Title: title, apply: func(d *model.Division, p model.Player, value string) error {
			change(&p, value)
			return d.EditPlayer(p)
		}}
	}
	set := func(detail string, field func(*model.Player) *string) Sweep {
		sweep := edit("Set the "+strings.ToLower(detail), func(p *model.Player, value string) { *field(p) = value })
		sweep.TakesText = true
		return sweep
	}
	sweeps := []Sweep{
		set(ClubTitle(t), func(p *model.Player) *string { return &p.Club }),
		set("team", func(p *model.Player) *string { return &p.Team }),
		set("class", func(p *model.Player) *string { return &p.Class }),
		set("country", func(p *model.Player) *string { return &p.Country }),
		set("note", func(p *model.Player) *string { return &p.Note }),
		edit("Mark as paid", func(p *model.Player, _ string) { p.Paid = true }),
		edit("Mark as not paid", func(p *model.Player, _ string) { p.Paid = false }),
		edit("Mend names in all capitals or none", func(p *model.Player, _ string) { p.Name = words.MendCase(p.Name) }),
		edit("Turn “Surname, Given” round", func(p *model.Player, _ string) { p.Name = words.GivenFirst(p.Name) }),
		{Title: "Withdraw, forfeiting any open game", apply: func(d *model.Division, p model.Player, _ string) error {
			if p.Withdrawn {
				return nil
			}
			return d.Withdraw(p.ID)
		}},
	}
	for _, to := range t.Divisions {
		if len(t.Divisions) > 1 && len(to.Rounds) == 0 {
			sweeps = append(sweeps, beforePlay("Move to "+words.Division(to.Name), func(d *model.Division, id model.PlayerID) error {
				if target := d.Event().Division(to.ID); target != nil {
					return d.MovePlayer(id, target)
				}
				return fmt.Errorf("division %s no longer exists", to.Name)
			}))
		}
	}
	return append(sweeps, beforePlay("Remove", (*model.Division).RemovePlayer))
}

// beforePlay is for a change that, once a round is paired, raises a question about each opponent.
func beforePlay(title string, change func(*model.Division, model.PlayerID) error) Sweep {
	return Sweep{Title: title, apply: func(d *model.Division, p model.Player, _ string) error {
		if len(d.Rounds) > 0 {
			return fmt.Errorf("%s is in a division that has been paired: move or remove its players one at a time", p.Name)
		}
		return change(d, p.ID)
	}}
}

// Of makes the change to all the players chosen, or to none, as one step.
func (s Sweep) Of(chosen map[model.PlayerID]bool, value string) Change {
	return Change{s.Title + ": " + words.Count(len(chosen), "player"), func(t *model.Tournament) error {
		for _, d := range t.Divisions {
			for _, p := range slices.Clone(d.Players) {
				if !chosen[p.ID] {
					continue
				}
				if err := s.apply(d, *d.Player(p.ID), value); err != nil {
					return err
				}
			}
		}
		return nil
	}}
}
