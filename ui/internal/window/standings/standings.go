// Package standings is the Standings and Wall chart screens.
package standings

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// view is one of the tables that the Standings screen can show.
type view struct {
	title, empty string
	sheet        model.SheetName
	table        func(*model.Division, int) reports.Table
}

// viewsOf lists the views that suit a division.
func viewsOf(d *model.Division) []view {
	t := d.Event()
	teams := view{reports.TeamsTitle(t), "No player has a team. Edit a player to give them one, " +
		"or import a roster with a Team column.", paper.TeamsSheet, reports.Teams}
	if t.Settings.Schools {
		teams.empty = "No player has a school. Edit a player to give them one, or import a roster with a School column."
	}
	views := []view{{"Players", "Standings appear here once there are players.", paper.StandingsSheet, players}, teams}
	if d.PlaysTeamMatches() {
		views = []view{teams, {"Team matches", "The matches appear here once a round is paired.", paper.TeamsSheet, ties}, views[0]}
	}
	// The race, and each screenful of a knock-out, is a picture, so has an empty table.
	noTable := func(*model.Division, int) reports.Table { return reports.Table{} }
	for _, part := range paper.BracketParts(d, len(d.Rounds)) {
		views = append(views, view{words.Join(": ", "Bracket", part.Title),
			"The knock-out had not begun by this round.", paper.BracketSheet, noTable})
	}
	if hasSheet(t, paper.RaceSheet) {
		views = append(views, view{"The race", "The chart of places begins once two rounds are all in.", paper.RaceSheet, noTable})
	}
	if len(t.Divisions) > 1 && hasSheet(t, paper.TeamsSheet) {
		views = append(views, view{teams.title + " overall",
			"None of them has players in more than one division.", paper.TeamsSheet, overall})
	}
	if hasSheet(t, paper.RatingsSheet) {
		views = append(views, view{"Rating estimates",
			"Rating estimates appear here once there are players.", paper.RatingsSheet, reports.Ratings})
	}
	return views
}

func hasSheet(t *model.Tournament, sheet model.SheetName) bool {
	return slices.ContainsFunc(paper.SheetsFor(t), func(s paper.Sheet) bool { return s.Name == sheet })
}

// players returns the standings, with a note that explains the gold shading.
func players(d *model.Division, round int) reports.Table {
	table := reports.Standings(d, round)
	for _, row := range slices.Backward(table.Rows) {
		if row.Cells != nil && row.Cells[0].Mark == reports.PrizePlace {
			table.Notes = append(table.Notes, "Gold marks the prize places, down to rank "+row.Cells[0].Text+".")
			break
		}
	}
	return table
}

// overall covers every division's latest results, unless an earlier round is asked for.
func overall(d *model.Division, round int) reports.Table {
	if round == d.LatestResults() {
		round = model.MaxRounds
	}
	return reports.OverallTeams(d.Event(), round)
}

// Screen shows the standings of players or teams, or rating estimates.
type Screen struct {
	host.ScreenBase
	*parts.Stepper
	sheet    *parts.SheetView
	figure   *parts.FigureView
	choice   *kit.Select
	teamRule *kit.Button
	race     *raceControls
	shown    view
}

// New returns the Standings screen. showCard opens a player's score card, and project puts a race on the projector.
func New(h host.Host, showCard func(model.PlayerID), project func(player model.PlayerID, round int)) *Screen {
	v := &Screen{sheet: parts.NewSheetView(showCard), figure: parts.NewFigureView()}
	v.ScreenBase = host.ScreenBase{Host: h, Tab: host.StandingsTab, Keyboard: v.sheet.Grid}
	v.Stepper = parts.NewStepper(h, "After round", (*model.Division).LatestResults)
	v.choice = kit.NewSelect(nil, 0, func(int) { v.Show() })
	v.teamRule = kit.NewButton("Who counts…", nil, func() { editTeamRule(h) })
	v.race = newRaceControls(&v.ScreenBase, func(id model.PlayerID) { project(id, v.Round(h.Division())) })
	v.Root = kit.Down(kit.Across(v.Controls, kit.Grow(), v.race.root, v.teamRule, kit.AtLeast(180, 0, v.choice)),
		kit.Grow(container.NewStack(v.sheet.Root, v.figure)), v.race.caption)
	return v
}

// PrintJob is part of host.Screen.
func (v *Screen) PrintJob() paper.Job {
	job := parts.SheetJob(v.shown.sheet, v.Pinned)
	if v.shown.sheet == paper.RaceSheet {
		job.Player = v.race.player
	}
	return job
}

