package window

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/ui/cli"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

// twins play one event twice: in the window, and by commands on another file.
type twins struct {
	*user
	dice *rand.Rand
	path string
	// warned counts the warnings that both gave.
	warned *int
}

func TestTheWindowAndTheCommandsPlayAlike(t *testing.T) {
	plans := []string{"swiss 4 lag=1", "swiss 1, australian 3, koth 1", "round-robin 3, koth 1", "progressive 3", "koth 2, final 3", "random 2 lag=1, koth 2"}
	warned := 0
	for seed, plan := range plans {
		t.Run(plan, func(t *testing.T) {
			w := twins{newUser(t), rand.New(rand.NewPCG(uint64(seed), 1)), filepath.Join(t.TempDir(), "Cup.wallchart"), &warned}
			w.start(plan)
			for step := 0; len(director.Unfinished(w.Event())) > 0; step++ {
				unfinished := director.Unfinished(w.Event())
				w.Does(func() { w.showDivision(unfinished[w.dice.IntN(len(unfinished))].ID) })
				switch status, roll := director.StatusOf(w.Division()), w.dice.IntN(16); {
				case roll == 0 && step < 20:
					w.addPlayer(fmt.Sprint("Late ", string(rune('A'+step))))
				case roll == 1 && len(w.Division().Unpaired(model.MaxRounds)) > 4:
					w.withdraw()
				case status.Phase == director.ReadyToPair && (status.Open() == 0 || roll%2 == 0):
					w.pair()
				default:
					w.enterResult()
				}
				w.compare(step)
			}
		})
	}
	if warned < len(plans) {
		t.Errorf("only %d warnings were compared", warned)
	}
}

// command returns what a command warned of.
func (w twins) command(name string, args ...string) []string {
	w.TB.Helper()
	var out, errs bytes.Buffer
	if cli.Run(slices.Concat([]string{name, w.path}, args), &out, &errs, "", nil) != 0 {
		w.TB.Fatalf("%s %v: %s", name, args, &errs)
	}
	return slices.DeleteFunc(regexp.MustCompile(`(?m)^warning: (line \d+: |division \w: )?|\n`).Split(errs.String(), -1), func(s string) bool { return s == "" })
}

func (w twins) write(text string) string {
	path := filepath.Join(w.TB.TempDir(), "input.csv")
	must(w.TB, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (w twins) start(plan string) {
	roster := "division,name,rating\n"
	for _, division := range []string{"A", "B"} {
		for i := range 4 + w.dice.IntN(3) {
			roster += fmt.Sprintf("%s,%s %s,%d\n", division, fictional[i], division, 1000+w.dice.IntN(900))
		}
	}
	w.command("new", "--players", w.write(roster), "--plan", plan)
	copied := filepath.Join(w.home, "Copy.wallchart")
	w.command("convert", copied)
	w.opens(copied)
}

func (w twins) compare(step int) {
	w.TB.Helper()
	w.SeesNoDialog()
	commanded, err := store.Read(w.path)
	must(w.TB, err)
	if !reflect.DeepEqual(commanded, w.Saved().Event()) {
		w.TB.Fatalf("step %d (-commands +window):\n%s", step, cmp.Diff(commanded, w.Saved().Event(), cmp.Exporter(func(reflect.Type) bool { return true })))
	}
}

// agree checks that both front ends said each of these things, and the commands nothing else.
func (w twins) agree(said, warnings []string) {
	w.TB.Helper()
	windowtest.Expect(w.TB, fmt.Sprintf("the count of %q, beside %q", warnings, said), len(warnings), len(said))
	for i, text := range said {
		text = strings.TrimSuffix(text, ".")
		w.Sees(text)
		windowtest.Expect(w.TB, warnings[i], strings.Contains(warnings[i], text), true)
		*w.warned++
	}
}

func (w twins) dismiss() {
	for kit.TopDialog() != nil {
		w.Types("⎋")
	}
}

func (w twins) pair() {
	draft, err := draw.Next(w.Division(), nil)
	must(w.TB, err)
	w.Chooses("Pair the next round…")
	if strings.Contains(w.Reading(), "Pair as planned") {
		w.Types("⏎")
	}
	w.agree(kit.Titles(draft.Notes(), draw.Note.String), w.command("pair", "--division", w.Division().Name))
	w.Clicks("Accept")
}

// enterResult types one open game of either round under way, by a player's number.
func (w twins) enterResult() {
	d := w.Division()
	var open []model.Fixture
	for n := d.CurrentRound(); n <= d.PostedRound(); n++ {
		for _, g := range d.Round(n).Games {
			if g.Outcome == model.Pending {
				open = append(open, d.Fixture(n, &g))
			}
		}
	}
	slip := open[w.dice.IntN(len(open))]
	first, second := d.Player(slip.Players[0].ID), d.Player(slip.Players[1].ID)
	scores := [2]int{[]int{41, 400, 400, 400, 455}[w.dice.IntN(5)], 390 + 10*w.dice.IntN(3)}
	w.Chooses("Enter results")
	w.Types(fmt.Sprint(slip.Round, "/", first.Name))
	w.Types(fmt.Sprintf("⏎%d⏎%d⏎", scores[0], scores[1]))
	reported := model.NewGame(first.ID, second.ID)
	must(w.TB, reported.SetScores(scores[0], scores[1]))
	row := fmt.Sprintf("round,player1,score1,player2,score2\n%d,%s,%d,%s,%d\n", slip.Round, first.Name, scores[0], second.Name, scores[1])
	w.agree(kit.Titles(d.Doubts(slip.Round, reported), func(doubt model.Doubt) string { return doubt.Text }), w.command("results", w.write(row), "--division", d.Name))
	if strings.Contains(w.Reading(), "+ saves it") {
		w.Types("+")
	}
}

func (w twins) addPlayer(name string) {
	name += " " + w.Division().Name
	w.Chooses("Add a player")
	w.Types(name + "⏎")
	w.dismiss()
	w.command("add", name, "--division", w.Division().Name)
}

func (w twins) withdraw() {
	present := w.Division().Unpaired(model.MaxRounds)
	name := present[w.dice.IntN(len(present))].Name
	w.Chooses("Enter results")
	w.Chooses("Withdraw")
	w.Types(name + "⏎")
	if strings.Contains(w.Reading(), "2|Withdraw and forfeit") {
		w.Types("2")
	} else if kit.TopDialog() != nil {
		w.Clicks("Withdraw and forfeit")
	}
	w.command("withdraw", name)
}
