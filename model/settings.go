package model

import "cmp"

// EventKind is what sort of event a tournament is. It chooses the defaults of the settings.
type EventKind string

// The kinds of event. A tournament that was never given one has the empty kind.
const (
	ClubNight    EventKind = "club"
	SchoolsEvent EventKind = "schools"
	RatedOpen    EventKind = "open"
	TeamEvent    EventKind = "teams"
)

// Settings are the values on which events and associations differ.
type Settings struct {
	Kind          EventKind
	ByeMargin     int
	ByeIsTie      bool
	ForfeitMargin int
	// An absent player gets AbsentAward and loses AbsentMargin of spread.
	AbsentAward  Award
	AbsentMargin int
	// RulingMargins are read through Margin.
	RulingMargins RulingMargins
	// PlayoffCounts says what a play-off's games count for, besides its own places.
	PlayoffCounts PlayoffScope
	// SpreadCaps limits the margin that counts, by round. The last value
	// repeats, and 0 is no cap.
	SpreadCaps []int
	// RankByPoints breaks ties on total points in place of spread.
	RankByPoints bool
	// DrawTiles leaves the start open between players level on starts and replies.
	DrawTiles bool
	// GibsonSpread is the most that a gap in spread can close in one round.
	GibsonSpread int
	// GibsonLowest gives a leader who has clinched the lowest-placed opponent.
	GibsonLowest bool
	// RatingScale is the rating difference at which the odds of winning are e to 1.
	RatingScale int
	// OnePrizeEach gives a player only their best prize and passes the rest down.
	OnePrizeEach bool
	// Currency is written before prize money.
	Currency string
	// TeamAverage ranks teams of unequal size on the average of their players.
	TeamAverage bool
	// Schools calls a club a school, and counts a player with no team for their school.
	Schools bool
	// KeepApart makes the option apart the default in every stage.
	KeepApart bool
	// Unrated leaves ratings, and the files sent for them, unmentioned.
	Unrated bool
	// TeamMatches has suggested plans set team against team.
	TeamMatches bool
	// RoundsWanted is the length that suggested plans take. With 0 they choose their own.
	RoundsWanted int
	// Handicap is the percentage of the gap in rating that the lower-rated player starts with.
	Handicap int
	// StartingRating is read through the tournament's.
	StartingRating int
	Closeness      Closeness
	Privacy        Privacy
}

// RulingMargins are what a player loses by under each ruling. 0 is the WESPA rules' margin.
type RulingMargins struct{ Time, Resigned, Disqualified int }

// Margin returns what a player loses by under a ruling, at the least.
func (s *Settings) Margin(kind RulingKind) int {
	switch m := s.RulingMargins; kind {
	case LostOnTime:
		return cmp.Or(m.Time, 100)
	case Resigned:
		return cmp.Or(m.Resigned, 50)
	case Disqualified:
		return cmp.Or(m.Disqualified, 150)
	case Forfeited:
		return s.ForfeitMargin
	}
	return 0
}

// PlayoffScope is what the games of a play-off count for.
type PlayoffScope string

// The scopes.
const (
	ForNothingElse PlayoffScope = ""
	ForTeams       PlayoffScope = "teams"
	ForEverything  PlayoffScope = "all"
)

func defaultSettings() Settings {
	return Settings{
		ByeMargin: 50, ForfeitMargin: 100, AbsentAward: Loss, AbsentMargin: 50,
		GibsonSpread: 500, RatingScale: 172, Currency: "$",
	}
}

// SpreadCap returns the largest margin that counts in a round, or 0 for no cap.
func (s *Settings) SpreadCap(round int) int {
	if len(s.SpreadCaps) == 0 {
		return 0
	}
	return s.SpreadCaps[min(max(round, 1), len(s.SpreadCaps))-1]
}

// Paper is a paper size. The empty value follows the machine's region.
type Paper string

// The paper sizes.
const (
	A4     Paper = "a4"
	A3     Paper = "a3"
	Letter Paper = "letter"
)

// SheetName names a printed sheet. Package reports owns the list.
type SheetName string

// Stationery is how the event's sheets are printed.
type Stationery struct {
	Paper  Paper
	Footer string
	// Logo is a PNG image. Replace it whole: clones share its bytes.
	Logo []byte
	// RoundSheets are what "Print round" prints. Empty means the usual set.
	RoundSheets []SheetName
	// LargeType sets the sheets for the wall in type that reads from two metres.
	LargeType bool
	// Signatory signs the certificates, as SignatoryRole.
	Signatory, SignatoryRole string
}
