package paper

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
)

func (p *printer) slips(d *model.Division, round int) ([]layout.Page, error) {
	if p.Blank {
		blank := reports.Slip{Division: divisionTitle(d), Instruction: "Tick who started."}
		return p.slipPages(slices.Repeat([]reports.Slip{blank}, p.doc.PiecesPerPage(p.fitSlip(blank).height()))), nil
	}
	slips := reports.Slips(d, round)
	if len(slips) == 0 {
		return nil, noGames(d, round)
	}
	return p.slipPages(slips), nil
}

// slipPages makes every slip as tall as the tallest, so that a pile cuts at once.
func (p *printer) slipPages(slips []reports.Slip) []layout.Page {
	height := 0.0
	draws := make([]func(*layout.Canvas, layout.Box), len(slips))
	for i, s := range slips {
		form := p.fitSlip(s)
		height, draws[i] = max(height, form.height()), form.draw
	}
	return p.doc.Pieces(p.doc.PiecesPerPage(height), draws)
}

// The columns of a slip, from the left.
const (
	startsField = iota
	playerField
	recordField
	scoreField
	marginField
	wordField
	signatureField
)

// slipFields have widths in points, and the player's takes the rest.
var slipFields = [...]struct {
	title string
	width float64
}{
	startsField: {"Starts", 32}, playerField: {"Player", 0}, recordField: {"So far", 64}, scoreField: {"Score", 62},
	marginField: {"Margin", 50}, wordField: {"High word, points", 88}, signatureField: {"Signature", 78},
}

// The measures of a slip, in points.
const (
	slipTop    = 30
	slipTitles = 12
	slipRow    = 26
	slipFoot   = 13
	// slipBlank is the height of a row of letters, on which players ring what a blank stands for.
	slipBlank   = 11
	slipPadding = 4
	// slipWhere is the width given to the table and round, and slipNumber to a player's number.
	slipWhere, slipNumber = 215, 29
	slipLogo              = 60
)

var (
	slipSmall = layout.Style{Size: layout.MinSize}
	slipTitle = layout.Style{Size: layout.MinSize, Bold: true}
)

// slipForm is a slip with its text fitted.
type slipForm struct {
	reports.Slip
	eventText, divisionText layout.Text
	names, teams            [2]layout.Text
	playerWidth, logoWidth  float64
}

func (p *printer) fitSlip(s reports.Slip) *slipForm {
	width := p.doc.PieceWidth()
	f := &slipForm{Slip: s, playerWidth: width, logoWidth: p.doc.LogoWidth(slipLogo, slipTop-slipPadding)}
	for _, field := range slipFields {
		f.playerWidth -= field.width
	}
	if f.logoWidth > 0 {
		f.logoWidth += 2 * slipPadding
	}
	width -= slipWhere + f.logoWidth
	f.eventText = p.doc.Fit(p.event.Name, layout.Style{Size: 9}, width)
	f.divisionText = p.doc.Fit(s.Division, layout.Style{Size: 12, Bold: true}, width)
	for i, side := range s.Sides {
		f.names[i] = p.doc.Fit(side.Name, layout.Style{Size: 14, Bold: true}, f.playerWidth-slipNumber-3*slipPadding)
		f.teams[i] = p.doc.Squeeze(side.Team, slipSmall, f.playerWidth-slipNumber-3*slipPadding, 1)
	}
	return f
}

func (f *slipForm) topHeight() float64 {
	return max(slipTop, f.eventText.Height()+f.divisionText.Height()+slipPadding/2)
}

// playerHeight is the room for a name, and for any team under it.
func (f *slipForm) playerHeight(side int) float64 {
	return f.names[side].Height() + slipPadding + f.teams[side].Height()
}

func (f *slipForm) height() float64 {
	row := max(slipRow, f.playerHeight(0), f.playerHeight(1))
	return f.topHeight() + slipTitles + 2*row + 2*slipBlank + slipFoot
}

