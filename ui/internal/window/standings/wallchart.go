package standings

import (
	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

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
func (v *WallChart) PrintJob() reports.Job {
	return reports.Job{Sheets: []model.SheetName{reports.WallChartSheet}, Round: v.Pinned(), ByRank: v.byRank.Checked}
}

// Refresh is part of host.Screen.
func (v *WallChart) Refresh(d *model.Division) {
	v.sheet.Show(reports.WallChart(d, v.ShowRound(d), v.byRank.Checked))
}
