package exchange

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
)

const today model.Date = "2027-03-14"

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func equal[T any](tb testing.TB, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("(-want +got)\n%s", diff)
	}
}

func refused(tb testing.TB, err error, want string) {
	tb.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		tb.Errorf("got error %v, want one with %q", err, want)
	}
}

// warned checks that there are no warnings if want is empty, and else one with it.
func warned(tb testing.TB, warnings []Warning, want string) {
	tb.Helper()
	if want == "" && len(warnings) > 0 || !strings.Contains(fmt.Sprint(warnings), want) {
		tb.Errorf("got warnings %v, want %q", warnings, want)
	}
}

func tempFile(tb testing.TB, name, contents string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	must(tb, os.WriteFile(path, []byte(contents), 0o600))
	return path
}

func contents(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	must(tb, err)
	return string(data)
}

func open(tb testing.TB, name, text string) (*model.Tournament, []Warning) {
	tb.Helper()
	event, warnings, err := ReadEvent(tempFile(tb, name, text))
	must(tb, err)
	return event, warnings
}

// eventOf returns an event of one division, with no rounds.
func eventOf(tb testing.TB, names ...string) (*model.Tournament, *model.Division) {
	tb.Helper()
	event := model.New("Spring Open")
	event.Start = "2016-11-12"
	return event, addDivision(tb, event, "A", names...)
}

func addDivision(tb testing.TB, event *model.Tournament, name string, names ...string) *model.Division {
	tb.Helper()
	d, err := event.AddDivision(name)
	must(tb, err)
	players := make([]model.Player, len(names))
	for i, name := range names {
		players[i].Name = name
	}
	_, err = d.AddPlayers(players...)
	must(tb, err)
	return d
}

const gamesHeader = "round,player1,score1,player2,score2\n"

func play(tb testing.TB, event *model.Tournament, rows string) {
	tb.Helper()
	_, _, err := ImportResults(event, tempFile(tb, "results.csv", gamesHeader+rows), "", false)
	must(tb, err)
}

// story tells a division's games in their order, rounds apart by bars.
func story(d *model.Division) string {
	var rounds []string
	for _, round := range d.Rounds {
		var games []string
		for _, g := range round.Games {
			games = append(games, g.Describe(func(id model.PlayerID) string { return d.Player(id).Name }))
		}
		rounds = append(rounds, strings.Join(games, "; "))
	}
	return strings.Join(rounds, " | ")
}

// cardsOf tells each player's rounds, in a form that does not depend on IDs,
// seats or order. tell words one round.
func cardsOf(d *model.Division, tell func(line model.CardLine, opponent string) string) map[string][]string {
	players, cards := d.PlayersByID(), map[string][]string{}
	for id, card := range d.Cards() {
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
	event, d := eventOf(tb, names...)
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
				must(tb, g.SetScores(377, 377))
			default:
				must(tb, g.SetScores(1+random.IntN(999), random.IntN(1100)-101))
				g.Starts = model.Starter(random.IntN(3))
			}
			games = append(games, g)
		}
		d.Rounds = append(d.Rounds, model.Round{Method: model.Method{Name: model.Manual}})
		d.Round(n).Add(games...)
		d.Arrange(n)
	}
	must(tb, event.Validate())
	return event, d
}
