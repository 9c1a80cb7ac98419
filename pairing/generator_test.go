package pairing_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/pairing/option"
)

var (
	eventCount = flag.Int("events", 2000, "how many random events to play")
	firstSeed  = flag.Int("first-event", 0, "the seed of the first random event")
)

func TestRandomEvents(t *testing.T) {
	paired := map[model.MethodName]int{}
	for seed := *firstSeed; seed < *firstSeed+*eventCount; seed++ {
		h := newRandomEvent(t, seed)
		for step := 0; step < 14 && h.pair(); step++ {
			paired[h.d.Round(len(h.d.Rounds)).Method.Name]++
			h.play()
		}
	}
	// Knock-outs, team matches and drop-in evenings have random events of their own.
	if *eventCount >= 100 && len(paired) < len(pairing.Methods())-3 {
		t.Errorf("the events used only %v", paired)
	}
}

// randomEvent is a seeded event with random players, plan and edits by the director.
type randomEvent struct {
	*testing.T
	*rand.Rand
	seed, entered int
	d             *model.Division
}

func (h *randomEvent) check(err error) {
	h.Helper()
	if err != nil {
		h.Fatalf("-first-event %d -events 1 (%s, %s paired): %v", h.seed, h.d.Plan, fmt.Sprint(len(h.d.Rounds), " rounds"), err)
	}
}

func (h *randomEvent) oneIn(n int) bool { return h.IntN(n) == 0 }

func (h *randomEvent) anyone() *model.Player { return &h.d.Players[h.IntN(len(h.d.Players))] }

func newRandomEvent(t *testing.T, seed int) *randomEvent {
	t.Helper()
	h := &randomEvent{T: t, Rand: seeded(seed), seed: seed}
	h.entered = 2 + h.IntN([]int{7, 7, 15, 59}[h.IntN(4)])
	h.d = newDivision(t, h.entered, "")
	h.d.Event().Seed, h.d.Phantom = int64(seed), h.oneIn(8)
	h.d.Event().Settings.DrawTiles, h.d.Event().Settings.GibsonSpread = h.oneIn(5), 100*h.IntN(6)
	dealTeams(h.d, h.Rand)
	plan := h.stages()
	if teams := 2 + h.IntN(3); h.oneIn(6) && h.entered%teams == 0 {
		plan = fmt.Sprint("team-round-robin ", 1+h.IntN(10), ", ", plan)
		for i := range h.d.Players {
			h.d.Players[i].Team = fmt.Sprint("Team ", i%teams)
		}
	}
	for i := range h.d.Players {
		h.d.Players[i].Rating = 100 * h.IntN(20)
	}
	if h.oneIn(4) {
		_, err := h.d.AddPlayers(model.Player{Name: "Sam", StandBy: true})
		h.check(err)
	}
	setPlan(t, h.d, plan)
	return h
}

func (h *randomEvent) stages() string {
	var stages []string
	for range 1 + h.IntN(3) {
		info := pairing.Methods()[h.IntN(len(pairing.Methods()))]
		if info.ByTeams || info.Name == "knockout" || info.Name == model.DropIn {
			info = pairing.Methods()[2]
		}
		rounds, options := 1+h.IntN(7), ""
		for _, o := range info.Options {
			if o.Name == option.Opening.Name {
				continue // it takes the place of the method, and has its own test
			}
			switch {
			case info.Name == "progressive" || !h.oneIn(3):
			case o.Kind == option.Number:
				options += fmt.Sprintf(" %s=%d", o.Name, 1+h.IntN(2))
			case o.Kind == option.Choice:
				options += " " + o.Name + "=" + o.Choices[h.IntN(len(o.Choices))]
			default:
				options += " " + o.Name
			}
		}
		if size := 2 + h.IntN(4); info.Name == "progressive" {
			rounds, options = (1+h.IntN(3))*(size-1+size%2), fmt.Sprintf(" group=%d move=%d", size, h.IntN(size/2+1))
		}
		stages = append(stages, fmt.Sprint(info.Name, " ", rounds, options))
	}
	return strings.Join(stages, ", ")
}

// pair proposes, checks and accepts a round. It is false once the event is over.
func (h *randomEvent) pair() bool {
	round, m, ok := pairing.Next(h.d)
	if !ok {
		return false
	}
	var request pairing.Request
	kept := model.Round{}
	if r := h.d.Round(round); r != nil {
		kept = r.Clone()
	}
	if free := h.d.Unpaired(round); len(free) > 3 && h.oneIn(10) {
		request.Keep = []model.Game{model.NewGame(free[0].ID, free[1+h.IntN(len(free)-1)].ID)}
		kept.Games = append(kept.Games, request.Keep...)
	}
	if m.Name == model.Manual && h.d.Round(round) != nil {
		m = *method(h.T, "koth")
		request.Method = &m
	}
	before := clone(h.d)
	p, err := pairing.Propose(h.d, request)
	if err != nil && strings.Contains(err.Error(), "has no result for") {
		playOut(h.T, h.d, round, h.Rand)
		return true
	}
	if err != nil && (strings.Contains(err.Error(), "needs") && len(h.d.Unpaired(round)) < 2 || m.Name == "team-round-robin" && strings.Contains(err.Error(), "team")) {
		return false
	}
	h.check(err)
	if h.oneIn(10) {
		if again, _ := pairing.Propose(before, request); !reflect.DeepEqual(p, again) || !reflect.DeepEqual(before.Event(), h.d.Event()) {
			h.check(fmt.Errorf("pairing round %d is not a pure function", round))
		}
	}
	h.check(checkProposal(h.d, round, m, kept, p))
	h.check(p.Apply(h.d))
	h.check(h.d.Event().Validate())
	return true
}

