package web

import (
	"context"
	"fmt"
	"html"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/model/store"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// A venue is a real file served on a loopback port.
type venue struct {
	testing.TB
	file   *store.File
	server *Server
	mode   hall.Mode
}

var fictional = []string{"Ann Agram", "Ben Bingo", "Cat Cross", "Dan Dump", "Eve Etaerio", "Fay Fish"}

// eventOf has divisions of these sizes, each with a long plan and nothing paired.
func eventOf(tb testing.TB, sizes ...int) *model.Tournament {
	t, entered := model.New("Test Open"), 0
	for _, size := range sizes {
		d, err := t.AddDivision(t.UnusedDivisionName())
		modeltest.Must(tb, err)
		players := make([]model.Player, size)
		for i := range players {
			players[i] = model.Player{Name: fmt.Sprintf("Lexy Wordsworth-%04d", entered), Rating: 2000 - i}
			if entered < len(fictional) {
				players[i].Name = fictional[entered]
			}
			entered++
		}
		_, err = d.AddPlayers(players...)
		modeltest.Must(tb, err)
		plan, err := planning.Parse("koth 20")
		modeltest.Must(tb, err)
		modeltest.Must(tb, planning.Set(d, plan))
	}
	return t
}

// pairNeighbours adds a round in which the first in the standings starts against the second, and so on.
func pairNeighbours(t *model.Tournament) error {
	table := 0
	for _, d := range t.Divisions {
		order, round := standing.Of(d, len(d.Rounds)), model.Round{Method: model.Method{Name: model.Manual}}
		for i := 0; i+1 < len(order); i += 2 {
			g := model.NewGame(order[i].Player.ID, order[i+1].Player.ID)
			table++
			g.Table, g.Starts = table, model.FirstSeat
			round.Add(g)
		}
		d.Rounds = append(d.Rounds, round)
	}
	return nil
}

// inRoundOne has Ann against Ben at table 1, Cat against Dan, and Eve against Fay.
func inRoundOne(tb testing.TB, mode hall.Mode) *venue {
	t := eventOf(tb, 6)
	modeltest.Must(tb, pairNeighbours(t))
	return serve(tb, t, mode)
}

func serve(tb testing.TB, t *model.Tournament, mode hall.Mode) *venue {
	tb.Setenv("WALLCHART_HOME", tb.TempDir())
	file, err := store.Create(filepath.Join(tb.TempDir(), "Open"+store.Extension), t)
	modeltest.Must(tb, err)
	v := &venue{TB: tb, file: file, mode: mode}
	modeltest.Must(tb, file.UpdateHall(func(_ *model.Tournament, h *hall.State) error {
		h.Host = ThisComputer
		_, err := h.AddHelper("Side door")
		return err
	}))
	v.start(ThisComputer + ":0")
	tb.Cleanup(func() {
		v.server.Stop()
		modeltest.Must(tb, v.file.Close())
	})
	return v
}

func (v *venue) start(listen string) {
	var err error
	v.server, err = Start(v.file, Options{Listen: listen, Results: v.mode})
	modeltest.Must(v, err)
}

// restart forgets everything that is not in the file.
func (v *venue) restart() {
	v.server.Stop()
	modeltest.Must(v, v.file.Close())
	var err error
	v.file, err = store.Open(v.file.Path())
	modeltest.Must(v, err)
	v.start("")
}

func (v *venue) edit(edit func(*model.Division) error) {
	v.Helper()
	modeltest.Must(v, v.file.Update("Edit", func(t *model.Tournament) error { return edit(t.Divisions[0]) }))
}

func (v *venue) save(change director.Change) {
	modeltest.Must(v, change.Save(context.Background(), v.file, store.Desk))
}

func (v *venue) id(given string) model.PlayerID {
	for _, p := range v.file.Tournament().Divisions[0].Players {
		if strings.HasPrefix(p.Name, given) {
			return p.ID
		}
	}
	v.Fatalf("nobody is called %s", given)
	return 0
}

func (v *venue) own(given string) string {
	return "/p/" + string(v.file.Hall().Secrets(v.file.Tournament())[v.id(given)])
}
func (v *venue) desk() string { return pathOf(v.file.Hall().Helpers()[0]) }

func (v *venue) inbox() slips.Inbox { return slips.InboxOf(v.file.State()) }

// take saves slips as the director.
func (v *venue) take(all ...hall.Slip) []slips.Answer {
	batch := slips.Batch{Slips: all}
	v.save(batch.Take())
	return batch.Answers
}

func scored(game model.Fixture, first, second int) hall.Slip {
	return hall.Slip{ID: hall.NewSlipID(), Game: game, Entry: hall.Entry{Outcome: model.Played, Scores: [2]int{first, second}}}
}

// schedule adds rounds, and makes them all one fixed schedule.
func (v *venue) schedule(rounds int) {
	modeltest.Must(v, v.file.Update("Schedule", func(event *model.Tournament) (err error) {
		d := event.Divisions[0]
		for err == nil && len(d.Rounds) < rounds {
			err = pairNeighbours(event)
		}
		for i := range d.Rounds {
			d.Rounds[i].Block = model.Block{First: 1, Length: rounds, Scheduled: true}
		}
		return err
	}))
}

// game reads a player's game from the disk.
func (v *venue) game(round int, given string) string {
	t, err := store.Read(v.file.Path())
	modeltest.Must(v, err)
	d := t.Divisions[0]
	return d.Round(round).GameOf(v.id(given)).Describe(d.NameOf)
}

func (v *venue) lastStep() store.Step {
	steps, err := v.file.History()
	modeltest.Must(v, err)
	last := steps[0]
	for _, step := range steps {
		if step.ID > last.ID {
			last = step
		}
	}
	return last
}

type reply struct {
	*http.Response
	body string
}

var (
	stayPut = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	tags    = regexp.MustCompile(`<[^>]*>`)
)

// text is what the page says, without its markup.
func (r reply) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(r.body, " "))), " ")
}

