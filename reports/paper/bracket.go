package paper

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
)

// BracketPart is as much of a bracket as fits one page or screen.
type BracketPart struct {
	// Title is empty for a whole bracket.
	Title string
	// InPlay marks a part that holds matches of the latest level.
	InPlay bool

	levels  standing.Bracket
	players map[model.PlayerID]*model.Player
	// closing marks the part that ends with the final.
	closing bool
}

// The most levels on a screen or a turned page, and on an upright page.
const (
	levelsAcross  = 4
	levelsUpright = 5
)

// BracketParts cuts a knock-out, as of a round, into screens. It is nil if there is none.
func BracketParts(d *model.Division, round int) []BracketPart {
	return cutBracket(d, standing.LatestBracket(d, round), levelsAcross)
}

// cutBracket makes parts of at most so many levels. The last has at least the quarter-finals onwards.
func cutBracket(d *model.Division, bracket standing.Bracket, most int) []BracketPart {
	const closingLevels = 3
	var parts []BracketPart
	players := d.PlayersByID()
	for from := 0; from < len(bracket); from = min(from+most, len(bracket)-closingLevels) {
		if len(bracket)-from <= most {
			title := words.When(from > 0, "Last "+words.Number(bracket[from][0].Field))
			parts = append(parts, BracketPart{Title: title, levels: bracket[from:], players: players, closing: true})
			break
		}
		sections := len(bracket[from+most-1])
		for s := range sections {
			part := BracketPart{players: players}
			part.Title = fmt.Sprintf("%s, part %d of %d", reports.LevelTitle(bracket[from][0]), s+1, sections)
			if sections == 2 {
				part.Title = [...]string{"Top half", "Bottom half"}[s]
			}
			for _, bouts := range bracket[from : from+most] {
				size := len(bouts) / sections
				part.levels = append(part.levels, bouts[s*size:][:size])
			}
			parts = append(parts, part)
		}
	}
	inPlay := func(p BracketPart) bool {
		latest := bracket.InPlay()[0].Field
		return slices.ContainsFunc(p.levels, func(bouts []model.Bout) bool { return bouts[0].Field == latest })
	}
	for i := range parts {
		parts[i].InPlay = inPlay(parts[i]) && (parts[i].closing || !inPlay(parts[len(parts)-1]))
	}
	return parts
}

// Picture is part of Figure.
func (b BracketPart) Picture(width, height int, _ bool) image.Image {
	const points, margin = 800, 12
	paper := layout.Size{W: points, H: points * float64(height) / float64(width)}
	// A low, wide screen gets more points, so that the first level still has room for its type.
	if least := float64(len(b.levels[0]))*leastPitch + 60; paper.H < least {
		paper = layout.Size{W: paper.W * least / paper.H, H: least}
	}
	return layout.Sketch(paper, width, height, func(c *layout.Canvas, page layout.Box) { b.draw(c, page.Inset(margin, margin/2)) })
}

func (p *printer) bracket(d *model.Division, round int) ([]layout.Page, error) {
	if p.Round == 0 || p.forPlay {
		round = cmp.Or(p.Round, len(d.Rounds)) // the newest matches are what the hall wants to see
	}
	bracket := standing.LatestBracket(d, round)
	if bracket == nil {
		return nil, fmt.Errorf("division %s has no knock-out paired", d.Name)
	}
	var pages []layout.Page
	for _, part := range cutBracket(d, bracket, levelsUpright) {
		heading := layout.Heading{Title: words.Dotted("Knock-out", part.Title), Division: divisionTitle(d)}
		heading.Subtitle = reports.BracketSubtitle(bracket, part.players)
		pages = append(pages, p.doc.Page(len(part.levels) <= levelsAcross, func(c *layout.Canvas, body layout.Box) {
			part.draw(c, c.Head(heading, body).Inset(0, 4))
		}))
	}
	return pages, nil
}

// leastPitch is the height, in points, of a match and its note in the smallest type.
const leastPitch = 40