// Refresh is part of host.Screen.
func (v *Screen) Refresh(d *model.Division) {
	views, chosen := viewsOf(d), v.choice.Selected
	v.choice.Options = kit.Titles(views, func(v view) string { return v.title })
	at := max(0, slices.Index(v.choice.Options, chosen))
	v.shown = views[at]
	v.choice.Selected = v.shown.title
	v.choice.Refresh()
	round := v.ShowRound(d)
	kit.SetVisible(v.teamRule, v.shown.sheet == paper.TeamsSheet &&
		hasSheet(d.Event(), paper.TeamsSheet) && standing.LeagueOf(d, round).Rule != standing.ByMatches)
	figure := v.race.show(d, round, v.shown.sheet == paper.RaceSheet)
	if v.shown.sheet == paper.BracketSheet {
		// A bracket shows the newest matches unless a round is pinned.
		at -= slices.IndexFunc(views, func(w view) bool { return w.sheet == paper.BracketSheet })
		if pictures := paper.BracketParts(d, cmp.Or(v.Pinned, len(d.Rounds))); at < len(pictures) {
			figure = pictures[at]
		}
	}
	kit.SetVisible(v.figure, figure != nil)
	kit.SetVisible(v.sheet.Root, figure == nil)
	if figure != nil {
		v.figure.Set(figure)
		return
	}
	v.sheet.Grid.Empty = v.shown.empty
	v.sheet.Show(v.shown.table(d, round))
}

// ties lists every team match paired, whatever round is asked for.
func ties(d *model.Division, _ int) reports.Table { return reports.Ties(d, 1, len(d.Rounds)) }

// editTeamRule asks how teams of unequal size are ranked, in every division.
func editTeamRule(h host.Host) {
	d := h.Division()
	rules := []standing.TeamRule{standing.ByAverage, standing.ByBest, standing.ByTotal}
	hints := []string{
		"Size makes no difference, and every player matters.",
		"A weak player costs nothing, but a larger team has more to choose from.",
		"Fair only when all are the same size.",
	}
	smallest, largest := standing.LeagueOf(d, 0).Sizes()
	best, hint := kit.NewNumberEntry(cmp.Or(d.TeamBest, smallest), ""), kit.Hint("")
	bestRow := kit.NumberField("How many", best, fmt.Sprintf("Here they have from %d to %d players.", smallest, largest))
	var dialog *kit.Dialog
	show := func(i int) {
		hint.Set(hints[i])
		kit.SetVisible(bestRow, rules[i] == standing.ByBest)
		dialog.Refit()
	}
	choice := kit.NewSelect([]string{"The average of all the players", "The best few players",
		"The total of all the players"}, slices.Index(rules, director.TeamRuleOf(d)), show)
	dialog = parts.Form{Title: "Who counts", Width: 620, Change: func() (director.Change, error) {
		counted, _ := best.Number("the number of players") // text that is no number gives 0, which is refused
		return director.SetTeamRule(rules[choice.SelectedIndex()], counted), nil
	}}.Show(h, kit.Field("Rank on", choice), kit.Field("", hint), bestRow)
	show(choice.SelectedIndex())
}

// WallChart is the screen of every game of every player.
type WallChart struct {
	host.ScreenBase
	*parts.Stepper
	sheet  *parts.SheetView
	byRank *kit.Check
}

// NewWallChart returns the Wall chart screen.
func NewWallChart(h host.Host, showCard func(model.PlayerID)) *WallChart {
	v := &WallChart{Stepper: parts.NewStepper(h, "Up to round", (*model.Division).LatestResults), sheet: parts.NewSheetView(showCard)}
	v.ScreenBase = host.ScreenBase{Host: h, Tab: host.WallChartTab, Keyboard: v.sheet.Grid}
	v.byRank = kit.NewCheck("Sort by rank", false, func(bool) { v.Show() })
	v.sheet.Grid.Frozen, v.sheet.Grid.TextSize = 2, 13
	v.sheet.Grid.Empty = "The wall chart appears here once there are players."
	v.Root = kit.Down(kit.Across(v.Controls, kit.Grow(), v.byRank), kit.Grow(v.sheet.Root))
	return v
}

// PrintJob is part of host.Screen.
func (v *WallChart) PrintJob() paper.Job {
	return paper.Job{Sheets: []model.SheetName{paper.WallChartSheet}, Round: v.Pinned, ByRank: v.byRank.Checked}
}

// Refresh is part of host.Screen.
func (v *WallChart) Refresh(d *model.Division) {
	v.sheet.Show(reports.WallChart(d, v.ShowRound(d), v.byRank.Checked))
}