// ask takes headers as name, value, name, value.
func (v *venue) ask(method, path, form string, headers ...string) reply {
	v.Helper()
	request, err := http.NewRequest(method, v.server.Status().Address+path, strings.NewReader(form))
	modeltest.Must(v, err)
	request.Close = true
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := stayPut.Do(request)
	modeltest.Must(v, err)
	body, err := io.ReadAll(response.Body)
	modeltest.Must(v, err)
	modeltest.Must(v, response.Body.Close())
	return reply{response, string(body)}
}

func (v *venue) get(path string) reply { return v.ask(http.MethodGet, path, "") }

func (v *venue) send(given string, round, mine, theirs int) reply {
	return v.ask(http.MethodPost, v.own(given)+"/result", fmt.Sprintf("round=%d&mine=%d&theirs=%d", round, mine, theirs))
}

// atDesk sends a second desk's form, as a page without scripts does.
func (v *venue) atDesk(form string) reply { return v.ask(http.MethodPost, v.desk(), form) }

func (v *venue) want(r reply, status int, texts ...string) {
	v.Helper()
	if r.StatusCode != status {
		v.Fatalf("%s gave %d, not %d: %s", r.Request.URL.Path, r.StatusCode, status, r.text())
	}
	for _, text := range texts {
		if !strings.Contains(r.text(), text) {
			v.Fatalf("%s lacks %q: %s", r.Request.URL.Path, text, r.text())
		}
	}
}

func expect[T comparable](tb testing.TB, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("got %v, want %v", got, want)
	}
}

func eventually(tb testing.TB, what func() string, done func() bool) {
	tb.Helper()
	for began := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 2*time.Minute {
			tb.Fatalf("waited in vain: %s", what())
		}
	}
}
