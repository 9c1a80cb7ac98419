package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

// playersScreen is the roster of a division, and the check-in desk.
type playersScreen struct {
	shell   *shell
	root    fyne.CanvasObject
	adder   *playerAdder
	grid    *kit.Grid
	summary *kit.Text
	checkIn *kit.Check
	allIn   *kit.Button
	byName  *kit.Check
	actions *actionBar
	// listed are the players of the grid's rows, all of this division.
	listed   []model.PlayerID
	division model.DivisionID
}

func newPlayersScreen(s *shell) *playersScreen {
	v := &playersScreen{
		shell: s, adder: newPlayerAdder(s), grid: kit.NewGrid(), actions: newActionBar(s.win),
		summary: kit.NewText("", kit.Style{Size: 19, Bold: true, Fit: kit.Shorten}),
	}
	v.checkIn = kit.NewCheck("Check-in", false, func(bool) { s.toggleCheckIn() })
	v.byName = kit.NewCheck("A to Z", false, func(bool) { s.frame.refresh() })
	v.allIn = kit.NewButton("All are here", nil, s.checkInAll)
	v.grid.Empty = "No players yet. Type a name above, paste a list, or import a spreadsheet."
	v.grid.OnOpen = func(row int) { s.editPlayer(s.division(), v.playerAt(row)) }
	v.grid.OnSelect = func(int) { v.showActions() }
	v.grid.OnTap = func(row, column int) {
		if column == 0 {
			v.toggleArrived(row)
		}
	}
	v.grid.OnRune = v.typed
	v.grid.Menu = func(int) []*fyne.MenuItem { return menuItems(v.offers()) }
	v.root = kit.Down(
		kit.Across(kit.Grow(v.summary), v.byName, v.checkIn, v.allIn,
			kit.NewButton("Paste a list…", theme.ContentPasteIcon(), s.pastePlayers),
			kit.NewButton("Import…", theme.FolderOpenIcon(), s.importRoster),
			kit.NewButton("Split…", nil, s.splitDivision)),
		v.adder.root, kit.Grow(v.grid), v.actions.root)
	return v
}

func (v *playersScreen) view() fyne.CanvasObject  { return v.root }
func (v *playersScreen) keyboard() fyne.Focusable { return v.adder.name }
func (v *playersScreen) printJob() reports.Job    { return sheetJob(reports.RosterSheet, 0) }

func (v *playersScreen) playerAt(row int) *model.Player {
	if row < 0 || row >= len(v.listed) {
		return nil
	}
	return v.shell.division().Player(v.listed[row])
}

func (v *playersScreen) selected() *model.Player { return v.playerAt(v.grid.Selected()) }

// typed checks a player in on Space, and otherwise moves to the next name with that initial.
func (v *playersScreen) typed(r rune) {
	if r == ' ' {
		v.toggleArrived(v.grid.Selected())
		return
	}
	players := v.shell.division().PlayersByID()
	for step := 1; step <= len(v.listed); step++ {
		row := (v.grid.Selected() + step) % len(v.listed)
		if strings.HasPrefix(model.NameKey(players[v.listed[row]].Name), model.NameKey(string(r))) {
			v.grid.Select(row)
			return
		}
	}
}

func (v *playersScreen) toggleArrived(row int) {
	if p := v.playerAt(row); p != nil && v.shell.division().CheckIn {
		v.shell.toggleArrived(v.shell.division(), p)
	}
}

func (v *playersScreen) offers() []offer {
	if p := v.selected(); p != nil {
		return v.shell.offersForPlayer(v.shell.division(), p)
	}
	return nil
}

func (v *playersScreen) showActions() {
	v.actions.set(v.offers(), "Select a player to edit, withdraw or move them.")
}