// play enters results, some rounds at a time, with random edits in between.
func (h *randomEvent) play() {
	for n := h.d.CurrentRound(); n <= len(h.d.Rounds); n++ {
		h.randomEdit(n)
		if n == len(h.d.Rounds) && h.oneIn(8) || n > len(h.d.Rounds) {
			return
		}
		playOut(h.T, h.d, n, h.Rand)
		h.randomEdit(n)
	}
	if round := h.IntN(len(h.d.Rounds) + 1); len(pairing.Prospects(h.d, round)) != len(h.d.Seeded()) {
		h.check(fmt.Errorf("someone has no prospects as of round %d", round))
	}
}

// randomEdit tries one edit in round n. Those that the model refuses are dropped.
func (h *randomEvent) randomEdit(n int) {
	if n > len(h.d.Rounds) || !h.oneIn(3) {
		return
	}
	before, d := h.d, clone(h.d)
	h.d = d
	p, g := h.anyone(), d.Round(n).GameOf(h.anyone().ID)
	var err error
	switch h.IntN(13) {
	case 0:
		_, err = d.AddPlayers(model.Player{Name: nameOf(h.entered), Rating: 100 * h.IntN(20)})
		h.entered++
	case 1:
		err = d.Withdraw(p.ID)
	case 2:
		if i := slices.IndexFunc(d.Players, func(p model.Player) bool { return p.Withdrawn }); i >= 0 {
			err = d.Return(d.Players[i].ID)
		}
	case 3:
		err = d.SetRoundsOff(p.ID, []int{n + 1, n + 1 + h.IntN(3)})
	case 4:
		if g != nil && g.Outcome == model.Pending {
			g.SetForfeit([2]bool{true, h.oneIn(4)}, 100)
		}
	case 5:
		if g = d.Round(1 + h.IntN(n)).GameOf(p.ID); g != nil && g.Outcome == model.Played {
			err = g.SetScores(g.Seats[1].Score, g.Seats[0].Score)
			h.check(checkAffected(before, d))
		}
	case 6:
		if len(d.Rounds) < 12 {
			setPlan(h.T, d, fmt.Sprint("manual ", max(1, len(d.Rounds)-h.IntN(3)), ", ", h.stages(), ", koth 2"))
		}
	case 7:
		err = d.MendNoShow(n, p.ID, d.Remedies(n)[0])
	case 8:
		err = d.Swap(n, p.ID, h.anyone().ID)
	case 9:
		err = d.Rule(model.Ruling{Kind: model.Warned, Player: p.ID, Round: d.CurrentRound(), Spread: 50 - 100*h.IntN(2), Reason: "a penalty"})
	case 10:
		err = d.RemoveRoundsFrom(n + 1)
	case 11:
		err = d.Unpair(len(d.Rounds), p.ID)
	case 12:
		err = h.pairAgain(n)
	}
	if err != nil {
		h.d = before
	}
	h.check(h.d.Event().Validate())
}

func (h *randomEvent) pairAgain(n int) error {
	started := slices.DeleteFunc(slices.Clone(h.d.Round(n).Games), func(g model.Game) bool { return !g.IsMeeting() || g.Outcome == model.Pending && !h.oneIn(4) })
	p, err := pairing.Propose(h.d, pairing.Request{Round: n, Keep: started})
	if err != nil {
		return err
	}
	h.check(checkProposal(h.d, p.First, h.d.Round(p.First).Method, model.Round{Games: started}, p))
	return p.Apply(h.d)
}

// checkAffected compares what Affected says with pairing the round both ways, and with the round as posted.
func checkAffected(before, after *model.Division) error {
	round, differs := pairing.Affected(before, after)
	for n := max(round, 1); n <= len(after.Rounds); n++ {
		if after.Round(n).Block != (model.Block{}) || after.Round(n).Method.Name == model.Manual {
			continue
		}
		was, err := pairing.Replay(before, n, nil)
		now, _ := pairing.Replay(after, n, nil)
		if err != nil {
			continue
		}
		fresh := draw(after, now.Rounds[0])
		changes := fresh != draw(before, was.Rounds[0]) && (n != round || fresh != draw(after, *after.Round(n)))
		if changes != (n == round && differs) {
			return fmt.Errorf("round %d and %t are reported, which is wrong about round %d", round, differs, n)
		}
	}
	return nil
}
