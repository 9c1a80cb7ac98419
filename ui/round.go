package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

// roundScreen shows a round's games under the entry line.
type roundScreen struct {
	*roundStepper
	root        fyne.CanvasObject
	entry       *entryLine
	method, why *kit.Text
	missingOnly *kit.Check
	change      *kit.Button
	print       *kit.Button
	grid        *kit.Grid
	actions     *actionBar
	// listed has the game of each row, or nothing for a heading or an unpaired player.
	listed []gameRef
}

func newRoundScreen(s *shell) *roundScreen {
	v := &roundScreen{
		roundStepper: newRoundStepper(s, "Round", (*model.Division).CurrentRound),
		entry:        newEntryLine(s), grid: kit.NewGrid(), actions: newActionBar(s.win),
		method: kit.NewText("", kit.Style{Size: 15, Tone: kit.Muted, Fit: kit.Shorten}),
		why:    kit.NewText("", kit.Style{Size: 13, Fit: kit.Wrap}),
		change: kit.NewButton("Change pairings…", nil, s.changePairings),
		print:  kit.NewButton("Print round", theme.DocumentPrintIcon(), s.printRound),
	}
	v.missingOnly = kit.NewCheck("Missing only", false, func(bool) { s.frame.show(roundTab) })
	v.grid.OnSelect = func(int) { v.showSelected() }
	v.grid.OnOpen = v.open
	v.grid.OnRune = s.strayRune
	v.grid.Menu = func(int) []*fyne.MenuItem { return menuItems(v.offers()) }
	v.root = kit.Down(kit.Across(v.controls, kit.Grow(v.method), v.missingOnly, v.change, v.print),
		v.entry, kit.Grow(v.grid), v.why, v.actions.root)
	return v
}

func (v *roundScreen) view() fyne.CanvasObject  { return v.root }
func (v *roundScreen) keyboard() fyne.Focusable { return v.entry }
func (v *roundScreen) printJob() reports.Job    { return sheetJob(reports.PairingsSheet, v.pinned) }

func (v *roundScreen) refresh(d *model.Division) {
	selected, _ := v.selected()
	n := v.showRound(d)
	v.method.Set("")
	v.grid.Empty = "Nothing is paired yet. The next step is the button at the top right."
	if r := d.Round(n); r != nil {
		v.method.Set(describeMethod(r.Method))
		v.grid.Empty = "Every result of this round is in."
	}
	kit.SetEnabled(v.change, n > 0)
	kit.SetEnabled(v.print, n > 0)

	lines := listGames(d, n)
	if v.missingOnly.Checked {
		lines = slices.DeleteFunc(lines, func(l gameLine) bool { return l.game == nil || l.game.Outcome != model.Pending })
	}
	flags := flagsByGame(pairing.Flags(d, n))
	rows := make([]kit.Row, len(lines))
	v.listed = make([]gameRef, len(lines))
	for i, line := range lines {
		v.listed[i] = gameRef{d, n, line.game}
		if rows[i].Heading = line.heading; line.heading == "" {
			rows[i].Cells = line.resultCells(flags)
		}
	}
	first, second := seatColumns(lines)
	v.grid.Set([]kit.Column{
		numberColumn("Table"), first, {Title: "Score", Align: fyne.TextAlignCenter}, second,
		numberColumn("Margin"), {Title: "Notes", Grow: true},
	}, rows)
	if now, ok := v.selected(); ok && (selected.game == nil || now.slip() != selected.slip()) {
		v.grid.Select(-1)
	}
	v.showSelected()
	v.entry.refresh()
}

func (v *roundScreen) selected() (gameRef, bool) {
	if row := v.grid.Selected(); row >= 0 && row < len(v.listed) && v.listed[row].game != nil {
		return v.listed[row], true
	}
	return gameRef{}, false
}

// gameInView is the game on the entry line, or else the one selected.
func (v *roundScreen) gameInView() (gameRef, bool) {
	if ref, ok := v.entry.game(); ok {
		return ref, true
	}
	return v.selected()
}

func (v *roundScreen) offers() []offer {
	if ref, ok := v.selected(); ok {
		return v.shell.offersForGame(ref)
	}
	return nil
}

func (v *roundScreen) showSelected() {
	why := ""
	if ref, ok := v.selected(); ok && ref.game.Reason != "" {
		why = "Why: " + ref.game.Reason
	}
	v.why.SetOrHide(why)
	v.actions.set(v.offers(), "Select a game to see why it was paired, or to record a forfeit or a no-show.")
}

func (v *roundScreen) open(int) {
	ref, ok := v.selected()
	switch {
	case ok && ref.game.Paired():
		v.entry.load(ref.slip())
	case ok:
		v.shell.editUnplayed(ref)
	}
}
