package draweditor

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/kit"
)

func (e *editor) rows(flags map[model.GameID][]string) []kit.Row {
	records := map[model.PlayerID]string{}
	if before := e.recordsAfter(); before > 0 {
		for _, s := range standing.Of(e.draft.Division, before) {
			records[s.Player.ID] = fmt.Sprintf("%s–%s, %s", s.Wins, s.Losses, words.Signed(s.Spread))
		}
	}
	rows := make([]kit.Row, len(e.lines))
	for i, line := range e.lines {
		if rows[i].Heading = line.Heading; line.Heading != "" {
			continue
		}
		table, first, second := line.PairCells()
		cells := []kit.Cell{{}, table, first, {}, second, {}, line.NoteCell(flags)}
		for seat, p := range line.Players {
			if p != nil {
				column := [2]int{firstColumn, secondColumn}[seat]
				cells[column].Marked = e.picked != nil && e.picked.ID == p.ID
				cells[column+1] = kit.Cell{Text: records[p.ID], Tone: kit.Muted}
			}
		}
		if g := line.Game; g != nil && draw.HasResult(g) {
			cells[keepColumn] = kit.Cell{Text: string(g.Outcome), Tone: kit.Muted}
		} else if g != nil {
			cells[keepColumn] = kit.TickCell(e.draft.Keeps(g))
		}
		rows[i].Cells = cells
	}
	return rows
}

// recordsAfter returns the round up to which the players' records are shown: under lag, the one paired from.
func (e *editor) recordsAfter() int {
	w := e.draft
	if first, last := pairing.RoundsRead(w.Division, w.First); first <= last {
		return last
	}
	if r := w.Division.Round(w.First - 1); r != nil && r.Count(model.Pending) > 0 {
		return w.Division.CurrentRound() - 1
	}
	return w.First - 1
}

func (e *editor) wordNotes(drafted []draw.Note, flags []pairing.Flag) []string {
	var notes []string
	if e.advice != "" {
		notes = append(notes, e.advice)
	}
	for _, note := range drafted {
		text := note.String()
		if _, ok := note.(draw.NotPaired); ok {
			text += " Click two of them to seat them together, or have the rest paired again."
		}
		notes = append(notes, text)
	}
	if len(flags) > 0 && len(notes) == 0 {
		notes = append(notes, fmt.Sprintf("Flagged: %s. %s", words.Count(len(flags), "pairing"), flags[0].Text))
	}
	return notes
}
