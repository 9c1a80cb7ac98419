package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// teamField is the teams of a job as the players of a division of their own, so
// that any method can pair them. A team's ID is its place in teams, from 1.
type teamField struct {
	*job
	teams []model.Team
	ids   map[string]model.PlayerID
	// table is the league table that the round is paired from.
	table map[model.PlayerID]model.TeamStanding
}

// newTeamField seeds the teams by the mean rating of the best who could fill their boards.
func (j *job) newTeamField(boards int) *teamField {
	t := &teamField{job: j, teams: j.d.Teams(), ids: map[string]model.PlayerID{}, table: map[model.PlayerID]model.TeamStanding{}}
	strength := map[string]float64{}
	for _, team := range t.teams {
		ratings := make([]int, len(team.Players))
		for i, p := range team.Players {
			ratings[i] = j.d.SeedRating(p)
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
	for _, s := range j.d.TeamStandings(j.round - 1) {
		t.table[t.id(s.Name)] = s
	}
	return t
}

// id returns 0 for a name that is no team's.
func (t *teamField) id(team string) model.PlayerID { return t.ids[model.NameKey(team)] }

func (t *teamField) teamOf(id model.PlayerID) model.PlayerID {
	if p := t.players[id]; p != nil && !p.StandBy {
		return t.id(t.d.Event().TeamOf(p))
	}
	return 0
}

// propose pairs the teams by a method.
func (t *teamField) propose(draw model.Method) (Proposal, error) {
	event := model.New(t.d.Event().Name)
	event.Seed, event.Settings.ByeMargin = t.d.Event().Seed, 0
	d, err := event.AddDivision(t.d.Name)
	if err != nil {
		return Proposal{}, err
	}
	for i, team := range t.teams {
		d.Players = append(d.Players, model.Player{ID: model.PlayerID(i + 1), Name: team.Name})
	}
	for n := 1; n < t.round; n++ {
		d.Rounds = append(d.Rounds, t.asGames(n, &event.Settings))
	}
	// Its wins are the match points, and its spread is made to follow the league table.
	for _, s := range d.Standings(t.round - 1) {
		d.Adjustments = append(d.Adjustments, model.Adjustment{Player: s.Player.ID, Round: 1, Spread: -t.table[s.Player.ID].Rank - s.Spread})
	}
	if t.last != 0 {
		d.Plan = model.Plan{{Method: model.Method{Name: model.Manual}, Rounds: t.first - 1}, {Method: draw, Rounds: t.last - t.first + 1}}
	}
	j, err := jobFor(d, t.round, &draw)
	if err != nil {
		return Proposal{}, err
	}
	j.present = func(team *model.Player, n int) bool {
		return slices.ContainsFunc(t.teams[team.ID-1].Players, func(p *model.Player) bool { return t.present(p, n) })
	}
	if err := j.setKeep(t.keptTies(&event.Settings)); err != nil {
		return Proposal{}, err
	}
	return j.run()
}

// asGames returns the ties of round n as games between teams.
func (t *teamField) asGames(n int, settings *model.Settings) model.Round {
	paired := t.d.Round(n)
	r := model.Round{Method: model.Method{Name: model.Manual}, Block: paired.Block}
	if _, values, _ := readMethod(paired.Method.String()); paired.Method.Name == t.method.Name {
		r.Method.Name = model.MethodName(values.choice(drawOption))
	}
	seated := map[model.PlayerID]bool{0: true}
	for _, tie := range t.d.Ties(n) {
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
func (t *teamField) ties(r model.Round, draw model.MethodName, boards int) []model.TeamTie {
	var ties []model.TeamTie
	scheduled := Info(draw).Scheduled
	for _, g := range r.Games {
		a, b := g.Seats[0].Player, g.Seats[1].Player
		tie := model.TeamTie{Teams: [2]string{t.teams[a-1].Name}, Boards: make([][2]model.PlayerID, boards)}
		switch {
		case g.Outcome == model.Absent:
			continue
		case b == 0 && scheduled:
			tie.Reason = fmt.Sprintf("The schedule has no opponent for %s in this round.", tie.Teams[0])
		case b == 0:
			tie.Reason = fmt.Sprintf("The bye goes to %s, low in the table and among the teams that have sat out least.", t.placed(a))
		case scheduled:
			tie.Teams[1] = t.teams[b-1].Name
			tie.Reason = fmt.Sprintf("%s and %s meet here in the schedule for %s.", tie.Teams[0], tie.Teams[1], span(r.Block.First, r.Block.Last()))
		default:
			tie.Teams[1] = t.teams[b-1].Name
			tie.Reason = fmt.Sprintf("%s and %s meet by the rules of %s.", t.placed(a), t.placed(b), Title(draw))
		}
		ties = append(ties, tie)
	}
	return ties
}

func (t *teamField) placed(id model.PlayerID) string {
	if t.round == 1 {
		return fmt.Sprintf("%s (seed %d)", t.teams[id-1].Name, id)
	}
	return fmt.Sprintf("%s (%s)", t.teams[id-1].Name, words.Ordinal(t.table[id].Rank))
}

func (t *teamField) warnOfShortTeams(ties []model.TeamTie) {
	var short []string
	for _, tie := range ties {
		for side, team := range tie.Teams {
			if !tie.IsBye() && slices.ContainsFunc(tie.Boards, func(board [2]model.PlayerID) bool {
				return board[side] == 0 || !t.present(t.players[board[side]], t.round)
			}) {
				short = append(short, team)
			}
		}
	}
	if short != nil {
		t.warn("Round %d has empty boards, which are forfeited by %s.", t.round, words.ShortList(short))
	}
}
