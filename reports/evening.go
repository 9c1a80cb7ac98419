package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// The headings of an evening's games.
const (
	PlayingNow = "Playing now"
	finished   = "Finished"
)

// eveningSections lists the open games of a drop-in evening in order, and then the others, the latest first.
func eveningSections(d *model.Division) []Section {
	sections, met := []Section{{Heading: PlayingNow}, {Heading: finished}}, map[[2]model.PlayerID]int{}
	for n, g := range d.Games() {
		pair := [2]model.PlayerID{min(g.Seats[0].Player, g.Seats[1].Player), max(g.Seats[0].Player, g.Seats[1].Player)}
		met[pair]++
		listed := Listed{Game: g, Round: n, Ruled: rulingNote(d, d.Counted(n).GameOf(g.Seats[0].Player)), Aside: g.Outcome != model.Pending}
		listed.Part = words.When(met[pair] > 1, words.Ordinal(met[pair])+" meeting")
		if listed.Aside {
			sections[1].Games = append(sections[1].Games, listed)
		} else {
			sections[0].Games = append(sections[0].Games, listed)
		}
	}
	slices.SortFunc(sections[0].Games, func(a, b Listed) int { return a.Table - b.Table })
	slices.SortFunc(sections[1].Games, func(a, b Listed) int { return cmp.Or(b.Ended-a.Ended, b.Table-a.Table) })
	return slices.DeleteFunc(sections, func(section Section) bool { return len(section.Games) == 0 })
}

// EveningStatus says how many games of a drop-in evening are over, and how many are being played.
func EveningStatus(d *model.Division) string {
	open := d.Count(model.Pending)
	return words.Dotted(words.Count(d.Count(model.Played), "game")+" played", words.When(open > 0, fmt.Sprint(open, " in play")))
}

// FreeLine names those who wait for a game in a drop-in evening, or is empty.
func FreeLine(d *model.Division) string {
	if !d.DropsIn() {
		return ""
	}
	var names []string
	for _, p := range d.Attendance().Free {
		names = append(names, p.Name)
	}
	return words.When(names != nil, "Free: "+strings.Join(names, ", ")+".")
}

// TableTitle heads the numbers that games go by: their tables, or in a drop-in evening their own.
func TableTitle(d *model.Division) string { return cmp.Or(words.When(d.DropsIn(), "Game"), "Table") }

func tableColumnOf(d *model.Division) Column {
	return Column{Title: TableTitle(d), Align: Centre, Role: TableRole}
}

// PairingsTitle heads a round's pairings.
func PairingsTitle(d *model.Division, round int) string {
	return cmp.Or(words.When(d.DropsIn(), PlayingNow), fmt.Sprintf("Round %d pairings", round))
}

// turnTitle heads the lines of a score card or the columns of a chart: rounds, or a player's own games in an evening.
func turnTitle(d *model.Division) string { return cmp.Or(words.When(d.DropsIn(), "Game"), "Round") }

// isUnlisted reports whether someone has left an evening without a game, as when a slip of the mouse entered them.
func isUnlisted(d *model.Division, p *model.Player) bool {
	return d.DropsIn() && p.Withdrawn && d.LastRoundOf(p.ID) == 0
}

// ShownPlacings is standing.Placings without anyone who has left an evening without a game.
func ShownPlacings(d *model.Division, round int) []standing.Placing {
	return slices.DeleteFunc(standing.Placings(d, round), func(p standing.Placing) bool { return isUnlisted(d, p.Player) })
}

// turnNumber goes with turnTitle, for one of ownLines.
func turnNumber(d *model.Division, line standing.CardLine) int {
	if d.DropsIn() {
		return line.Game.Table
	}
	return line.Round
}

// ownLines returns the lines of a score card that are shown, which in an evening are only the player's own games.
func ownLines(d *model.Division, lines []standing.CardLine) []standing.CardLine {
	if !d.DropsIn() {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line standing.CardLine) bool { return line.Game == nil })
}

// AllGames lists every game with its words, by round or as an evening has them.
func AllGames(d *model.Division) Table {
	if d.DropsIn() {
		return Results(d, 0)
	}
	table := Table{Title: "Games", Columns: append([]Column{tableColumn}, versusColumns()...)}
	for n := 1; n <= len(d.Rounds); n++ {
		round := Results(d, n)
		table.heading(round.Title)
		table.Rows = append(table.Rows, round.Rows...)
	}
	return table
}
