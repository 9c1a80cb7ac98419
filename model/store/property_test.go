package store

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

// seeded runs a property the same way every time, unless -rapid.seed is given.
func seeded(t *testing.T, checks int, property func(*rapid.T, string)) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		check(t, flag.Set("rapid.seed", "1"))
		check(t, flag.Set("rapid.checks", fmt.Sprint(checks)))
		defer func() { check(t, flag.Set("rapid.seed", "0")) }()
	}
	rapid.Check(t, func(r *rapid.T) { property(r, newPath(t)) })
}

var plans = []string{
	"swiss 1, australian 4, koth 2", "round-robin 3, koth 1", "progressive 6 group=4 move=2",
	"random 2, final 3", "swiss 4 bye=phantom",
}

func pairByPlan(d *model.Division) error {
	proposal, err := pairing.Propose(d, pairing.Request{})
	if err != nil {
		return err
	}
	return proposal.Apply(d)
}

func playOpenGames(r *rapid.T, d *model.Division) {
	base := rapid.IntRange(0, 300).Draw(r, "scores")
	for _, round := range d.Rounds {
		for i := range round.Games {
			if g := &round.Games[i]; g.Outcome == model.Pending {
				check(r, g.SetScores(300+(base+i*37)%200, 300+(base*3+i*91)%200))
			}
		}
	}
}

// randomEdit makes one edit of any kind, which the model may well refuse.
func randomEdit(r *rapid.T, t *model.Tournament) error {
	number := func(limit int) int { return rapid.IntRange(0, limit-1).Draw(r, "number") }
	text := func() string { return rapid.StringN(0, 8, -1).Draw(r, "text") }
	if len(t.Divisions) == 0 {
		_, err := t.AddDivision("A")
		return err
	}
	d := t.Divisions[number(len(t.Divisions))]
	add := func() error {
		_, err := d.AddPlayers(model.Player{Name: "P" + text(), Rating: number(2200), Club: text(), StandBy: number(8) == 7})
		return err
	}
	if len(d.Players) < 2 {
		return add()
	}
	p, q := d.Players[number(len(d.Players))], d.Players[number(len(d.Players))]
	round := max(1, d.CurrentRound())
	pair := func() error {
		playOpenGames(r, d)
		if len(d.Plan) == 0 {
			d.Plan, _ = planning.Parse(plans[number(len(plans))])
		}
		return pairByPlan(d)
	}
	edits := []func() error{
		pair, add, pair, pair,
		func() error { return d.RemovePlayer(p.ID) },
		func() error { return d.Withdraw(p.ID) },
		func() error { return d.Return(p.ID) },
		func() error { return d.SetRoundsOff(p.ID, []int{1 + number(5), 1 + number(5)}[:number(3)]) },
		func() error { return d.MovePlayer(p.ID, t.Divisions[number(len(t.Divisions))]) },
		func() error { return d.Swap(round, p.ID, q.ID) },
		func() error { return d.GiveBye(round, p.ID) },
		func() error { return d.MendNoShow(round, p.ID, d.Remedies(round)[0]) },
		func() error {
			return d.Rule(model.Ruling{Kind: model.Warned, Player: p.ID, Round: d.CurrentRound(), Spread: number(100) - 50, Reason: text()})
		},
		func() error { return d.RemoveRoundsFrom(1 + number(round)) },
		func() error { _, err := d.Split([]int{2, len(d.Players) - 2}); return err },
		func() error { _, err := t.AddDivision(t.UnusedDivisionName()); return err },
		func() error { p.Name, p.Rating = "Q"+text(), number(2200); return d.EditPlayer(p) },
		func() error { t.Venue, t.Stationery.Logo = text(), []byte(text()); return nil },
		func() error { t.Settings.SpreadCaps = []int{number(300), 250}[:number(3)]; return nil },
		func() error { slices.Reverse(t.Divisions); slices.Reverse(t.Prizes); return nil },
		func() error {
			t.Prizes = slices.Insert(t.Prizes, 0, model.Prize{Kind: model.PlacePrize, Division: d.ID, Title: text()})
			return nil
		},
		func() error { t.RemoveDivision(d.ID); return nil },
	}
	return rapid.SampledFrom(edits).Draw(r, "edit")()
}

// edit makes a random edit, and returns the tournament that the edit itself
// produced, or nil if it added no step.
func edit(r *rapid.T, f *File) *model.Tournament {
	before := f.Tournament()
	var after *model.Tournament
	err := f.Update("Edit", func(t *model.Tournament) error {
		err := randomEdit(r, t)
		after = t.Clone()
		return err
	})
	if kindOf(err) != 0 {
		r.Fatalf("%v", err)
	}
	if err != nil {
		after = before
	}
	wantSaved(r, after, f.Path())
	if f.Tournament() == before {
		return nil
	}
	return after
}

func TestAReopenedEventEqualsWhatWasInMemory(t *testing.T) {
	seeded(t, 15, func(r *rapid.T, path string) {
		event := field(r, rapid.IntRange(2, 60).Draw(r, "players"))
		plan, err := planning.Parse(rapid.SampledFrom(plans).Draw(r, "plan"))
		check(r, err)
		event.Divisions[0].Plan = plan
		f, err := Create(path, event)
		check(r, err)
		for {
			if _, _, more := pairing.Next(f.Tournament().Divisions[0]); !more {
				break
			}
			check(r, f.Update("Pair", func(t *model.Tournament) error { return pairByPlan(t.Divisions[0]) }))
			wantSaved(r, f.Tournament(), path)
			check(r, f.Update("Results", func(t *model.Tournament) error { playOpenGames(r, t.Divisions[0]); return nil }))
		}
		wantSame(r, f.Tournament(), reopen(r, f).Tournament())
	})
}
