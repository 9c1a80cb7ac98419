package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// The columns of the draw that answer to a click.
const (
	keepColumn   = 0
	firstColumn  = 2
	secondColumn = 4
)

// drawEditor shows a draw, and gives the director the last word on it.
type drawEditor struct {
	shell      *shell
	draw       *draw
	dialog     *kit.Dialog
	grid       *kit.Grid
	title      *kit.Text
	hint, why  *kit.Text
	back, next *kit.Button
	groups     *kit.Button
	warnings   *noteList
	lines      []gameLine
	// picked is the first of two players being swapped.
	picked *model.Player
}

func newDrawEditor(s *shell, d *model.Division) *drawEditor {
	return &drawEditor{shell: s, draw: newDraw(d)}
}

func (e *drawEditor) show() {
	s, w := e.shell, e.draw
	e.grid, e.warnings = kit.NewGrid(), newNoteList(72)
	e.title, e.hint = kit.NewText("", kit.Style{Size: 15, Bold: true}), kit.NewText("", kit.Style{Fit: kit.Shorten, Align: fyne.TextAlignTrailing})
	e.why = kit.NewText("", kit.Style{Size: 13, Fit: kit.Wrap})
	e.back = kit.NewButton("", theme.NavigateBackIcon(), func() { e.step(-1) })
	e.next = kit.NewButton("", theme.NavigateNextIcon(), func() { e.step(1) })
	e.groups = kit.NewButton("Groups…", nil, e.editGroups)
	e.grid.OnTap, e.grid.OnRune, e.grid.OnSelect = e.tapped, e.typed, func(int) { e.showWhy() }

	title, accept := "Change pairings", "Save"
	if w.isNew() {
		title, accept = "Check the pairings", "Accept"
	}
	e.dialog = kit.Show(s.win, kit.Spec{
		Title: title + " · " + divisionTitle(w.saved), Width: 1120, Height: 720, Focus: e.grid,
		Content: kit.Down(kit.Across(e.back, e.next, e.title, kit.Grow(e.hint)), e.warnings.Scroll, kit.Grow(e.grid), kit.AtLeast(0, 36, e.why)),
		Tools: []fyne.CanvasObject{
			kit.NewButton("By hand…", nil, e.byHand),
			kit.NewButton("Pair the rest again", nil, func() { e.apply(w.pairTheRest(nil)) }),
			kit.NewButton("Other method…", nil, e.otherMethod), e.groups,
		},
		Actions: []kit.Action{{Label: accept, Run: e.accept}, {Label: accept + " and print", Run: func() error {
			err := e.accept()
			if err == nil {
				s.printRound()
			}
			return err
		}}},
	})
	e.refresh()
	e.grid.Select(slices.IndexFunc(e.lines, func(l gameLine) bool { return l.heading == "" }))
}

func (e *drawEditor) accept() error {
	s, w := e.shell, e.draw
	label := fmt.Sprintf("Change pairings of round %d", w.round)
	if w.isNew() {
		label = "Pair " + span("round", w.first, w.last())
	}
	if err := s.updateIn(w.saved.ID, label, w.accept); err != nil {
		return err
	}
	e.dialog.Close()
	s.frame.notices.clear(correctionTopic(w.saved.ID))
	s.shown = w.saved.ID
	s.frame.round.pin(s.division(), w.first)
	s.frame.show(roundTab)
	return nil
}

func (e *drawEditor) step(by int) {
	e.draw.round += by
	e.apply(nil)
}

// apply shows the outcome of an edit.
func (e *drawEditor) apply(err error) {
	e.picked = nil
	e.refresh()
	e.dialog.Report(err)
}

