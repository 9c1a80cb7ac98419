// Package standings is the Standings and Wall chart screens.
package standings

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/reports"
	"wallchart/reports/paper"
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

// viewsOf lists those that suit a division, in its event's words.
func viewsOf(d *model.Division) []view {
	t := d.Event()
	teams := view{reports.TeamsTitle(t), "No player has a team. Edit a player to give them one, or import a roster with a Team column.", paper.TeamsSheet, reports.Teams}
	if t.Settings.Schools {
		teams.empty = "No player has a school. Edit a player to give them one, or import a roster with a School column."
	}
	views := []view{{"Players", "Standings appear here once there are players.", paper.StandingsSheet, players}, teams}
	if d.PlaysTeamMatches() {
		views = []view{teams, {"Team matches", "The matches appear here once a round is paired.", paper.TeamsSheet, ties}, views[0]}
	}
	views = append(views, bracketViews(d)...)
	if len(t.Divisions) > 1 && offers(t, paper.TeamsSheet) {
		views = append(views, view{teams.title + " overall", "None of them has players in more than one division.", paper.TeamsSheet, overall})
	}
	if offers(t, paper.RatingsSheet) {
		views = append(views, view{"Rating estimates", "Rating estimates appear here once there are players.", paper.RatingsSheet, reports.Ratings})
	}
	return views
}

func offers(t *model.Tournament, sheet model.SheetName) bool {
	return slices.ContainsFunc(paper.SheetsFor(t), func(s paper.Sheet) bool { return s.Name == sheet })
}

// players is the standings, with a key to the colour that paper does without.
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

// Links are what these screens ask of the shell.
type Links struct {
	// Show refreshes the screen in view.
	Show     func()
	ShowCard func(model.PlayerID)
}

// Screen shows the standings of players or teams, or rating estimates.
type Screen struct {
	*parts.Stepper
	root     fyne.CanvasObject
	sheet    *parts.SheetView
	bracket  *parts.BracketView
	choice   *kit.Select
	teamRule *kit.Button
	shown    view
}

// New returns the Standings screen.
func New(h host.Host, links Links) *Screen {
	v := &Screen{
		Stepper: parts.NewStepper(h, "After round", (*model.Division).LatestResults, links.Show), sheet: parts.NewSheetView(),
		bracket: parts.NewBracketView(),
	}
	v.sheet.OnPlayer(links.ShowCard)
	v.choice = kit.NewSelect(nil, 0, func(int) { links.Show() })
	v.teamRule = kit.NewButton("Who counts…", nil, func() { editTeamRule(h) })
	v.root = kit.Down(kit.Across(v.Controls, kit.Grow(), v.teamRule, kit.AtLeast(180, 0, v.choice)), kit.Grow(container.NewStack(v.sheet.Root, v.bracket)))
	return v
}

// View is part of host.Screen.
func (v *Screen) View() fyne.CanvasObject { return v.root }

// Keyboard is part of host.Screen.
func (v *Screen) Keyboard() fyne.Focusable { return v.sheet.Grid }

// PrintJob is part of host.Screen.
func (v *Screen) PrintJob() paper.Job { return parts.SheetJob(v.shown.sheet, v.Pinned()) }

// Refresh is part of host.Screen.
func (v *Screen) Refresh(d *model.Division) {
	views, chosen := viewsOf(d), v.choice.Selected
	v.choice.Options = kit.Titles(views, func(v view) string { return v.title })
	v.shown = views[max(0, slices.Index(v.choice.Options, chosen))]
	v.choice.Selected = v.shown.title
	v.choice.Refresh()
	round := v.ShowRound(d)
	kit.SetVisible(v.teamRule, v.shown.sheet == paper.TeamsSheet && offers(d.Event(), paper.TeamsSheet) && standing.LeagueOf(d, round).Rule != standing.ByMatches)
	if v.showBracket(d, views) {
		return
	}
	v.sheet.Grid.Empty = v.shown.empty
	v.sheet.Show(v.shown.table(d, round))
}
