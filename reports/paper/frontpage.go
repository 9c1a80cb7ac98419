package paper

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
	"wallchart/reports/public"
)

// frontPage is the one sheet that is meant to leave the room, so all its words come from the public view.
func (p *printer) frontPage(divisions []*model.Division) ([]layout.Page, error) {
	view := public.ForPress(p.event)
	chosen := slices.DeleteFunc(slices.Clone(view.Divisions), func(shown *public.Division) bool {
		return !slices.ContainsFunc(divisions, func(d *model.Division) bool { return int(d.ID) == shown.ID })
	})
	places := 3
	switch {
	case len(chosen) > mostPodiums:
		return nil, fmt.Errorf("a front page has room for %d divisions: print one for each", mostPodiums)
	case len(chosen) > 2*podiumsAcross:
		places = 1
	case len(chosen) <= podiumsAcross && !slices.ContainsFunc(chosen, (*public.Division).HasRace):
		places = 10 // in the chart's room
	}
	page := view.FrontPage(chosen, places)
	if page == nil {
		return nil, errors.New("the front page needs a round that is all in")
	}
	if len(p.Sheets) == 1 && slices.ContainsFunc(divisions, public.HoldsPlaces) {
		p.warnings = append(p.warnings, "the front page names the winners, who are still secret: keep it until after the prize-giving")
	}
	if len(p.Sheets) == 1 && p.Round != 0 {
		p.warnings = append(p.warnings, "the front page is as things stand now, whatever round is asked for")
	}
	return []layout.Page{p.doc.BarePage(false, func(c *layout.Canvas, inside layout.Box) {
		(&frontForm{FrontPage: page, Canvas: c, view: view, rest: inside, unit: inside.W / 54}).draw()
	})}, nil
}

const podiumsAcross, mostPodiums, recordsAcross = 4, 24, 3

// leaderPitch is the height, in units, of each place of a podium.
const leaderPitch = 2.8

// frontForm fills the page from both ends, and gives the chart what is left.
type frontForm struct {
	*public.FrontPage
	*layout.Canvas
	view *public.View
	rest layout.Box
	// unit is the size of the story's type: 10 points on A4.
	unit float64
}

func (f *frontForm) style(scale float64, bold bool) layout.Style {
	return layout.Style{Size: max(layout.MinSize, scale*f.unit), Bold: bold}
}

func (f *frontForm) accent(scale float64) layout.Style {
	return layout.Style{Size: scale * f.unit, Bold: true, Colour: lightPalette.lines[0]}
}

// take cuts a strip, of so many points, from the top of what is left.
func (f *frontForm) take(height float64) layout.Box {
	strip := f.rest.Strip(f.rest.Y, height)
	f.rest = f.rest.Strip(strip.Bottom(), f.rest.H-height)
	return strip
}

func (f *frontForm) write(text layout.Text, after float64) {
	f.Draw(text, f.take(text.Height()), reports.Left)
	f.take(after * f.unit)
}

func (f *frontForm) draw() {
	f.drawMasthead()
	f.write(f.Squeeze(f.Headline, f.accent(3.1), f.rest.W, 2), 0.3)
	f.write(f.Wrap(f.Story, f.style(1.15, false), f.rest.W, 6), 1)
	f.drawPodiums()
	footer := f.Squeeze(words.Dotted(f.view.Footer, f.view.Rules), layout.Style{Size: layout.MinSize}, f.rest.W, 2)
	f.rest.H -= footer.Height()
	f.Draw(footer, f.rest.Strip(f.rest.Bottom(), footer.Height()), reports.Left)
	const recordHeight, leastChart = 7, 14
	records := f.Records[:min(len(f.Records), 2*recordsAcross)]
	rows := (len(records) + recordsAcross - 1) / recordsAcross
	if room := f.rest.H - (3.5+recordHeight*float64(rows))*f.unit; f.Race != nil && room > leastChart*f.unit {
		f.drawHeading(f.Race.Title)
		drawPlot(f.Canvas, *f.Race, f.take(room-3*f.unit), 0.95*f.unit, lightPalette)
		f.take(0.6 * f.unit)
	}
	if len(records) > 0 {
		f.drawHeading(f.RecordsTitle)
	}
	for row := range slices.Chunk(records, recordsAcross) {
		strip := f.take(recordHeight * f.unit)
		for i, feat := range row {
			f.drawRecord(feat, f.column(strip, i, recordsAcross))
		}
	}
}

func (f *frontForm) column(strip layout.Box, i, of int) layout.Box {
	width := (strip.W + f.unit) / float64(of)
	return layout.Box{X: strip.X + float64(i)*width, Y: strip.Y, W: width - f.unit, H: strip.H}
}

func (f *frontForm) drawMasthead() {
	whole := f.rest
	if width := f.LogoWidth(12*f.unit, 4*f.unit); width > 0 {
		f.Logo(layout.Box{X: whole.Right() - width, Y: whole.Y, W: width, H: 4 * f.unit})
		f.rest.W -= width + f.unit
	}
	f.write(f.Squeeze(f.view.Name, f.style(1.9, true), f.rest.W, 2), 0)
	f.write(f.Squeeze(words.Dotted(words.When(!f.Over, "Not final"), f.view.Place), f.style(1.05, false), f.rest.W, 1), 0)
	f.take(max(0, whole.Y+4*f.unit-f.rest.Y) + 0.5*f.unit)
	f.rest.W = whole.W
	f.Line(layout.Pen{Weight: layout.Heavy, Colour: gold}, f.take(f.unit).Corners()[:2]...)
}

