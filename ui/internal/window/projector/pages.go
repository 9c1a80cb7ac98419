package projector

import "wallchart/ui/internal/kit"

// rowsPerSide fixes the type size as a share of the screen's height.
const rowsPerSide = 12

// pages shares a list evenly among as few pages as will hold it, two sides to a
// page. A side never ends on a heading, and a page that starts under one repeats it.
func (s slide) pages() []slide {
	switch {
	case s.banner == nil && s.bracket == nil && len(s.rows) == 0:
		return nil
	case len(s.rows) <= rowsPerSide:
		return []slide{s}
	}
	sides := 2 * ((len(s.rows) + 2*rowsPerSide - 1) / (2 * rowsPerSide))
	start := func(side int) int {
		at := (side*len(s.rows) + sides - 1) / sides
		if at > 0 && s.rows[at-1].Heading != "" {
			at--
		}
		return at
	}
	var pages []slide
	for side := 0; side < sides; side += 2 {
		page, first := s, start(side)
		page.rows = nil
		for above := first - 1; above >= 0 && s.rows[first].Heading == "" && page.rows == nil; above-- {
			if s.rows[above].Heading != "" {
				page.rows = []kit.Row{s.rows[above]}
			}
		}
		page.right = len(page.rows) + start(side+1) - first
		page.rows = append(page.rows, s.rows[first:start(side+2)]...)
		pages = append(pages, page)
	}
	return pages
}
