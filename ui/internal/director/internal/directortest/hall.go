// Package directortest plays events for the tests of director and the packages below it.
package directortest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/director/internal/change"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/director/slips"
)

// Hall is a tournament that changes as a file's does: by a copy, checked, and kept only on success.
type Hall struct {
	testing.TB
	Event *model.Tournament
	// scored makes each result differ from every other.
	scored int
}

// New returns a Hall with a division of each size, with players A1, A2, … from the top seed down.
func New(t testing.TB, plan string, sizes ...int) *Hall {
	t.Helper()
	e := setup.NewEvent{Name: "Cup", Now: time.Date(2027, 3, 13, 9, 0, 0, 0, time.UTC)}
	for i, size := range sizes {
		for n := 1; n <= size; n++ {
			name := string(rune('A' + i))
			e.Entries = append(e.Entries, entrants.Entry{Division: name, Player: model.Player{Name: fmt.Sprint(name, n), Rating: 2000 - n}})
		}
	}
	h := &Hall{TB: t}
	var err error
	e.Plan, err = planning.Parse(plan)
	modeltest.Must(h, err)
	h.Event, err = e.Build()
	modeltest.Must(h, err)
	return h
}

// Div returns a division by name.
func (h *Hall) Div(name string) *model.Division { return h.Event.DivisionNamed(name) }

// ID returns the ID of a player such as "A3".
func (h *Hall) ID(name string) model.PlayerID { return h.Div(name[:1]).PlayerNamed(name).ID }

// Try makes a change, or returns why it was refused.
func (h *Hall) Try(c director.Change) error {
	next := h.Event.Clone()
	if err := c.Apply(next); err != nil {
		return err
	}
	modeltest.Must(h, next.Validate())
	h.Event = next
	return nil
}

// Do makes a change that must succeed.
func (h *Hall) Do(c director.Change) {
	h.Helper()
	modeltest.Must(h, h.Try(c))
}

// Edit makes an edit that has no named change.
func (h *Hall) Edit(division string, edit func(*model.Division) error) {
	h.Helper()
	h.Do(change.In(h.Div(division), "Edit", edit))
}

// Add enters a player.
func (h *Hall) Add(division string, p model.Player) {
	h.Helper()
	h.Do(director.AddPlayer(h.Event, h.Div(division).ID, p, 0))
}

// Draft drafts a division's next round.
func (h *Hall) Draft(division string) draw.Draft {
	h.Helper()
	w, err := draw.Next(h.Div(division), nil)
	modeltest.Must(h, err)
	return w
}

// Pair pairs the next round of each division.
func (h *Hall) Pair(divisions ...string) {
	h.Helper()
	for _, name := range divisions {
		h.Do(h.Draft(name).Accept())
	}
}

// Enter gives results to a round's first open games, or with 0 to all. The higher seed wins.
func (h *Hall) Enter(division string, round, games int) {
	h.Helper()
	d := h.Div(division)
	for _, g := range d.Round(round).Games {
		if g.Outcome != model.Pending {
			continue
		}
		h.scored++
		scores := [2]int{500 + h.scored%250, 300}
		if g.Seats[0].Player > g.Seats[1].Player {
			scores = [2]int{scores[1], scores[0]}
		}
		h.Score(d.Fixture(round, &g), scores)
		if games--; games == 0 {
			return
		}
	}
}

// Play pairs and enters so many rounds.
func (h *Hall) Play(division string, rounds int) {
	h.Helper()
	for range rounds {
		if director.StatusOf(h.Div(division)).Open() == 0 {
			h.Pair(division)
		}
		h.Enter(division, h.Div(division).CurrentRound(), 0)
	}
}

// Game names a game of division A by its position in the round.
func (h *Hall) Game(round, game int) model.Fixture {
	return h.Div("A").Fixture(round, &h.Div("A").Round(round).Games[game])
}

// Score enters or corrects a game's scores.
func (h *Hall) Score(game model.Fixture, scores [2]int) {
	h.Helper()
	r := slips.Check(h.Event, hall.Slip{Game: game, Entry: hall.Entry{Outcome: model.Played, Scores: scores}})
	next, err := h.Event.WithGame(game, r.Now)
	modeltest.Must(h, err)
	h.Event = next
}

// SwapScores gives each player of a game the other's score.
func (h *Hall) SwapScores(game model.Fixture) {
	h.Helper()
	_, g, err := game.In(h.Event)
	modeltest.Must(h, err)
	h.Score(game.Reversed(), hall.ResultOf(g).Scores)
}

// Tables lists the tables of a round's games.
func (h *Hall) Tables(division string, round int) string {
	var tables []int
	for _, g := range h.Div(division).Round(round).Games {
		if g.Paired() {
			tables = append(tables, g.Table)
		}
	}
	return fmt.Sprint(tables)
}

// WantIn fails the test unless got prints with part in it.
func (h *Hall) WantIn(got any, part string) {
	h.Helper()
	if !strings.Contains(fmt.Sprint(got), part) {
		h.Errorf("%q is not in %q", part, fmt.Sprint(got))
	}
}
