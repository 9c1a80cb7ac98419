package model

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"wallchart/model/words"
)

// PrizeKind is what a prize is given for.
type PrizeKind string

// The kinds of prize.
const (
	PlacePrize       PrizeKind = "place"
	ClassPrize       PrizeKind = "class"
	GroupPrize       PrizeKind = "group"
	TeamPrize        PrizeKind = "team"
	HighGamePrize    PrizeKind = "high-game"
	HighLossPrize    PrizeKind = "high-loss"
	HighWordPrize    PrizeKind = "high-word"
	UpsetPrize       PrizeKind = "upset"
	PerformancePrize PrizeKind = "performance"
	ChosenPrize      PrizeKind = "chosen"
)

// Cents is money in hundredths of the event's currency.
type Cents int

// Prize is one line of the director's prize list. Its winners follow from the games.
type Prize struct {
	Kind PrizeKind
	// Title replaces the usual wording when it is not empty.
	Title string
	// Division is 0 for a prize open to the whole tournament.
	Division DivisionID
	// Place counts from 1.
	Place int
	// Class is for a ClassPrize. Group is for a GroupPrize, and counts from 1.
	Class  string
	Group  int
	Amount Cents
	// Winner is whom the director named for a ChosenPrize. See ChosenWinners.
	Winner string
}

// WinnerSeparator goes between the names of those who share a ChosenPrize.
const WinnerSeparator = "; "

// winnerSeparators are tried in order, since a name may hold a comma.
var winnerSeparators = []*regexp.Regexp{
	regexp.MustCompile(`$^`), regexp.MustCompile(`;`), regexp.MustCompile(`;|&| and `), regexp.MustCompile(`;|&|,? and |,`),
}

// WinnerNames cuts a prize's Winner wherever one name may end and another begin.
func (p Prize) WinnerNames() []string {
	return winnerSeparators[len(winnerSeparators)-1].Split(p.Winner, -1)
}

// ChosenWinners returns the players whom a prize's Winner names, or nil unless it names only players.
func (t *Tournament) ChosenWinners(p Prize) []Entry {
	for _, separator := range winnerSeparators {
		var winners []Entry
		for _, name := range separator.Split(p.Winner, -1) {
			if e := t.entryNamed(name, p.Division); !slices.Contains(winners, e) {
				winners = append(winners, e)
			}
		}
		if !slices.Contains(winners, Entry{}) {
			return winners
		}
	}
	return nil
}

// entryNamed finds a name, either way round, in one division or with 0 in any.
func (t *Tournament) entryNamed(name string, division DivisionID) Entry {
	key := NameKey(words.GivenFirst(name))
	for _, d := range t.Divisions {
		if division != 0 && division != d.ID {
			continue
		}
		if i := slices.IndexFunc(d.Players, func(p Player) bool { return NameKey(words.GivenFirst(p.Name)) == key }); i >= 0 {
			return Entry{d, cmp.Or(d.PlayerNamed(name), &d.Players[i])}
		}
	}
	return Entry{}
}

// renameWinner keeps a player's chosen prizes through a change of name.
func (t *Tournament) renameWinner(p *Player, to string) {
	for i := range t.Prizes {
		if t.Prizes[i].Winner == "" {
			continue
		}
		winners := t.ChosenWinners(t.Prizes[i])
		if at := slices.IndexFunc(winners, func(e Entry) bool { return e.Player == p }); at >= 0 {
			names := make([]string, len(winners))
			for j, e := range winners {
				names[j] = e.Player.Name
			}
			names[at] = to
			t.Prizes[i].Winner = strings.Join(names, WinnerSeparator)
		}
	}
}

// usualPrizePlaces is how many a division has until its prize list or the director says otherwise.
const usualPrizePlaces = 3

// PrizePlaceCount returns how many places win a prize: the director's own number if set, or else the lowest
// place on the prize list, or else 3.
func (d *Division) PrizePlaceCount() int {
	listed := 0
	for _, p := range d.event.Prizes {
		if p.Kind == PlacePrize && (p.Division == 0 || p.Division == d.ID) {
			listed = max(listed, p.Place, 1)
		}
	}
	if listed == 0 || d.HasOwnPrizePlaces() {
		return d.PrizePlaces
	}
	return listed
}

// HasOwnPrizePlaces reports whether the director has overruled the prize list.
func (d *Division) HasOwnPrizePlaces() bool {
	return d.FixedPrizePlaces || d.PrizePlaces != usualPrizePlaces
}

// SetPrizePlaces overrules the prize list with a number of places.
func (d *Division) SetPrizePlaces(n int) {
	d.PrizePlaces, d.FixedPrizePlaces = n, n == usualPrizePlaces
}

// FollowPrizeList undoes SetPrizePlaces.
func (d *Division) FollowPrizeList() { d.PrizePlaces, d.FixedPrizePlaces = usualPrizePlaces, false }
