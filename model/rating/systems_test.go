package rating

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

// readRows returns a file's rows below the header, with each name as one word.
func readRows(t *testing.T, folder, name string) [][]string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(strings.ReplaceAll(string(data), " ", "_"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

func TestRatedEventsGiveEveryFigure(t *testing.T) {
	folders, _ := filepath.Glob(filepath.Join(realEvents(t), "rated", "*-*"))
	if len(folders) == 0 {
		t.Fatal("there are no rated events")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			number := func(text string) float64 {
				n, err := strconv.ParseFloat(text, 64)
				if err != nil {
					t.Fatal(err)
				}
				return n
			}
			f := modeltest.New(t, "")
			system, _, _ := strings.Cut(filepath.Base(folder), "-")
			f.Event().Sanction.System = model.RatingSystem(system)
			for _, row := range readRows(t, folder, "players.csv") {
				career := model.Career{Games: int(number(row[2])), GamesKnown: true, Deviation: number(append(row, "0")[3])}
				f.Enter(model.Player{Name: row[0], Rating: int(number(row[1])), Career: career})
			}
			for _, row := range readRows(t, folder, "games.csv") {
				f.Score(int(number(row[0])), strings.Join(row[1:], " "))
			}
			got := byName(f, len(f.Rounds))
			for _, row := range readRows(t, folder, "ratings.csv") {
				if e := got[row[0]]; strconv.Itoa(e.New) != row[1] {
					t.Errorf("%s went from %d to %d, want %s", row[0], e.Old, e.New, row[1])
				}
			}
		})
	}
}

// gauntlet has Ann play each opponent once, winning the first so many games by 50.
func gauntlet(t *testing.T, system model.RatingSystem, rating, won int, opponents ...int) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, fmt.Sprint("Ann:", rating))
	f.Event().Sanction.System = system
	for i, rating := range opponents {
		f.Enter(model.Player{Name: fmt.Sprint("P", i), Rating: rating})
	}
	for i := range opponents {
		score := 350
		if i < won {
			score = 450
		}
		f.Pair(fmt.Sprintf("Ann %d P%d 400", score, i))
	}
	return f
}

func TestOfficialExamples(t *testing.T) {
	british := gauntlet(t, "absp", 169, 7, 161, 157, 154, 167, 155, 167, 160, 159, 154, 156, 155, 156)
	if got := byName(british, 12)["Ann"].New; got != 167 {
		t.Errorf("ABSP gave %d, want 167", got)
	}
	if got := byName(gauntlet(t, "australia", 1453, 5, slices.Repeat([]int{1393}, 7)...), 7)["Ann"].New; got != 1476 {
		t.Errorf("Australia gave %d, want 1476", got)
	}
}

func TestFarOpponentsAreHeld(t *testing.T) {
	if got := byName(gauntlet(t, "absp", 150, 1, 60, 200), 2)["Ann"].New; got != (110+50+190-50)/2 {
		t.Errorf("ABSP gave %d", got)
	}
	if got := byName(gauntlet(t, "australia", 2000, 0, 600), 1)["Ann"].New; got != 2000-19 {
		t.Errorf("Australia gave %d", got)
	}
}

// The example in Glickman's paper ends at 1464 with a deviation of 151.4, on a
// scale of 400/ln 10. Glicko is the same at any scale once the figures are stretched.
func TestWESPAFollowsGlickmansExample(t *testing.T) {
	stretch := wespaScale / (400 / math.Ln10)
	at := func(rating float64) int { return int(math.Round(2400 + (rating-1500)*stretch)) }
	f := gauntlet(t, "wespa", at(1500), 1, at(1400), at(1550), at(1700))
	for name, deviation := range map[string]float64{"Ann": 200, "P0": 30, "P1": 100, "P2": 300} {
		f.P(name).Career.Deviation = deviation * stretch
	}
	if ann := byName(f, 3)["Ann"]; ann.New != at(1464) || math.Abs(ann.Career.Deviation/stretch-151.4) > 0.1 {
		t.Errorf("Ann has %+v, want %d", ann, at(1464))
	}
	for rating, want := range map[float64]float64{900: 75, 1599: 75, 1600: 70, 1799: 65, 1800: 60, 1999: 55, 2000: 50, 2300: 50} {
		if got := wespaFloor(rating); got != want {
			t.Errorf("the floor at %v is %v, want %v", rating, got, want)
		}
	}
}

