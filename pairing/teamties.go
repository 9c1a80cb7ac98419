package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/league"
)

// teamField presents the teams as the players of a division of their own, so
// that any method can pair them. A team's ID is its place in teams, from 1.
type teamField struct {
	*input.Input
	teams []model.Team
	ids   map[string]model.PlayerID
	// table is the league table that the round is paired from.
	table map[model.PlayerID]standing.TeamStanding
}

// newTeamField seeds the teams by the mean rating of their best players, one for each board.
func newTeamField(in *input.Input, boards int) *teamField {
	t := &teamField{Input: in, teams: in.Div.Teams()}
	t.ids, t.table = map[string]model.PlayerID{}, map[model.PlayerID]standing.TeamStanding{}
	strength := map[string]float64{}
	for _, team := range t.teams {
		ratings := make([]int, len(team.Players))
		for i, p := range team.Players {
			ratings[i] = in.Div.SeedRating(p)
		}
		slices.Sort(ratings)
		best, total := ratings[max(0, len(ratings)-boards):], 0
		for _, rating := range best {
			total += rating
		}
		strength[team.Name] = float64(total) / float64(len(best))
	}
	slices.SortStableFunc(t.teams, func(a, b model.Team) int { return cmp.Compare(strength[b.Name], strength[a.Name]) })
	for i, team := range t.teams {
		t.ids[model.NameKey(team.Name)] = model.PlayerID(i + 1)
	}
	for _, s := range standing.Teams(in.Div, in.Round-1) {
		t.table[t.id(s.Name)] = s
	}
	return t
}

// id returns 0 for a name that is no team's.
func (t *teamField) id(team string) model.PlayerID { return t.ids[model.NameKey(team)] }

func (t *teamField) teamOf(id model.PlayerID) model.PlayerID {
	if p := t.Players[id]; p != nil && !p.StandBy {
		return t.id(t.Div.Event().TeamOf(p))
	}
	return 0
}

func (t *teamField) pairTeams(by model.Method) (Proposal, error) {
	event := model.New(t.Div.Event().Name)
	event.Seed, event.Settings.ByeMargin = t.Div.Event().Seed, 0
	d, err := event.AddDivision(t.Div.Name)
	if err != nil {
		return Proposal{}, err
	}
	for i, team := range t.teams {
		d.Players = append(d.Players, model.Player{ID: model.PlayerID(i + 1), Name: team.Name})
	}
	for n := 1; n < t.Round; n++ {
		d.Rounds = append(d.Rounds, t.asGames(n, &event.Settings))
	}
	// A team's wins there are its match points. Its spread is adjusted so that the order is the league table's.
	for _, s := range standing.Of(d, t.Round-1) {
		spread := -t.table[s.Player.ID].Rank - s.Spread
		d.Adjustments = append(d.Adjustments, model.Adjustment{Player: s.Player.ID, Round: 1, Spread: spread})
	}
	if t.Last != 0 {
		before := model.Stage{Method: model.Method{Name: model.Manual}, Rounds: t.First - 1}
		d.Plan = model.Plan{before, {Method: by, Rounds: t.Last - t.First + 1}}
	}
	in, err := newInput(d, t.Round, &by)
	if err != nil {
		return Proposal{}, err
	}
	in.Present = func(team *model.Player, n int) bool {
		return slices.ContainsFunc(t.teams[team.ID-1].Players, func(p *model.Player) bool { return t.Present(p, n) })
	}
	if err := in.SetKeep(t.keptTies(&event.Settings)); err != nil {
		return Proposal{}, err
	}
	return run(in)
}

// asGames returns the ties of round n as games between teams.
func (t *teamField) asGames(n int, settings *model.Settings) model.Round {
	paired := t.Div.Round(n)
	r := model.Round{Method: model.Method{Name: model.Manual}, Block: paired.Block}
	if paired.Method.Name == t.Method.Name {
		r.Method.Name = teamDraw(OptionsOf(paired.Method)).Name
	}
	seated := map[model.PlayerID]bool{0: true}
	for _, tie := range standing.Ties(t.Div, n) {
		a, b := t.id(tie.Teams[0]), t.id(tie.Teams[1])
		g := model.NewGame(a, b)
		g.Starts = model.FirstSeat
		switch {
		case seated[a] && seated[b]:
			continue
		case seated[a]:
			g = settings.NewBye(b)
		case seated[b]:
			g = settings.NewBye(a)
		case tie.Points != [2]model.Halves{}:
			g.Outcome, g.Seats[0].Score, g.Seats[1].Score = model.Played, int(tie.Points[0]), int(tie.Points[1])
		default:
			g.SetForfeit([2]bool{true, true}, 0)
		}
		r.Games, seated[a], seated[b] = append(r.Games, g), true, true
	}
	return r
}

