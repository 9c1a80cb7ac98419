// Package round is the Round screen: the entry line, a round's games, and what can be done to one game.
package round

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Links are what the screen needs from other screens and dialogs.
type Links struct {
	ChangePairings, PrintRound                 func()
	EditPlayer, WithdrawOrReturn, RuleOnPlayer func(*model.Division, *model.Player)
	RuleOnGame                                 func(d *model.Division, round int, g *model.Game)
	Moves                                      func() hall.Moves
	// StreamOffers are the actions on an open game of an event that is streamed.
	StreamOffers func(model.Fixture) []kit.Offer
	// AskToPairAgain follows a correction after which round n would be paired differently.
	AskToPairAgain func(id model.DivisionID, n int)
	// DrawAfresh proposes a new draw of the fixed schedule that starts at round first.
	DrawAfresh          func(d *model.Division, first int)
	Finish, NextEvening func()
	// Club returns the club as it was last read, or nil. ReadClub reads it again.
	Club     func() *club.Club
	ReadClub func(use func(*club.Club)) *kit.Work
}

var (
	scoreColumn = kit.Column{Title: "Score", Align: fyne.TextAlignCenter}
	notesColumn = kit.Column{Title: "Notes", Grow: true, Yields: true}
)

// Screen shows a round's games under the entry line, or a drop-in evening's games and people.
type Screen struct {
	host.ScreenBase
	Links
	*parts.Stepper
	entry       *entryLine
	method, why *kit.Text
	// matches has the score of each match in a final or the last levels of a knock-out.
	matches     *fyne.Container
	missingOnly *kit.Check
	change      *kit.Button
	print       *kit.Button
	lineUps     *kit.Button
	grid        *kit.Grid
	actions     *kit.ActionBar
	// One of the two bars heads the screen.
	roundBar, eveningBar fyne.CanvasObject
	eveningTitle         *kit.Text
	people               *peoplePanel
	finish               *kit.Button
	// carriesOn is set once the director has chosen to add to an evening of another day.
	carriesOn bool
	// started are the games of an evening that were last announced.
	started []model.Fixture
	// listed has the game of each row, or nothing for a heading or an unpaired player.
	listed  []gameRef
	cleared slips.Cleared
	// keptHand is the hand as last sent to the file, and keepingHand is set until that is saved.
	keptHand    desk.Hand
	keepingHand bool
	// closed is set once the tournament is closed. Work that ends later then shows nothing.
	closed bool
}

// New returns the screen, with some rounds in hand.
func New(h host.Host, hand desk.Hand, links Links) *Screen {
	s := &Screen{
		ScreenBase: host.ScreenBase{Host: h, Tab: host.RoundTab}, Links: links,
		keptHand: hand, cleared: slips.Cleared{}, grid: kit.NewGrid(), actions: kit.NewActionBar(h.Window()),
		method: kit.NewText("", kit.Style{Size: 15, Tone: kit.Muted, Fit: kit.Shorten}),
		why:    kit.NewText("", kit.Style{Size: 13, Fit: kit.Wrap}),
		change: kit.NewButton("Change pairings…", nil, links.ChangePairings),
		print:  kit.NewButton("Print round", theme.DocumentPrintIcon(), links.PrintRound),
	}
	s.entry, s.matches, s.lineUps = newEntryLine(s), kit.Down(), kit.NewButton("Line-ups…", nil, s.editLineUps)
	s.Stepper = parts.NewStepper(h, "Round", s.Hand().Round)
	s.missingOnly = kit.NewCheck("Missing only", false, func(bool) { s.Show() })
	s.grid.OnSelect = func(int) { s.showSelected() }
	s.grid.OnOpen = s.open
	s.grid.OnRune = func(r rune) {
		s.Window().Canvas().Focus(s.entry)
		s.entry.TypedRune(r)
	}
	s.grid.Menu = func(int) []*fyne.MenuItem { return kit.MenuItems(s.offersFor(s.selected())) }
	s.Keyboard = s.entry
	s.people, s.eveningTitle, s.finish = newPeoplePanel(s), parts.NewTitle(), kit.NewButton("Finish the evening", nil, links.Finish)
	s.roundBar = kit.Across(s.Controls, kit.Grow(s.method), s.missingOnly, s.lineUps, s.change, s.print)
	s.eveningBar = kit.Across(kit.Grow(s.eveningTitle), kit.Pad(0, 12, s.people.summary), kit.NewButton("Their own game…", nil, s.ArrangeGame), s.finish)
	s.people.root.Hide()
	s.eveningBar.Hide()
	s.Root = kit.Down(s.roundBar, s.eveningBar, s.entry, s.matches, kit.Grow(kit.Across(kit.Grow(s.grid), s.people.root)), s.why, s.actions.Root)
	return s
}

// PrintJob is part of host.Screen.
func (s *Screen) PrintJob() paper.Job { return parts.SheetJob(paper.PairingsSheet, s.Pinned) }

// Refresh is part of host.Screen.
func (s *Screen) Refresh(d *model.Division) {
	selected := s.selected()
	if evening := d.DropsIn(); evening != s.people.root.Visible() {
		kit.SetVisible(s.people.root, evening)
		kit.SetVisible(s.eveningBar, evening)
		kit.SetVisible(s.roundBar, !evening)
		s.Root.Refresh()
	}
	s.listed, s.Keyboard = nil, s.entry
	if d.DropsIn() {
		s.showMatches(d, 0)
		s.showEvening(d)
	} else {
		s.showRound(d)
	}
	if d.DropsIn() && len(d.Players) < 2 {
		s.Keyboard = s.people.name
	}
	if now := s.selected(); now.game != nil && (selected.game == nil || now.fixture() != selected.fixture()) {
		s.grid.Select(-1)
	}
	s.showSelected()
	s.entry.line.Refresh()
	s.entry.show()
	s.keepHand()
}

