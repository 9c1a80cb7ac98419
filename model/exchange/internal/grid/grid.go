// Package grid turns the table of players by rounds that AuPair and tsh both keep
// into a division.
package grid

import (
	"cmp"
	"fmt"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
)

// Grid is a division as both AuPair and tsh keep it: a row a player and a cell
// a round, each naming the opponent by row number. Every game is thus written
// twice, and the two need not agree.
type Grid struct {
	Name string
	Line int
	Rows []Row
}

// Row is one player and their rounds.
type Row struct {
	Line   int
	Player model.Player
	Cells  []Cell
	// Penalties are spread adjustments by round.
	Penalties []int
	// Dummy marks a row that stands for the bye.
	Dummy bool
}

// Kind is what a cell says of its round.
type Kind uint8

const (
	// Blank says nothing about the round.
	Blank Kind = iota
	// Open has an opponent and no score yet.
	Open
	// Scored has an opponent and a score.
	Scored
	// NotPlayed has an award, and a margin for its score.
	NotPlayed
)

// Cell is one player's round.
type Cell struct {
	Kind            Kind
	Starts          bool
	Opponent, Score int
	Table           int
	Award           model.Award
}

// Unplayed returns the cell of a bye or an absence.
func Unplayed(award model.Award, margin int) Cell {
	return Cell{Kind: NotPlayed, Award: award, Score: margin}
}

// AwardOf is what a margin alone implies.
func AwardOf(margin int) model.Award {
	switch {
	case margin > 0:
		return model.Win
	case margin < 0:
		return model.Loss
	}
	return model.Neutral
}

func (c *Cell) paired() bool { return c.Kind == Open || c.Kind == Scored }

// Square drops the last rounds if nobody has them, and pads every row to the
// number of rounds left, which it returns.
func (g *Grid) Square() int {
	rounds := 0
	for _, row := range g.Rows {
		for r, c := range row.Cells {
			if c.Kind != Blank {
				rounds = max(rounds, r+1)
			}
		}
	}
	for i := range g.Rows {
		cells := g.Rows[i].Cells
		g.Rows[i].Cells = append(cells, make([]Cell, max(0, rounds-len(cells)))...)[:rounds]
	}
	return rounds
}

// Facing returns the opponent's cell in round r, or nil unless it names row i back.
func (g *Grid) Facing(i, r int) *Cell {
	own := &g.Rows[i].Cells[r]
	if !own.paired() || own.Opponent < 1 || own.Opponent > len(g.Rows) || own.Opponent == i+1 {
		return nil
	}
	if cells := g.Rows[own.Opponent-1].Cells; r < len(cells) && cells[r].paired() && cells[r].Opponent == i+1 {
		return &cells[r]
	}
	return nil
}

// SettleOneSided replaces each cell whose pairing is not mutual.
func (g *Grid) SettleOneSided(n *text.Notes, replace func(Cell) Cell) {
	for i := range g.Rows {
		row := &g.Rows[i]
		var rounds []int
		for r, c := range row.Cells {
			if c.paired() && g.Facing(i, r) == nil {
				row.Cells[r] = replace(c)
				rounds = append(rounds, r+1)
			}
		}
		if rounds != nil && !row.Dummy {
			n.Add(row.Line, "%s, %s: the pairing is not mutual, so it is read as not played", row.Player.Name, text.RoundList(rounds))
		}
	}
}

