package director_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/modeltest"
	"wallchart/model/prize"
	"wallchart/model/rating"
	"wallchart/model/standing"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/director/internal/change"
	"wallchart/ui/internal/director/internal/directortest"
)

// A ledger is a second count of an event, from what the director meant. It takes from the file only who was
// paired, and who sat out or forfeited.
type ledger struct {
	// scored and ruled are by round and player.
	scored map[[2]int]int
	ruled  map[[2]int]model.RulingKind
	// thrownOut has the last round that each disqualified player sat down to.
	thrownOut, docked map[model.PlayerID]int
}

func (l ledger) clone() ledger {
	return ledger{maps.Clone(l.scored), maps.Clone(l.ruled), maps.Clone(l.thrownOut), maps.Clone(l.docked)}
}

// count is what the ledger makes of one player.
type count struct {
	all, main      [2]int // half wins and spread
	rated, highest int
}

func (l ledger) count(d *model.Division, id model.PlayerID) (c count) {
	c.all[1], c.main[1] = -l.docked[id], -l.docked[id]
	for i, r := range d.Rounds {
		g := r.GameOf(id)
		if g == nil || g.Outcome == model.Pending || i+1 > d.CurrentRound() && r.Count(model.Played) == 0 {
			continue
		}
		gain, rated, record := l.game(d, i+1, g, id)
		c.all = [2]int{c.all[0] + gain[0], c.all[1] + gain[1]}
		if r.Method.Name == "final" || r.Method.Name == "knockout" {
			record = 0
		} else {
			c.main = [2]int{c.main[0] + gain[0], c.main[1] + gain[1]}
		}
		c.rated, c.highest = c.rated+rated, max(c.highest, record)
	}
	return c
}

// game returns a player's half wins and spread from one game, 1 if it is rated, and any score that may be a record.
func (l ledger) game(d *model.Division, n int, g *model.Game, id model.PlayerID) (gain [2]int, rated, record int) {
	opponent := g.Opponent(id)
	mine, theirs := [2]int{n, int(id)}, [2]int{n, int(opponent)}
	own, played := l.scored[mine]
	other, penalty := l.scored[theirs], map[model.RulingKind]int{model.LostOnTime: 100, model.Resigned: 50}
	margin, record := own-other, own
	switch {
	case l.ruled[mine] == model.Forfeited || l.ruled[theirs] == model.Forfeited || !played:
		margin, record = g.Seats[g.SeatOf(id)].Score, 0
	case l.ruled[mine] != "":
		margin, record, rated = -penalty[l.ruled[mine]]-max(0, other-own), 0, 1
	case l.ruled[theirs] != "":
		margin, rated = penalty[l.ruled[theirs]]+max(0, own-other), 1
	default:
		rated = 1
	}
	_, out := l.thrownOut[id]
	until, opponentOut := l.thrownOut[opponent]
	switch {
	case out:
		return gain, 0, 0
	case opponentOut && d.Round(n).Method.Name == "round-robin":
		return gain, 0, 0
	case opponentOut && rated == 0 && margin < 0: // they did not come either
	case opponentOut && n > until && !played:
		margin, rated = 50, 0
	case opponentOut:
		margin, rated = max(150, margin), 0
	}
	halves := 1 + max(-1, min(1, margin))
	if margin == 0 && !played {
		halves = 0
	}
	return [2]int{halves, margin}, rated, record
}

// ruledEvent is a real file, with the ledger after each of its steps.
type ruledEvent struct {
	*testing.T
	*rand.Rand
	file    *store.File
	ledgers []ledger
	story   []string
}

func (e *ruledEvent) division() *model.Division { return e.file.Tournament().Divisions[0] }

// try saves a change and notes it in the ledger. A change that is refused must leave the event alone.
func (e *ruledEvent) try(c director.Change, note func(ledger)) {
	before := e.file.Tournament()
	if c.Save(e.Context(), e.file, store.Desk) != nil {
		modeltest.Equal(e, e.file.Tournament() == before, true)
	} else if e.file.Tournament() != before {
		l := e.ledgers[len(e.ledgers)-1].clone()
		note(l)
		e.ledgers, e.story = append(e.ledgers, l), append(e.story, c.Label())
	}
}

