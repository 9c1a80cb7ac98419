package director

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/pairing"
)

// venue is a tournament that changes as a file's does: by a copy, checked, and kept only on success.
type venue struct {
	testing.TB
	event *model.Tournament
	// scored makes each result differ from every other.
	scored int
}

// newHall has a division of each size, with players A1, A2, … from the top seed down.
func newHall(t testing.TB, plan string, sizes ...int) *venue {
	t.Helper()
	e := NewEvent{Name: "Cup", Now: time.Date(2027, 3, 13, 9, 0, 0, 0, time.UTC)}
	for i, size := range sizes {
		for n := 1; n <= size; n++ {
			name := string(rune('A' + i))
			e.Entries = append(e.Entries, exchange.Entry{Division: name, Player: model.Player{Name: fmt.Sprint(name, n), Rating: 2000 - n}})
		}
	}
	h := &venue{TB: t}
	var err error
	e.Plan, err = pairing.ParsePlan(plan)
	h.must(err)
	h.event, err = e.Build()
	h.must(err)
	return h
}

func (h *venue) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *venue) div(name string) *model.Division { return h.event.DivisionNamed(name) }

func (h *venue) id(name string) model.PlayerID { return h.div(name[:1]).PlayerNamed(name).ID }

func (h *venue) try(c Change) error {
	next := h.event.Clone()
	if err := c.Edit(next); err != nil {
		return err
	}
	h.must(next.Validate())
	h.event = next
	return nil
}

func (h *venue) do(c Change) {
	h.Helper()
	h.must(h.try(c))
}

func (h *venue) edit(division string, edit func(*model.Division) error) {
	h.Helper()
	h.do(In(h.div(division), "Edit", edit))
}

func (h *venue) add(division string, p model.Player) {
	h.Helper()
	h.edit(division, func(d *model.Division) error {
		_, err := d.AddPlayers(p)
		return err
	})
}

func (h *venue) fixTable(name string, table int) {
	h.Helper()
	p := *h.div(name[:1]).PlayerNamed(name)
	p.FixedTable = table
	h.do(EditPlayer(h.div(name[:1]), p))
}

func (h *venue) draft(division string) Draft {
	h.Helper()
	w, err := DraftNext(h.div(division), nil)
	h.must(err)
	return w
}

func (h *venue) pair(divisions ...string) {
	h.Helper()
	for _, name := range divisions {
		h.do(h.draft(name).Accept())
	}
}

// enter gives results to a round's first open games, or with 0 to all. The higher seed wins.
func (h *venue) enter(division string, round, games int) {
	h.Helper()
	d := h.div(division)
	for _, g := range d.Round(round).Games {
		if g.Outcome != model.Pending {
			continue
		}
		h.scored++
		scores := [2]int{500 + h.scored%250, 300}
		if g.Seats[0].Player > g.Seats[1].Player {
			scores = [2]int{scores[1], scores[0]}
		}
		h.do(Scores(h.event, SlipOf(d, round, &g), scores))
		if games--; games == 0 {
			return
		}
	}
}

func (h *venue) play(division string, rounds int) {
	h.Helper()
	for range rounds {
		if StatusOf(h.div(division)).Open() == 0 {
			h.pair(division)
		}
		h.enter(division, h.div(division).CurrentRound(), 0)
	}
}

func (h *venue) slip(round, game int) Slip {
	return SlipOf(h.div("A"), round, &h.div("A").Round(round).Games[game])
}

func (h *venue) tables(division string, round int) string {
	var tables []int
	for _, g := range h.div(division).Round(round).Games {
		if g.Paired() {
			tables = append(tables, g.Table)
		}
	}
	return fmt.Sprint(tables)
}

func want[T comparable](h *venue, got, want T) {
	h.Helper()
	if got != want {
		h.Errorf("got %v, want %v", got, want)
	}
}

func (h *venue) wantIn(got any, part string) {
	h.Helper()
	if !strings.Contains(fmt.Sprint(got), part) {
		h.Errorf("%q is not in %q", part, fmt.Sprint(got))
	}
}
