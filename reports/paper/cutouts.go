package paper

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
)

// A badge is 90 by 55 mm, which suits the usual holders.
const badgeWidth, badgeHeight = 255, 156

type badge struct{ name, playsFor, division, number string }

func (p *printer) badges(divisions []*model.Division) ([]layout.Page, error) {
	inside := p.doc.Inside(false)
	across, down := int(inside.W/badgeWidth), int(inside.H/badgeHeight)
	var badges []badge
	for _, d := range divisions {
		absent := func(p *model.Player) bool { return p.Withdrawn || p.Visitor }
		for _, player := range slices.DeleteFunc(reports.PlayersByName(d), absent) {
			// Numbers follow the seeding, and so may change, until round 1 is paired.
			badges = append(badges, badge{
				player.Name, cmp.Or(p.event.PlaysFor(player), player.Club, player.Country),
				words.When(len(p.event.Divisions) > 1, divisionTitle(d)), words.When(len(d.Rounds) > 0, reports.Tag(player)),
			})
		}
	}
	if p.Blank {
		badges = make([]badge, across*down)
	}
	if len(badges) == 0 {
		return nil, errors.New("there are no players")
	}
	var pages []layout.Page
	for own := range slices.Chunk(badges, across*down) {
		pages = append(pages, p.doc.BarePage(false, func(c *layout.Canvas, inside layout.Box) {
			grid := inside.Inset((inside.W-float64(across*badgeWidth))/2, (inside.H-float64(down*badgeHeight))/2)
			for i, b := range own {
				x, y := grid.X+float64(i%across*badgeWidth), grid.Y+float64(i/across*badgeHeight)
				p.drawBadge(c, b, layout.Box{X: x, Y: y, W: badgeWidth, H: badgeHeight})
			}
			rows := (len(own) + across - 1) / across
			for i := range across + 1 {
				x := grid.X + float64(i*badgeWidth)
				c.CutLine(x, grid.Y, x, grid.Y+float64(rows*badgeHeight))
			}
			for i := range rows + 1 {
				y := grid.Y + float64(i*badgeHeight)
				c.CutLine(grid.X, y, grid.Right(), y)
			}
		}))
	}
	return pages, nil
}

func (p *printer) drawBadge(c *layout.Canvas, b badge, box layout.Box) {
	const topHeight, footHeight, logoWidth = 28, 16, 60
	box = box.Inset(14, 10)
	top := box.Strip(box.Y, topHeight)
	c.Logo(layout.Box{X: top.Right() - logoWidth, Y: top.Y, W: logoWidth, H: top.H - 3})
	c.Draw(c.Squeeze(p.event.Name, layout.Style{Size: 10, Bold: true}, top.W-c.LogoWidth(logoWidth, top.H)-6, 2), top, reports.Left)
	c.Rule(top.X, top.Bottom(), top.Right(), top.Bottom(), layout.Heavy)
	stackInMiddle(c, box.Strip(top.Bottom(), box.H-topHeight-footHeight), 0,
		c.Squeeze(b.name, layout.Style{Size: 26, Bold: true}, box.W, 2), c.Squeeze(b.playsFor, layout.Style{Size: 13}, box.W, 1))
	foot := box.Strip(box.Bottom()-footHeight, footHeight)
	c.Draw(c.Squeeze(b.division, layout.Style{Size: 11, Bold: true}, foot.W-logoWidth, 1), foot, reports.Left)
	c.Label(b.number, layout.Style{Size: 11}, foot, reports.Right)
}

// stackInMiddle centres texts one under another, with a gap between those that are not empty.
func stackInMiddle(c *layout.Canvas, box layout.Box, gap float64, texts ...layout.Text) {
	texts = slices.DeleteFunc(texts, func(t layout.Text) bool { return t.Height() == 0 })
	height := -gap
	for _, text := range texts {
		height += text.Height() + gap
	}
	box.Y += (box.H - height) / 2
	for _, text := range texts {
		box.H = text.Height()
		c.Draw(text, box, reports.Centre)
		box.Y += box.H + gap
	}
}

// tableNumbers gives each table half a page, which folds into a tent.
func (p *printer) tableNumbers(divisions []*model.Division) ([]layout.Page, error) {
	divisionAt := map[int]string{}
	for _, d := range divisions {
		for _, table := range tablesOf(d) {
			_, shared := divisionAt[table]
			divisionAt[table] = words.When(!shared && len(p.event.Divisions) > 1, divisionTitle(d))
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
	c.Centre(words.Dotted(division, p.event.Name), layout.Style{Size: 0.8 * small}, line, 1)
}
