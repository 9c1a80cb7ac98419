package simulation

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/web"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first hall")
	halls     = flag.Int("halls", 1, "how many halls to run for each plan")
	turns     = flag.Int("turns", 150, "how many things happen in each hall")
)

var plans = []string{
	"swiss 4", "swiss 4 lag=1", "australian 4", "australian 4 lag=1", "koth 4", "round-robin 5", "progressive 6",
	"random 1, contenders 3", "koth 1, final 3", "knockout 3", "team-matches 3", "drop-in",
}

// A happening is something that someone does, and how often. A new feature adds its own.
type happening struct {
	often int
	do    func(*venue)
}

var happenings = []happening{
	{8, (*venue).directorTypes}, {3, (*venue).windowSaves}, {2, (*venue).directorGoesOn},
	{6, (*venue).helperTypes}, {2, (*venue).helperLooks}, {3, (*venue).networkComesBack}, {2, (*venue).requestArrivesAgain},
	{4, (*venue).playerSends}, {3, (*venue).playerSaysYes}, {1, (*venue).playerMistakesRound},
	{1, (*venue).fileIsImported}, {4, (*venue).directorChecksInbox}, {5, (*venue).directorPairs},
	{1, (*venue).directorUndoes}, {1, (*venue).latecomersComeAndGo}, {1, (*venue).restart},
	{4, (*venue).someoneComesOrGoes}, {1, (*venue).twoArrangeAGame},
}

func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "wallchart")
	if err = errors.Join(err, os.Setenv("WALLCHART_HOME", home)); err != nil {
		panic(err)
	}
	code := m.Run()
	_ = os.RemoveAll(home)
	os.Exit(code)
}

func TestAHurriedHall(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+uint64(*halls); seed++ {
		for i, plan := range plans {
			t.Run(fmt.Sprintf("%s/seed %d", plan, seed), func(t *testing.T) {
				t.Parallel()
				v := open(t, plan, seed, uint64(i))
				for range *turns {
					v.happen()
				}
				v.finish()
			})
		}
	}
}

// A venue is a real file and server, the people who use them, and the record of what they meant.
type venue struct {
	*testing.T
	rand   *rand.Rand
	file   *store.File
	server *web.Server
	mode   hall.Mode
	record
	window  typist
	helpers [2]helper
	// sent are the requests that carried an ID, any of which may arrive again.
	sent []request
	// diary has what has happened, to print after a failure.
	diary []string
}

func open(t *testing.T, planText string, seed, stream uint64) *venue {
	v := &venue{T: t, rand: rand.New(rand.NewPCG(seed, stream)), record: newRecord()}
	v.mode = pick(v, []hall.Mode{hall.Review, hall.Agree, hall.Agree})
	event := model.New("Hurried Open")
	event.Seed = int64(seed)
	plan, err := planning.Parse(planText)
	modeltest.Must(t, err)
	for i, name := range []string{"A", "B"} {
		players := make([]model.Player, 8-i*int(seed%2))
		for n := range players {
			players[n] = model.Player{Name: fmt.Sprintf("%c%s Tile", 'K'+n, strings.Repeat("aeiou"[i:i+1], 2)), Rating: 1900 - n, Team: fmt.Sprint(name, n/2)}
		}
		modeltest.Must(t, planning.Set(modeltest.AddDivision(t, event, name, players), plan))
	}
	v.file, err = store.Create(filepath.Join(t.TempDir(), "Open"+store.Extension), event)
	modeltest.Must(t, err)
	for i := range v.helpers {
		v.helpers[i] = helper{name: fmt.Sprint("Helper ", i+1), scripts: i == 0}
		v.save(director.AddHelper(v.helpers[i].name))
	}
	for _, d := range v.event().Divisions {
		v.pair(d.ID)
	}
	v.start()
	t.Cleanup(func() {
		v.server.Stop()
		if t.Failed() {
			t.Logf("Run it again with -seed %d. The last things to happen:\n%s", seed, strings.Join(v.diary[max(0, len(v.diary)-25):], "\n"))
		}
	})
	return v
}

func pick[T any](v *venue, from []T) T { return from[v.rand.IntN(len(from))] }

func (v *venue) oneIn(n int) bool         { return v.rand.IntN(n) == 0 }
func (v *venue) event() *model.Tournament { return v.file.Tournament() }

func (v *venue) note(format string, args ...any) {
	v.diary = append(v.diary, fmt.Sprintf(format, args...))
}

func (v *venue) save(c director.Change) {
	v.Helper()
	modeltest.Must(v, c.Save(v.Context(), v.file, store.Desk))
}

func (v *venue) happen() {
	var choices []happening
	for _, h := range happenings {
		for range h.often {
			choices = append(choices, h)
		}
	}
	pick(v, choices).do(v)
	v.check()
}

func (v *venue) start() {
	var err error
	v.server, err = web.Start(v.file, web.Options{Listen: web.ThisComputer + ":0", Results: v.mode})
	modeltest.Must(v, err)
	v.window.sitDown(v)
	v.noteCodes()
}

// restart forgets everything that is not in the file, or in a helper's browser.
func (v *venue) restart() {
	v.windowSaves()
	v.note("restart")
	v.server.Stop()
	modeltest.Must(v, v.file.Close())
	var err error
	v.file, err = store.Open(v.file.Path())
	modeltest.Must(v, err)
	v.start()
}

func (v *venue) pair(id model.DivisionID) (round int) {
	d := v.event().Division(id)
	if d.DropsIn() {
		v.pairFree(d)
		return 0
	}
	draft, err := draw.Next(d, nil)
	if err != nil || draft.Accept().Save(v.Context(), v.file, store.Desk) != nil {
		return 0
	}
	v.note("round %d of %s is paired", draft.First, v.event().Division(id).Name)
	return draft.First
}

// finish has everyone calm down. Whatever has happened, the inbox can be emptied and the event played out.
func (v *venue) finish() {
	for range 60 {
		v.networkComesBack()
		v.windowSaves()
		for range 2 * len(v.inbox()) {
			v.directorChecksInbox()
			v.check()
		}
		open := v.games(func(g game) bool { return g.Outcome == model.Pending })
		for _, g := range open {
			v.window.typeCarefully(v, v.paperFor(g))
		}
		v.windowSaves()
		v.check()
		if v.event().DropsIn() {
			v.save(director.EndEvening(v.event()))
			v.check()
		}
		if len(director.Unfinished(v.event())) == 0 {
			return
		}
		v.directorPairs()
	}
	v.Fatal("the event cannot be finished")
}
