package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

// largestTOU has as many players and rounds as a tournament holds.
func largestTOU() []byte {
	const players = 2000
	text := []byte("*M14.03.2027 Largest Open\r\n")
	for division := range model.MaxPlayers / players {
		text = fmt.Appendf(text, "*%c\r\n%39d\r\n", 'A'+division, 0)
		for p := range players {
			text = fmt.Appendf(text, "%-20s", fmt.Sprintf("Player %c%04d", 'A'+division, p))
			for round := range model.MaxRounds {
				opponent, score := (2*round+1-p+players)%players, 300+round
				if p < opponent {
					score += 2100 // a win is written as 2000 more than its score
				}
				text = fmt.Appendf(text, " %4d%4d", score, opponent+1)
			}
			text = append(text, "\r\n"...)
		}
	}
	return append(text, "*** END OF FILE ***\r\n"...)
}

// BenchmarkConvertLargestTOU also reports all the memory that Go has taken from the system.
func BenchmarkConvertLargestTOU(b *testing.B) {
	b.Setenv("WALLCHART_HOME", b.TempDir())
	from := filepath.Join(b.TempDir(), "largest.tou")
	if err := os.WriteFile(from, largestTOU(), 0o600); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		var errs strings.Builder
		if Run([]string{"convert", from, filepath.Join(b.TempDir(), cup)}, io.Discard, &errs, "", nil) != 0 || errs.Len() > 0 {
			b.Fatal(errs.String())
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

// BenchmarkPublish writes a whole site of each method, from reading the file on. It keeps to one core, so that
// its time is also its CPU. Each plan has had all but its last round played.
func BenchmarkPublish(b *testing.B) {
	b.Setenv("WALLCHART_HOME", b.TempDir())
	for _, plan := range []string{
		"swiss 8", "australian 8", "koth 8", "contenders 8", "random 8", "progressive 9", "round-robin 8",
		"team-matches 8 draw=swiss", "knockout 11", "koth 7, final 3", "koth 30",
	} {
		for _, players := range []int{500, 2000} {
			b.Run(fmt.Sprint(plan, "/", players), func(b *testing.B) {
				path := filepath.Join(b.TempDir(), cup)
				modeltest.Must(b, create(path, nearlyOver(b, players, plan)))
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
				for b.Loop() {
					modeltest.Equal(b, Run([]string{"publish", path, b.TempDir()}, io.Discard, io.Discard, "", nil), 0)
				}
			})
		}
	}
}

func nearlyOver(b *testing.B, size int, planText string) *model.Tournament {
	players := make([]model.Player, size)
	for i := range players {
		name := fmt.Sprintf("Lexy%c%c %cwordsworth", 'a'+i%26, 'a'+i/26%26, 'A'+i/676)
		players[i] = model.Player{Name: name, Rating: 2500 - i, Team: fmt.Sprint("Team ", i/4)}
	}
	t := model.New("Large Open")
	t.Settings.Privacy.ShortNames = model.RuledYes
	d := modeltest.AddDivision(b, t, "A", players)
	plan, err := planning.Parse(planText)
	modeltest.Must(b, err)
	modeltest.Must(b, planning.Set(d, plan))
	for n := 1; n <= plan.Rounds() && !pairing.Finished(d); n++ {
		if n > len(d.Rounds) {
			proposal, err := pairing.Propose(d, pairing.Request{})
			modeltest.Must(b, err)
			modeltest.Must(b, proposal.Apply(d))
		}
		for i := 0; i < len(d.Round(n).Games) && n < plan.Rounds(); i++ {
			if g := &d.Round(n).Games[i]; g.Outcome == model.Pending {
				modeltest.Must(b, g.SetScores(300+(i*37+n*53)%199, 400))
			}
		}
	}
	return t
}

// tenYears fills a folder with weekly evenings, at each of which 16 of some 40 members play three games.
func tenYears(b *testing.B, folder string) {
	random := rand.New(rand.NewPCG(1, 2))
	given, family := strings.Fields("Ada Bo Cy Di Ed Flo Gus Hal Ida Jo"), strings.Fields("Anagram Bingo Hook Rack Tile Blank Leave Triple Phoney Endgame")
	for week := range 520 {
		day := time.Date(2017, 1, 5+7*week, 0, 0, 0, 0, time.UTC)
		t := model.New("Club night, " + day.Format("2 January"))
		t.Start, t.Settings.Kind, t.Season.Club = model.Date(day.Format(time.DateOnly)), model.ClubNight, "Thursday Tilers"
		var players []model.Player
		for _, member := range random.Perm(40)[:16] {
			member += week / 9
			players = append(players, model.Player{Name: given[member%10] + " " + family[(member/10+member)%10]})
		}
		d := modeltest.AddDivision(b, t, "A", players)
		d.Plan = model.Plan{{Method: model.Method{Name: model.DropIn}}}
		for range 3 {
			started, err := pairing.PairFree(d, nil)
			modeltest.Must(b, err)
			for _, game := range started {
				_, g, _ := game.In(t)
				g.Seats[0].Plays = model.Plays{Word: "QUIXOTIC", WordScore: 70 + random.IntN(90), MoreWords: "RETAINS"}
				skill := func(seat int) int { return 200 + 8*len(game.Players[seat].Name) + random.IntN(200) }
				modeltest.Must(b, g.SetScores(skill(0), skill(1)))
			}
		}
		modeltest.Must(b, create(filepath.Join(folder, string(t.Start)+".wallchart"), t))
	}
}

// BenchmarkTenYearsOfEvenings reads every file afresh each time. No rating is typed, so all are worked out.
func BenchmarkTenYearsOfEvenings(b *testing.B) {
	b.Setenv("WALLCHART_HOME", b.TempDir())
	folder := b.TempDir()
	tenYears(b, folder)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			modeltest.Equal(b, Run([]string{"season", folder}, io.Discard, io.Discard, "", nil), 0)
		}
	})
	b.Run("publish", func(b *testing.B) {
		for b.Loop() {
			modeltest.Equal(b, Run([]string{"publish", folder, b.TempDir()}, io.Discard, io.Discard, "", nil), 0)
		}
	})
}
