package exchange_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/tou"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func tellEverything(line standing.CardLine, opponent string) string {
	g := line.Game
	return fmt.Sprint(g.Outcome, opponent, g.Table, g.Seats[line.Seat].Score, g.Seats[line.Seat].Award, g.Outcome != model.Pending && g.Started(line.Seat))
}

// tellAsTSH forgets who a forfeit was against.
func tellAsTSH(line standing.CardLine, opponent string) string {
	if line.Game.IsMeeting() {
		return tellEverything(line, opponent)
	}
	return fmt.Sprint(line.Game.Result(line.Seat))
}

// tellAsTOU forgets tables, open games, and all of a round not played but whether
// it was won. Scores are raised until neither is below 0.
func tellAsTOU(line standing.CardLine, opponent string) string {
	if g := line.Game; line.Counts && g.Outcome == model.Played {
		return fmt.Sprint(opponent, g.Seats[line.Seat].Score-min(0, g.Seats[0].Score, g.Seats[1].Score), g.Started(line.Seat))
	}
	return fmt.Sprint(line.Gain.Wins == 2)
}

func checkRoundTrips(t *testing.T, d *model.Division, extensions ...string) {
	t.Helper()
	for _, ext := range extensions {
		path := filepath.Join(t.TempDir(), "event"+ext)
		_, err := exchange.WriteEvent(path, d.Event(), []*model.Division{d}, filetest.Today)
		modeltest.Must(t, err)
		back, _, err := exchange.ReadEvent(path)
		modeltest.Must(t, err)
		switch ext {
		case ".tou":
			want := map[string][]string{}
			sent := func(name string) string { return tou.WrittenName(&model.Player{Name: name}) }
			for name, card := range cardsOf(d, func(line standing.CardLine, opponent string) string {
				return tellAsTOU(line, sent(opponent))
			}) {
				want[sent(name)] = card[:d.LatestResults()]
			}
			modeltest.Equal(t, cardsOf(back.Divisions[0], tellAsTOU), want)
		case ".t":
			modeltest.Equal(t, cardsOf(back.Divisions[0], tellAsTSH), cardsOf(d, tellAsTSH))
		default:
			modeltest.Equal(t, cardsOf(back.Divisions[0], tellEverything), cardsOf(d, tellEverything))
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
		_, d := filetest.EventOf(t, test.names[:]...)
		g := model.NewGame(d.Players[0].ID, d.Players[1].ID)
		modeltest.Must(t, g.SetScores(300, 412))
		modeltest.Must(t, d.Record(1, g, false))
		d.Arrange(1)
		checkRoundTrips(t, d, test.extensions...)
	}
}

func TestExtremeScoresSurviveExport(t *testing.T) {
	event, d := filetest.EventOf(t, "Ann", "Ben")
	filetest.Play(t, event, "1,Ann,1050,Ben,300\n2,Ann,-10,Ben,-100\n3,Ann,1999,Ben,1200\n4,Ann,350,Ben,350\n5,Ann,0,Ben,0\n6,Ann,0,Ben,-20\n")
	modeltest.Must(t, d.Round(5).Games[0].SetScores(0, 1))
	checkRoundTrips(t, d, ".t")
	modeltest.Must(t, d.Round(5).Games[0].SetScores(0, 0)) // to tsh, this is a game not played
	checkRoundTrips(t, d, ".tou", ".csv")
}

func TestUnusualAwardsSurviveInAListing(t *testing.T) {
	event, d := filetest.EventOf(t, "Ann", "Ben", "Cat")
	event.Settings.AbsentAward, event.Settings.AbsentMargin = model.Tie, 0
	modeltest.Must(t, d.Withdraw(d.Players[2].ID))
	filetest.Play(t, event, "1,Ann,400,Ben,300\n")
	checkRoundTrips(t, d, ".csv", ".xlsx")
	warnings, err := exchange.WriteEvent(filepath.Join(t.TempDir(), "a.t"), event, event.Divisions, filetest.Today)
	modeltest.Must(t, err)
	filetest.Warned(t, warnings, "Cat, round 1: tsh tells a win from a loss by the margin alone")
}

func TestAGamesListingRebuildsItsEvent(t *testing.T) {
	event, d := randomEvent(t, 5, 15, 6)
	path := filepath.Join(t.TempDir(), "games.csv")
	_, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
	modeltest.Must(t, err)
	fresh := event.Clone()
	modeltest.Must(t, fresh.Divisions[0].RemoveRoundsFrom(3))
	_, _, err = importResults(fresh, path)
	modeltest.Must(t, err)
	modeltest.Equal(t, cardsOf(fresh.Divisions[0], tellEverything), cardsOf(d, tellEverything))
}

func TestAGamesListingCarriesHighWordsAndAdjustments(t *testing.T) {
	event, d := filetest.EventOf(t, "Ann", "Ben", "Cat")
	filetest.Play(t, event, "1,Ann,400,Ben,390\n1,Cat,,,")
	seat := &d.Round(1).Games[0].Seats[1]
	seat.Word, seat.WordScore = "QUIXOTIC", 131
	modeltest.Must(t, errors.Join(d.Rule(model.Ruling{Kind: model.Warned, Player: 2, Round: d.CurrentRound(), Spread: -20, Reason: "Late"}), d.Rule(model.Ruling{Kind: model.Warned, Player: 2, Round: d.CurrentRound(), Spread: -5, Reason: "=Noisy"}), d.Rule(model.Ruling{Kind: model.Warned, Player: 3, Round: d.CurrentRound(), Spread: 10, Reason: "Moved"})))
	for _, name := range []string{"a.csv", "a.xlsx"} {
		path := filepath.Join(t.TempDir(), name)
		_, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
		modeltest.Must(t, err)
		back, _, err := exchange.ReadEvent(path)
		modeltest.Must(t, err)
		for _, again := range []*model.Tournament{back, event.Clone()} {
			_, _, err = importResults(again, path)
			modeltest.Must(t, err)
			modeltest.Equal(t, listed(t, listings.Standings(again.Divisions, 0)), listed(t, listings.Standings(event.Divisions, 0)))
			modeltest.Equal(t, listed(t, listings.Games(again.Divisions, 1, 0)), listed(t, listings.Games(event.Divisions, 1, 0)))
		}
		modeltest.Equal(t, back.Divisions[0].Round(1).Games[0].Seats[1].Word, "QUIXOTIC")
		modeltest.Must(t, back.Divisions[0].Rule(model.Ruling{Kind: model.Warned, Player: 3, Round: back.Divisions[0].CurrentRound(), Spread: 1, Reason: "More"}))
		_, _, err = importResults(back, path)
		modeltest.Equal(t, errors.Is(err, model.ErrHasResult), true)
	}
}

func standingsText(t *testing.T, event *model.Tournament) string {
	t.Helper()
	var out strings.Builder
	modeltest.Must(t, listings.Standings(event.Divisions, 0).WriteCSV(&out, false))
	return out.String()
}

func TestTshFolderAndSubmissionReadBackToTheSameStandings(t *testing.T) {
	for seed := range 24 {
		event, d := randomEvent(t, uint64(seed), 4+seed, 1+seed%7)
		event.Name, event.Start, event.End = `Zoë's @home $5 \ "Open"; x`, "2027-03-13", "2027-03-14"
		event.Sanction = model.Sanction{Association: []model.Association{"", "naspa", "absp"}[seed%3], System: "naspa", DirectorID: "AB000001", TournamentID: "77"}
		event.Settings.SpreadCaps, event.Settings.RankByPoints = [][]int{nil, {100}, {150, 80}, {0, 60}}[seed%4], seed%5 == 0
		d.Players[0].Membership, d.Players[0].Career = "CD000123", model.Career{Games: 12, GamesKnown: true}
		other := filetest.AddDivision(t, event, "Under 11", "Mei Ling Tan", "Søren Holm")
		_, err := other.AddPlayers(model.Player{Name: "Sam Spare", StandBy: true})
		modeltest.Must(t, err)
		other.Plan = model.Plan{{Method: model.Method{Name: model.Manual}, Rounds: 30}}
		for _, name := range []string{"folder", "all.tsh"} {
			path := filepath.Join(t.TempDir(), name)
			_, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
			modeltest.Must(t, err)
			back, _, err := exchange.ReadEvent(path)
			modeltest.Must(t, err)
			modeltest.Equal(t, standingsText(t, back), standingsText(t, event))
			modeltest.Equal(t, fmt.Sprint(back.Name, back.Start, back.End, back.Sanction.System, back.Sanction.DirectorID, back.Divisions[0].TotalRounds()),
				fmt.Sprint(event.Name, event.Start, event.End, model.RatingSystem("naspa"), "AB000001", d.TotalRounds()))
			first := back.Divisions[0].PlayerNamed(d.Players[0].Name)
			modeltest.Equal(t, fmt.Sprint(first.Membership, first.Career.Games), "CD00012312")
		}
	}
}

func TestATOUWithARowMissingIsRefused(t *testing.T) {
	event, _ := randomEvent(t, 3, 30, 6)
	var out strings.Builder
	modeltest.Must(t, tou.Write(&out, event, event.Divisions, filetest.Today, &flaw.Notes{}))
	_, _, err := exchange.ReadEvent(filetest.TempFile(t, "a.tou", strings.Join(slices.Delete(strings.Split(out.String(), "\r\n"), 4, 5), "\n")))
	modeltest.Refused(t, err, "most of its games are not in both players' rows")
}

// playedGames tells each played game, with its round if inRounds is set.
func playedGames(d *model.Division, inRounds bool) []string {
	var games []string
	for name, card := range cardsOf(d, func(line standing.CardLine, opponent string) string {
		if line.Game == nil || line.Game.Outcome != model.Played {
			return ""
		}
		return tellAsTOU(line, opponent)
	}) {
		for r, game := range card {
			if game != "" && inRounds {
				games = append(games, fmt.Sprint(name, r, game))
			} else if game != "" {
				games = append(games, name+game)
			}
		}
	}
	slices.Sort(games)
	return games
}

func TestDroppingMissedRoundsFromRowsLosesNoGame(t *testing.T) {
	for seed := range 400 {
		event, d := randomEvent(t, uint64(seed), 2+seed%23, 1+seed%14)
		var out strings.Builder
		modeltest.Must(t, tou.Write(&out, event, event.Divisions, filetest.Today, &flaw.Notes{}))
		lines, random := strings.Split(out.String(), "\r\n"), rand.New(rand.NewPCG(uint64(seed), 1))
		oneRow := seed%2 == 0 // with one row short, every game's round is known
		chosen := random.IntN(len(d.Players))
		for i := range d.Players {
			row := lines[3+i][:20]
			for cell := range slices.Chunk([]byte(lines[3+i][20:]), 9) {
				missed := strings.TrimSpace(string(cell[5:])) == strconv.Itoa(i+1)
				if !missed || oneRow && i != chosen || seed%4 == 1 && random.IntN(2) == 0 {
					row += string(cell)
				}
			}
			lines[3+i] = row
		}
		back, _ := filetest.Open(t, "a.tou", strings.Join(lines, "\n"))
		if modeltest.Equal(t, playedGames(back.Divisions[0], oneRow), playedGames(d, oneRow)); t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, strings.Join(lines, "\n"))
		}
	}
}