func (e *drawEditor) refresh() {
	w := e.draw
	d, r := w.draft, w.draft.Round(w.round)
	e.title.Set(fmt.Sprintf("Round %d of %d · %s", w.round, d.TotalRounds(), describeMethod(r.Method)))
	for button, enabled := range map[*kit.Button]bool{e.back: w.round > w.first, e.next: w.round < w.last()} {
		kit.SetVisible(button, w.last() > w.first)
		kit.SetEnabled(button, enabled)
	}
	kit.SetVisible(e.groups, len(r.Groups) > 0)
	e.hint.SetToned("Click two names to swap them. Ticked games stay when the rest are paired again.", kit.Muted)
	if e.picked != nil {
		e.hint.SetToned("Now click the player to swap with "+e.picked.Name+".", kit.Accent)
	}

	flags := pairing.Flags(d, w.round)
	warnings := slices.Clone(w.warnings)
	if unpaired := len(d.Unpaired(w.round)); unpaired > 0 {
		warnings = append(warnings, fmt.Sprintf("Not paired: %s. Click two of them to seat them together, or have the rest paired again.", count(unpaired, "player")))
	}
	if away := notCheckedIn(d); len(away) > 0 && w.isNew() {
		warnings = append(warnings, "Left out, as not checked in: "+strings.Join(away, ", "))
	}
	if len(flags) > 0 && len(w.warnings) == 0 {
		warnings = append(warnings, fmt.Sprintf("Flagged: %s. %s", count(len(flags), "pairing"), flags[0].Text))
	}
	e.warnings.set(warnings)
	e.lines = listGames(d, w.round)
	first, second := seatColumns(e.lines)
	var record kit.Column
	if min(w.round, w.first) > 1 {
		record = kit.Column{Title: "So far", Grow: true}
	}
	e.grid.Set([]kit.Column{{Title: "Keep"}, numberColumn("Table"), first, record, second, record, {Title: "Notes", Grow: true}}, e.rows(w.withChanges(flagsByGame(flags))))
	e.showWhy()
}

func (e *drawEditor) rows(flags map[model.GameID][]string) []kit.Row {
	records := map[model.PlayerID]string{}
	if before := min(e.draw.round, e.draw.first) - 1; before > 0 {
		for _, s := range e.draw.draft.Standings(before) {
			records[s.Player.ID] = fmt.Sprintf("%s–%s, %s", s.Wins, s.Losses, signed(s.Spread))
		}
	}
	rows := make([]kit.Row, len(e.lines))
	for i, line := range e.lines {
		if rows[i].Heading = line.heading; line.heading != "" {
			continue
		}
		table, first, second := line.pairCells()
		cells := []kit.Cell{{}, table, first, {}, second, {}, line.noteCell(flags)}
		for seat, p := range line.players {
			if p != nil {
				column := [2]int{firstColumn, secondColumn}[seat]
				cells[column].Marked = e.picked != nil && e.picked.ID == p.ID
				cells[column+1] = kit.Cell{Text: records[p.ID], Tone: kit.Muted}
			}
		}
		if g := line.game; g != nil && hasResult(g) {
			cells[keepColumn] = kit.Cell{Text: string(g.Outcome), Tone: kit.Muted}
		} else if g != nil {
			cells[keepColumn] = tickCell(e.draw.keeps(g))
		}
		rows[i].Cells = cells
	}
	return rows
}

func (e *drawEditor) showWhy() {
	e.why.Set("")
	if row := e.grid.Selected(); row >= 0 && e.lines[row].game != nil && e.lines[row].game.Reason != "" {
		e.why.Set("Why: " + e.lines[row].game.Reason)
	}
}

// typed does from the keyboard what a click does: 1 and 2 pick a row's players, and Space ticks it.
func (e *drawEditor) typed(r rune) {
	if column, ok := map[rune]int{' ': keepColumn, '1': firstColumn, '2': secondColumn}[r]; ok && e.grid.Selected() >= 0 {
		e.tapped(e.grid.Selected(), column)
	}
}

func (e *drawEditor) tapped(row, column int) {
	line := e.lines[row]
	switch {
	case line.heading != "":
	case column == keepColumn && line.game != nil:
		e.draw.kept[pairKey(line.game)] = !e.draw.keeps(line.game)
		e.apply(nil)
	case column == firstColumn, column == secondColumn && line.players[1] == nil:
		e.pick(line.players[0])
	case column == secondColumn:
		e.pick(line.players[1])
	}
}

func (e *drawEditor) pick(p *model.Player) {
	switch {
	case e.picked == nil:
		e.picked = p
		e.refresh()
	case e.picked.ID == p.ID:
		e.apply(nil)
	default:
		e.changed(e.draw.exchange(e.picked.ID, p.ID))
	}
}

// changed follows a change by hand, after which the method's own warnings may no longer hold.
func (e *drawEditor) changed(err error) {
	if err == nil {
		e.draw.warnings = nil
	}
	e.apply(err)
}
