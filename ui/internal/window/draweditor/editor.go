package draweditor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// The columns that can be clicked.
const (
	keepColumn   = 0
	firstColumn  = 2
	secondColumn = 4
)

// editor is the dialog in which the director checks a draw and changes it.
type editor struct {
	*Dialogs
	draft draw.Draft
	// advice is shown until the draft is first paired again.
	advice     string
	dialog     *kit.Dialog
	grid       *kit.Grid
	title      *kit.Text
	hint, why  *kit.Text
	back, next *kit.Button
	groups     *kit.Button
	gibson     *kit.Button
	warnings   *kit.NoteList
	lines      []parts.GameLine
	// picked is the first of two players being swapped.
	picked *model.Player
}

func (s *Dialogs) edit(w draw.Draft, advice string) {
	e := &editor{Dialogs: s, draft: w, advice: advice}
	e.grid, e.warnings = kit.NewGrid(), kit.NewNoteList(72)
	e.title = kit.NewText("", kit.Style{Size: 15, Bold: true, Fit: kit.Shorten})
	e.hint = kit.NewText("", kit.Style{Size: 13, Fit: kit.Shorten})
	e.why = kit.NewText("", kit.Style{Size: 13, Fit: kit.Wrap})
	e.back = kit.NewButton("", theme.NavigateBackIcon(), func() { e.turn(-1) })
	e.next = kit.NewButton("", theme.NavigateNextIcon(), func() { e.turn(1) })
	e.groups = kit.NewButton("Groups…", nil, e.editGroups)
	e.gibson = kit.NewButton("Use the Gibson rule", nil, func() { e.pairTheRest(e.draft.GibsonMethod()).Finally(e.dialog.Report) })
	e.grid.OnTap, e.grid.OnRune, e.grid.OnSelect = e.tapped, e.typed, func(int) { e.showWhy() }

	title, accept := "Change pairings", "Save"
	if w.IsNew() {
		title, accept = "Check the pairings", "Accept"
	}
	e.dialog = kit.Show(s.Window(), kit.Spec{
		Title: title + " · " + parts.DivisionTitle(w.Saved), Width: 1120, Height: 720, Focus: e.grid,
		Content: kit.Down(kit.Across(e.back, e.next, kit.Grow(e.title)), e.hint,
			kit.Across(kit.Grow(e.warnings.Scroll), e.gibson), kit.Grow(e.grid), kit.AtLeast(0, 36, e.why)),
		Tools: []fyne.CanvasObject{
			kit.NewButton("By hand…", nil, e.byHand),
			kit.NewButton("Pair the rest again", nil, func() { e.pairTheRest(nil).Finally(e.dialog.Report) }),
			kit.NewButton("Other method…", nil, e.otherMethod), e.groups,
		},
		Actions: []kit.Action{{Label: accept, Start: e.accept}, {Label: accept + " and print", Start: func() *kit.Work {
			return e.accept().Then(func() { s.PrintRound(e.draft.First) })
		}}},
	})
	e.refresh()
	e.grid.Select(slices.IndexFunc(e.lines, func(l parts.GameLine) bool { return l.Heading == "" }))
}

func (e *editor) accept() *kit.Work {
	return e.Save(e.draft.Accept()).Then(func() {
		e.dialog.Close()
		e.ShowRound(e.draft.Saved.ID, e.draft.First)
	})
}

func (e *editor) turn(by int) {
	e.draft.Round += by
	e.show(e.draft)
}

// redraft works out a change off the window's thread, and shows it.
func (e *editor) redraft(change func() (draw.Draft, error)) *kit.Work {
	if e.picked != nil {
		e.show(e.draft)
	}
	return e.computeDraft(change, func(w draw.Draft) {
		e.advice = ""
		e.show(w)
	})
}

func (e *editor) show(w draw.Draft) {
	e.draft, e.picked = w, nil
	e.refresh()
	e.dialog.Report(nil)
}

