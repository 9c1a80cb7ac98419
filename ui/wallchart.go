package ui

import (
	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

type wallChartScreen struct {
	*roundStepper
	root   fyne.CanvasObject
	sheet  *sheetView
	byRank *kit.Check
}

func newWallChartScreen(s *shell) *wallChartScreen {
	v := &wallChartScreen{roundStepper: newRoundStepper(s, "Up to round", (*model.Division).LatestResults), sheet: newSheetView()}
	v.byRank = kit.NewCheck("Sort by rank", false, func(bool) { s.frame.refresh() })
	v.sheet.opensCards(s)
	v.sheet.grid.Frozen, v.sheet.grid.TextSize = 2, 13
	v.sheet.grid.Empty = "The wall chart appears here once there are players."
	v.root = kit.Down(kit.Across(v.controls, kit.Grow(), v.byRank), kit.Grow(v.sheet.root))
	return v
}

func (v *wallChartScreen) view() fyne.CanvasObject  { return v.root }
func (v *wallChartScreen) keyboard() fyne.Focusable { return v.sheet.grid }

func (v *wallChartScreen) printJob() reports.Job {
	job := sheetJob(reports.WallChartSheet, v.pinned)
	job.ByRank = v.byRank.Checked
	return job
}

func (v *wallChartScreen) refresh(d *model.Division) {
	v.sheet.show(reports.WallChart(d, v.showRound(d), v.byRank.Checked))
}
