package standings

import (
	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/reports/public"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// raceControls choose whose race is charted.
type raceControls struct {
	root             fyne.CanvasObject
	leaders, project *kit.Button
	caption          *kit.Text
	// player is 0 for the leaders.
	player model.PlayerID
}

func newRaceControls(screen *host.ScreenBase, project func(model.PlayerID)) *raceControls {
	c := &raceControls{caption: kit.Hint("")}
	chart := func(id model.PlayerID) {
		c.player = id
		screen.Show()
	}
	choose := kit.NewButton("One player…", nil, func() {
		ranked := func(_ *model.Division, p *model.Player) bool { return !p.StandBy }
		parts.ChoosePlayer(screen, "Whose race?", []*model.Division{screen.Division()}, ranked, func(_ *model.Division, p *model.Player) { chart(p.ID) })
	})
	c.leaders = kit.NewButton("The leaders", nil, func() { chart(0) })
	c.project = kit.NewButton("On the projector", nil, func() { project(c.player) })
	c.root = kit.Across(c.leaders, choose, c.project)
	return c
}

// show returns the race up to a round if it is wanted and there is one. Otherwise it hides the controls.
func (c *raceControls) show(d *model.Division, round int, wanted bool) paper.Figure {
	if p := d.Player(c.player); p == nil || p.StandBy {
		c.player = 0
	}
	var plot reports.Plot
	if wanted {
		plot, _ = reports.RacePlot(d, round, c.player) // the screen says when there will be one
	}
	kit.SetVisible(c.root, plot.Series != nil)
	kit.SetVisible(c.leaders, c.player != 0)
	kit.SetVisible(c.project, !public.HoldsPlaces(d))
	if c.caption.SetOrHide(words.Dotted(plot.Title, plot.Subtitle)); plot.Series == nil {
		return nil
	}
	return paper.PlotFigure(plot)
}
