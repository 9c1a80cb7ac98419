package grid

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
)

// AddTo adds the grid to t as a division. Call Square and SettleOneSided first.
func (g *Grid) AddTo(t *model.Tournament, n *flaw.Notes) (*model.Division, error) {
	isTaken := func(name string) bool { return t.DivisionNamed(name) != nil }
	name := distinctName(cmp.Or(text.Fit(g.Name, g.Line, n), t.UnusedDivisionName()), isTaken)
	if g.Name != "" && isTaken(g.Name) {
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
				d.Adjustments = append(d.Adjustments,
					model.Adjustment{Player: row.Player.ID, Round: r + 1, Spread: spread, Reason: "Recorded in tsh"})
			}
		}
	}
	return d, nil
}

// enterPlayers adds the rows' players in order, and notes their IDs in the rows.
func (g *Grid) enterPlayers(d *model.Division, n *flaw.Notes) error {
	var players []model.Player
	var entered []*Row
	taken := map[string]bool{}
	isTaken := func(name string) bool { return taken[model.NameKey(name)] }
	for i, row := range g.Rows {
		if row.Dummy {
			continue
		}
		given := text.Fit(row.Player.Name, row.Line, n)
		name := distinctName(cmp.Or(given, fmt.Sprintf("Player %d", i+1)), isTaken)
		if given == "" {
			n.Add(row.Line, "this player has no name, and is entered as %s", name)
		} else if name != given {
			n.Add(row.Line, "there are two players named %s, so this one is entered as %s", given, name)
		}
		taken[model.NameKey(name)], row.Player.Name = true, name
		players, entered = append(players, row.Player), append(entered, &g.Rows[i])
	}
	if _, err := d.AddPlayers(players...); err != nil {
		return err
	}
	for i, row := range entered {
		if len(row.Cells) > 0 {
			d.Players[i].Number = i + 1
		}
		row.Player = d.Players[i]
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
		case c.Kind == NotPlayed && (c.Award == model.Win || c.Award == model.Tie):
			byes = append(byes, model.Game{Seats: seats, Outcome: model.Bye})
		case c.Kind == NotPlayed:
			absences = append(absences, model.Game{Seats: seats, Outcome: model.Absent})
		}
	}
	numberTables(games, firstTable)
	games = append(append(games, byes...), absences...)
	round := model.Round{Method: model.Method{Name: model.Manual}, Games: make([]model.Game, 0, len(games))}
	round.Add(games...)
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

// FreeSharedTables clears the table of each game whose table an earlier game has,
// and returns the tables in use.
func FreeSharedTables(games []model.Game) map[int]bool {
	taken := map[int]bool{}
	for i := range games {
		if taken[games[i].Table] {
			games[i].Table = 0
		}
		taken[games[i].Table] = true
	}
	return taken
}

// numberTables gives a free table to each game that lacks one, and sorts by
// table. Unlike Division.Arrange it invents no starter for an open game.
func numberTables(games []model.Game, next int) {
	taken := FreeSharedTables(games)
	for i := range games {
		for games[i].Table == 0 {
			if !taken[next] {
				games[i].Table = next
			}
			next++
		}
	}
	slices.SortFunc(games, func(a, b model.Game) int { return cmp.Compare(a.Table, b.Table) })
}

// NoteSharedTables warns where open games of two divisions have one table
// number. The numbers are kept, since the hall is already using them.
func NoteSharedTables(t *model.Tournament, n *flaw.Notes) {
	user := map[int]*model.Division{}
	for _, d := range t.Divisions {
		r := d.Round(d.CurrentRound())
		for i := 0; r != nil && i < len(r.Games); i++ {
			g := &r.Games[i]
			if other := user[g.Table]; g.Outcome == model.Pending && other != nil {
				n.Add(0, "divisions %s and %s both have a game open at table %d, so enter the rounds already paired by name; new rounds get separate tables",
					other.Name, d.Name, g.Table)
				return
			} else if g.Outcome == model.Pending {
				user[g.Table] = d
			}
		}
	}
}
