package exchange

import (
	"fmt"
	"path/filepath"
	"testing"

	"wallchart/model"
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

// tellAsTOU forgets tables, open games and the margins of rounds not played.
func tellAsTOU(line model.CardLine, opponent string) string {
	switch g := line.Game; {
	case !line.Counts:
		return string(model.Neutral)
	case g.Outcome == model.Played:
		return fmt.Sprint(opponent, g.Seats[line.Seat].Score, g.Started(line.Seat))
	default:
		return string(g.Seats[line.Seat].Award)
	}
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
			for name, card := range cardsOf(d, func(line model.CardLine, opponent string) string { return tellAsTOU(line, cut(opponent, touNameWidth)) }) {
				want[cut(name, touNameWidth)] = card[:d.LatestResults()]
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
		{[2]string{"Nguyễn Thị Ánh", "王小明"}, []string{".csv", ".xlsx", ".t"}},
		{[2]string{"=SUM(A1)", "'+Ann"}, []string{".csv", ".xlsx", ".t", ".tou"}},
		{[2]string{`Tan, "Bee" Mei`, "-Ben"}, []string{".csv", ".xlsx", ".t", ".tou"}},
		{[2]string{"Ann Lee 2", "Team 7 Ben"}, []string{".csv", ".t", ".tou"}},
		{[2]string{"Ann 100", "Abcdefghij Klmnopqr 1"}, []string{".csv", ".t", ".tou"}},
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
