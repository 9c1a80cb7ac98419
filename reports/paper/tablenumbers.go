package paper

import (
	"errors"
	"maps"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// tableNumbers gives each table half a page, which folds into a tent.
func (p *printer) tableNumbers(divisions []*model.Division) ([]layout.Page, error) {
	divisionAt := map[int]string{}
	for _, d := range divisions {
		for _, table := range tablesOf(d) {
			_, shared := divisionAt[table]
			divisionAt[table] = when(!shared && len(p.event.Divisions) > 1, divisionTitle(d))
		}
	}
	if len(divisionAt) == 0 {
		return nil, errors.New("there are no players, and so no tables")
	}
	var pages []layout.Page
	for tables := range slices.Chunk(slices.Sorted(maps.Keys(divisionAt)), 2) {
		pages = append(pages, p.doc.BarePage(true, func(c *layout.Canvas, inside layout.Box) {
			middle, margin := inside.Middle(), inside.X
			c.CutLine(middle.X, inside.Y, middle.X, inside.Bottom())
			for i, table := range tables {
				back := layout.Box{X: margin + float64(i)*middle.X, Y: inside.Y, W: middle.X - 2*margin, H: inside.H/2 - margin/2}
				front := back
				front.Y = middle.Y + margin/2
				c.Rule(back.X, middle.Y, back.Right(), middle.Y, layout.Hairline)
				c.UpsideDown(back, func() { p.drawTableNumber(c, table, divisionAt[table], back) })
				p.drawTableNumber(c, table, divisionAt[table], front)
			}
		}))
	}
	return pages, nil
}

// tablesOf returns the tables that are set aside for a division or used by it.
func tablesOf(d *model.Division) []int {
	var tables []int
	first, last := d.TableRange()
	for table := first; table <= last; table++ {
		tables = append(tables, table)
	}
	for i := range d.Players {
		tables = append(tables, d.Players[i].FixedTable)
	}
	if r := d.Round(d.PostedRound()); r != nil {
		for _, g := range r.Games {
			tables = append(tables, g.Table)
		}
	}
	slices.Sort(tables)
	return slices.DeleteFunc(slices.Compact(tables), func(table int) bool { return table == 0 })
}

func (p *printer) drawTableNumber(c *layout.Canvas, table int, division string, box layout.Box) {
	small := box.H / 16
	line := box.Strip(box.Y, layout.Leading*small)
	c.Centre("Table", layout.Style{Size: small, Bold: true}, line, 1)
	c.Centre(words.Number(table), layout.Style{Size: (box.H - 2*line.H) / layout.Leading, Bold: true}, box, 1)
	line.Y = box.Bottom() - line.H
	c.Centre(dotted(division, p.event.Name), layout.Style{Size: 0.8 * small}, line, 1)
}
