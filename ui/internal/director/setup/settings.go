// Package setup starts an event, afresh or like an earlier one, and holds the list of its settings.
package setup

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/money"
)

type (
	event    = model.Tournament
	defaults = map[model.EventKind]string
)

// Settings lists every setting of an event. The dialogs, the settings command, Like
// and the check of the manual all read it. A new setting needs a field in the model,
// a column in the store, and an entry here.
func Settings() []Setting {
	return slices.Concat(inGroup(Details, []Setting{
		{Key: "name", Label: "Name", OneEvent: true, Field: text(func(t *event) *string { return &t.Name })},
		{Key: "venue", Label: "Venue", Field: text(func(t *event) *string { return &t.Venue })},
		{Key: "first-day", Label: "First day", Help: "Year-month-day, such as 2027-03-14.", OneEvent: true,
			Field: day(func(t *event) *model.Date { return &t.Start }).then(moveTimetable)},
		{Key: "last-day", Label: "Last day", Help: "For an event of several days.", OneEvent: true,
			Field: day(func(t *event) *model.Date { return &t.End })},
		{Key: "rule-book", Label: "Rule book", Blank: "Such as WESPA v4 with SA addenda",
			Field: text(func(t *event) *string { return &t.RuleBook })},
		{Key: "word-list", Label: "Word list", Blank: "Such as CSW24 or NWL2023",
			Field: text(func(t *event) *string { return &t.WordList })},
		{Key: "kind", Label: "Kind of event", Help: "Settings that you have not changed follow it.", Preset: true, Field: kindField()},
		{Key: "schools", Label: "Players are from schools, which are ranked as teams", Defaults: defaults{model.SchoolsEvent: Yes},
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.Schools })},
		{Key: "keep-apart", Label: "Keep players of one school, club or team apart", Defaults: defaults{model.SchoolsEvent: Yes},
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.KeepApart })},
		{Key: "team-matches", Label: "Suggest plans of team against team", Defaults: defaults{model.TeamEvent: Yes},
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.TeamMatches })},
		{Key: "unrated", Label: "Just for fun: leave ratings out", Defaults: defaults{model.SchoolsEvent: Yes},
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.Unrated })},
	}), inGroup(Rules, []Setting{
		{Key: "bye-margin", Label: "Bye margin", Help: "The spread won with a bye.",
			Field: number(func(t *event) *int { return &t.Settings.ByeMargin })},
		{Key: "forfeit-margin", Label: "Forfeit margin", Help: "Won by one player and lost by the other.",
			Field: number(func(t *event) *int { return &t.Settings.ForfeitMargin })},
		{Key: "absence", Label: "An absence is", Help: "Rounds already missed follow a change, as byes and forfeits do, unless you have edited them.",
			Preset: true, Defaults: defaults{model.ClubNight: "none"},
			Field: oneOf(func(t *event) *model.Award { return &t.Settings.AbsentAward },
				option("loss", "A loss", model.Loss), option("half", "Half a win", model.Tie),
				option("none", "Neither a win nor a loss", model.Neutral)).then(followAbsence)},
		{Key: "absence-margin", Label: "Absence margin", Help: "The spread lost for each round missed.",
			Field: number(func(t *event) *int { return &t.Settings.AbsentMargin })},
		{Key: "time-margin", Label: "Lost on time", Help: "Taken from the lower of the two scores, to give the loser's.",
			Field: rulingMargin(model.LostOnTime, func(m *model.RulingMargins) *int { return &m.Time })},
		{Key: "resigned-margin", Label: "Resigned", Help: "Lost by this, plus any lead that the opponent had.",
			Field: rulingMargin(model.Resigned, func(m *model.RulingMargins) *int { return &m.Resigned })},
		{Key: "disqualified-margin", Label: "Disqualified", Help: "The least that each opponent then wins by.",
			Field: rulingMargin(model.Disqualified, func(m *model.RulingMargins) *int { return &m.Disqualified })},
		{Key: "playoff-counts", Label: "A play-off counts", Help: "For a final or a knock-out after other rounds.", OneEvent: true,
			Field: oneOf(func(t *event) *model.PlayoffScope { return &t.Settings.PlayoffCounts },
				option("no", "For its own places only", model.ForNothingElse), option("teams", "For team tables too", model.ForTeams),
				option("yes", "For every prize and record", model.ForEverything))},
		{Key: "spread-cap", Label: "Spread cap", Blank: "None",
			Help:  "The most that one game counts for. One value, or one a round: 200, 250, 300.",
			Field: numbers(func(t *event) *[]int { return &t.Settings.SpreadCaps })},
		{Key: "gibson-spread", Label: "Gibson spread", Help: "The most that a gap in spread can close in one round.",
			Field: number(func(t *event) *int { return &t.Settings.GibsonSpread })},
		{Key: "rating-scale", Label: "Rating scale", Help: "For rating estimates. Usually 172.", RatedOnly: true,
			Field: number(func(t *event) *int { return &t.Settings.RatingScale })},
		{Key: "rank-by-points", Label: "Break ties on total points, not spread",
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.RankByPoints })},
		{Key: "bye-ties", Label: "A bye is a tie, not a win", Field: yesOrNo(func(t *event) *bool { return &t.Settings.ByeIsTie })},
		{Key: "draw-tiles", Label: "Players level on starts draw tiles",
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.DrawTiles })},
		{Key: "gibson-lowest", Label: "A leader who has clinched meets the lowest-placed player",
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.GibsonLowest })},
	}), inGroup(Customs, []Setting{
		{Key: "club-name", Label: "Club's name", Blank: "For its site. Blank for the name of its folder",
			Field: text(func(t *event) *string { return &t.Season.Club })},
		{Key: "handicap", Label: "Handicap, %", Help: "The lower-rated player starts with this much of the gap in rating. 10 is usual, and 0 is none.",
			Field: number(func(t *event) *int { return &t.Settings.Handicap })},
		{Key: "starting-rating", Label: "Starting rating", Blank: "Usual", RatedOnly: true,
			Help:  "For anyone with none. Usually 1000 in a club where nobody is rated, and otherwise their first games decide.",
			Field: optionalNumber(func(t *event) *int { return &t.Settings.StartingRating })},
		{Key: "pair-by", Label: "Drop-in pairs by", Help: "After whoever has waited longest, and the fewest repeats tonight.",
			Field: oneOf(func(t *event) *model.Closeness { return &t.Settings.Closeness },
				option("rating", "The closest ratings", model.ByRating), option("ladder", "The closest rungs", model.ByLadder),
				option("least-met", "Least met this season", model.ByLeastMet))},
	}), inGroup(Ratings, []Setting{
		{Key: "association", Label: "Association", Preset: true, Field: associationField(),
			Help: "Choosing one sets the rating system, the file to submit, the paper and the bye margin."},
		{Key: "rating-system", Label: "Rating system", Field: systemField()},
		{Key: "director-id", Label: "Director's ID", Blank: "Your membership number, if the association asks for it",
			Field: text(func(t *event) *string { return &t.Sanction.DirectorID })},
		{Key: "tournament-id", Label: "Tournament's ID", Blank: "The number that it gave the event, if any", OneEvent: true,
			Field: text(func(t *event) *string { return &t.Sanction.TournamentID })},
		{Key: "club-tournament", Label: "NASPA rates it as a local club tournament",
			Field: yesOrNo(func(t *event) *bool { return &t.Sanction.ClubTournament })},
	}), inGroup(Printing, []Setting{
		{Key: "paper", Label: "Paper", Field: oneOf(func(t *event) *model.Paper { return &t.Stationery.Paper },
			option("usual", "The usual size here", model.Paper("")), option("a4", "A4", model.A4),
			option("letter", "Letter", model.Letter), option("a3", "A3", model.A3))},
		{Key: "large-type", Label: "Large type on the wall, to read from two metres",
			Field: yesOrNo(func(t *event) *bool { return &t.Stationery.LargeType })},
		{Key: "footer", Label: "Footer line", Blank: "Such as a sponsor or a web address",
			Field: text(func(t *event) *string { return &t.Stationery.Footer })},
		{Key: "signatory", Label: "Signed by", Blank: "Who signs the certificates",
			Field: text(func(t *event) *string { return &t.Stationery.Signatory })},
		{Key: "signatory-role", Label: "Signed as", Blank: "Their role, such as Director",
			Field: text(func(t *event) *string { return &t.Stationery.SignatoryRole })},
	}), inGroup(Public, []Setting{
		{Key: "public-names", Label: "Names", Help: "On phones, the published site and the exported page.",
			Field: publicNames().counted(func(c *model.Choices) { c.Names++ })},
		{Key: "public-places", Label: "Top places only", Help: "How many places of the standings are shown.", Blank: "All",
			Field: optionalNumber(func(t *event) *int { return &t.Settings.Privacy.Places }).
				counted(func(c *model.Choices) { c.Places++ })},
		{Key: "hide-schools", Label: "Hide schools, clubs and teams",
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.Privacy.HideSchools }).
				counted(func(c *model.Choices) { c.Schools++ })},
		{Key: "hold-prizes", Label: "Keep the winners secret until the prize-giving", OneEvent: true,
			Field: ruling(func(t *event) *model.Override { return &t.Settings.Privacy.HoldPrizes }, (*event).HoldsPrizes).
				counted(func(c *model.Choices) { c.Prizes++ })},
	}), inGroup(Season, []Setting{
		{Key: "season-from", Label: "First day", Help: "Year-month-day, or blank for the first event.",
			Field: day(func(t *event) *model.Date { return &t.Season.From })},
		{Key: "season-to", Label: "Last day", Help: "Blank for the latest.",
			Field: day(func(t *event) *model.Date { return &t.Season.To })},
		{Key: "season-points", Label: "Points by place", Blank: "Blank for a point a win, or such as 10, 8, 6",
			Field: text(func(t *event) *string { return &t.Season.Points })},
		{Key: "season-best", Label: "Best events", Help: "How many of each player's events count.", Blank: "All",
			Field: optionalNumber(func(t *event) *int { return &t.Season.Best })},
		{Key: "in-season", Label: "Count this event in the club's season",
			Field: ruling(func(t *event) *model.Override { return &t.Settings.Privacy.InSeason }, (*event).IsInSeason)},
		{Key: "season-published", Label: "Show the season table on the published site",
			Field: yesOrNo(func(t *event) *bool { return &t.Season.Published })},
	}), inGroup(Elsewhere, []Setting{
		{Key: "club-register", Label: "Complete names from this register",
			Field: yesOrNo(func(t *event) *bool { return &t.Season.Kept })},
	}), inGroup(Fees, []Setting{
		{Key: "entry-limit", Label: "Most entries", Blank: "Any", Help: "Later ones wait. Until round 1, the first in line takes any place that falls free.",
			Field: optionalNumber(func(t *event) *int { return &t.Books.Limit })},
		{Key: "entry-fee", Label: "Entry fee", Blank: "None", Help: "For everyone with no reduced rate, and no fee of their own.",
			Field: amount(func(t *event) *model.Cents { return &t.Books.Fee })},
		{Key: "rates", Label: "Reduced rates", Blank: "Such as Youth: 45", Help: "One a line. A rate named for a class goes to all its players.",
			Field: items(func(t *event) *[]model.Item { return &t.Books.Rates }).then(followItems)},
		{Key: "extras", Label: "Extras", Blank: "Such as Banquet: 30", Help: "One a line. Each is paid on top, by those who ask for it.",
			Field: items(func(t *event) *[]model.Item { return &t.Books.Extras }).then(followItems)},
		{Key: "currency", Label: "Currency", Preset: true, Field: text(func(t *event) *string { return &t.Settings.Currency }).then(checkCurrency)},
	}), inGroup(Costs, []Setting{
		{Key: "levy", Label: "Levy a player", Blank: "None", Help: "What the association takes, in the event's own currency.",
			Field: amount(func(t *event) *model.Cents { return &t.Books.Levy })},
		{Key: "least-levy", Label: "Least levy", Blank: "None", Help: "The least that it takes in all.",
			Field: amount(func(t *event) *model.Cents { return &t.Books.LeastLevy })},
		{Key: "costs", Label: "Other costs", Blank: "Such as Hall: 400", Help: "One a line. Prizes are counted from the prize list.", OneEvent: true,
			Field: items(func(t *event) *[]model.Item { return &t.Books.Costs })},
		{Key: "income", Label: "Other income", Blank: "Such as Sponsor: 500", Help: "One a line.", OneEvent: true,
			Field: items(func(t *event) *[]model.Item { return &t.Books.Income })},
	}), inGroup(Elsewhere, []Setting{
		{Key: "one-prize-each", Label: "One prize each", Field: yesOrNo(func(t *event) *bool { return &t.Settings.OnePrizeEach })},
		{Key: "team-average", Label: "Rank teams on their average",
			Field: yesOrNo(func(t *event) *bool { return &t.Settings.TeamAverage })},
		{Key: "suggested-rounds", Label: "Rounds in a suggested plan",
			Field: optionalNumber(func(t *event) *int { return &t.Settings.RoundsWanted }).then(checkRoundsWanted)},
	}))
}