func (f *frontForm) drawHeading(text string) {
	strip := f.take(2.4 * f.unit)
	f.Rule(strip.X, strip.Y, strip.Right(), strip.Y, layout.Medium)
	f.Draw(f.Squeeze(text, f.style(1.3, true), strip.W, 1), strip, reports.Left)
}

func (f *frontForm) drawPodiums() {
	if leaders := f.Podiums[0].Leaders; len(f.Podiums) == 1 && len(leaders) <= 3 {
		strip := f.take(5.6 * f.unit)
		for i, c := range leaders {
			f.drawWinner(c, f.column(strip, i, len(leaders)))
		}
		f.take(1.2 * f.unit)
		return
	}
	rows := (len(f.Podiums) + podiumsAcross - 1) / podiumsAcross
	across := (len(f.Podiums) + rows - 1) / rows
	for row := range slices.Chunk(f.Podiums, across) {
		most := len(slices.MaxFunc(row, func(a, b public.Podium) int { return len(a.Leaders) - len(b.Leaders) }).Leaders)
		strip := f.take((2 + leaderPitch*float64(most)) * f.unit)
		for i, podium := range row {
			f.drawPodium(podium, f.column(strip, i, across))
		}
		f.take(0.8 * f.unit)
	}
}

func (f *frontForm) drawWinner(c public.Competitor, box layout.Box) {
	f.Shape(ivory, box.Rounded(0.5*f.unit)...)
	if c.Place == "1" {
		f.Outline(layout.Pen{Weight: 1.5, Colour: gold}, box.Rounded(0.5*f.unit)...)
	}
	f.Label(c.Place, f.accent(3), layout.Box{X: box.X + 2*f.unit, Y: box.Y, H: box.H}, reports.Centre)
	box.X, box.W = box.X+3.8*f.unit, box.W-4.3*f.unit
	name := f.Squeeze(c.Name, f.style(1.25, true), box.W, 2)
	top := box.Middle().Y - (name.Height()+1.5*f.unit)/2
	f.Draw(name, box.Strip(top, name.Height()), reports.Left)
	f.Label(c.Figures(), f.style(1.05, false), box.Strip(top+name.Height(), 1.5*f.unit), reports.Left)
}

func (f *frontForm) drawPodium(podium public.Podium, box layout.Box) {
	f.Shape(ivory, box.Rounded(0.5*f.unit)...)
	box = box.Inset(0.6*f.unit, 0)
	f.Draw(f.Squeeze(cmp.Or(podium.Title, "Standings"), f.accent(1), box.W, 1), box.Strip(box.Y+0.2*f.unit, 1.6*f.unit), reports.Left)
	drawLeader, pitch := f.drawLeaderOnTwoLines, leaderPitch*f.unit
	if box.W > 20*f.unit {
		drawLeader = f.drawLeaderOnOneLine
	}
	for i, c := range podium.Leaders {
		drawLeader(c, box.Strip(box.Y+1.8*f.unit+float64(i)*pitch, pitch))
	}
}

func (f *frontForm) drawLeaderOnOneLine(c public.Competitor, line layout.Box) {
	f.Label(c.Place, f.accent(1.4), line, reports.Left)
	f.Label(c.Figures(), f.style(1.2, false), line, reports.Right)
	line.X, line.W = line.X+2.4*f.unit, line.W-3.4*f.unit-f.Width(c.Figures(), f.style(1.2, false))
	f.Draw(f.Squeeze(c.Name, f.style(1.3, true), line.W, 1), line, reports.Left)
}

func (f *frontForm) drawLeaderOnTwoLines(c public.Competitor, box layout.Box) {
	line := box.Strip(box.Y, box.H/2)
	f.Label(c.Place, f.style(1, true), line, reports.Left)
	line.X, line.W = line.X+1.6*f.unit, line.W-1.6*f.unit
	f.Draw(f.Squeeze(c.Name, f.style(1, true), line.W, 1), line, reports.Left)
	f.Label(c.Figures(), f.style(0.8, false), line.Strip(line.Y+0.46*box.H, line.H), reports.Left)
}

func (f *frontForm) drawRecord(feat reports.Feat, box layout.Box) {
	figure, style := words.Number(feat.Figure), f.accent(2.3)
	top := box.Strip(box.Y, 3.15*f.unit)
	f.Label(figure, style, top, reports.Left)
	indent := f.Width(figure, style) + 0.6*f.unit
	top.X, top.W = top.X+indent, top.W-indent
	f.Draw(f.Squeeze(strings.ToLower(feat.Title), f.style(1, true), top.W, 2), top, reports.Left)
	who := f.Squeeze(feat.Who, f.style(0.9, false), box.W, 2)
	f.Draw(who, box.Strip(top.Bottom(), who.Height()), reports.Left)
	when := words.Capital(words.Join(", ", feat.When, words.When(feat.Shared, "shared")))
	f.Draw(f.Squeeze(when, f.style(0.8, false), box.W, 1), box.Strip(top.Bottom()+who.Height(), 1.2*f.unit), reports.Left)
}
