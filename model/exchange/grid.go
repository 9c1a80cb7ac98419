package exchange

import (
	"cmp"
	"fmt"

	"wallchart/model"
)

// grid is a division as both AuPair and tsh keep it: a row a player and a cell
// a round, each naming the opponent by row number. Every game is thus written
// twice, and the two need not agree.
type grid struct {
	name string
	line int
	rows []gridRow
}

type gridRow struct {
	line   int
	player model.Player
	cells  []gridCell
	// penalties are spread adjustments by round.
	penalties []int
	// dummy marks a row that stands for the bye.
	dummy bool
}

type cellKind uint8

const (
	// blankCell says nothing about the round.
	blankCell cellKind = iota
	// openCell has an opponent and no score yet.
	openCell
	scoredCell
	// unplayedCell has an award, and a margin for its score.
	unplayedCell
)

type gridCell struct {
	kind            cellKind
	starts          bool
	opponent, score int
	table           int
	award           model.Award
}

func unplayed(award model.Award, margin int) gridCell {
	return gridCell{kind: unplayedCell, award: award, score: margin}
}

// awardOf is what a margin alone implies.
func awardOf(margin int) model.Award {
	switch {
	case margin > 0:
		return model.Win
	case margin < 0:
		return model.Loss
	}
	return model.Neutral
}

func (c *gridCell) paired() bool { return c.kind == openCell || c.kind == scoredCell }

// square drops the last rounds if nobody has them, and pads every row to the
// number of rounds left, which it returns.
func (g *grid) square() int {
	rounds := 0
	for _, row := range g.rows {
		for r, c := range row.cells {
			if c.kind != blankCell {
				rounds = max(rounds, r+1)
			}
		}
	}
	for i := range g.rows {
		cells := g.rows[i].cells
		g.rows[i].cells = append(cells, make([]gridCell, max(0, rounds-len(cells)))...)[:rounds]
	}
	return rounds
}

// facing returns the opponent's cell in round r, or nil unless it names row i back.
func (g *grid) facing(i, r int) *gridCell {
	own := &g.rows[i].cells[r]
	if !own.paired() || own.opponent < 1 || own.opponent > len(g.rows) || own.opponent == i+1 {
		return nil
	}
	if cells := g.rows[own.opponent-1].cells; r < len(cells) && cells[r].paired() && cells[r].opponent == i+1 {
		return &cells[r]
	}
	return nil
}

// settleOneSided replaces each cell whose pairing is not mutual.
func (g *grid) settleOneSided(n *notes, replace func(gridCell) gridCell) {
	for i := range g.rows {
		row := &g.rows[i]
		var rounds []int
		for r, c := range row.cells {
			if c.paired() && g.facing(i, r) == nil {
				row.cells[r] = replace(c)
				rounds = append(rounds, r+1)
			}
		}
		if rounds != nil {
			n.add(row.line, "%s, %s: the pairing is not mutual, so it is read as not played", row.player.Name, roundList(rounds))
		}
	}
}

// addTo makes the grid a division of t. It must be square, with mutual pairings.
func (g *grid) addTo(t *model.Tournament, n *notes) (*model.Division, error) {
	name := distinctName(cmp.Or(n.fit(g.line, g.name), t.UnusedDivisionName()), func(name string) bool { return t.DivisionNamed(name) != nil })
	if g.name != "" && t.DivisionNamed(g.name) != nil {
		n.add(g.line, "there are two divisions named %s, so this one is %s", g.name, name)
	}
	d, err := t.AddDivision(name)
	if err != nil {
		return nil, err
	}
	d.Phantom = g.replaceDummies(&t.Settings, n)
	if err := g.enterPlayers(d, n); err != nil {
		return nil, err
	}
	firstTable, _ := d.TableRange()
	for r := range g.square() {
		d.Rounds = append(d.Rounds, g.round(r, firstTable))
	}
	for _, row := range g.rows {
		for r, spread := range row.penalties {
			if spread != 0 && !row.dummy {
				d.Adjustments = append(d.Adjustments, model.Adjustment{Player: row.player.ID, Round: r + 1, Spread: spread, Reason: "Recorded in tsh"})
			}
		}
	}
	return d, nil
}

// enterPlayers adds the rows' players in order, and notes their IDs in the rows.
func (g *grid) enterPlayers(d *model.Division, n *notes) error {
	var players []model.Player
	taken := map[string]bool{}
	for i, row := range g.rows {
		if row.dummy {
			continue
		}
		given := n.fit(row.line, row.player.Name)
		name := distinctName(cmp.Or(given, fmt.Sprintf("Player %d", i+1)), func(name string) bool { return taken[model.NameKey(name)] })
		if given == "" {
			n.add(row.line, "this player has no name, and is entered as %s", name)
		} else if name != given {
			n.add(row.line, "there are two players named %s, so this one is entered as %s", given, name)
		}
		taken[model.NameKey(name)], row.player.Name = true, name
		players = append(players, row.player)
	}
	if _, err := d.AddPlayers(players...); err != nil {
		return err
	}
	entered := 0
	for i := range g.rows {
		if row := &g.rows[i]; !row.dummy {
			p := &d.Players[entered]
			entered++
			if len(row.cells) > 0 {
				p.Number = entered
			}
			row.player = *p
		}
	}
	return nil
}

// distinctName numbers a name, as in "Ann Lee (2)", if it is taken.
func distinctName(name string, taken func(string) bool) string {
	distinct := name
	for i := 2; taken(distinct); i++ {
		distinct = fmt.Sprintf("%s (%d)", cut(name, model.MaxNameLength-7), i)
	}
	return distinct
}

func (g *grid) round(r, firstTable int) model.Round {
	games := make([]model.Game, 0, len(g.rows)/2+1)
	var byes, absences []model.Game
	for i := range g.rows {
		c := &g.rows[i].cells[r]
		seats := [2]model.Seat{{Player: g.rows[i].player.ID, Score: c.score, Award: c.award}}
		switch {
		case c.paired() && i < c.opponent:
			games = append(games, g.game(i, r))
		case c.kind == unplayedCell && c.award == model.Win:
			byes = append(byes, model.Game{Seats: seats, Outcome: model.Bye})
		case c.kind == unplayedCell:
			absences = append(absences, model.Game{Seats: seats, Outcome: model.Absent})
		}
	}
	numberTables(games, firstTable)
	round := model.Round{Method: model.Method{Name: model.Manual}, Games: make([]model.Game, 0, len(games)+len(byes)+len(absences))}
	round.Add(append(append(games, byes...), absences...)...)
	return round
}

// game joins row i's cell with its opponent's, the starter in the first seat.
func (g *grid) game(i, r int) model.Game {
	a, b := &g.rows[i], &g.rows[g.rows[i].cells[r].opponent-1]
	if b.cells[r].starts && !a.cells[r].starts {
		a, b = b, a
	}
	game := model.NewGame(a.player.ID, b.player.ID)
	first, second := a.cells[r], b.cells[r]
	game.Table = cmp.Or(first.table, second.table)
	if first.starts && !second.starts {
		game.Starts = model.FirstSeat
	}
	if first.kind == scoredCell && second.kind == scoredCell {
		game.Outcome, game.Seats[0].Score, game.Seats[1].Score = model.Played, first.score, second.score
	}
	return game
}
