package model

import (
	"errors"
	"fmt"
	"slices"
)

// SizesAtCutoffs returns the sizes of the divisions that rating cutoffs would
// make, top first. A player rated exactly a cutoff goes above it.
func (d *Division) SizesAtCutoffs(cutoffs []int) []int {
	sizes := make([]int, len(cutoffs)+1)
	for _, p := range d.Seeded() {
		above := 0
		for _, cutoff := range cutoffs {
			if d.SeedRating(p) < cutoff {
				above++
			}
		}
		sizes[above]++
	}
	return sizes
}

// Split cuts the seeded field into divisions of the given sizes. This division
// keeps the first, and new ones follow it. No plan is carried over, since the
// best plan depends on the size. It returns all the parts.
func (d *Division) Split(sizes []int) ([]*Division, error) {
	seeded := d.Seeded()
	if err := d.checkSplit(sizes, len(seeded)); err != nil {
		return nil, err
	}
	defer d.event.keepingTables()()
	t, parts := d.event, []*Division{d}
	home := map[PlayerID]*Division{}
	seeded = seeded[sizes[0]:]
	at := slices.Index(t.Divisions, d)
	for i, size := range sizes[1:] {
		part, err := t.AddDivision(t.UnusedDivisionName())
		if err != nil {
			return nil, err
		}
		part.FixedPrizePlaces = d.FixedPrizePlaces
		part.SeedByWESPA, part.CheckIn, part.PrizePlaces, part.TeamBest = d.SeedByWESPA, d.CheckIn, d.PrizePlaces, d.TeamBest
		part.FixedPrizePlaces = d.FixedPrizePlaces
		t.Divisions = slices.Insert(t.Divisions[:len(t.Divisions)-1], at+i+1, part)
		for _, p := range seeded[:size] {
			home[p.ID] = part
		}
		seeded, parts = seeded[size:], append(parts, part)
	}
	players, adjustments := d.Players, d.Adjustments
	d.Players, d.Adjustments, d.Plan = nil, nil, nil
	homeOf := func(id PlayerID) *Division {
		if part := home[id]; part != nil {
			return part
		}
		return d
	}
	for _, p := range players {
		homeOf(p.ID).Players = append(homeOf(p.ID).Players, p)
	}
	for _, a := range adjustments {
		homeOf(a.Player).Adjustments = append(homeOf(a.Player).Adjustments, a)
	}
	for _, part := range parts {
		part.renumber()
	}
	return parts, nil
}

func (d *Division) checkSplit(sizes []int, players int) error {
	if len(d.Rounds) > 0 {
		return fmt.Errorf("division %s cannot be split once round 1 is paired", d.Name)
	}
	if len(sizes) < 2 {
		return errors.New("a split needs at least two divisions")
	}
	total := 0
	for _, size := range sizes {
		if size < 1 {
			return errors.New("that split would leave a division with no players")
		}
		total += size
	}
	if total != players {
		return fmt.Errorf("those sizes add up to %d, but there are %d players", total, players)
	}
	return nil
}