func (e *ruledEvent) playRound(d *model.Division) {
	n := d.CurrentRound()
	if n == 0 || d.Round(n).Count(model.Pending) == 0 || e.IntN(4) == 0 {
		if w, err := draw.Next(d, nil); err == nil {
			e.try(w.Accept(), func(ledger) {})
		}
		return
	}
	scored := map[[2]int]int{}
	e.try(change.In(d, fmt.Sprint("Results of round ", n), func(d *model.Division) error {
		for i := range d.Round(n).Games {
			if g := &d.Round(n).Games[i]; g.Outcome == model.Pending && e.IntN(5) > 0 {
				a, b := 250+e.IntN(300), 250+e.IntN(300)
				scored[[2]int{n, int(g.Seats[0].Player)}], scored[[2]int{n, int(g.Seats[1].Player)}] = a, b
				modeltest.Must(e, g.SetScores(a, b))
			}
		}
		return nil
	}), func(l ledger) { maps.Copy(l.scored, scored) })
}

func (e *ruledEvent) rule(d *model.Division, p *model.Player) {
	r := model.Ruling{Kind: model.RulingKinds()[e.IntN(5)], Player: p.ID, Round: 1 + e.IntN(d.CurrentRound()+1), Reason: "seen"}
	at := [2]int{r.Round, int(p.ID)}
	if r.Played = r.Kind.NeedsScores() && e.IntN(2) == 0; r.Played {
		r.Scores = [2]int{250 + e.IntN(400), 250 + e.IntN(400)}
	} else if r.Kind == model.Warned {
		r.Spread = -25 * e.IntN(3)
	}
	e.try(director.Rule(d, r), func(l ledger) {
		switch {
		case r.Kind == model.Disqualified:
			l.thrownOut[p.ID] = r.Round
		case r.Kind == model.Warned:
			l.docked[p.ID] -= r.Spread
		case r.Played:
			l.scored[at], l.scored[[2]int{r.Round, int(d.Round(r.Round).GameOf(p.ID).Opponent(p.ID))}] = r.Scores[0], r.Scores[1]
			fallthrough
		default:
			l.ruled[at] = r.Kind
		}
	})
}

func (e *ruledEvent) happen() {
	d := e.division()
	switch p, rulings, dice := &d.Players[e.IntN(len(d.Players))], d.Rulings(), e.IntN(20); {
	case dice < 11 || len(d.Rounds) == 0:
		e.playRound(d)
	case dice < 16:
		e.rule(d, p)
	case dice == 16 && p.Withdrawn:
		e.try(director.Return(d, p), func(ledger) {})
	case dice == 16:
		e.try(director.Withdraw(d, p), func(ledger) {})
	case dice == 17:
		_, err := e.file.Undo(store.Anyone)
		modeltest.Must(e, err)
		e.ledgers, e.story = e.ledgers[:len(e.ledgers)-1], append(e.story, "Undo")
	case len(rulings) > 0:
		r := rulings[e.IntN(len(rulings))]
		e.try(director.Lift(d, r), func(l ledger) {
			if l.docked[r.Player] += map[bool]int{true: r.Spread}[r.Kind == model.Warned]; r.Kind == model.Disqualified {
				delete(l.thrownOut, r.Player)
			} else if r.Kind.OnGame() {
				delete(l.ruled, [2]int{r.Round, int(r.Player)})
			}
		})
	}
}

func (e *ruledEvent) want(ok bool, format string, args ...any) {
	e.Helper()
	if !ok {
		e.Fatalf(format+"\nafter %q", append(args, e.story)...)
	}
}