func (s *Screen) showRound(d *model.Division) {
	n := s.ShowRound(d)
	s.method.Set("")
	s.grid.Empty = "Nothing is paired yet. The next step is the button at the top right."
	if r := d.Round(n); r != nil {
		s.method.Set(words.Dotted(d.Event().When(n), pairing.Describe(r.Method)))
		s.grid.Empty = "Every result of this round is in."
	}
	if s.lineUps.Visible() != d.PlaysTeamMatches() {
		kit.SetVisible(s.lineUps, d.PlaysTeamMatches())
		s.Root.Refresh()
	}
	kit.SetEnabled(s.change, n > 0)
	kit.SetEnabled(s.print, n > 0)

	label := "Print round"
	if posted := s.RoundToPrint(d); posted != n {
		label = fmt.Sprint("Print round ", posted)
	}
	if s.print.Text != label {
		s.print.SetText(label)
		s.Root.Refresh()
	}

	s.showMatches(d, n)
	lines := parts.WithoutOnlookers(parts.ListGames(d, n))
	rows := s.list(s.listStragglers(d, n), d, n, lines, s.missingOnly.Checked)
	first, second := parts.SeatColumns(lines)
	s.grid.Set([]kit.Column{
		kit.NumberColumn("Table"), first, scoreColumn, second,
		kit.NumberColumn("Margin"), notesColumn,
	}, rows)
}

// showMatches heads the games with the score of their matches, if those are few.
func (s *Screen) showMatches(d *model.Division, n int) {
	const most = 2
	had := len(s.matches.Objects)
	s.matches.Objects = nil
	if matches := reports.Matches(d, n); len(matches) <= most {
		for _, m := range matches {
			s.matches.Objects = append(s.matches.Objects, kit.Pad(4, 4, kit.Tight(kit.Down(
				kit.NewText(kit.Sentence(m.Line), kit.Style{Size: 19, Bold: true, Tone: kit.Accent, Fit: kit.Shorten}),
				kit.NewText(words.Dotted(m.Title, strings.Join(m.Games, ", ")), kit.Style{Size: 15, Tone: kit.Muted, Fit: kit.Shorten})))))
		}
	}
	if kit.SetVisible(s.matches, len(s.matches.Objects) > 0); had+len(s.matches.Objects) > 0 {
		s.Root.Refresh()
	}
}

// selected returns the selected row's game, or a gameRef with none.
func (s *Screen) selected() gameRef { return parts.Selected(s.grid, s.listed) }

// gameInView is the game on the entry line, or else the one selected.
func (s *Screen) gameInView() gameRef {
	if ref, ok := s.entry.game(); ok {
		return ref
	}
	return s.selected()
}

func (s *Screen) showSelected() {
	s.why.SetOrHide(parts.Why(s.selected().game))
	hint := "Select a game to see why it was paired, or to record a forfeit, a no-show or a ruling."
	if s.Division().DropsIn() {
		hint = "Select a game to correct it, to note its bingos, or to cancel it."
	}
	s.actions.Set(s.offersFor(s.selected()), hint)
}

func (s *Screen) open(int) {
	if ref := s.selected(); ref.game != nil && ref.game.Paired() {
		s.entry.load(ref.fixture())
	} else if ref.game != nil {
		s.editUnplayed(ref)
	}
}

// EnterResults shows the round in hand.
func (s *Screen) EnterResults() {
	s.Pinned = 0
	s.Show()
}

// ShowPaired shows a round whose pairings have just been saved.
func (s *Screen) ShowPaired(id model.DivisionID, n int) {
	s.SelectDivision(id)
	s.Hand().Paired(s.Division(), n)
	s.Notify(host.Notice{Topic: correctionTopic(id)})
	s.Pin(id, n)
	s.Show()
}

// RoundToPrint returns the round that the director stepped to, or else the latest one posted.
func (s *Screen) RoundToPrint(d *model.Division) int {
	s.Round(d) // forgets a round stepped to in another division
	return cmp.Or(s.Pinned, d.PostedRound())
}

// list adds a round's games to the rows, or only its open ones.
func (s *Screen) list(rows []kit.Row, d *model.Division, n int, lines []parts.GameLine, openOnly bool) []kit.Row {
	flags := parts.FlagsByGame(pairing.Flags(d, n))
	for _, line := range lines {
		if openOnly && (line.Game == nil || line.Game.Outcome != model.Pending) {
			continue
		}
		row := kit.Row{Heading: line.Heading}
		if line.Heading == "" {
			row.Cells = line.ResultCells(flags)
		}
		rows, s.listed = append(rows, row), append(s.listed, gameRef{d, line.Round, line.Game})
	}
	return rows
}

// listStragglers returns rows for the open games of earlier rounds, if n is the round in hand.
func (s *Screen) listStragglers(d *model.Division, n int) []kit.Row {
	var rows []kit.Row
	heading := func(format string, round int) {
		rows, s.listed = append(rows, kit.Row{Heading: fmt.Sprintf(format, round)}), append(s.listed, gameRef{})
	}
	for earlier := d.CurrentRound(); earlier < n && n == s.Hand().Round(d); earlier++ {
		if d.Round(earlier).Count(model.Pending) > 0 {
			heading("Still missing from round %d", earlier)
			rows = s.list(rows, d, earlier, parts.ListGames(d, earlier), true)
		}
	}
	if len(rows) > 0 {
		heading("Round %d", n)
	}
	return rows
}