// AddTo makes the grid a division of t. It must be square, with mutual pairings.
func (g *Grid) AddTo(t *model.Tournament, n *text.Notes) (*model.Division, error) {
	name := distinctName(cmp.Or(n.Fit(g.Line, g.Name), t.UnusedDivisionName()), func(name string) bool { return t.DivisionNamed(name) != nil })
	if g.Name != "" && t.DivisionNamed(g.Name) != nil {
		n.Add(g.Line, "there are two divisions named %s, so this one is %s", g.Name, name)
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
	for r := range g.Square() {
		d.Rounds = append(d.Rounds, g.round(r, firstTable))
	}
	for _, row := range g.Rows {
		for r, spread := range row.Penalties {
			if spread != 0 && !row.Dummy {
				d.Adjustments = append(d.Adjustments, model.Adjustment{Player: row.Player.ID, Round: r + 1, Spread: spread, Reason: "Recorded in tsh"})
			}
		}
	}
	return d, nil
}

// enterPlayers adds the rows' players in order, and notes their IDs in the rows.
func (g *Grid) enterPlayers(d *model.Division, n *text.Notes) error {
	var players []model.Player
	taken := map[string]bool{}
	for i, row := range g.Rows {
		if row.Dummy {
			continue
		}
		given := n.Fit(row.Line, row.Player.Name)
		name := distinctName(cmp.Or(given, fmt.Sprintf("Player %d", i+1)), func(name string) bool { return taken[model.NameKey(name)] })
		if given == "" {
			n.Add(row.Line, "this player has no name, and is entered as %s", name)
		} else if name != given {
			n.Add(row.Line, "there are two players named %s, so this one is entered as %s", given, name)
		}
		taken[model.NameKey(name)], row.Player.Name = true, name
		players = append(players, row.Player)
	}
	if _, err := d.AddPlayers(players...); err != nil {
		return err
	}
	entered := 0
	for i := range g.Rows {
		if row := &g.Rows[i]; !row.Dummy {
			p := &d.Players[entered]
			entered++
			if len(row.Cells) > 0 {
				p.Number = entered
			}
			row.Player = *p
		}
	}
	return nil
}

// distinctName numbers a name, as in "Ann Lee (2)", if it is taken.
func distinctName(name string, taken func(string) bool) string {
	distinct := name
	for i := 2; taken(distinct); i++ {
		distinct = fmt.Sprintf("%s (%d)", text.Cut(name, model.MaxNameLength-7), i)
	}
	return distinct
}

func (g *Grid) round(r, firstTable int) model.Round {
	games := make([]model.Game, 0, len(g.Rows)/2+1)
	var byes, absences []model.Game
	for i := range g.Rows {
		c := &g.Rows[i].Cells[r]
		seats := [2]model.Seat{{Player: g.Rows[i].Player.ID, Score: c.Score, Award: c.Award}}
		switch {
		case c.paired() && i < c.Opponent:
			games = append(games, g.game(i, r))
		case c.Kind == NotPlayed && c.Award == model.Win:
			byes = append(byes, model.Game{Seats: seats, Outcome: model.Bye})
		case c.Kind == NotPlayed:
			absences = append(absences, model.Game{Seats: seats, Outcome: model.Absent})
		}
	}
	numberTables(games, firstTable)
	round := model.Round{Method: model.Method{Name: model.Manual}, Games: make([]model.Game, 0, len(games)+len(byes)+len(absences))}
	round.Add(append(append(games, byes...), absences...)...)
	return round
}

// game joins row i's cell with its opponent's, the starter in the first seat.
func (g *Grid) game(i, r int) model.Game {
	a, b := &g.Rows[i], &g.Rows[g.Rows[i].Cells[r].Opponent-1]
	if b.Cells[r].Starts && !a.Cells[r].Starts {
		a, b = b, a
	}
	game := model.NewGame(a.Player.ID, b.Player.ID)
	first, second := a.Cells[r], b.Cells[r]
	game.Table = cmp.Or(first.Table, second.Table)
	if first.Starts && !second.Starts {
		game.Starts = model.FirstSeat
	}
	if first.Kind == Scored && second.Kind == Scored {
		game.Outcome, game.Seats[0].Score, game.Seats[1].Score = model.Played, first.Score, second.Score
	}
	return game
}

// MutualCells counts the cells whose opponent names them in return.
func (g *Grid) MutualCells() int {
	count := 0
	for i := range g.Rows {
		for r := range g.Rows[i].Cells {
			if g.Facing(i, r) != nil {
				count++
			}
		}
	}
	return count
}