func (v *playersScreen) refresh(d *model.Division) {
	var selected model.PlayerID
	if v.division != d.ID {
		v.division = d.ID
		v.grid.Rewind()
	} else if p := v.selected(); p != nil {
		selected = p.ID
	}
	players := make([]*model.Player, len(d.Players))
	present := 0
	for i := range d.Players {
		players[i] = &d.Players[i]
		if players[i].CheckedIn && !players[i].StandBy {
			present++
		}
	}
	slices.SortFunc(players, func(a, b *model.Player) int {
		if v.byName.Checked {
			return cmp.Compare(model.NameKey(a.Name), model.NameKey(b.Name))
		}
		return a.Number - b.Number
	})
	v.listed = v.listed[:0]
	for _, p := range players {
		v.listed = append(v.listed, p.ID)
	}
	v.grid.Set(rosterRows(d, players))
	if row := v.rowOf(selected); row != v.grid.Selected() {
		v.grid.Select(row)
	}
	summary := count(len(d.Seeded()), "player")
	prompt := "Type a name and press Enter"
	if d.CheckIn {
		summary = fmt.Sprintf("%d of %d here", present, len(d.Seeded()))
		prompt = "Type part of a name to check a player in, or a new name to add one"
	}
	v.adder.name.SetPlaceHolder(prompt)
	v.summary.Set(summary)
	v.checkIn.Reflect(d.CheckIn)
	kit.SetVisible(v.allIn, d.CheckIn)
	v.showActions()
}

type rosterColumn struct {
	kit.Column
	// always is false for a column shown only when some player has a value in it.
	always bool
	text   func(*model.Player) string
}

func rosterRows(d *model.Division, players []*model.Player) ([]kit.Column, []kit.Row) {
	all := []rosterColumn{
		{numberColumn("No."), true, func(p *model.Player) string { return strconv.Itoa(p.Number) }},
		{kit.Column{Title: "Name", Grow: true}, true, func(p *model.Player) string { return p.Name }},
		{numberColumn("Rating"), true, func(p *model.Player) string { return blankIfZero(p.Rating) }},
		{numberColumn("WESPA"), false, func(p *model.Player) string { return blankIfZero(p.WESPARating) }},
		{kit.Column{Title: "Class"}, false, func(p *model.Player) string { return p.Class }},
		{kit.Column{Title: "Team", Grow: true}, false, func(p *model.Player) string { return p.Team }},
		{kit.Column{Title: "Club or school", Grow: true}, false, func(p *model.Player) string { return p.Club }},
		{kit.Column{Title: "Country"}, false, func(p *model.Player) string { return p.Country }},
		{kit.Column{Title: "Notes", Grow: true}, true, func(p *model.Player) string { return playerNotes(d, p) }},
	}
	var columns []kit.Column
	rows := make([]kit.Row, len(players))
	if d.CheckIn {
		columns = append(columns, kit.Column{Title: "Here"})
		for i, p := range players {
			rows[i].Cells = append(rows[i].Cells, tickCell(p.CheckedIn))
		}
	}
	for _, c := range all {
		if !c.always && !slices.ContainsFunc(players, func(p *model.Player) bool { return c.text(p) != "" }) {
			continue
		}
		columns = append(columns, c.Column)
		for i, p := range players {
			cell := kit.Cell{Text: c.text(p)}
			if p.Withdrawn {
				cell.Tone = kit.Muted
			}
			rows[i].Cells = append(rows[i].Cells, cell)
		}
	}
	return columns, rows
}

func tickCell(ticked bool) kit.Cell {
	if ticked {
		return kit.Cell{Icon: theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())}
	}
	return kit.Cell{Icon: theme.CheckButtonIcon()}
}

func playerNotes(d *model.Division, p *model.Player) string {
	var notes []string
	note := func(when bool, text string) {
		if when {
			notes = append(notes, text)
		}
	}
	note(p.Withdrawn, "withdrawn")
	note(p.StandBy, "stand-by")
	note(d.CheckIn && !p.CheckedIn && !p.StandBy && !p.Withdrawn, "not checked in")
	note(len(p.RoundsOff) > 0, "misses round "+commaList(p.RoundsOff))
	note(p.FixedTable != 0, fmt.Sprintf("stays at table %d", p.FixedTable))
	for _, a := range d.Adjustments {
		note(a.Player == p.ID, fmt.Sprintf("%+d spread: %s", a.Spread, a.Reason))
	}
	return strings.Join(notes, " · ")
}

func (v *playersScreen) rowOf(id model.PlayerID) int { return slices.Index(v.listed, id) }
