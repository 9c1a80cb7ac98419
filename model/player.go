package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"wallchart/model/words"
)

// PlayerID identifies a player within a tournament. 0 is nobody.
type PlayerID int

// PersonID identifies a person from one event to the next, even if their name changes. See package club.
type PersonID string

// Override is the director's yes or no on something that the program would otherwise work out.
type Override string

// The overrides.
const (
	Computed Override = ""
	RuledYes Override = "yes"
	RuledNo  Override = "no"
)

// Player is one entrant of a division.
type Player struct {
	ID PlayerID
	// Number follows the seeding until round 1 is paired, and is then fixed.
	Number int
	Name   string
	// EnteredAs is the name that the player was entered under, if it has since been changed. See Identity.
	EnteredAs string
	Billing
	// Rating is the local rating, in the event's own system. In both ratings, 0 is unrated.
	Rating      int
	WESPARating int
	Team        string
	Club        string
	Country     string
	// Class may list several, such as "Senior, Novice".
	Class string
	// Career belongs to Rating, and WESPACareer to WESPARating.
	Career, WESPACareer Career
	// Membership is the player's number with the association.
	Membership string
	// Person is set for a player entered from the club's register or an earlier event.
	Person PersonID
	// Note is for the director alone: no sheet, export or page shows it.
	Note string
	// Paid means paid in full, whatever the fee is.
	Paid bool
	Charges
	Contact ContactID
	// LineUp is the player's place in their team's board order. Players with 0 come last, in seed order.
	LineUp int
	// RatingsName replaces Name in the file sent to the ratings officer.
	RatingsName string
	// FixedTable is the table of a player who sits at the same one all event, or 0.
	FixedTable int
	// Withdrawn is also set for a player who is disqualified.
	Withdrawn        bool
	Disqualification Disqualification
	CheckedIn        bool
	// RoundsOff are the rounds the player will miss, in order.
	RoundsOff []int
	// StandBy plays only in an empty seat, and takes no rank or prize.
	StandBy bool
	// Visitor marks the second entry that a stand-by gets in order to play in another division. It keeps every
	// game within one division.
	Visitor bool
	// Handicap is a start that is fixed for the player, in points.
	Handicap int
	// Came is the turn of a drop-in evening at which they last arrived.
	Came int
	// ClubRating is the Rating that their club's earlier events gave them. While the two agree, nobody has typed one.
	ClubRating int
	// Clinched overrules whether the player has clinched first place.
	Clinched Override
}

// Identity tells a player from anyone else who has had their ID, which is used again after an undo or a
// removal. It lasts through a change of name or of division.
type Identity struct {
	ID   PlayerID
	Name string
}

// Identity returns who the player is, for what is kept outside the history.
func (p *Player) Identity() Identity { return Identity{p.ID, cmp.Or(p.EnteredAs, p.Name)} }

// rename changes the player's name and keeps their Identity.
func (p *Player) rename(name string) {
	entered := p.Identity().Name
	p.Name, p.EnteredAs = name, words.When(entered != name, entered)
}

// succeed makes p the edited form of old. What no edit changes stays as it was.
func (p *Player) succeed(old *Player) {
	p.Number, p.LineUp, p.Visitor, p.EnteredAs = old.Number, old.LineUp, old.Visitor, old.Identity().Name
	p.rename(p.Name)
	p.Withdrawn, p.RoundsOff, p.CheckedIn = old.Withdrawn, old.RoundsOff, old.CheckedIn
	p.Disqualification, p.Came = old.Disqualification, old.Came
	if p.Hidden != old.Hidden || p.PublicName != old.PublicName {
		p.NameChoices = old.NameChoices + 1
	}
}

// Career is what a rating system knows of a player besides the rating.
type Career struct {
	// Games counts the rated games before this event. GamesKnown is false if no count was given.
	Games      int
	GamesKnown bool
	// Deviation is the uncertainty of the rating, or 0 when not given.
	Deviation  float64
	LastPlayed Date
}

// Fill overwrites the fields of c that given has a value for.
func (c *Career) Fill(given Career) {
	if given.GamesKnown {
		c.Games, c.GamesKnown = given.Games, true
	}
	c.Deviation = cmp.Or(given.Deviation, c.Deviation)
	c.LastPlayed = cmp.Or(given.LastPlayed, c.LastPlayed)
}

// Entrant returns the player's details for entering another event, without their ID, number or attendance.
func (p *Player) Entrant() Player {
	return Player{
		Name: p.Name, Billing: p.Billing, RatingsName: p.RatingsName, Membership: p.Membership,
		Person: cmp.Or(p.Person, PersonID(NameKey(p.Name))),
		Rating: p.Rating, Career: p.Career, WESPARating: p.WESPARating, WESPACareer: p.WESPACareer,
		Team: p.Team, Club: p.Club, Country: p.Country, Class: p.Class, FixedTable: p.FixedTable, StandBy: p.StandBy,
		Handicap: p.Handicap,
	}
}

func (p *Player) clean() {
	texts := []*string{
		&p.Name, &p.GivenName, &p.PublicName, &p.Team, &p.Club, &p.Country, &p.Class, &p.RatingsName, &p.Note, &p.Membership,
	}
	for _, text := range texts {
		*text = CleanText(*text)
	}
}

// CleanText returns s as one line of valid, composed Unicode with single spaces.
func CleanText(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '\ufeff' || r == '\u200b':
			return -1
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, strings.ToValidUTF8(s, "\ufffd"))
	return norm.NFC.String(strings.Join(strings.Fields(s), " "))
}

// NameKey is equal for names that differ only in case, spacing or Unicode form.
func NameKey(name string) string {
	if isPlainASCII(name) {
		return strings.ToLower(strings.Join(strings.Fields(name), " "))
	}
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(CleanText(name))))
}

func isPlainASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// NamesNobody reports whether text is what files write for no opponent, such as “Bye” or a dash. No new
// player may have such a name.
func NamesNobody(text string) bool {
	nobody := []string{"bye", "-", "--", "---", "–", "—", "n/a", "#n/a"}
	return slices.Contains(nobody, NameKey(strings.Trim(text, "() ")))
}

func checkNotBye(name string) error {
	if NamesNobody(name) || words.OnlyBye(name) {
		return fmt.Errorf("“%s” means no opponent, so cannot be a player's name: "+
			"an odd field gets its bye by itself, and a person needs their full name", CleanText(name))
	}
	return nil
}

func checkName(owner, name string) error {
	if name == "" {
		return errors.New(owner + " needs a name")
	}
	return checkLength("the name", name)
}

func checkLength(what, text string) error {
	if utf8.RuneCountInString(text) > MaxNameLength {
		return fmt.Errorf("%s “%s…” is longer than the limit of %d characters",
			what, string([]rune(text)[:20]), MaxNameLength)
	}
	return nil
}
