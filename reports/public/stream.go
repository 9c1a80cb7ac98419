package public

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
)

// Board is the game at one table, for a stream.
type Board struct {
	// Heading says where the game is, and Detail what it is part of, such as a final.
	Heading, Detail string
	// Sides has whoever starts first.
	Sides [2]Competitor
}

// Competitor is a line of figures for a player or a team. Any but the Name may be empty.
type Competitor struct {
	Name, Team, Place, Record, TieBreak string
	// Score is set once a Board's game has its result.
	Score       string
	Starts, Won bool
}

// Figures gives the Record and the TieBreak together.
func (c Competitor) Figures() string { return c.Record + ", " + c.TieBreak }

// DivisionNamed returns the division with that name, in any letter case, or nil.
func (v *View) DivisionNamed(name string) *Division {
	i := slices.IndexFunc(v.Divisions, func(d *Division) bool { return model.NameKey(d.division.Name) == model.NameKey(name) })
	if i < 0 {
		return nil
	}
	return v.Divisions[i]
}

// DivisionAt returns the division that is using a table, or else the first. It is nil if there are none.
func (v *View) DivisionAt(table int) *Division {
	if len(v.Divisions) == 0 {
		return nil
	}
	return slices.MaxFunc(v.Divisions, func(a, b *Division) int { return cmp.Compare(a.claimTo(table), b.claimTo(table)) })
}

// claim is a reason to show a division at a table. A greater one is stronger.
type claim int

const (
	noClaim claim = iota
	ownTable
	resultAtOwnTable
	// resultAtOtherTable is of a game that was moved there, so is the one that was streamed.
	resultAtOtherTable
	openGame
)

func (d *Division) claimTo(table int) claim {
	first, last := d.division.TableRange()
	own := first <= table && table <= last
	switch _, g := d.gameAt(table); {
	case g == nil && !own:
		return noClaim
	case g == nil:
		return ownTable
	case g.Outcome == model.Pending:
		return openGame
	case own:
		return resultAtOwnTable
	}
	return resultAtOtherTable
}

// gameAt returns the earliest open game at a table in the rounds being played. Failing that it is the latest
// round's, whose result so stays up until the next round is posted.
func (d *Division) gameAt(table int) (round int, game *model.Game) {
	first, last := max(1, d.current), max(d.Posted, d.division.LatestResults())
	if d.DropsIn {
		first, last = 1, d.Rounds
	}
	for n := first; n <= last; n++ {
		games := d.division.Counted(n).Games
		if i := slices.IndexFunc(games, func(g model.Game) bool { return g.Paired() && g.Table == table }); i >= 0 {
			if round, game = n, &games[i]; game.Outcome == model.Pending {
				break
			}
		}
	}
	return round, game
}

// Board returns the game at a table, or nil.
func (d *Division) Board(table int) *Board {
	round, g := d.gameAt(table)
	if g == nil {
		return nil
	}
	b := &Board{Heading: words.Dotted(fmt.Sprintf("Round %d", round), fmt.Sprintf("Table %d", table)), Detail: d.gameDetail(round, g, g.Seats[0].Player)}
	if d.DropsIn {
		b.Heading, b.Detail, round = fmt.Sprintf("Game %d", table), words.Capital(g.DescribeHandicap(d.division.NameOf)), d.Rounds
	}
	for seat := range g.Seats {
		b.Sides[seat] = d.competitor(g, seat, round)
	}
	if b.Sides[1].Starts {
		slices.Reverse(b.Sides[:])
	}
	return b
}

// competitor gives a player's record up to a round, and their place if that goes with the same record.
func (d *Division) competitor(g *model.Game, seat, round int) Competitor {
	p := d.players()[g.Seats[seat].Player]
	card := d.cards()[p.ID]
	c, total := Competitor{Name: p.Name, Team: d.division.Event().TeamOf(p), Starts: g.Started(seat)}, card[round-1].Total
	if !p.StandBy {
		c.Record, c.TieBreak = reports.WonLost(total), words.When(total != model.Record{}, reports.TieBreak(d.division, total))
	}
	if d.settled > 0 && card[d.settled-1].Total == total && (!d.held || d.settled <= d.Ranked) {
		c.Place = d.places()[p.ID]
	}
	if g.Outcome != model.Pending {
		award, _ := g.Result(seat)
		c.Score, c.Won = words.Number(g.Seats[seat].Score), award == model.Win
		if g.Outcome != model.Played {
			c.Score = words.When(!c.Won, "forfeit")
		}
	}
	return c
}

// allIn is the last round that has every result, and whose standings may be shown.
func (d *Division) allIn() int { return min(d.settled, d.Ranked) }

// Leaders returns the top of the standings after the last round that is all in, and a title that says which
// that is. In team matches they are the teams'.
func (d *Division) Leaders(most int) (title string, leaders []Competitor) {
	round := d.allIn()
	if round == 0 {
		return "", nil
	}
	add := func(c Competitor, place int, record model.Record) {
		if top := d.topPlaces(); len(leaders) < most && (top == 0 || place <= top) {
			c.Place, c.TieBreak = words.Number(place), reports.TieBreak(d.division, record)
			leaders = append(leaders, c)
		}
	}
	if d.HasTies() {
		for _, team := range standing.Teams(d.division, round) {
			add(Competitor{Name: team.Name, Record: team.MatchPoints.String() + " pt" + words.When(team.MatchPoints != 2, "s")}, team.Rank, team.Record)
		}
	} else {
		for _, p := range reports.ShownPlacings(d.division, round) {
			add(Competitor{Name: p.Player.Name, Record: reports.WonLost(p.Record)}, p.Place, p.Record)
		}
	}
	switch {
	case d.over && round == d.Rounds:
		return "Final standings", leaders
	case d.DropsIn:
		return "Standings", leaders
	}
	return fmt.Sprintf("After round %d", round), leaders
}