func (e *editor) refresh() {
	w := e.draft
	d, r := w.Division, w.Division.Round(w.Round)
	e.title.Set(words.Dotted("Round "+pairing.OutOf(d, w.Round),
		d.Event().When(w.Round), pairing.Describe(r.Method)))
	for button, enabled := range map[*kit.Button]bool{e.back: w.Round > w.First, e.next: w.Round < w.Last()} {
		kit.SetVisible(button, w.Last() > w.First)
		kit.SetEnabled(button, enabled)
	}
	kit.SetVisible(e.groups, len(r.Groups) > 0)
	e.hint.SetToned("Click two names to swap them. Ticked games stay when the rest are paired again.", kit.Muted)
	if e.picked != nil {
		e.hint.SetToned("Now click the player to swap with "+e.picked.Name+".", kit.Accent)
	}

	flags := pairing.Flags(d, w.Round)
	notes := w.Notes()
	kit.SetVisible(e.gibson, slices.ContainsFunc(notes, func(n draw.Note) bool {
		_, clinched := n.(draw.Clinched)
		return clinched
	}))
	e.warnings.Set(e.noteTexts(notes, flags))
	byGame := parts.FlagsByGame(flags)
	for id, difference := range w.Differences() {
		byGame[id] = append(byGame[id], difference)
	}
	e.lines = parts.ListGames(d, w.Round)
	first, second := parts.SeatColumns(e.lines)
	var record kit.Column
	if after := e.draft.RecordsAfter(); after > 0 {
		record = kit.Column{Title: "So far", Grow: true}
		if after < w.First-1 {
			record.Title = fmt.Sprint("After round ", after)
		}
	}
	e.grid.Set([]kit.Column{{Title: "Keep"}, kit.NumberColumn("Table"), first,
		record, second, record, {Title: "Notes", Grow: true}}, e.rows(byGame))
	e.showWhy()
}

func (e *editor) showWhy() { e.why.Set(parts.Why(parts.Selected(e.grid, e.lines).Game)) }

// typed does from the keyboard what a click does: 1 and 2 pick a row's players, and Space ticks it.
func (e *editor) typed(r rune) {
	if column, ok := map[rune]int{' ': keepColumn, '1': firstColumn, '2': secondColumn}[r]; ok && e.grid.Selected() >= 0 {
		e.tapped(e.grid.Selected(), column)
	}
}

func (e *editor) tapped(row, column int) {
	line := e.lines[row]
	switch {
	case line.Heading != "":
	case column == keepColumn && line.Game != nil:
		e.show(e.draft.Keeping(line.Game, !e.draft.Keeps(line.Game)))
	case column == firstColumn, column == secondColumn && line.Players[1] == nil:
		e.pick(line.Players[0])
	case column == secondColumn:
		e.pick(line.Players[1])
	}
}

func (e *editor) pick(p *model.Player) {
	switch {
	case e.picked == nil:
		e.picked = p
		e.refresh()
	case e.picked.ID == p.ID:
		e.show(e.draft)
	default:
		w, first := e.draft, e.picked.ID
		e.redraft(func() (draw.Draft, error) { return w.Exchange(first, p.ID) }).Finally(e.dialog.Report)
	}
}

func (e *editor) rows(flags map[model.GameID][]string) []kit.Row {
	records := map[model.PlayerID]string{}
	if before := e.draft.RecordsAfter(); before > 0 {
		for _, s := range standing.Of(e.draft.Division, before) {
			records[s.Player.ID] = fmt.Sprintf("%s–%s, %s", s.Wins, s.Losses, words.Signed(s.Spread))
		}
	}
	rows := make([]kit.Row, len(e.lines))
	for i, line := range e.lines {
		rows[i].Heading = line.Heading
		if line.Heading != "" {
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

func (e *editor) noteTexts(drafted []draw.Note, flags []pairing.Flag) []string {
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
