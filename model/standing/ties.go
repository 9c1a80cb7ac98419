package standing

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// TieScore is the state of a tie.
type TieScore struct {
	model.TeamTie
	// Games has each board's game, or nil where it has no player with one.
	Games []*model.Game
	// Records total the boards. An empty one is lost by forfeit.
	Records [2]model.Record
	// Over is set once every board has its result, and only then are there Points.
	Over   bool
	Points [2]model.Halves
}

// Ties returns the ties of a round, or nil if it is not one of team matches.
func Ties(d *model.Division, round int) []TieScore {
	ties := tiesOf(d, round)
	if len(ties) == 0 {
		return nil
	}
	games, begun := d.Counted(round).GamesByPlayer(), d.HasBegun(round, d.CurrentRound())
	scores := make([]TieScore, len(ties))
	for i, t := range ties {
		scores[i] = scoreTie(&d.Event().Settings, t, games, round)
		if !begun {
			scores[i] = TieScore{TeamTie: t, Games: scores[i].Games}
		}
	}
	return scores
}

func scoreTie(s *model.Settings, t model.TeamTie, games map[model.PlayerID]*model.Game, round int) TieScore {
	score := TieScore{TeamTie: t, Games: make([]*model.Game, len(t.Boards)), Over: true}
	empty := model.Game{Seats: [2]model.Seat{{Score: -s.ForfeitMargin, Award: model.Loss}}, Outcome: model.Absent}
	for b, board := range t.Boards {
		for side, id := range board {
			switch g := games[id]; {
			case id != 0 && (g == nil || g.Outcome == model.Pending):
				score.Over, score.Games[b] = false, cmp.Or(g, score.Games[b])
			case id != 0 && !g.IsRest():
				score.Records[side].Add(g.Gain(g.SeatOf(id), s.SpreadCap(round)))
				if score.Games[b] == nil || g.Outcome != model.Absent {
					score.Games[b] = g
				}
			case !t.IsBye():
				score.Records[side].Add(empty.Gain(0, s.SpreadCap(round)))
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
		score.Points = [2]model.Halves{1, 1}
	}
	return score
}

// tiesOf returns a round's ties as drawn or, where a round of team matches was
// entered by hand, as its games show them.
func tiesOf(d *model.Division, round int) []model.TeamTie {
	r := d.Round(round)
	if r == nil {
		return nil
	}
	stage, _, _ := d.Plan.StageOf(round)
	if len(r.Ties) > 0 || r.Method.Name != model.Manual || stage.Method.Name != model.TeamMatches {
		return r.Ties
	}
	var ties []model.TeamTie
	players, tieOf := d.PlayersByID(), map[string]int{}
	// Games come first, so that a player with a bye joins their team's tie if it has one.
	for _, paired := range []bool{true, false} {
		for _, g := range r.Games {
			board := [2]model.PlayerID{g.Seats[0].Player, g.Seats[1].Player}
			teams := [2]string{d.Event().TeamOf(players[board[0]])}
			if g.Paired() {
				teams[1] = d.Event().TeamOf(players[board[1]])
			}
			keys := [2]string{model.NameKey(teams[0]), model.NameKey(teams[1])}
			hasTeams := keys[0] != "" && keys[0] != keys[1] && (!paired || keys[1] != "")
			if g.Paired() != paired || g.Outcome == model.Absent || !hasTeams {
				continue
			}
			if tieOf[keys[0]] == 0 && tieOf[keys[1]] == 0 {
				ties = append(ties, model.TeamTie{Teams: teams})
				tieOf[keys[0]], tieOf[keys[1]] = len(ties), len(ties)
				delete(tieOf, "")
			}
			if i := tieOf[keys[0]]; i > 0 && (!paired || i == tieOf[keys[1]]) {
				if model.NameKey(ties[i-1].Teams[0]) != keys[0] {
					slices.Reverse(board[:])
				}
				ties[i-1].Boards = append(ties[i-1].Boards, board)
			}
		}
	}
	return ties
}

// matchResults is what a team's ties add to its line in the league.
type matchResults struct {
	points model.Halves
	// boards is the total of the team's boards less the total of its players. The two differ when a board was
	// empty, or a player has changed team.
	boards model.Record
}

// matchPoints returns each team's results as of a round, by NameKey. It is nil
// for a division whose teams do not play each other as teams.
func matchPoints(d *model.Division, round int) map[string]matchResults {
	if !d.PlaysTeamMatches() {
		return nil
	}
	results, teamOf := map[string]matchResults{}, make(map[model.PlayerID]string, len(d.Players))
	add := func(team string, points model.Halves, boards model.Record) {
		total := results[team]
		total.points += points
		total.boards.Add(boards)
		results[team] = total
	}
	for _, p := range d.Seeded() {
		teamOf[p.ID] = model.NameKey(d.Event().TeamOf(p))
	}
	settings, current := &d.Event().Settings, d.CurrentRound()
	for n := 1; n <= min(round, len(d.Rounds)); n++ {
		ties := tiesOf(d, n)
		if len(ties) == 0 || !d.HasBegun(n, current) {
			continue
		}
		games, there := d.Counted(n).GamesByPlayer(), map[string]bool{}
		for id, team := range teamOf {
			there[team] = there[team] || games[id] == nil || games[id].Outcome != model.Absent
		}
		for _, t := range ties {
			score := scoreTie(settings, t, games, n)
			for side, team := range t.Teams {
				key := model.NameKey(team)
				if there[key] = there[key] || !t.IsBye(); there[key] {
					add(key, score.Points[side], score.Records[side])
				}
			}
		}
		absence := settings.NewAbsence(0)
		for team := range there {
			if missed := absence.Gain(0, settings.SpreadCap(n)); !there[team] { // every board is an absence
				add(team, missed.Wins, times(missed, len(ties[0].Boards)))
			}
		}
		for id, g := range games {
			if g.Outcome != model.Pending {
				add(teamOf[id], 0, times(g.Gain(g.SeatOf(id), settings.SpreadCap(n)), -1))
			}
		}
	}
	return results
}
