package layout

import "slices"

func (p *plan) titleHeight() float64 {
	if !slices.ContainsFunc(p.Columns, func(c Column) bool { return c.Title != "" }) {
		return 0
	}
	return 2 * titleStyle(p.size).Size
}

func (p *plan) rowHeight(i int) float64 {
	if p.Rows[i].Cells == nil {
		return p.heights[i] + p.extra/2
	}
	return p.heights[i] + p.extra
}

// paginate breaks the rows into spans no taller than room. There is always one.
func (p *plan) paginate(room float64) []span {
	room -= p.titleHeight()
	var spans []span
	current, used, heading := span{carried: -1}, 0.0, -1
	for i := range p.Rows {
		isHeading := p.Rows[i].Cells == nil
		followsOpener := i > 0 && p.opens(i-1) && !p.opens(i)
		if i > current.first && !followsOpener && used+p.keptHeight(i, room) > room {
			current.end = i
			spans = append(spans, current)
			current, used = span{first: i, carried: -1}, 0
			if !isHeading && heading >= 0 {
				current.carried, used = heading, p.rowHeight(heading)
			}
		}
		if isHeading {
			heading = i
		}
		used += p.rowHeight(i)
	}
	current.end = len(p.Rows)
	return append(spans, current)
}

// overflows reports whether some span is too tall, having no place to break.
func (p *plan) overflows(room float64) bool {
	return slices.ContainsFunc(p.spans, func(s span) bool {
		height := p.titleHeight()
		if s.carried >= 0 {
			height += p.rowHeight(s.carried)
		}
		for i := s.first; i < s.end; i++ {
			height += p.rowHeight(i)
		}
		return height > room+tolerance
	})
}

func (p *plan) opens(i int) bool { return p.Rows[i].Cells == nil || p.Rows[i].Leads }

// keptHeight is the height of a row with those that must stay with it: all of a
// short section that it opens, or the first row of a long one.
func (p *plan) keptHeight(i int, room float64) float64 {
	height := p.rowHeight(i)
	if !p.opens(i) || i+1 == len(p.Rows) {
		return height
	}
	for next := i + 1; next < len(p.Rows) && !p.opens(next); next++ {
		if height += p.rowHeight(next); height > room/2 {
			return p.rowHeight(i) + p.rowHeight(i+1)
		}
	}
	return height
}
