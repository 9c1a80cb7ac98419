package pairing_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
)

var canStillWin = regexp.MustCompile(`can both still finish first`)

// checkContenders asks what holds of any draw of theirs: the bye in turn, as few
// forbidden pairs as brute force can find, fair starts, and no false hope of first place.
func checkContenders(s *situation, p pairing.Proposal) error {
	r := p.Rounds[0]
	people := s.withPhantom(slices.DeleteFunc(slices.Clone(s.open), func(p *person) bool {
		reason := r.GameOf(p.ID).Reason
		return strings.Contains(reason, "clinched") || strings.Contains(reason, "whatever happens")
	}))
	draw := s.matchesOf(r, people)
	if len(draw) != (len(people)+1)/2 {
		return fmt.Errorf("%d players have %d games", len(people), len(draw))
	}
	rest := people
	if len(people)%2 == 1 {
		if !slices.Contains(s.dueBye(people), draw[0][0]) {
			return fmt.Errorf("%s has the bye out of turn", draw[0][0].Name)
		}
		rest = except(people, draw[0][0])
	}
	forbidden := func(draw []match) (total int) {
		for _, m := range draw {
			total += s.cost(m) / 100
		}
		return total
	}
	if len(rest) <= smallField {
		if best, _ := s.cheapest(rest); forbidden(draw) > forbidden(best[0]) {
			return fmt.Errorf("%s has more forbidden pairs than %s", describe(draw), describe(best[0]))
		}
	}
	left := max(s.d.Plan.Rounds(), s.round) - s.asOf
	for _, m := range draw {
		if m[1] != nil && m[0] != s.phantom && canStillWin.MatchString(r.GameOf(m[0].ID).Reason) && !s.d.Event().Settings.RankByPoints &&
			s.d.CurrentRound() >= s.asOf && s.d.Round(max(1, s.asOf)) != nil && s.d.Round(max(1, s.asOf)).Count(model.Pending) == 0 && s.outOfReach(m[1], s.everyone[0], left) {
			return errors.New(m[1].Name + " cannot finish first: " + r.GameOf(m[0].ID).Reason)
		}
	}
	return checkStarts(s, r, draw)
}

// position returns A to H after a round robin, in that order, with two prizes. twice
// lists the pairs of a further round. Wins are made up with byes and absences.
func position(t *testing.T, left int, wins, spreads []int, twice, options string) *model.Division {
	t.Helper()
	d, err := model.New("Test Open").AddDivision("A")
	modeltest.Must(t, err)
	for i := range 8 {
		_, err := d.AddPlayers(model.Player{Name: string(rune('A' + i)), Rating: 2000 - i})
		modeltest.Must(t, err)
	}
	d.SetPrizePlaces(2)
	setPlan(t, d, "round-robin 7")
	pairNext(t, d)
	for pair := range strings.FieldsSeq(twice) {
		enter(t, d, 8, fmt.Sprintf("%c 400 %c 400", pair[0], pair[1]))
	}
	games := 0
	for n := range d.Rounds {
		for i := range d.Rounds[n].Games {
			modeltest.Must(t, d.Rounds[n].Games[i].SetScores(400, 400))
		}
		games++
	}
	// Every game is a tie, so each stands on half of them. Rounds apart then give the wins, and all gain alike from the ties.
	for extra := range slices.Max(wins) {
		for i := range 8 {
			g := d.Event().Settings.NewBye(d.Players[i].ID)
			if g.Seats[0].Score = 0; extra >= wins[i] {
				g.Seats[0].Award = model.Loss
			}
			modeltest.Must(t, d.Record(games+extra+1, g, true))
		}
	}
	for i, spread := range spreads {
		if spread != 0 {
			modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: d.Players[i].ID, Round: d.CurrentRound(), Spread: spread, Reason: "the position"}))
		}
	}
	setPlan(t, d, fmt.Sprintf("round-robin 7, manual %d, contenders %d %s", len(d.Rounds)-7, left, options))
	return d
}

var evenSpreads = []int{400, 300, 200, 100, -100, -200, -300, -400}

func lettered(d *model.Division, r model.Round) string {
	return strings.ReplaceAll(draw(d, r), "-", "")
}

func TestSixPositionsOfContenders(t *testing.T) {
	runaway := []int{700, 100, 50, 0, -100, -200, -250, -300}
	for _, c := range []struct {
		left               int
		wins, spreads      []int
		twice, fixed, want string
	}{
		{1, []int{7, 6, 5, 5, 3, 3, 2, 1}, evenSpreads, "AB CD EF GH", "", "AB CD EG FH"},
		{1, []int{7, 5, 5, 3, 3, 2, 2, 1}, evenSpreads, "", "", "AD BC EF GH"},
		{2, []int{6, 5, 4, 4, 3, 3, 2, 1}, runaway, "", "", "AB CD EF GH"},
		{2, []int{6, 5, 4, 4, 3, 3, 2, 1}, runaway, "", "BH", "AC BH DE FG"},
		{2, []int{6, 6, 5, 5, 3, 3, 2, 2}, evenSpreads, "AD BC EF GH", "", "AC BD EG FH"},
		{3, []int{6, 6, 5, 3, 3, 2, 2, 1}, evenSpreads, "", "", "AC BD EF GH"},
	} {
		d := position(t, c.left, c.wins, c.spreads, c.twice, "")
		var request pairing.Request
		if c.fixed != "" {
			request.Keep = []model.Game{model.NewGame(id(d, c.fixed[:1]), id(d, c.fixed[1:]))}
		}
		if got := lettered(d, propose(t, d, request).Rounds[0]); got != c.want {
			t.Errorf("%d to play on %v: %s, want %s", c.left, c.wins, got, c.want)
		}
	}
}

func TestContendersSayWhatIsAtStake(t *testing.T) {
	d := position(t, 1, []int{7, 6, 5, 5, 3, 3, 2, 1}, evenSpreads, "AB CD EF GH", "")
	r := propose(t, d, pairing.Request{}).Rounds[0]
	wantText(t, r.GameOf(id(d, "A")).Reason, "In the last round", "can both still finish first")
	wantText(t, r.GameOf(id(d, "C")).Reason, "can both still finish 2nd")
	wantText(t, r.GameOf(id(d, "E")).Reason, "Below the race")
}

func TestRivalsForAClassPrizeMeetInTheLastRound(t *testing.T) {
	d := position(t, 1, []int{7, 6, 5, 5, 3, 3, 2, 1}, evenSpreads, "AB CD EF GH", "")
	d.PlayerNamed("E").Class, d.PlayerNamed("F").Class = "Novice", "novice"
	d.Event().Prizes = []model.Prize{{Kind: model.ClassPrize, Limits: model.Limits{Class: "Novice"}, Place: 1}}
	r := propose(t, d, pairing.Request{}).Rounds[0]
	wantDraw(t, d, r, "A-B C-D E-F G-H")
	wantText(t, r.GameOf(id(d, "E")).Reason, "a prize for players in class Novice")
	wantText(t, pairing.Needs(d, len(d.Rounds))[id(d, "F")], "place in class Novice")
}

func TestApartComesBeforeTheRace(t *testing.T) {
	d := position(t, 1, []int{7, 6, 6, 5, 3, 3, 2, 1}, evenSpreads, "", "apart")
	d.PlayerNamed("A").Club, d.PlayerNamed("B").Club = "Hooks", "Hooks"
	g := propose(t, d, pairing.Request{}).Rounds[0].GameOf(id(d, "A"))
	if g.Opponent(id(d, "A")) != id(d, "C") {
		t.Errorf("the leader does not meet the next rival: %s", g.Reason)
	}
}