func TestCoCoDeviationGrowsWhenIdleAndZeroScoresAreSkipped(t *testing.T) {
	for day, want := range map[model.Date]float64{"": 60, "2026-12-01": 60, "2027-03-06": 100, "2030-01-01": 150} {
		if got := idleDeviation(model.Career{Deviation: 60, LastPlayed: "2027-01-01"}, day); got != want {
			t.Errorf("on %q the deviation is %v, want %v", day, got, want)
		}
	}
	f := modeltest.New(t, "Ann:1500 Ben:310")
	f.Event().Sanction.System = "coco"
	f.Pair("Ann 50 Ben 0", "Ann 900 Ben 100")
	if got := byName(f, 1)["Ann"].New; got != 1500 {
		t.Errorf("a game scored 50–0 took Ann to %d", got)
	}
	if got := byName(f, 2)["Ben"].New; got != 300 {
		t.Errorf("Ben fell to %d, want the floor", got)
	}
}

func TestNASPAPartsAndBands(t *testing.T) {
	for rounds, want := range map[int]string{16: "[16]", 17: "[9 17]", 35: "[18 35]", 36: "[12 24 36]", 37: "[13 25 37]", 38: "[13 26 38]"} {
		if got := fmt.Sprint(naspaParts(rounds)); got != want {
			t.Errorf("%d rounds end their parts at %s, want %s", rounds, got, want)
		}
	}
	for _, c := range []struct{ old, surplus, career, want float64 }{
		{1790, 1.5, 50, 1816}, {1785, 1.5, 49, 1824}, {1807, -1.5, 50, 1779}, {2009, -2, 50, 1983}, {1800, 0, 50, 1800},
	} {
		if got := naspaChange(c.old, c.surplus, int(c.career)); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%+v became %v", c, got)
		}
	}
}

func TestMissingInputsAreNamed(t *testing.T) {
	f := modeltest.New(t, "Ann:1500 Ben:1600 Cat Dan:1400")
	f.P("Ben").Career = model.Career{GamesKnown: true, Deviation: 80}
	f.Pair("Ann 400 Ben 300, Dan", "Ann 400 Cat 300, Dan")
	for _, s := range Systems() {
		var want []string
		if s.assumedGames != "" {
			want = append(want, "Career games are not given for Ann: assumed "+s.assumedGames+".")
		}
		if s.assumedDeviation != "" {
			want = append(want, "No deviation is given for Ann: assumed "+s.assumedDeviation+".")
		}
		if got := s.Assumptions(f.Division, 2); !slices.Equal(got, want) {
			t.Errorf("%s says %q, want %q", s.Name, got, want)
		}
	}
	if _, err := Named("elo"); err == nil || !strings.Contains(err.Error(), "naspa, coco") {
		t.Errorf("an unknown system gave %v", err)
	}
}

func TestEachSystemStartsFromItsOwnRatings(t *testing.T) {
	f := modeltest.New(t, "Ann:1500")
	old := func(s System) int { return s.Estimates(f.Division, 0)[0].Old }
	if old(wespa) != 1500 {
		t.Error("WESPA did not take the only rating given")
	}
	f.P("Ann").WESPARating = 1700
	f.SetSeedByWESPA(true)
	if old(wespa) != 1700 || old(naspa) != 1500 || old(sa) != 1700 {
		t.Errorf("WESPA starts from %d, NASPA from %d and SA from %d", old(wespa), old(naspa), old(sa))
	}
}

func TestCarriedPlayersAreValidInEverySystem(t *testing.T) {
	for seed := range uint64(60) {
		f := randomField(t, seed, 2+int(seed%9), 1+int(seed%40), 1+int(seed%4))
		for _, s := range Systems() {
			f.Event().Sanction.System = s.Name
			next := modeltest.New(t, "")
			_, err := next.AddPlayers(Carried(f.Division)...)
			next.Must(err)
			for name, e := range byName(f, len(f.Rounds)) {
				want := e.New
				if s.EventOnly && e.Old != 0 {
					want = e.Old
				}
				if got := next.P(name).Rating; got != want || e.Old != 0 && got == 0 || math.IsNaN(e.Expected) {
					t.Fatalf("seed %d, %s: %+v is carried at %d", seed, s.Name, e, got)
				}
			}
		}
	}
}

func TestANASPAClubTournamentCountsForAThird(t *testing.T) {
	f := modeltest.New(t, "Ann:1500 Ben:1500")
	f.Event().Sanction = model.Sanction{System: "naspa", ClubTournament: true}
	f.Pair(slices.Repeat([]string{"Ann 400 Ben 300"}, 3)...)
	modeltest.Equal(t, byName(f, 3)["Ann"].New, 1510)
	f.Pair(slices.Repeat([]string{"Ann 400 Ben 300"}, 13)...)
	modeltest.Equal(t, byName(f, 16)["Ben"].New, 1450)
}