// bracketForm holds the measurements of a part of a bracket on its page.
type bracketForm struct {
	BracketPart
	*layout.Canvas
	// tree is the area under the levels' titles, and pitch its height for each match of the first level.
	tree  layout.Box
	pitch float64
	// width and line measure a match's box, which has two lines, and size its type.
	width, line, size float64
	lefts             []float64
}

func (b BracketPart) draw(c *layout.Canvas, body layout.Box) {
	f := b.measure(c, body)
	for level, bouts := range b.levels {
		f.drawTitle(level, layout.Box{X: f.lefts[level], Y: body.Y, W: f.width, H: f.tree.Y - body.Y})
		for i, bout := range bouts {
			switch {
			case bout.Third:
				f.drawThird(bout)
			case level > 0 || bout.First == 0 || bout.Contested() || len(b.levels) == 1:
				f.drawBout(bout, f.box(level, i))
				f.drawLink(level, i)
			}
		}
	}
	if b.closing {
		f.drawChampion()
	}
}

// measure lets the boxes of a deep bracket overlap from side to side, as those
// of its later levels have room between them.
func (b BracketPart) measure(c *layout.Canvas, body layout.Box) *bracketForm {
	const gap, overlapped, widest = 0.14, 0.6, 0.42
	f := &bracketForm{BracketPart: b, Canvas: c}
	span := 0.0
	for level := range b.levels {
		f.lefts = append(f.lefts, span)
		span += 1 + gap
		if level > 0 && len(b.levels) > levelsAcross {
			span += overlapped - 1 - gap
		}
	}
	span = f.lefts[len(f.lefts)-1] + 1
	f.width = min(body.W/span, widest*body.W)
	for level := range f.lefts {
		f.lefts[level] = body.X + (body.W-span*f.width)/2 + f.lefts[level]*f.width
	}
	titles := max(26, min(f.width/6, body.H/12))
	f.tree = body.Strip(body.Y+titles, body.H-titles)
	f.pitch = f.tree.H / float64(int(1)<<(len(b.levels)-1))
	f.line = min((f.pitch-layout.Leading*layout.MinSize-2)/2, 0.34*f.pitch, f.width/8, f.tree.H/13)
	f.size = max(layout.MinSize, 0.6*f.line)
	return f
}

func (f *bracketForm) small() layout.Style {
	return layout.Style{Size: max(layout.MinSize, 0.62*f.size)}
}

// box returns the place of a match, midway between the two that feed it.
func (f *bracketForm) box(level, i int) layout.Box {
	middle := f.tree.Y + (float64(i)+0.5)*f.pitch*float64(int(1)<<level) - f.small().Size/2
	return layout.Box{X: f.lefts[level], Y: middle - f.line, W: f.width, H: 2 * f.line}
}

func (f *bracketForm) drawTitle(level int, box layout.Box) {
	b := f.levels[level][0]
	if level > 0 && f.lefts[level-1]+f.width > box.X {
		box = layout.Box{X: f.lefts[level-1] + f.width + 4, Y: box.Y, W: box.X - f.lefts[level-1] - 4, H: box.H}
	}
	box.H -= 8
	f.Fill(box, 0.9)
	style := layout.Style{Size: max(layout.MinSize, 0.52*box.H), Bold: true}
	title := reports.LevelHeading(b)
	if f.Width(title, layout.Style{Size: layout.MinSize, Bold: true}) > box.W-4 {
		title = reports.LevelTitle(b)
	}
	f.Draw(f.Squeeze(title, style, box.W-4, 1), box, reports.Centre)
}

