package layout

import "wallchart/reports"

// slot is where a column of the table stands in one part.
type slot struct {
	column int
	x, w   float64
}

// slots places the fixed columns and one tile of the grid.
func (p *plan) slots(tile int, x float64) []slot {
	var slots []slot
	for i, w := range p.widths {
		if i >= p.fixed {
			i += tile * p.across
		}
		if i < len(p.Columns) {
			slots = append(slots, slot{i, x, w})
			x += w
		}
	}
	return slots
}

func (p *plan) textBox(s slot, line Box) Box {
	if column := &p.Columns[s.column]; column.Align == reports.Split {
		// Spare room goes outside, so that the two parts are seen to belong together.
		text, detail := lineSizes(column, p.size)
		width := max(p.needs[s.column].text*text, p.needs[s.column].detail*detail) + 0.15*text
		return Box{s.x + (s.w-width)/2, line.Y, width, line.H}
	}
	indent := p.indent(s.column, p.size)
	return Box{s.x + indent, line.Y, s.w - indent, line.H}.Inset(padding(p.size), 0)
}

// drawPart draws one part of a planned table. Parts run across, then down.
func (c *Canvas) drawPart(p *plan, part int, box Box) {
	c.drawHeader(p.header, box)
	rows, slots := p.spans[part/p.tiles()], p.slots(part%p.tiles(), box.X)
	last := slots[len(slots)-1]
	line := Box{box.X, box.Y + p.header.height(), last.x + last.w - box.X, p.titleHeight()}
	for _, s := range slots {
		align := p.Columns[s.column].Align
		if align == reports.Split {
			align = reports.Centre
		}
		c.Label(p.Columns[s.column].Title, titleStyle(p.size), p.textBox(s, line), align)
	}
	top := line.Bottom()
	var ruled []Box
	advance := func(row int) { line.Y, line.H = line.Bottom(), p.rowHeight(row) }
	if rows.carried >= 0 {
		advance(rows.carried)
		c.drawHeading(p, p.Rows[rows.carried].Heading+continued, line)
	}
	stripe := false
	for i := rows.first; i < rows.end; i++ {
		row := &p.Rows[i]
		advance(i)
		if row.Cells == nil {
			c.drawHeading(p, row.Heading, line)
			stripe = false
			continue
		}
		if stripe && !p.ruled() {
			c.Fill(line, paleGrey)
		}
		c.drawCells(p, row, slots, line)
		stripe, ruled = !stripe, append(ruled, line)
	}
	if p.ruled() {
		c.drawGrid(p, ruled, slots)
	}
	c.Rule(line.X, top, line.Right(), top, Medium)
	c.Rule(line.X, line.Bottom(), line.Right(), line.Bottom(), Medium)
	c.Draw(p.notes, box.Strip(line.Bottom()+aboveNotes, p.notes.Height()), reports.Left)
}

func (c *Canvas) drawHeading(p *plan, text string, line Box) {
	c.Fill(line, midGrey)
	if p.ruled() {
		c.Frame(line, Hairline)
	}
	c.Rule(line.X, line.Y, line.Right(), line.Y, Medium)
	c.Draw(c.fitHeading(text, p.size, line.W), line.Inset(padding(p.size), 0), reports.Left)
}

func (c *Canvas) drawCells(p *plan, row *reports.Row, slots []slot, line Box) {
	// Type of different sizes shares a baseline, where it has one line.
	baseline := line.Y + line.H/2 + (ascent-Leading/2)*p.size
	for _, s := range slots {
		cell, column := &row.Cells[s.column], &p.Columns[s.column]
		box := Box{s.x, line.Y, s.w, line.H}
		switch cell.Mark {
		case reports.Won, reports.Starts:
			c.Fill(box, lightGrey)
		case reports.Void:
			c.Fill(box, darkGrey)
		}
		if column.Role == reports.TickRole {
			c.TickBox(box, p.size, cell.Text != "")
			continue
		}
		text, detail := c.fitCell(p, cell, s.column, s.w)
		box = p.textBox(s, line)
		if boxed(column, cell) {
			c.drawTile(box, p.needs[s.column].text*p.size, p.size)
		}
		if column.Align == reports.Split {
			c.drawSplit(cell, p.size, box)
			continue
		}
		if p.GridFrom > 0 && s.column == 0 && row.Cells[1].Detail != "" {
			// A grid's row number stands level with the name beside it.
			detail = Text{[]string{""}, Style{Size: smaller(p.size)}}
		}
		if len(text.lines) == 1 && len(detail.lines) == 0 {
			c.line(cell.Text, text.style, box, baseline, column.Align)
			continue
		}
		top := box.Y + (box.H-text.Height()-detail.Height())/2
		if len(detail.lines) > 0 {
			// There is more air above a line than below it, so large over small looks low.
			top -= 0.15 * (text.style.Size - detail.style.Size)
		}
		c.Draw(text, box.Strip(top, text.Height()), column.Align)
		c.Draw(detail, box.Strip(top+text.Height(), detail.Height()), column.Align)
	}
}

func (c *Canvas) drawSplit(cell *reports.Cell, size float64, box Box) {
	small := Style{Size: smaller(size)}
	top := box.Y + (box.H-Leading*(size+small.Size))/2 - 0.15*(size-small.Size)
	baselines := [2]float64{top + ascent*size, top + Leading*size + ascent*small.Size}
	for i, line := range [2]string{cell.Text, cell.Detail} {
		if cell.Before != nil {
			c.line(cell.Before[i], small, box, baselines[i], reports.Left)
		}
		c.line(line, [2]Style{{Size: size, Bold: cell.Strong}, small}[i], box, baselines[i], reports.Right)
	}
}

func (c *Canvas) drawTile(cell Box, width, size float64) {
	tile := cell.Inset((cell.W-width)/2, (cell.H-1.24*size)/2).Rounded(size / 6)
	c.Shape(Colour{1, 1, 1}, tile...)
	c.Outline(Pen{Weight: size / 16}, tile...)
}

// drawGrid draws the lines under the rows, and the upright lines of each unbroken series of rows.
func (c *Canvas) drawGrid(p *plan, rows []Box, slots []slot) {
	first := 0
	for i, row := range rows {
		c.Rule(row.X, row.Bottom(), row.Right(), row.Bottom(), Hairline)
		if i+1 < len(rows) && rows[i+1].Y == row.Bottom() {
			continue
		}
		for n, s := range slots {
			weight := Hairline
			if n == p.fixed {
				weight = Medium
			}
			c.Rule(s.x, rows[first].Y, s.x, row.Bottom(), weight)
		}
		c.Rule(row.Right(), rows[first].Y, row.Right(), row.Bottom(), Hairline)
		first = i + 1
	}
}
