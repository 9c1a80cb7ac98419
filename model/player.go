package model

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"
)

// PlayerID identifies a player within a tournament. 0 is nobody.
type PlayerID int

// Ruling is the director's word on something the program would otherwise work out.
type Ruling string

// The rulings.
const (
	Computed Ruling = ""
	RuledYes Ruling = "yes"
	RuledNo  Ruling = "no"
)

// Player is one entrant of a division.
type Player struct {
	ID PlayerID
	// Number follows the seeding until round 1 is paired, and is then fixed.
	Number int
	Name   string
	// Rating is the local rating, in the event's own system. In both ratings, 0 is unrated.
	Rating      int
	WESPARating int
	Team        string
	Club        string
	Country     string
	Class       string
	// Career goes with Rating, and WESPACareer with WESPARating.
	Career, WESPACareer Career
	// Membership is the player's number with the association.
	Membership string
	// Person is set for a player entered from the club's register or an earlier event.
	Person PersonID
	// Note is for the director alone: no sheet, export or page shows it.
	Note string
	Paid bool
	// LineUp is the player's place in their team's order. 0 follows those who have one, by seed.
	LineUp int
	// RatingsName replaces Name in the file sent to the ratings officer.
	RatingsName string
	// FixedTable is the table kept all event by a player who cannot move about.
	FixedTable int
	Withdrawn  bool
	CheckedIn  bool
	// RoundsOff are the rounds the player will miss, in order.
	RoundsOff []int
	// StandBy plays only in an empty seat, and takes no rank or prize.
	StandBy bool
	// Visitor marks the entry made for a stand-by from another division.
	Visitor bool
	// Clinched overrules whether the player has clinched first place.
	Clinched Ruling
}

// Available reports whether p is to be paired in a round.
func (d *Division) Available(p *Player, round int) bool {
	return !p.StandBy && d.present(p, round)
}

func (d *Division) present(p *Player, round int) bool {
	return !p.Withdrawn && (p.CheckedIn || p.StandBy || !d.CheckIn) && !slices.Contains(p.RoundsOff, round)
}

func (p *Player) clean() {
	for _, text := range []*string{&p.Name, &p.Team, &p.Club, &p.Country, &p.Class, &p.RatingsName, &p.Note, &p.Membership} {
		*text = CleanText(*text)
	}
}

func (p *Player) validate() error {
	if err := checkName("a player", p.Name); err != nil {
		return err
	}
	for _, text := range []string{p.Team, p.Club, p.Country, p.Class, p.RatingsName} {
		if err := checkLength("the text", text); err != nil {
			return fmt.Errorf("%s: %w", p.Name, err)
		}
	}
	for _, rating := range []int{p.Rating, p.WESPARating} {
		if rating < 0 || rating > MaxRating {
			return fmt.Errorf("%s has a rating of %d, but ratings run from 0 to %d", p.Name, rating, MaxRating)
		}
	}
	if err := cmp.Or(p.Career.validate(), p.WESPACareer.validate(), checkLength("the membership number", p.Membership)); err != nil {
		return fmt.Errorf("%s: %w", p.Name, err)
	}
	if utf8.RuneCountInString(p.Note) > MaxNoteLength {
		return fmt.Errorf("the note on %s is longer than the limit of %d characters", p.Name, MaxNoteLength)
	}
	if p.FixedTable < 0 || p.FixedTable > maxTable {
		return fmt.Errorf("%s cannot keep table %d: tables run from 1 to %d", p.Name, p.FixedTable, maxTable)
	}
	for _, round := range p.RoundsOff {
		if round < 1 || round > MaxRounds {
			return fmt.Errorf("%s cannot miss round %d: rounds run from 1 to %d", p.Name, round, MaxRounds)
		}
	}
	return nil
}