func inGroup(group Group, settings []Setting) []Setting {
	for i := range settings {
		settings[i].Group = group
	}
	return settings
}

func rulingMargin(kind model.RulingKind, at func(*model.RulingMargins) *int) Field {
	f := newField(Number, func(t *event) *int { return at(&t.Settings.RulingMargins) }, nil, func(text string) (int, error) {
		n, err := parseNumber(text)
		if err == nil && n == 0 {
			err = errors.New("a game cannot be lost by 0")
		}
		return n, err
	})
	f.Get = func(t *event) string { return strconv.Itoa(t.Settings.Margin(kind)) }
	return f
}

func publicNames() Field {
	f := oneOf(func(t *event) *model.Override { return &t.Settings.Privacy.ShortNames },
		option("full", "Whole names", model.RuledNo), option("short", "Short, such as Ada A.", model.RuledYes))
	f.Get = func(t *event) string { return map[bool]string{false: "full", true: "short"}[t.HasShortNames()] }
	return f
}

// counted has each change of the field's value count as one of the director's choices.
func (f Field) counted(count func(*model.Choices)) Field {
	return f.then(func(_, t *event) error {
		count(&t.Settings.Privacy.Choices)
		return nil
	})
}

// followAbsence has an absence that counts as nothing cost no spread, and gives the cost back afterwards.
func followAbsence(before, t *event) error {
	if t.Settings.AbsentAward == model.Neutral {
		t.Settings.AbsentMargin = 0
	} else if before.Settings.AbsentAward == model.Neutral && t.Settings.AbsentMargin == 0 {
		t.Settings.AbsentMargin = t.Settings.ByeMargin
	}
	return nil
}

// SetByeMargin sets the spread won with a bye, and the spread lost with any absence that counts.
func SetByeMargin(t *model.Tournament, margin int) {
	t.Settings.ByeMargin = margin
	if t.Settings.AbsentAward != model.Neutral {
		t.Settings.AbsentMargin = margin
	}
}

func checkRoundsWanted(_, t *event) error {
	if t.Settings.RoundsWanted > model.MaxRounds {
		return fmt.Errorf("a plan has at most %d rounds", model.MaxRounds)
	}
	return nil
}

func followItems(before, t *event) error { return booking.FollowItems(&before.Books, t) }

func checkCurrency(_, t *event) error {
	if _, err := money.Parse(t.Settings.Currency); err == nil && t.Settings.Currency != "" {
		return fmt.Errorf("“%s” is an amount: give only the sign, such as £ or RM", t.Settings.Currency)
	}
	return nil
}
