package ui

import (
	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

type standingsKind struct {
	title, empty string
	sheet        model.SheetName
	table        func(*model.Division, int) reports.Table
}

var standingsKinds = []standingsKind{
	{"Players", "Standings appear here once there are players.", reports.StandingsSheet, reports.Standings},
	{"Teams", "No player has a team. Edit a player to give them one, or import a roster with a Team column.", reports.TeamsSheet, reports.Teams},
	{"Rating estimates", "Rating estimates appear here once there are players.", reports.RatingsSheet, reports.Ratings},
}

type standingsScreen struct {
	*roundStepper
	root  fyne.CanvasObject
	sheet *sheetView
	kind  standingsKind
}

func newStandingsScreen(s *shell) *standingsScreen {
	v := &standingsScreen{
		roundStepper: newRoundStepper(s, "After round", (*model.Division).LatestResults), sheet: newSheetView(), kind: standingsKinds[0],
	}
	v.sheet.opensCards(s)
	kinds := kit.NewSelect(kit.Titles(standingsKinds, func(k standingsKind) string { return k.title }), 0, func(i int) {
		v.kind = standingsKinds[i]
		s.frame.refresh()
	})
	v.root = kit.Down(kit.Across(v.controls, kit.Grow(), kit.AtLeast(180, 0, kinds)), kit.Grow(v.sheet.root))
	return v
}

func (v *standingsScreen) view() fyne.CanvasObject  { return v.root }
func (v *standingsScreen) keyboard() fyne.Focusable { return v.sheet.grid }
func (v *standingsScreen) printJob() reports.Job    { return sheetJob(v.kind.sheet, v.pinned) }

func (v *standingsScreen) refresh(d *model.Division) {
	v.sheet.grid.Empty = v.kind.empty
	v.sheet.show(v.kind.table(d, v.showRound(d)))
}