func (f *slipForm) draw(c *layout.Canvas, box layout.Box) {
	top := box.Strip(box.Y, f.topHeight())
	f.drawTop(c, top)
	grid := box.Strip(top.Bottom()+slipTitles, box.H-top.H-slipTitles-2*slipBlank-slipFoot)
	x := box.X
	for i, field := range slipFields {
		column := layout.Box{X: x, Y: grid.Y, W: field.width, H: grid.H}
		align := reports.Centre
		if i == playerField {
			column.W, align = f.playerWidth, reports.Left
		}
		if i == wordField && f.InEvening {
			field.title = "Bingos, points"
		}
		c.Label(field.title, slipTitle, column.Strip(top.Bottom(), slipTitles).Inset(slipPadding, 0), align)
		f.drawField(c, i, column)
		x = column.Right()
	}
	c.Frame(grid, layout.Hairline)
	for i := range 2 {
		drawBlank(c, i+1, box.Strip(grid.Bottom()+float64(i)*slipBlank, slipBlank))
	}
	foot := box.Strip(grid.Bottom()+2*slipBlank+2, slipFoot-2)
	c.Label(f.Instruction, slipTitle, foot, reports.Left)
	var advice string
	switch {
	case f.Sides[0].Incomplete || f.Sides[1].Incomplete:
		advice = "* Leaves out a game whose result is not in yet. "
	case f.Sides[0].WonLost != "" || f.Sides[1].WonLost != "":
		advice = "Tell the desk if your wins or spread so far are wrong. "
	}
	c.Label(advice+"Both players sign.", slipSmall, foot, reports.Right)
}

func (f *slipForm) drawTop(c *layout.Canvas, top layout.Box) {
	const gap = 14
	line := top
	parts := [][2]string{{"Table ", f.Table}, {"Round ", f.Round}}
	if f.InEvening {
		parts = [][2]string{{"Game ", f.Table}}
	}
	for _, part := range parts {
		const blank = 36
		style := layout.Style{Size: 20, Bold: line.X == top.X}
		if len(f.Table) > 2 || f.Round == "" {
			style.Size = 16
		}
		c.Label(part[0]+part[1], style, line, reports.Left)
		line.X += c.Width(part[0]+part[1], style)
		if y := line.Y + line.H/2 + 0.45*style.Size; part[1] == "" {
			c.Rule(line.X, y, line.X+blank, y, layout.Hairline)
			line.X += blank
		}
		line.X += gap
	}
	c.Logo(layout.Box{X: top.Right() - slipLogo, Y: top.Y, W: slipLogo, H: slipTop - slipPadding})
	top.W -= f.logoWidth
	top.H = f.eventText.Height()
	c.Draw(f.eventText, top, reports.Right)
	top.Y, top.H = top.Bottom(), f.divisionText.Height()
	c.Draw(f.divisionText, top, reports.Right)
}

func (f *slipForm) drawField(c *layout.Canvas, field int, column layout.Box) {
	if field != playerField {
		c.Rule(column.X, column.Y, column.X, column.Bottom(), layout.Hairline)
	}
	if field == marginField {
		return
	}
	for i, side := range f.Sides {
		cell := column.Strip(column.Y+float64(i)*column.H/2, column.H/2)
		c.Rule(cell.X, cell.Y, cell.Right(), cell.Y, layout.Hairline)
		switch field {
		case startsField:
			c.TickBox(cell, 14, side.Starts)
		case playerField:
			c.Label(side.Number, layout.Style{Size: 9}, layout.Box{X: cell.X, Y: cell.Y, W: slipNumber, H: cell.H}, reports.Right)
			cell.X += slipNumber + 1.5*slipPadding
			cell.H -= f.teams[i].Height()
			c.Draw(f.names[i], cell, reports.Left)
			c.Draw(f.teams[i], layout.Box{X: cell.X, Y: cell.Bottom() - 2, H: f.teams[i].Height()}, reports.Left)
		case recordField:
			drawRecord(c, side, cell)
		case scoreField:
			c.Frame(cell, layout.Heavy)
		}
	}
}

// drawRecord stacks wins and losses over spread.
func drawRecord(c *layout.Canvas, side reports.SlipSide, cell layout.Box) {
	style := layout.Style{Size: 9}
	line := cell.Strip(cell.Y+cell.H/2, layout.Leading*style.Size)
	c.Label(side.TieBreak, style, line, reports.Centre)
	line.Y -= line.H
	c.Label(side.WonLost+words.When(side.Incomplete, "*"), style, line, reports.Centre)
}

func drawBlank(c *layout.Canvas, n int, row layout.Box) {
	const title, letters = 64, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	c.Frame(row, layout.Hairline)
	c.Label(fmt.Sprint("Blank ", n), slipTitle, row.Inset(slipPadding, 0), reports.Left)
	cell := layout.Box{X: row.X + title, Y: row.Y, W: (row.W - title) / float64(len(letters)), H: row.H}
	for _, letter := range letters {
		c.Label(string(letter), slipSmall, cell, reports.Centre)
		cell.X += cell.W
	}
}
