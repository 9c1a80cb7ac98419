package model

import (
	"cmp"
	"fmt"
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

// String returns a plain decimal, such as "1500" or "12.50".
func (c Cents) String() string {
	if c < 0 {
		return "-" + (-c).String()
	}
	return strings.TrimSuffix(fmt.Sprintf("%d.%02d", int(c)/100, int(c)%100), ".00")
}

// Prize is one line of the director's prize list. Its winners follow from the games.
type Prize struct {
	Kind PrizeKind
	// Title replaces the usual wording when it is not empty.
	Title string
	// Division is 0 for a prize open to the whole tournament.
	Division DivisionID
	// Place counts from 1.
	Place int
	// Group is for a GroupPrize, and counts from 1.
	Group int
	Limits
	// Barred names the players who cannot win it, with a WinnerSeparator between them.
	Barred string
	Amount Cents
	// Winner is whom the director named for a ChosenPrize. See ChosenWinners.
	Winner string
	// Turn is its place in the prize-giving, if the director has set the order. Those with 0 come first.
	Turn int
}

// Limits say who competes for a prize. The zero Limits admit everyone, and a ClassPrize must have a Class.
type Limits struct {
	// Class and Country may each list several, of which a player needs one.
	Class, Country string
	// RatingFrom and RatingTo include both ends, and 0 is no end. An unrated player is below every rating.
	RatingFrom, RatingTo int
}

// Admits reports whether a player of a division is within the limits.
func (l Limits) Admits(d *Division, p *Player) bool {
	rating := d.SeedRating(p)
	return (l.Class == "" || listsMeet(l.Class, p.Class)) && (l.Country == "" || listsMeet(l.Country, p.Country)) &&
		rating >= l.RatingFrom && (l.RatingTo == 0 || rating <= l.RatingTo)
}

// IsInClass reports whether a player has that class among theirs.
func (p *Player) IsInClass(class string) bool { return listsMeet(class, p.Class) }

// listsMeet reports whether two lists, such as "Senior, Novice", have a name in common.
func listsMeet(a, b string) bool {
	keys := func(list string) []string {
		items := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ';' })
		for i := range items {
			items[i] = NameKey(items[i])
		}
		return items
	}
	theirs := keys(b)
	return slices.ContainsFunc(keys(a), func(key string) bool { return key != "" && slices.Contains(theirs, key) })
}

// Key is equal for limits that differ only in letter case or spacing.
func (l Limits) Key() Limits {
	return Limits{NameKey(l.Class), NameKey(l.Country), l.RatingFrom, l.RatingTo}
}

// Phrase follows a place, as in "1st in class Senior from NGA". It is empty for no limits.
func (l Limits) Phrase() string {
	var band string
	switch {
	case l.RatingTo != 0 && l.RatingFrom > 1:
		band = fmt.Sprintf("rated %d–%d", l.RatingFrom, l.RatingTo)
	case l.RatingTo != 0:
		band = fmt.Sprintf("rated under %d", l.RatingTo+1)
	case l.RatingFrom != 0:
		band = fmt.Sprintf("rated %d or more", l.RatingFrom)
	}
	return words.Join(" ", words.When(l.Class != "", "in class "+l.Class), words.When(l.Country != "", "from "+l.Country), band)
}

// IsOpenPlace reports whether the prize is for a place among all the players of a division.
func (p Prize) IsOpenPlace(division DivisionID) bool {
	return p.Kind == PlacePrize && p.Limits == Limits{} && p.Division == division
}

// BarredNames lists the players who cannot win the prize.
func (p Prize) BarredNames() []string {
	names := strings.Split(p.Barred, strings.TrimSpace(WinnerSeparator))
	for i := range names {
		names[i] = CleanText(names[i])
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// Bars reports whether the prize bars the player of that name.
func (p Prize) Bars(name string) bool {
	return p.Barred != "" && slices.ContainsFunc(p.BarredNames(), func(barred string) bool { return SamePerson(barred, name) })
}

// SamePerson reports whether two names are one, either way round.
func SamePerson(a, b string) bool {
	return NameKey(words.GivenFirst(a)) == NameKey(words.GivenFirst(b))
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

// renameInPrizes keeps a player's chosen prizes and bars through a change of name.
func (t *Tournament) renameInPrizes(p *Player, to string) {
	for i := range t.Prizes {
		barred := t.Prizes[i].BarredNames()
		if at := slices.IndexFunc(barred, func(name string) bool { return SamePerson(name, p.Name) }); at >= 0 {
			barred[at] = to
			t.Prizes[i].Barred = strings.Join(barred, WinnerSeparator)
		}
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
		if p.IsOpenPlace(0) || p.IsOpenPlace(d.ID) {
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

// LimitedPlacePrizes returns the prizes for a place within some Limits that the division's players can win.
func (d *Division) LimitedPlacePrizes() []Prize {
	return slices.DeleteFunc(slices.Clone(d.event.Prizes), func(p Prize) bool {
		return p.Kind != PlacePrize && p.Kind != ClassPrize || p.Limits == Limits{} || p.Division != 0 && p.Division != d.ID
	})
}
