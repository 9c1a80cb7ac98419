package standings

import (
	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// WallChart is the screen of every game of every player.
type WallChart struct {
	*parts.Stepper
	root   fyne.CanvasObject
	sheet  *parts.SheetView
	byRank *kit.Check
}

// NewWallChart returns the Wall chart screen.
func NewWallChart(h host.Host, links Links) *WallChart {
	v := &WallChart{Stepper: parts.NewStepper(h, "Up to round", (*model.Division).LatestResults, links.Show), sheet: parts.NewSheetView()}
	v.byRank = kit.NewCheck("Sort by rank", false, func(bool) { links.Show() })
	v.sheet.OnPlayer(links.ShowCard)
	v.sheet.Grid.Frozen, v.sheet.Grid.TextSize = 2, 13
	v.sheet.Grid.Empty = "The wall chart appears here once there are players."
	v.root = kit.Down(kit.Across(v.Controls, kit.Grow(), v.byRank), kit.Grow(v.sheet.Root))
	return v
}

// View is part of host.Screen.
func (v *WallChart) View() fyne.CanvasObject { return v.root }

// Keyboard is part of host.Screen.
func (v *WallChart) Keyboard() fyne.Focusable { return v.sheet.Grid }

// PrintJob is part of host.Screen.
func (v *WallChart) PrintJob() paper.Job {
	job := parts.SheetJob(paper.WallChartSheet, v.Pinned())
	job.ByRank = v.byRank.Checked
	return job
}

// Refresh is part of host.Screen.
func (v *WallChart) Refresh(d *model.Division) {
	v.sheet.Show(reports.WallChart(d, v.ShowRound(d), v.byRank.Checked))
}