// ties turns a round of games between teams into ties with empty boards.
func (t *teamField) ties(r model.Round, by MethodInfo, boards int) []model.TeamTie {
	var ties []model.TeamTie
	for _, g := range r.Games {
		a, b := g.Seats[0].Player, g.Seats[1].Player
		tie := model.TeamTie{Teams: [2]string{t.teams[a-1].Name}, Boards: make([][2]model.PlayerID, boards)}
		switch {
		case g.Outcome == model.Absent:
			continue
		case b == 0 && by.Scheduled:
			tie.Reason = fmt.Sprintf("The schedule has no opponent for %s in this round.", tie.Teams[0])
		case b == 0:
			tie.Reason = fmt.Sprintf("The bye goes to %s, low in the table and among the teams that have sat out least.", t.placed(a))
		case by.Scheduled:
			tie.Teams[1] = t.teams[b-1].Name
			tie.Reason = fmt.Sprintf("%s and %s meet here in the schedule for %s.",
				tie.Teams[0], tie.Teams[1], league.Span(r.Block.First, r.Block.Last()))
		default:
			tie.Teams[1] = t.teams[b-1].Name
			tie.Reason = fmt.Sprintf("%s and %s meet by the rules of %s.", t.placed(a), t.placed(b), by.Title)
		}
		ties = append(ties, tie)
	}
	return ties
}

func (t *teamField) placed(id model.PlayerID) string {
	if t.Round == 1 {
		return fmt.Sprintf("%s (seed %d)", t.teams[id-1].Name, id)
	}
	return fmt.Sprintf("%s (%s)", t.teams[id-1].Name, words.Ordinal(t.table[id].Rank))
}

func (t *teamField) warnOfShortTeams(ties []model.TeamTie) {
	var short []string
	for _, tie := range ties {
		for side, team := range tie.Teams {
			if !tie.IsBye() && slices.ContainsFunc(tie.Boards, func(board [2]model.PlayerID) bool {
				return board[side] == 0 || !t.Present(t.Players[board[side]], t.Round)
			}) {
				short = append(short, team)
			}
		}
	}
	if short != nil {
		t.Warn("Round %d has empty boards, which are forfeited by %s.", t.Round, words.ShortList(short))
	}
}

// keptTies returns the ties that the games to keep belong to, as games between teams.
func (t *teamField) keptTies(settings *model.Settings) []model.Game {
	var games []model.Game
	seated := map[model.PlayerID]bool{0: true}
	keep := func(a, b model.PlayerID) {
		if !seated[a] && !seated[b] && a != b {
			games, seated[a], seated[b] = append(games, model.NewGame(a, b)), true, true
			games[len(games)-1].Starts = model.FirstSeat
		}
	}
	if r := t.Div.Round(t.Round); r != nil {
		for _, tie := range r.Ties {
			a := t.id(tie.Teams[0])
			switch {
			case !slices.ContainsFunc(tie.Boards, t.isKept):
			case tie.IsBye() && !seated[a]:
				games, seated[a] = append(games, settings.NewBye(a)), true
			default:
				keep(a, t.id(tie.Teams[1]))
			}
		}
	}
	for _, g := range t.Keep {
		keep(t.teamOf(g.Seats[0].Player), t.teamOf(g.Seats[1].Player))
	}
	return games
}

func (t *teamField) isKept(board [2]model.PlayerID) bool {
	return t.Taken[board[0]] || t.Taken[board[1]]
}

// seatKeptGames puts each kept game on its board as posted, or else on the top free board of its tie.
func (t *teamField) seatKeptGames(ties []model.TeamTie) {
	if len(t.Keep) == 0 {
		return
	}
	tieOf, seated := map[model.PlayerID]*model.TeamTie{}, map[model.PlayerID]bool{}
	for i := range ties {
		tieOf[t.id(ties[i].Teams[0])], tieOf[t.id(ties[i].Teams[1])] = &ties[i], &ties[i]
	}
	delete(tieOf, 0)
	if r := t.Div.Round(t.Round); r != nil {
		for _, posted := range r.Ties {
			tie := tieOf[t.id(posted.Teams[0])]
			if tie == nil || t.id(tie.Teams[0]) != t.id(posted.Teams[0]) || t.id(tie.Teams[1]) != t.id(posted.Teams[1]) {
				continue
			}
			for b, board := range posted.Boards[:min(len(posted.Boards), len(tie.Boards))] {
				if t.holdsKeptGame(board) {
					tie.Table = posted.Table
					for side, id := range board {
						if t.Taken[id] {
							tie.Boards[b][side], seated[id] = id, true
						}
					}
				}
			}
		}
	}
	for _, g := range t.Keep {
		board := [2]model.PlayerID{g.Seats[0].Player, g.Seats[1].Player}
		a, b := t.teamOf(board[0]), t.teamOf(board[1])
		tie := tieOf[a]
		if tie == nil || tie != tieOf[b] || a == b || seated[board[0]] || seated[board[1]] {
			continue
		}
		if a != t.id(tie.Teams[0]) {
			slices.Reverse(board[:])
		}
		if free := slices.Index(tie.Boards, [2]model.PlayerID{}); free >= 0 {
			tie.Boards[free] = board
		}
	}
}

// holdsKeptGame reports whether a board has a game or a bye that stays. An absence frees its board.
func (t *teamField) holdsKeptGame(board [2]model.PlayerID) bool {
	return t.isKept(board) && slices.ContainsFunc(t.Keep, func(g model.Game) bool {
		return g.Outcome != model.Absent && (g.SeatOf(board[0]) >= 0 || g.SeatOf(board[1]) >= 0)
	})
}