func (e *ruledEvent) check() {
	d, l := e.division(), e.ledgers[len(e.ledgers)-1]
	if d.LatestResults() == 0 {
		return
	}
	placings, teams, highest, rated := standing.Placings(d, len(d.Rounds)), map[string]int{}, 0, 0
	games := map[model.PlayerID]int{}
	for _, estimate := range rating.Estimates(d, len(d.Rounds)) {
		games[estimate.Player.ID] = estimate.Games
	}
	for i, p := range placings {
		c := l.count(d, p.Player.ID)
		_, out := l.thrownOut[p.Player.ID]
		e.want(out == (i >= len(placings)-len(l.thrownOut)), "%s is placed %d", p.Player.Name, p.Place)
		e.want(out && p.Wins == 0 || c.all == [2]int{int(p.Wins), p.Spread}, "%s has %+v, not %v", p.Player.Name, p.Record, c.all)
		e.want(games[p.Player.ID] == c.rated, "%s has %d rated games, not %d", p.Player.Name, games[p.Player.ID], c.rated)
		teams[p.Player.Team], highest, rated = teams[p.Player.Team]+c.main[0], max(highest, c.highest), rated+c.rated
	}
	for _, team := range standing.Teams(d, len(d.Rounds)) {
		e.want(int(team.Wins) == teams[team.Name], "%s has %s wins, not %d halves", team.Name, team.Wins, teams[team.Name])
	}
	for _, a := range prize.Awards(d.Event()) {
		for _, w := range a.Winners {
			_, out := l.thrownOut[w.Player]
			e.want(!out && (d.HasPlayed(w.Player) || !d.WithdrawnBy(d.Player(w.Player), d.LatestResults())), "%s wins %s", w.Name, a.Name)
			e.want(a.Prize.Kind != model.HighGamePrize || l.count(d, w.Player).highest == highest, "%s has the high game, not %d", w.Detail, highest)
		}
	}
	for _, part := range exchange.Parts(d.Event(), d.Event().Divisions, exchange.SeemsPlayoff) {
		for n := range part.Divisions[0].Rounds {
			rated -= 2 * part.Divisions[0].Counted(n+1).Count(model.Played)
		}
	}
	e.want(rated == 0, "the files for rating are %d games out", rated/2)
	if match, ok := standing.FinalMatch(d, len(d.Rounds)); ok && match.Winner() != 0 && d.HasPlayed(match.Winner()) {
		e.want(placings[0].Player.ID == match.Winner(), "%s is first, and did not win the final", placings[0].Player.Name)
	}
}

func TestRandomRulingsAgreeWithASecondCount(t *testing.T) {
	t.Setenv("WALLCHART_HOME", t.TempDir())
	plans := []string{
		"swiss 2, koth 1, final 3", "round-robin 5, koth 1", "swiss 2, knockout 6 top=4 best-of=3 third", "australian 5 lag=1 opening=groups",
		"swiss 3, final 3 others=koth", "swiss 1, contenders 4",
	}
	for seed := range uint64(30) {
		plan := plans[int(seed)%len(plans)]
		t.Run(fmt.Sprint(seed, " ", plan), func(t *testing.T) {
			event := directortest.New(t, plan, 6+int(seed)/len(plans)%4).Event
			event.Settings.TeamAverage, event.Seed = false, int64(seed)
			for i := range event.Divisions[0].Players {
				event.Divisions[0].Players[i].Team = fmt.Sprint("Team ", i%3)
			}
			prize.AddUsual(event, event.Divisions...)
			event.Prizes = slices.DeleteFunc(event.Prizes, func(p model.Prize) bool { return p.Kind == model.TeamPrize })
			file, err := store.Create(filepath.Join(t.TempDir(), "e"+store.Extension), event)
			modeltest.Must(t, err)
			defer func() { modeltest.Must(t, file.Close()) }()
			empty := ledger{map[[2]int]int{}, map[[2]int]model.RulingKind{}, map[model.PlayerID]int{}, map[model.PlayerID]int{}}
			e := &ruledEvent{T: t, Rand: rand.New(rand.NewPCG(seed, 22)), file: file, ledgers: []ledger{empty}}
			for range 60 {
				e.happen()
				e.check()
			}
		})
	}
}
