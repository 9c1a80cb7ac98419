package exchange

import (
	"fmt"
	"path/filepath"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/tou"
)

func tellEverything(line model.CardLine, opponent string) string {
	g := line.Game
	return fmt.Sprint(g.Outcome, opponent, g.Table, g.Seats[line.Seat].Score, g.Seats[line.Seat].Award, g.Outcome != model.Pending && g.Started(line.Seat))
}

// tellAsTSH forgets who a forfeit was against.
func tellAsTSH(line model.CardLine, opponent string) string {
	if line.Game.IsMeeting() {
		return tellEverything(line, opponent)
	}
	return fmt.Sprint(line.Game.Result(line.Seat))
}

// tellAsTOU forgets tables, open games, and all of a round not played but whether
// it was won. Scores are raised until neither is below 0.
func tellAsTOU(line model.CardLine, opponent string) string {
	if g := line.Game; line.Counts && g.Outcome == model.Played {
		return fmt.Sprint(opponent, g.Seats[line.Seat].Score-min(0, g.Seats[0].Score, g.Seats[1].Score), g.Started(line.Seat))
	}
	return fmt.Sprint(line.Gain.Wins == 2)
}

func checkRoundTrips(t *testing.T, d *model.Division, extensions ...string) {
	t.Helper()
	for _, ext := range extensions {
		path := filepath.Join(t.TempDir(), "event"+ext)
		_, err := WriteEvent(path, d.Event(), []*model.Division{d}, today)
		must(t, err)
		back, _, err := ReadEvent(path)
		must(t, err)
		switch ext {
		case ".tou":
			want := map[string][]string{}
			sent := func(name string) string { return tou.WrittenName(&model.Player{Name: name}) }
			for name, card := range cardsOf(d, func(line model.CardLine, opponent string) string {
				return tellAsTOU(line, sent(opponent))
			}) {
				want[sent(name)] = card[:d.LatestResults()]
			}
			equal(t, cardsOf(back.Divisions[0], tellAsTOU), want)
		case ".t":
			equal(t, cardsOf(back.Divisions[0], tellAsTSH), cardsOf(d, tellAsTSH))
		default:
			equal(t, cardsOf(back.Divisions[0], tellEverything), cardsOf(d, tellEverything))
		}
	}
}

func TestExportAndImportKeepEveryGame(t *testing.T) {
	for seed := range 40 {
		_, d := randomEvent(t, uint64(seed), 2+seed, 1+seed%9)
		if seed%3 == 1 && len(d.Rounds) > 1 {
			d.Round(len(d.Rounds)).Games[0].Reopen()
		}
		checkRoundTrips(t, d, ".tou", ".t", ".csv", ".xlsx")
	}
}

func TestLargeFieldsKeepEveryGame(t *testing.T) {
	for _, players := range []int{150, 1200} {
		_, d := randomEvent(t, 1, players, 2)
		for n := range d.Rounds {
			for i := range d.Rounds[n].Games {
				if g := &d.Rounds[n].Games[i]; g.Seats[0].Player > 999 || g.Seats[1].Player > 999 {
					g.Starts = model.Unsettled // four columns have no room for the mark
				}
			}
		}
		checkRoundTrips(t, d, ".tou", ".t")
	}
}

func TestAwkwardNamesSurviveExport(t *testing.T) {
	for _, test := range []struct {
		names      [2]string
		extensions []string
	}{
		{[2]string{"Nguyễn Thị Ánh", "王小明"}, []string{".csv", ".xlsx"}},
		{[2]string{"=SUM(A1)", "'+Ann"}, []string{".csv", ".xlsx", ".t", ".tou"}},
		{[2]string{`Tan, "Bee" Mei`, "-Ben"}, []string{".csv", ".xlsx", ".t", ".tou"}},
		{[2]string{"Ann Lee 2", "Team 7 Ben"}, []string{".csv", ".tou"}},
		{[2]string{"Ann 100", "Abcdefghij Klmnopqr 1"}, []string{".csv", ".tou"}},
		{[2]string{"Tom Bye", "Ann Byers"}, []string{".csv", ".t", ".tou"}},
	} {
		_, d := eventOf(t, test.names[:]...)
		g := model.NewGame(d.Players[0].ID, d.Players[1].ID)
		must(t, g.SetScores(300, 412))
		must(t, d.Record(1, g, false))
		d.Arrange(1)
		checkRoundTrips(t, d, test.extensions...)
	}
}

func TestExtremeScoresSurviveExport(t *testing.T) {
	event, d := eventOf(t, "Ann", "Ben")
	play(t, event, "1,Ann,1050,Ben,300\n2,Ann,-10,Ben,-100\n3,Ann,1999,Ben,1200\n4,Ann,350,Ben,350\n5,Ann,0,Ben,0\n6,Ann,0,Ben,-20\n")
	must(t, d.Round(5).Games[0].SetScores(0, 0)) // a bare 0–0 comes in as not yet played
	checkRoundTrips(t, d, ".tou", ".t", ".csv")
}

func TestUnusualAwardsSurviveInAListing(t *testing.T) {
	event, d := eventOf(t, "Ann", "Ben", "Cat")
	event.Settings.AbsentAward, event.Settings.AbsentMargin = model.Tie, 0
	must(t, d.Withdraw(d.Players[2].ID))
	play(t, event, "1,Ann,400,Ben,300\n")
	checkRoundTrips(t, d, ".csv", ".xlsx")
	warnings, err := WriteEvent(filepath.Join(t.TempDir(), "a.t"), event, event.Divisions, today)
	must(t, err)
	warned(t, warnings, "Cat, round 1: tsh tells a win from a loss by the margin alone")
}
