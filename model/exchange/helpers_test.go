package exchange_test

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

// cardsOf tells each player's rounds, in a form that does not depend on IDs,
// seats or order. tell words one round.
func cardsOf(d *model.Division, tell func(line standing.CardLine, opponent string) string) map[string][]string {
	players, cards := d.PlayersByID(), map[string][]string{}
	for id, card := range standing.Cards(d) {
		for _, line := range card {
			opponent := ""
			if line.Game != nil && line.Game.Paired() {
				opponent = players[line.Game.Opponent(id)].Name
			}
			cards[players[id].Name] = append(cards[players[id].Name], tell(line, opponent))
		}
	}
	return cards
}

// fictionalName gives each number a different name of letters alone.
func fictionalName(number int) string {
	syllables := strings.Fields("ka lo mi nu pe ra si to vu za")
	var name strings.Builder
	for i, digit := range fmt.Sprintf("%05d", number*7919%100000) {
		syllable := syllables[digit-'0']
		if i == 0 || i == 2 {
			syllable = " " + strings.ToUpper(syllable[:1]) + syllable[1:]
		}
		name.WriteString(syllable)
	}
	return name.String()[1:]
}

// randomEvent plays rounds of random pairings with ties, byes, absences and forfeits.
func randomEvent(tb testing.TB, seed uint64, players, rounds int) (*model.Tournament, *model.Division) {
	tb.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	names := make([]string, players)
	for i := range names {
		names[i] = fictionalName(i)
	}
	event, d := filetest.EventOf(tb, names...)
	for n := 1; n <= rounds; n++ {
		var games []model.Game
		for pair := range slices.Chunk(random.Perm(players), 2) {
			a, b := d.Players[pair[0]].ID, d.Players[pair[len(pair)-1]].ID
			g := model.NewGame(a, b)
			switch luck := random.IntN(20); {
			case a == b:
				g = event.Settings.NewBye(a)
			case luck == 0:
				games, g = append(games, event.Settings.NewAbsence(a)), event.Settings.NewBye(b)
			case luck == 1:
				g.SetForfeit([2]bool{true, random.IntN(2) == 0}, event.Settings.ForfeitMargin)
			case luck == 2:
				modeltest.Must(tb, g.SetScores(377, 377))
			default:
				modeltest.Must(tb, g.SetScores(1+random.IntN(999), random.IntN(1100)-101))
				g.Starts = model.Starter(random.IntN(3))
			}
			games = append(games, g)
		}
		d.Rounds = append(d.Rounds, model.Round{Method: model.Method{Name: model.Manual}})
		d.Round(n).Add(games...)
		d.Arrange(n)
	}
	modeltest.Must(tb, event.Validate())
	return event, d
}

func records(tb testing.TB, text string) []map[string]string {
	tb.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	modeltest.Must(tb, err)
	var records []map[string]string
	for _, row := range rows[1:] {
		record := map[string]string{}
		for i, name := range rows[0] {
			record[name] = row[i]
		}
		records = append(records, record)
	}
	return records
}

func listed(tb testing.TB, l listings.Listing) []map[string]string {
	tb.Helper()
	var out strings.Builder
	modeltest.Must(tb, l.WriteCSV(&out, false))
	return records(tb, out.String())
}

const (
	touSample = "*M12.11.2016 Spring Open\r\n*A\r\nMei Tan             QUIXOTIC        131\r\n" +
		"Mei Tan              2457  +2 2001   1\r\nArun Das              366   1 1400  +3\r\n" +
		"Li Wei               0000   3 1400   2\r\n*** END OF FILE ***\r\n"
	wespaHeader = "NICKstateNAME                   last.tou 20260823\n"
)

func wespaRow(country, name string, rating int) string {
	return fmt.Sprintf("NICK %s %-20.20s%5d%5d 20260606  50 GM --\n", country, name, 12345, rating)
}

// importResults reads a results file and records its games.
func importResults(t *model.Tournament, path string) (int, []flaw.Warning, error) {
	file, err := resultfile.Read(path)
	if err != nil {
		return 0, nil, err
	}
	return file.Import(t, "", false, nil)
}
