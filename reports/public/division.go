package public

import (
	"fmt"
	"slices"
	"sync"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/pairing/race"
	"wallchart/reports"
)

// Division is one division of a View.
type Division struct {
	ID    int
	Title string
	// Rounds is how many are paired, and Posted the one whose pairings the players need.
	Rounds, Posted int
	// Ranked is the last round whose standings are shown.
	Ranked int
	// DropsIn is set for an evening without rounds, whose sheets are the same for any round.
	DropsIn bool
	// Size counts the ranked players.
	Size int

	division *model.Division
	// What many pages need is worked out once.
	players   func() map[PlayerID]*model.Player
	cards     func() map[PlayerID][]standing.CardLine
	standings func() reports.Table
	places    func() map[PlayerID]string
	needs     func() map[PlayerID]race.Needs
	// race is of use only if racedRounds is not 0.
	race        func() *reports.Race
	racedRounds int
	// estimates is nil unless ratings are public.
	estimates func(round int) []rating.Estimate
	// stillIn is nil unless the division ends with the final or knock-out that is being played.
	stillIn func() map[PlayerID]bool
	// listed has an index for each round, from round 1.
	listed []func() map[PlayerID]reports.Listed
	// current is the earliest round with a game open. Players' places are given as of settled, the last round with
	// every result in, so that one result does not change every page.
	current, settled int
	over, held       bool
}

func newDivision(from *model.Division, estimates func(round int) []rating.Estimate) *Division {
	d := &Division{
		ID: int(from.ID), Title: words.Division(from.Name), Rounds: len(from.Rounds), Posted: from.PostedRound(),
		Ranked: rankedRound(from), DropsIn: from.DropsIn(), division: from, current: from.CurrentRound(),
		over: reports.IsOver(from, len(from.Rounds)), held: HoldsPlaces(from), estimates: estimates,
	}
	for i := range from.Players {
		if !from.Players[i].StandBy {
			d.Size++
		}
	}
	d.settled = d.current
	if d.DropsIn {
		d.settled = d.Ranked
	} else if d.current > 0 && from.Round(d.current).Count(model.Pending) > 0 {
		d.settled--
	}
	d.players, d.places = sync.OnceValue(from.PlayersByID), sync.OnceValue(d.settledPlaces)
	d.cards = sync.OnceValue(func() map[PlayerID][]standing.CardLine { return standing.Cards(from) })
	d.needs = sync.OnceValue(func() map[PlayerID]race.Needs { return pairing.Needs(from, d.settled) })
	if d.topPlaces() == 0 {
		d.racedRounds = reports.RaceRounds(from, d.Ranked)
	}
	d.race = sync.OnceValue(func() *reports.Race {
		race, _ := reports.RaceOf(from, d.racedRounds)
		return race
	})
	d.stillIn = sync.OnceValue(func() map[PlayerID]bool { return standing.StillIn(from) })
	d.standings = sync.OnceValue(func() reports.Table { return d.standingsAfter(d.Ranked) })
	for i := range from.Rounds {
		d.listed = append(d.listed, sync.OnceValue(func() map[PlayerID]reports.Listed { return reports.ListedByPlayer(from, i+1) }))
	}
	return d
}

func (d *Division) topPlaces() int { return d.division.Event().Settings.Privacy.Places }

func (d *Division) settledPlaces() map[PlayerID]string {
	places := map[PlayerID]string{}
	if d.settled > 0 {
		for _, p := range shownPlacings(d.division, d.settled) {
			places[p.Player.ID] = words.Ordinal(p.Place)
		}
	}
	return places
}

// Status says how far the division has got.
func (d *Division) Status() string {
	event, round, total := d.division.Event(), d.current, d.division.TotalRounds()
	switch {
	case round == 0:
		return words.Dotted("Not yet begun", event.When(1))
	case d.over:
		return words.Dotted("Finished", words.When(d.held, "the prize-giving is next"))
	case d.DropsIn:
		return reports.EveningStatus(d.division)
	}
	status := fmt.Sprintf("Round %d", round) + words.When(total >= round, fmt.Sprintf(" of %d", total))
	if open := d.division.Round(round).Count(model.Pending); open > 0 {
		return words.Dotted(status, words.Count(open, "game")+" to come")
	}
	next := event.When(round + 1)
	return words.Dotted(status, "all results in", words.When(next != "" && round != total, fmt.Sprintf("round %d: %s", round+1, next)))
}

