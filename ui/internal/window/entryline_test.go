package window

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
)

func TestScoresFollowTheSlipAfterATableAndThePlayerAfterAName(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	first := d.Division().Player(d.Division().Round(1).Games[0].Seats[0].Player)
	d.types("1⏎412⏎389")
	d.sees("Round 1", first.Name+" by 23")
	d.types("⏎dum⏎455⏎300⏎*6⏎301⏎302⏎")
	saved := d.saved()
	for name, want := range map[string]int{first.Name: 412, "Dan Dump": 455, "Cat Cross": 300, "Fay Fish": 301, "Eve Etaerio": 302} {
		id := saved.PlayerNamed(name).ID
		g := saved.Round(1).GameOf(id)
		expect(t, name, g.Seats[g.SeatOf(id)].Score, want)
	}
	d.sees("Pair round 2", "R1, table 1: ")
}

func TestOneKeyActions(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	game := func(table int) model.Game { return d.saved().Round(1).Games[table-1] }
	d.types("1⏎swquixotic⇥131⏎412⏎389⏎")
	expect(t, "starter", game(1).Starts, model.SecondSeat)
	expect(t, "first seat", game(1).Seats[0], model.Seat{Player: game(1).Seats[0].Player, Score: 412, Word: "QUIXOTIC", WordScore: 131})
	d.types("1⏎x2⏎f2")
	expect(t, "swapped score", game(1).Seats[0].Score, 389)
	expect(t, "forfeit", game(2).Seats[1], model.Seat{Player: game(2).Seats[1].Player, Score: -100, Award: model.Loss})
	d.types("3⏎400⏎400⏎")
	expect(t, "after the dialog", game(3).Outcome, model.Played)
}

func TestACorrectionOffersToPairAgainAndChangesNothingUnasked(t *testing.T) {
	for _, again := range []bool{false, true} {
		t.Run(fmt.Sprint("again ", again), func(t *testing.T) {
			d := inRoundOne(t, 4, "koth 3")
			d.types("ann⏎400⏎390⏎cat⏎500⏎300⏎")
			d.pairAndAccept()
			posted := d.savedGame(2, "Cat Cross")
			d.chooses("Find a player…")
			d.types("ben⏎↑")
			d.clicks("Swap the scores")
			d.sees("Round 2 would now be different")
			expect(t, "round 2 before the answer", d.savedGame(2, "Cat Cross"), posted)
			opponent := "Ann Agram"
			if again {
				d.types("2")
				opponent = "Ben Bingo"
			}
			d.types("⏎")
			expect(t, "opponent", d.savedGame(2, "Cat Cross"), d.savedGame(2, opponent))
		})
	}
}

func TestTypingReachesTheEntryLineAfterAClickElsewhere(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.win.Canvas().Unfocus()
	d.types("1⏎400⏎300⏎↓↓2⏎410⏎300⏎")
	expect(t, "results", d.saved().Round(1).Count(model.Played), 2)
}

// BenchmarkEnterResult times the last Enter of a slip: the save, and the window made ready for the next.
func BenchmarkEnterResult(b *testing.B) {
	for _, size := range [][2]int{{200, 45}, {2000, 30}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			event := eventOf(b, size[0], fmt.Sprintf("australian %d", size[1]))
			division := event.Divisions[0]
			for n := 1; n <= size[1]; n++ {
				proposal, err := pairing.Propose(division, pairing.Request{})
				must(b, err)
				must(b, proposal.Apply(division))
				for i := 0; n < size[1] && i < size[0]/2; i++ {
					must(b, division.Round(n).Games[i].SetScores(300+(i*37+n*11)%200, 400))
				}
			}
			d := userOf(b, event)
			for b.Loop() {
				b.StopTimer()
				d.types("7⏎412⏎389")
				b.StartTimer()
				d.types("⏎")
				b.StopTimer()
				expect(b, "results", d.Division().Round(size[1]).Count(model.Played), 1)
				d.does(d.undo)
				b.StartTimer()
			}
		})
	}
}
