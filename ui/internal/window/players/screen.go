// Package players is the Players screen: the roster, check-in, imports, and what can be done to one player.
package players

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Links are what the screen needs from other screens and dialogs.
type Links struct {
	// FolderOf returns the club's folder that an event's file is in.
	FolderOf func(path string) *clubfolder.Folder
	// PairAgain proposes new pairings for a round.
	PairAgain      func(d *model.Division, round int)
	ShowCard, Rule func(*model.Division, *model.Player)
	// AskRemedy asks what the opponent of a player who is leaving gets in round n, and saves that with exit.
	AskRemedy func(d *model.Division, n int, p *model.Player, exit *director.Change, then func())
	// DrawAfresh proposes a new draw of the fixed schedule that starts at round first.
	DrawAfresh    func(d *model.Division, first int)
	ImportResults func(path string)
	// Serve takes a fee from someone who is checking in, and ShowPayments lists what they have paid.
	Serve, ShowPayments func(model.Identity)
	// Register returns the club's people, or nil.
	Register func() *ratinglist.List
}

// Screen is the roster of a division, and the check-in desk.
type Screen struct {
	host.ScreenBase
	Links
	// acceptArrival, if set, pairs a latecomer in the game that has been offered.
	acceptArrival func()
	adder         *playerAdder
	grid          *kit.Grid
	summary       *kit.Text
	checkIn       *kit.Check
	allIn         *kit.Button
	byName        *kit.Check
	actions       *parts.RowActions
	// listed are the players of the grid's rows, all of this division.
	listed   []*model.Player
	columns  []column
	order    order
	many     *kit.Button
	division model.DivisionID
	ratings  *ratinglist.List
}

// New returns the screen.
func New(h host.Host, links Links) *Screen {
	s := &Screen{Links: links, grid: kit.NewGrid(), summary: parts.NewTitle()}
	s.adder = newPlayerAdder(s)
	s.ScreenBase = host.ScreenBase{Host: h, Tab: host.PlayersTab, Sheet: paper.RosterSheet, Keyboard: s.adder.name}
	s.checkIn = kit.NewCheck("Check-in", false, func(bool) { s.ToggleCheckIn() })
	s.byName = kit.NewCheck("A to Z", false, func(on bool) {
		s.order = order{}
		if on {
			s.order.title = nameTitle
		}
		s.Refresh(s.Division())
	})
	s.many = kit.NewButton("Edit many…", nil, s.EditMany)
	s.grid.OnHeader = func(column int) {
		s.order = s.order.after(s.columns[column].Title)
		s.Refresh(s.Division())
	}
	s.allIn = kit.NewButton("All are here", nil, func() { host.Do(s, director.CheckEveryoneIn(s.Division())) })
	s.grid.Empty = "No players yet. Type a name above, paste a list, or import a spreadsheet."
	s.grid.OnOpen = func(row int) { s.Edit(s.Division(), s.listed[row]) }
	s.grid.OnTap = func(row, column int) {
		switch s.columns[column].Title {
		case hereTitle:
			s.toggleArrived(s.Division(), s.listed[row])
		case paidTitle:
			s.togglePaid(s.Division(), s.listed[row])
		}
	}
	s.grid.OnRune = s.typed
	const hint = "Select a player to edit, withdraw or move them. Click a column's title to sort by it."
	s.actions = parts.NewRowActions(h, s.grid, hint, s.offers)
	s.Root = kit.Down(
		kit.Across(kit.Grow(s.summary), s.byName, s.checkIn, s.allIn,
			kit.NewButton("Paste a list…", theme.ContentPasteIcon(), s.Paste),
			kit.NewButton("Import…", theme.FolderOpenIcon(), s.ImportRoster),
			kit.NewButton("Split…", nil, s.Split)),
		s.adder.root, kit.Grow(s.grid), kit.Across(kit.Grow(s.actions.Root), s.many))
	return s
}

func (s *Screen) selected() *model.Player { return parts.Selected(s.grid, s.listed) }

// typed checks a player in on Space, and otherwise moves to the next name with that initial.
func (s *Screen) typed(r rune) {
	if r == ' ' {
		if p := s.selected(); p != nil && s.Division().CheckIn {
			s.toggleArrived(s.Division(), p)
		}
		return
	}
	for step := 1; step <= len(s.listed); step++ {
		row := (s.grid.Selected() + step) % len(s.listed)
		if strings.HasPrefix(model.NameKey(s.listed[row].Name), model.NameKey(string(r))) {
			s.grid.Select(row)
			return
		}
	}
}

// Refresh is part of host.Screen.
func (s *Screen) Refresh(d *model.Division) {
	var selected model.PlayerID
	if s.division != d.ID {
		s.division = d.ID
		s.grid.Rewind()
	} else if p := s.selected(); p != nil {
		selected = p.ID
	}
	players := make([]*model.Player, len(d.Players))
	present, paid, accounts := 0, 0, booking.ByID(d.Event())
	for i := range d.Players {
		players[i] = &d.Players[i]
		if players[i].CheckedIn && !players[i].StandBy {
			present++
		}
		if isPaid(accounts, players[i]) {
			paid++
		}
	}
	slices.SortFunc(players, func(a, b *model.Player) int { return a.Number - b.Number })
	s.columns = rosterColumns(d, players, accounts)
	s.order.sort(players, s.columns)
	s.byName.ShowChecked(s.order == order{title: nameTitle})
	s.listed = players
	s.grid.Set(tabulate(players, s.columns))
	if row := slices.Index(players, d.Player(selected)); row != s.grid.Selected() {
		s.grid.Select(row)
	}
	summary := words.Count(len(d.Seeded()), "player")
	prompt := "Type a name and press Enter"
	if d.CheckIn {
		summary = fmt.Sprintf("%d of %d here", present, len(d.Seeded()))
		prompt = "Type part of a name to check a player in, or a new name to add one"
	}
	if paid > 0 {
		summary += fmt.Sprintf(", %d paid", paid)
	}
	s.adder.refresh(d, prompt)
	kit.SetVisible(s.many, len(players) > 1)
	s.summary.Set(summary)
	s.checkIn.ShowChecked(d.CheckIn)
	kit.SetVisible(s.allIn, d.CheckIn)
	s.actions.Update()
}
