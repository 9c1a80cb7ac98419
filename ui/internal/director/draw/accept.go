package draw

import (
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
	"wallchart/ui/internal/director/slips"
)

// Accept saves the draft. It is refused, with change.ErrStale, only if what the draft
// depended on has changed: any other result entered meanwhile is kept. A table
// that another division has taken meanwhile gives way to a free one. A new round
// also waits for the slips in the inbox that keep an earlier one from being complete.
func (w Draft) Accept() director.Change {
	if w.Started != nil {
		return w.pairFree
	}
	label := fmt.Sprintf("Change pairings of round %d", w.Round)
	if w.IsNew() {
		label = "Pair " + words.Span("round", w.First, w.Last())
	}
	accept := change.In(w.Saved, label, func(d *model.Division) error {
		err := w.acceptInto(d)
		if errors.Is(err, change.ErrStale) {
			return fmt.Errorf("%w: start these pairings again", err)
		}
		return err
	})
	if !w.IsNew() {
		return accept
	}
	return change.Checked(accept, func(t *model.Tournament, h *hall.State) error {
		return slips.InboxOf(t, h).CheckComplete(t.Division(w.Saved.ID))
	})
}

func (w Draft) acceptInto(d *model.Division) error {
	if err := w.checkBasis(d); err != nil {
		return err
	}
	rounds, err := w.roundsWithVisitorsIn(d)
	if err != nil {
		return err
	}
	for n := len(rounds) + 1; n <= len(w.Saved.Rounds); n++ {
		if err := mergeRound(d, n, w.Saved.Round(n), &model.Round{}); err != nil {
			return err
		}
	}
	if len(rounds) < len(w.Saved.Rounds) {
		d.Rounds = d.Rounds[:len(rounds)]
	}
	for i := range rounds {
		n, saved := i+1, w.Saved.Round(i+1)
		switch {
		case saved == nil:
			d.Rounds = append(d.Rounds, rounds[i])
		case sameRound(saved, &rounds[i]):
			continue
		default:
			if err := mergeRound(d, n, saved, &rounds[i]); err != nil {
				return err
			}
		}
		if err := w.checkStandBys(d, n); err != nil {
			return err
		}
		w.leaveTakenTables(d, n)
	}
	return dismissIdleVisitors(d)
}

func sameRound(a, b *model.Round) bool {
	return a.Method == b.Method && a.Block == b.Block && slices.Equal(a.Games, b.Games) &&
		slices.EqualFunc(a.Groups, b.Groups, slices.Equal) &&
		slices.EqualFunc(a.Levels, b.Levels, model.Level.Equal) && slices.EqualFunc(a.Ties, b.Ties, model.TeamTie.Equal)
}

// mergeRound makes the draft's changes to round n, which are its differences from saved, and keeps
// whatever others have changed in that round since.
func mergeRound(d *model.Division, n int, saved, draft *model.Round) error {
	r := d.Round(n)
	if r == nil {
		return change.Stale("round %d was removed", n)
	}
	was, wanted, now := gamesByPair(saved), gamesByPair(draft), gamesByPair(r)
	merged := *draft
	merged.Games = nil
	for _, g := range draft.Games {
		switch before, latest := was[pairOf(&g)], now[pairOf(&g)]; {
		case before != nil && latest == nil:
			continue
		case before != nil && *before != *latest:
			edited := g
			g = *latest
			if edited.Table != before.Table {
				g.Table = edited.Table
			}
			g.ID = edited.ID
		}
		merged.Games = append(merged.Games, g)
	}
	for _, g := range r.Games {
		switch before := was[pairOf(&g)]; {
		case before == nil:
			merged.Add(g)
		case wanted[pairOf(&g)] == nil && !before.SameResult(&g):
			return change.Stale("%s got a result", d.Place(n, &g))
		}
	}
	*r = merged
	return checkSeats(d, n)
}

// checkSeats refuses a round in which two changes seat one player twice, and
// moves the later of two games at one table.
func checkSeats(d *model.Division, n int) error {
	seated, tables := map[model.PlayerID]bool{}, map[int]bool{}
	for i := range d.Round(n).Games {
		g := &d.Round(n).Games[i]
		for _, seat := range g.Seats {
			if seat.Player != 0 && (seated[seat.Player] || d.Player(seat.Player) == nil) {
				return change.Stale("the pairings of round %d were changed", n)
			}
			seated[seat.Player] = true
		}
		if tables[g.Table] && g.Outcome == model.Pending {
			g.Table = 0
		}
		tables[g.Table] = true
	}
	return nil
}

// leaveTakenTables moves the games whose tables another division has taken since the draft.
func (w Draft) leaveTakenTables(d *model.Division, n int) {
	then, now := w.Division.TablesInUseElsewhere(), d.TablesInUseElsewhere()
	posted, moved := gamesByPair(w.Saved.Round(n)), false
	for i := range d.Round(n).Games {
		g := &d.Round(n).Games[i]
		if was := posted[pairOf(g)]; g.Outcome == model.Pending && now[g.Table] && !then[g.Table] && (was == nil || was.Table != g.Table) {
			g.Table = 0
		}
		moved = moved || g.Paired() && g.Table == 0
	}
	if moved {
		d.Arrange(n)
	}
}
