package director

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/director/internal/change"
)

// SetStreamedTable says which table the camera is at.
func SetStreamedTable(table int) Change {
	if err := model.CheckTable(table); err != nil {
		return change.Refused(err)
	}
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		h.StreamedTable = table
		return nil
	})
}

// Streamable lists the open games of each division's round being played, and of any after it that is posted. If a
// schedule's round has begun, the next is listed too.
func Streamable(t *model.Tournament) (games []model.Fixture) {
	for _, d := range t.Divisions {
		if d.DropsIn() {
			continue
		}
		last := max(d.PostedRound(), min(d.CurrentRound(), d.LatestResults())+1)
		for n, g := range d.Games() {
			if n <= last && g.Outcome == model.Pending {
				games = append(games, d.Fixture(n, g))
			}
		}
	}
	return games
}

// Move is a change of tables.
type Move struct {
	Change
	// Games are the one chosen, and any that makes room for it. Effect says where they go.
	Games  []model.Fixture
	Effect string
}

// MoveToTable plans a move, which also makes the table the streamed one. slipsOut says whether slips with the old numbers may be about.
func MoveToTable(seen *model.Tournament, game model.Fixture, table int, slipsOut bool) (Move, error) {
	after := seen.Clone()
	if err := after.MoveToTable(game, table); err != nil {
		return Move{}, err
	}
	displaced, _ := seen.Displaced(game, table)
	move := Move{Games: slices.DeleteFunc([]model.Fixture{game, displaced}, func(f model.Fixture) bool { return f == model.Fixture{} })}
	for _, f := range move.Games {
		d := seen.Division(f.Division)
		where := words.When(f.Division != game.Division, fmt.Sprintf(" (%s, round %d)", words.Division(d.Name), f.Round))
		move.Effect = words.Join(" ", move.Effect, fmt.Sprintf("%s and %s%s go from table %d to table %d.",
			d.NameOf(f.Players[0].ID), d.NameOf(f.Players[1].ID), where, tableOf(seen, f), tableOf(after, f)))
	}
	label := change.LabelIn(seen.Division(game.Division), fmt.Sprintf("Move a game of round %d to table %d", game.Round, table))
	move.Change = change.ToAll(func(w *store.Writer) error {
		before := w.Tournament()
		if _, _, err := game.In(before); err != nil {
			return err
		}
		if now, _ := before.Displaced(game, table); now != displaced {
			return change.Stale("table %d has been given another game", table)
		}
		if err := w.Edit(func(t *model.Tournament) error { return t.MoveToTable(game, table) }); err != nil {
			return err
		}
		for _, f := range move.Games {
			w.Hall().Moves.Note(f, tableOf(before, f), tableOf(w.Tournament(), f), slipsOut)
		}
		w.Hall().StreamedTable = table
		return w.EndStep(store.Desk, label)
	})
	return move, nil
}

// tableOf is for a game that is known to be in the tournament.
func tableOf(t *model.Tournament, game model.Fixture) int {
	_, g, _ := game.In(t)
	return g.Table
}
