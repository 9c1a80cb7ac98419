package tou

import (
	"math"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
)

// A row may leave out the rounds that its player missed, so a cell's position
// need not be its round. This file finds the two cells of each game, and
// align.go finds its round.

// place is a cell's row and position.
type place struct{ row, at int }

// nowhere is the partner of a cell that has none.
var nowhere = place{-1, -1}

// partners holds, for each cell, the opponent's cell of the same game.
type partners [][]place

// namesAnother reports whether a cell of row i is written as a game.
func namesAnother(c *grid.Cell, i int) bool {
	return c.Kind == grid.Scored && c.Opponent != 0 && c.Opponent != i+1
}

// matchCells pairs, in order, the cells in which two rows name each other, and
// counts the games.
func matchCells(rows []grid.Row) (p partners, games int) {
	p = make(partners, len(rows))
	naming := make([]map[int][]int, len(rows))
	for i, row := range rows {
		p[i], naming[i] = slices.Repeat([]place{nowhere}, len(row.Cells)), map[int][]int{}
		for at := range row.Cells {
			if c := &row.Cells[at]; namesAnother(c, i) {
				naming[i][c.Opponent-1] = append(naming[i][c.Opponent-1], at)
			}
		}
	}
	for i := range rows {
		for j, own := range naming[i] {
			if j >= len(rows) {
				continue
			}
			theirs := naming[j][i]
			if len(own) > len(theirs) || len(own) == len(theirs) && j < i {
				continue
			}
			for k, at := range likeliest(own, theirs, rows[i].Cells, rows[j].Cells) {
				p[i][own[k]], p[j][at] = place{j, at}, place{i, own[k]}
				games++
			}
		}
	}
	return p, games
}

// likeliest matches two rows that name each other unequally often. For each position in few it
// chooses one in many, in order: the same position, or else a near one whose result agrees.
func likeliest(few, many []int, fewCells, manyCells []grid.Cell) []int {
	if len(few) == len(many) {
		return many
	}
	// cost[a][b] is the least cost of matching few[a:] within many[b:].
	cost := make([][]int, len(few)+1)
	cost[len(few)] = make([]int, len(many)+1)
	for a := len(few) - 1; a >= 0; a-- {
		cost[a] = slices.Repeat([]int{math.MaxInt32 / 2}, len(many)+1)
		for b := len(many) - 1; b >= 0; b-- {
			own := max(few[a]-many[b], many[b]-few[a])
			if own > 0 && !agree(&fewCells[few[a]], &manyCells[many[b]]) {
				own += model.MaxRounds
			}
			cost[a][b] = min(cost[a][b+1], own+cost[a+1][b+1])
		}
	}
	var chosen []int
	for b := range many {
		if a := len(chosen); a < len(few) && cost[a][b] < cost[a][b+1] {
			chosen = append(chosen, many[b])
		}
	}
	return chosen
}

// agree reports whether two cells' flags and scores can be the two sides of one game.
func agree(a, b *grid.Cell) bool {
	if writtenScore(a) < writtenScore(b) {
		a, b = b, a
	}
	return writtenScore(a)-winFlag > writtenScore(b) || writtenScore(a) == writtenScore(b) && a.Award != model.Win
}
