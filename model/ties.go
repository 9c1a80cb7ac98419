package model

import (
	"cmp"
	"slices"
)

// TeamMatches is the method whose rounds are ties between teams.
const TeamMatches MethodName = "team-matches"

// TeamTie is two teams' meeting in one round, board against board.
type TeamTie struct {
	// Teams has first the one that starts on board 1. A team with the bye has no second.
	Teams [2]string
	// Boards hold each team's player, or 0 for an empty board. A board's result
	// is whatever its players' games come to in that round.
	Boards [][2]PlayerID
	// Table is the first of the tie's tables, or 0.
	Table  int
	Reason string
}

// IsBye reports whether the tie has only one team.
func (t TeamTie) IsBye() bool { return t.Teams[1] == "" }

// Equal reports whether two ties are drawn and seated alike.
func (t TeamTie) Equal(other TeamTie) bool {
	return t.Teams == other.Teams && t.Table == other.Table && t.Reason == other.Reason && slices.Equal(t.Boards, other.Boards)
}

func cloneTies(ties []TeamTie) []TeamTie {
	ties = slices.Clone(ties)
	for i := range ties {
		ties[i].Boards = slices.Clone(ties[i].Boards)
	}
	return ties
}

// TieScore is the state of a tie.
type TieScore struct {
	TeamTie
	// Games has each board's game, or nil where it has no player with one.
	Games []*Game
	// Records total the boards. An empty one is lost by forfeit.
	Records [2]Record
	// Over is set once every board has its result, and only then are there Points.
	Over   bool
	Points [2]Halves
}

// Ties returns the ties of a round, or nil if it is not one of team matches.
func (d *Division) Ties(round int) []TieScore {
	ties := d.tiesOf(round)
	if len(ties) == 0 {
		return nil
	}
	r := d.Round(round)
	games, begun := r.gamesByPlayer(), round <= d.CurrentRound() || r.Count(Played) > 0
	scores := make([]TieScore, len(ties))
	for i, t := range ties {
		scores[i] = d.event.Settings.scoreTie(t, games, round)
		if !begun {
			scores[i] = TieScore{TeamTie: t, Games: scores[i].Games}
		}
	}
	return scores
}

func (s *Settings) scoreTie(t TeamTie, games map[PlayerID]*Game, round int) TieScore {
	score := TieScore{TeamTie: t, Games: make([]*Game, len(t.Boards)), Over: true}
	empty := Game{Seats: [2]Seat{{Score: -s.ForfeitMargin, Award: Loss}}, Outcome: Absent}
	for b, board := range t.Boards {
		for side, id := range board {
			switch g := games[id]; {
			case id != 0 && (g == nil || g.Outcome == Pending):
				score.Over, score.Games[b] = false, cmp.Or(g, score.Games[b])
			case id != 0 && !g.IsRest():
				score.Records[side].add(g.gain(g.SeatOf(id), s.SpreadCap(round)))
				if score.Games[b] == nil || g.Outcome != Absent {
					score.Games[b] = g
				}
			case !t.IsBye():
				score.Records[side].add(empty.gain(0, s.SpreadCap(round)))
			}
		}
	}
	switch a, b := score.Records[0].Wins, score.Records[1].Wins; {
	case !score.Over:
	case a > b:
		score.Points[0] = 2
	case b > a:
		score.Points[1] = 2
	case a > 0:
		score.Points = [2]Halves{1, 1}
	}
	return score
}

// tiesOf returns a round's ties as drawn or, where a round of team matches was
// entered by hand, as its games show them.
func (d *Division) tiesOf(round int) []TeamTie {
	r := d.Round(round)
	if r == nil {
		return nil
	}
	if stage, _, _ := d.Plan.StageOf(round); len(r.Ties) > 0 || r.Method.Name != Manual || stage.Method.Name != TeamMatches {
		return r.Ties
	}
	var ties []TeamTie
	players, tieOf := d.PlayersByID(), map[string]int{}
	// Games come first, so that a player with a bye joins their team's tie if it has one.
	for _, paired := range []bool{true, false} {
		for _, g := range r.Games {
			board := [2]PlayerID{g.Seats[0].Player, g.Seats[1].Player}
			teams := [2]string{d.event.TeamOf(players[board[0]])}
			if g.Paired() {
				teams[1] = d.event.TeamOf(players[board[1]])
			}
			keys := [2]string{NameKey(teams[0]), NameKey(teams[1])}
			if g.Paired() != paired || g.Outcome == Absent || keys[0] == "" || keys[0] == keys[1] || paired && keys[1] == "" {
				continue
			}
			if tieOf[keys[0]] == 0 && tieOf[keys[1]] == 0 {
				ties = append(ties, TeamTie{Teams: teams})
				tieOf[keys[0]], tieOf[keys[1]] = len(ties), len(ties)
				delete(tieOf, "")
			}
			if i := tieOf[keys[0]]; i > 0 && (!paired || i == tieOf[keys[1]]) {
				if NameKey(ties[i-1].Teams[0]) != keys[0] {
					slices.Reverse(board[:])
				}
				ties[i-1].Boards = append(ties[i-1].Boards, board)
			}
		}
	}
	return ties
}

func tiesAreSound(ties []TeamTie, known func(PlayerID) bool) bool {
	for _, t := range ties {
		for _, board := range t.Boards {
			if board[0] != 0 && !known(board[0]) || board[1] != 0 && !known(board[1]) {
				return false
			}
		}
	}
	return true
}
