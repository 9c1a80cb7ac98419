package model

import "cmp"

// Rate gives a player the rating that seeds this division, as when a director
// types one without saying whose it is. A rating of 0 changes nothing.
func (d *Division) Rate(p *Player, rating int) {
	if d.SeedByWESPA {
		p.WESPARating = cmp.Or(rating, p.WESPARating)
	} else {
		p.Rating = cmp.Or(rating, p.Rating)
	}
}
