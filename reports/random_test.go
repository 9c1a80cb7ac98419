package reports

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

// randomEvent is played by the real methods, with the mishaps of a real hall, and
// stopped at any point.
func randomEvent(t *testing.T, seed uint64) *model.Tournament {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	event, d := newEvent(t, fictionalNames(4+random.IntN(12))...)
	event.Settings.DrawTiles, event.Settings.RankByPoints = random.IntN(3) == 0, random.IntN(5) == 0
	for i := range d.Players {
		d.Players[i].Team = []string{"", "Red", "Blue"}[i%3]
	}
	// An edit that the model refuses is simply not made.
	try := func(edit func(d *model.Division) error) {
		if edited := event.Clone(); edit(edited.Divisions[0]) == nil {
			event, d = edited, edited.Divisions[0]
		}
	}
	try(func(d *model.Division) error {
		_, err := d.AddPlayers(model.Player{Name: "Sam Spare", StandBy: seed%2 == 0})
		return err
	})
	plans := []string{"swiss 2, koth 3", "round-robin 9 back-to-back", "progressive 6", "koth 2, final 3", "australian 2, round-robin 4"}
	plan, err := planning.Parse(plans[seed%uint64(len(plans))])
	must(t, err)
	must(t, planning.Set(d, plan))
	for step := range 2 + random.IntN(10) {
		try(func(d *model.Division) error {
			proposal, err := pairing.Propose(d, pairing.Request{})
			if err != nil {
				return err
			}
			return proposal.Apply(d)
		})
		someone := d.Players[random.IntN(len(d.Players))].ID
		switch random.IntN(8) {
		case 0:
			try(func(d *model.Division) error { return d.Withdraw(someone) })
		case 1:
			try(func(d *model.Division) error { return d.RemovePlayer(someone) })
		case 2:
			try(func(d *model.Division) error {
				_, err := d.AddPlayers(model.Player{Name: fictionalName(50 + step)})
				return err
			})
		case 3:
			try(func(d *model.Division) error { return d.Adjust(someone, -30, "late") })
		case 4:
			continue
		}
		if n := d.CurrentRound(); n > 0 {
			playRound(t, d, n)
		}
	}
	if random.IntN(4) == 0 {
		try((*model.Division).AddRoundByHand)
	}
	return event
}

func TestRandomEventsPrint(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			event := randomEvent(t, seed)
			d := event.Divisions[0]
			for round := -1; round <= len(d.Rounds)+1; round++ {
				for _, table := range []Table{Standings(d, round), WallChart(d, round, true), Teams(d, round), Ratings(d, round), pairingsByName(d, round)} {
					for _, row := range table.Rows {
						if (row.Heading == "") != (len(row.Cells) == len(table.Columns)) {
							t.Fatalf("%s has %d columns and the row %v", table.Title, len(table.Columns), row)
						}
					}
				}
			}
			page := webPageOf(t, event)
			text := printAndRead(t, event, Job{Sheets: everySheet(), Round: int(seed) % (len(d.Rounds) + 1), NextOpponent: true}).text()
			for _, p := range d.Players {
				wantText(t, page, p.Name)
				wantText(t, text, surname(p.Name))
			}
		})
	}
}