// Results lists a round's games. Round 0 has none.
func (d *Division) Results(round int) reports.Table {
	if d.DropsIn {
		table := reports.AllGames(d.division)
		table.Notes = slices.DeleteFunc([]string{reports.FreeLine(d.division)}, func(note string) bool { return note == "" || d.over })
		return table
	}
	if round == 0 {
		const soon = "The pairings will appear here as soon as they are posted."
		return reports.Table{Title: "Round 1", Subtitle: words.Dotted(d.division.Event().When(1), soon)}
	}
	table, open := reports.Results(d.division, round), d.division.Round(round).Count(model.Pending)
	table.Subtitle = words.Dotted(table.Subtitle, words.When(open > 0, words.Count(open, "game")+" to come"))
	return table
}

// AllGames lists every game.
func (d *Division) AllGames() reports.Table { return reports.AllGames(d.division) }

// Standings returns the order after a round, which is at most Ranked.
func (d *Division) Standings(round int) reports.Table {
	if round >= d.Ranked {
		return d.standings()
	}
	return d.standingsAfter(round)
}

// standingsAfter fits the standings after a round to a phone, and marks who is through.
func (d *Division) standingsAfter(round int) reports.Table {
	standings := reports.PastStandings
	if round == d.Ranked && !d.held {
		standings = reports.Standings
	}
	table := standings(d.division, round)
	table.UseArrows()
	table.Stack(reports.OpponentRole)
	table.Stack(reports.AllGamesRole)
	table.StackUnder(table.Column(reports.PlaysForRole), table.Column(reports.NameRole))
	through, name := throughTo(d.division, round), table.Column(reports.NameRole)
	for _, row := range table.Rows {
		if match := through[row.Player]; match != "" && row.Cells != nil && (!d.held || round < d.Ranked) {
			row.Cells[name].Detail = words.Dotted(match, row.Cells[name].Detail)
		}
	}
	return d.ranking(table, round)
}

// ranking cuts a table of places after a round to what may be shown.
func (d *Division) ranking(table reports.Table, round int) reports.Table {
	if round == 0 && d.topPlaces() > 0 {
		table.Rows, table.Notes = nil, []string{"The top places will appear here after round 1."}
	}
	table = topPlaces(table, d.topPlaces())
	if d.held && round == d.Ranked {
		table.Subtitle, table.Caution = heldNote, true
	}
	return table
}

// TeamsTitle is "Teams" or "Schools", or empty if the division has none.
func (d *Division) TeamsTitle() string {
	event := d.division.Event()
	inTeam := func(p model.Player) bool { return !p.StandBy && event.TeamOf(&p) != "" }
	return words.When(slices.ContainsFunc(d.division.Players, inTeam), reports.TeamsTitle(event))
}

// Teams returns the league table, and then each team's players.
func (d *Division) Teams() reports.Table {
	return forPhone(d.ranking(reports.Teams(d.division, d.Ranked), d.Ranked))
}

// HasTies reports whether teams have met as teams.
func (d *Division) HasTies() bool {
	return slices.ContainsFunc(d.division.Rounds, func(r model.Round) bool { return len(r.Ties) > 0 })
}

// Ties lists the teams' matches.
func (d *Division) Ties() reports.Table {
	table := reports.Ties(d.division, 1, d.Rounds)
	table.StackUnder(table.Column(reports.ToComeRole), table.Column(reports.GamesRole))
	return table
}

// HasWallChart is false before any result, and where only the top places are shown.
func (d *Division) HasWallChart() bool { return d.Ranked > 0 && d.topPlaces() == 0 }

// WallChart returns every player's games, in order of rank. It has no rows unless the division HasWallChart.
func (d *Division) WallChart() reports.Table {
	if !d.HasWallChart() {
		return reports.Table{}
	}
	return d.ranking(reports.NamedWallChart(d.division, d.Ranked), d.Ranked)
}

// gameDetail says what a player's game is part of, such as a final, and gives its handicap.
func (d *Division) gameDetail(round int, g *model.Game, player PlayerID) string {
	listed := d.listed[round-1]()[player]
	return words.Dotted(listed.Heading, listed.PartByName(), words.Capital(g.DescribeHandicap(d.division.NameOf)))
}