func (f *bracketForm) drawBout(b model.Bout, box layout.Box) {
	small := f.small()
	seedWidth, scoreWidth := f.Width(words.Number(max(10, f.levels[0][0].Field)), small)+0.6*f.size, 1.9*f.size
	if b.BestOf == 1 {
		scoreWidth = 2.4 * f.size
	}
	for side, e := range b.Sides {
		line := box.Strip(box.Y+float64(side)*f.line, f.line)
		style := layout.Style{Size: f.size, Bold: b.WinningSide() == side}
		if style.Bold {
			f.Shape(ivory, line.Corners()...)
		}
		if e.Player == 0 {
			continue
		}
		f.Label(words.Number(e.Seed), small, layout.Box{X: line.X, Y: line.Y, W: seedWidth, H: line.H}, reports.Centre)
		f.Label(reports.BoutScore(b, side), style, layout.Box{X: line.Right() - scoreWidth, Y: line.Y, W: scoreWidth, H: line.H}, reports.Centre)
		line.X, line.W = line.X+seedWidth, line.W-seedWidth-scoreWidth-2
		f.Draw(f.Squeeze(f.players[e.Player].Name, style, line.W, 1), line, reports.Left)
	}
	f.Rule(box.X, box.Y+f.line, box.Right(), box.Y+f.line, layout.Hairline)
	f.Rule(box.Right()-scoreWidth, box.Y, box.Right()-scoreWidth, box.Bottom(), layout.Hairline)
	f.Outline(layout.Pen{Weight: layout.Medium, Colour: navy}, box.Corners()...)
	lines := 1
	if b.Field < f.levels[0][0].Field || f.pitch-box.H > 2.2*layout.Leading*small.Size {
		lines = 2
	}
	note := f.Squeeze(reports.BoutNote(b), small, box.W, lines)
	f.Draw(note, box.Strip(box.Bottom()+0.5, note.Height()), reports.Right)
}

// drawLink joins a match to the one that its winner goes on to, heavily once it is won.
func (f *bracketForm) drawLink(level, i int) {
	if level == len(f.levels)-1 {
		return
	}
	from, to := f.box(level, i), f.box(level+1, i/2)
	pen := layout.Pen{Weight: layout.Hairline, Colour: navy}
	if f.levels[level][i].Decided {
		pen.Weight = 1.4
	}
	start := layout.Point{X: from.Right(), Y: from.Y + f.line}
	if to.X > start.X {
		x, y := (start.X+to.X)/2, to.Y+(float64(i%2)+0.5)*f.line
		f.Line(pen, start, layout.Point{X: x, Y: start.Y}, layout.Point{X: x, Y: y}, layout.Point{X: to.X, Y: y})
		return
	}
	x, y := start.X+f.width/10, to.Y
	if i%2 == 1 {
		y = to.Bottom() + f.Squeeze(reports.BoutNote(f.levels[level+1][i/2]), f.small(), to.W, 2).Height()
	}
	f.Line(pen, start, layout.Point{X: x, Y: start.Y}, layout.Point{X: x, Y: y})
}

// aside returns a box in the final's column, above it (-1) or below it (+1).
func (f *bracketForm) aside(direction float64) layout.Box {
	box := f.box(len(f.levels)-1, 0)
	distance := 0.33 * f.tree.H
	if len(f.levels) > levelsAcross {
		distance = f.tree.H/2 - 2.4*f.line
	}
	box.Y += direction * distance
	return box
}

func (f *bracketForm) drawThird(b model.Bout) {
	box, style := f.aside(1), f.small()
	style.Bold = true
	f.Label(b.Title(), style, box.Strip(box.Y-1.7*style.Size, 1.7*style.Size), reports.Left)
	f.drawBout(b, box)
}

// drawChampion leaves room to write the name in, until there is one.
func (f *bracketForm) drawChampion() {
	box, final := f.aside(-1).Inset(0, -f.line/4), f.levels[len(f.levels)-1][0]
	f.Shape(ivory, box.Corners()...)
	f.Outline(layout.Pen{Weight: layout.Heavy, Colour: gold}, box.Corners()...)
	style := f.small()
	top := box.Strip(box.Y+2, 1.5*style.Size)
	f.Label("Champion", style, top, reports.Centre)
	if p := f.players[final.Winner()]; p != nil {
		name := f.Squeeze(p.Name, layout.Style{Size: 1.35 * f.size, Bold: true}, box.W-8, 1)
		f.Draw(name, box.Strip(top.Bottom(), box.Bottom()-top.Bottom()-3), reports.Centre)
	}
}
