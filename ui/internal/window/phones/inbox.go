package phones

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"wallchart/model/words"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// inbox lists the results that players have sent. One key accepts each.
type inbox struct {
	screen    *Screen
	root      fyne.CanvasObject
	title     *kit.Text
	acceptAll *kit.Button
	grid      *kit.Grid
	doubt     *kit.Text
	actions   *kit.ActionBar
	// reports are the rows as last drawn, so that a key accepts only what the director has seen.
	reports []slips.Report
}

func newInbox(s *Screen) *inbox {
	in := &inbox{
		screen: s, grid: kit.NewGrid(), actions: kit.NewActionBar(s.Window()),
		title: parts.NewTitle(),
		doubt: kit.NewText("", kit.Style{Bold: true, Tone: kit.Caution, Fit: kit.Wrap}),
	}
	in.acceptAll = kit.NewButton("", nil, in.acceptClear)
	in.grid.Empty = "Results that players send wait here for you. Nothing counts until it is accepted."
	in.grid.OnSelect = func(int) { in.showActions() }
	in.grid.OnOpen = func(int) { in.acceptPlain() }
	in.grid.OnRune = in.typed
	in.grid.Menu = func(int) []*fyne.MenuItem { return kit.MenuItems(in.offers()) }
	in.root = kit.Down(kit.Across(kit.Grow(in.title), in.acceptAll), kit.Grow(in.grid), in.doubt, in.actions.Root)
	return in
}

// selected returns the selected report or, with none, an empty one that nobody has sent.
func (in *inbox) selected() slips.Report { return parts.Selected(in.grid, in.reports) }

// show keeps the selection on its game, and drops it if that game has gone, so
// that a key meant for one result never accepts another.
func (in *inbox) show(reports []slips.Report) {
	was, wasEmpty := in.selected(), len(in.reports) == 0
	in.reports = reports
	rows, agreed := make([]kit.Row, len(reports)), 0
	for i, r := range reports {
		if rows[i] = rowOf(r); r.Clear() {
			agreed++
		}
	}
	in.grid.Set([]kit.Column{
		kit.NumberColumn("Table"), {Title: "Game", Grow: true},
		{Title: "Sent", Grow: true}, {Title: "", Grow: true}, {Title: ""},
	}, rows)
	if row := slices.IndexFunc(reports, func(r slips.Report) bool { return r.Slip.SameGame(was.Slip) }); wasEmpty {
		in.grid.Select(0)
	} else if row != in.grid.Selected() {
		in.grid.Select(row)
	}
	if in.title.Set("Results from phones"); len(reports) > 0 {
		in.title.Set(words.Count(len(reports), "result") + " from phones")
	}
	kit.SetVisible(in.acceptAll, agreed > 0)
	in.acceptAll.SetText(fmt.Sprintf("Accept the %d agreed (A)", agreed))
	in.showActions()
}

// claimText gives the winner's score first, and their name.
func claimText(r slips.Report, seat int) string {
	scores, winner := r.Scores[seat], 0
	if scores[1] > scores[0] {
		winner = 1
	}
	text := words.Number(scores[winner]) + "–" + words.Number(scores[1-winner])
	if scores[0] == scores[1] {
		return text + ", a tie"
	}
	return text + " to " + kit.Clip(r.Names[winner])
}

func rowOf(r slips.Report) kit.Row {
	state := kit.Cell{Text: "One player", Tone: kit.Muted}
	switch {
	case r.Disputed():
		state = kit.Cell{Text: "They differ", Tone: kit.Danger, Bold: true}
	case r.Doubt != "":
		state = kit.Cell{Text: "Check it", Tone: kit.Caution, Bold: true}
	case r.Agreed():
		state = kit.Cell{Text: "Agreed", Tone: kit.Accent, Bold: true}
	}
	var claims [2]kit.Cell
	for i, seat := range choices(r) {
		claims[i] = kit.Cell{Text: claimText(r, seat), Detail: "sent by " + r.Names[seat], Bold: true}
	}
	if r.Agreed() {
		claims[0].Detail = "sent by both"
	}
	return kit.Row{Cells: []kit.Cell{
		{Text: words.UnlessZero(r.Table), Detail: fmt.Sprintf("round %d", r.Slip.Round), Bold: true},
		{Text: r.Names[0], Detail: "v " + r.Names[1], Bold: true}, claims[0], claims[1], state,
	}}
}

// plain reports whether Enter may accept a report, as it is neither disputed nor doubtful.
func plain(r slips.Report) bool { return !r.Disputed() && r.Doubt == "" }

// choiceKeys accept the first and the second of a report's choices. They are not
// digits, which begin a slip.
const choiceKeys = "FS"

// choices returns the seats whose claims are on show, in order.
func choices(r slips.Report) (seats []int) {
	for seat, sent := range r.Sent {
		if sent && (seat == 0 || !r.Agreed()) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (in *inbox) offers() (offers []kit.Offer) {
	if in.grid.Selected() < 0 {
		return nil
	}
	if r := in.selected(); plain(r) {
		offers = append(offers, kit.Offer{Label: "Accept (Enter)", Run: in.acceptPlain})
	} else {
		for i, seat := range choices(r) {
			offers = append(offers, kit.Offer{Label: fmt.Sprintf("Accept %s (%c)", claimText(r, seat), choiceKeys[i]), Run: func() { in.accept(seat) }})
		}
	}
	return append(offers, kit.Offer{Label: "Send back (B)", Run: in.sendBack})
}

func (in *inbox) showActions() {
	in.doubt.SetOrHide(in.selected().Doubt)
	in.actions.Set(in.offers(), "Enter accepts a result, and A all that both players have sent alike.")
}

func (in *inbox) typed(key rune) {
	seats := choices(in.selected())
	switch choice := strings.IndexRune(choiceKeys, unicode.ToUpper(key)); {
	case unicode.IsDigit(key) || key == '#':
		in.screen.BeginSlip(key)
	case unicode.ToUpper(key) == 'A':
		in.acceptClear()
	case unicode.ToUpper(key) == 'B':
		in.sendBack()
	case choice >= 0 && choice < len(seats):
		in.accept(seats[choice])
	}
}

func (in *inbox) acceptPlain() {
	if r := in.selected(); !plain(r) {
		in.screen.Say("Check this one against the slip: F accepts the first scores shown, S the second, and B sends it back")
	} else if seats := choices(r); seats != nil {
		in.accept(seats[0])
	}
}

func (in *inbox) accept(seat int) {
	if r := in.selected(); r.Sent[seat] {
		in.settle(in.screen.Save(r.Accept(in.screen.Event(), seat)), "Accepted "+claimText(r, seat))
	}
}

func (in *inbox) acceptClear() {
	if change, n := slips.AcceptClear(in.screen.Event(), in.reports); n > 0 {
		in.settle(in.screen.Save(change), "Accepted "+words.Count(n, "result"))
	}
}

func (in *inbox) sendBack() {
	if r := in.selected(); in.grid.Selected() >= 0 {
		in.settle(in.screen.saveToHall(r.SendBack()), fmt.Sprintf("Sent back to %s and %s", r.Names[0], r.Names[1]))
	}
}

// settle waits for a save, and then selects the row that has taken the place of the one dealt with.
func (in *inbox) settle(work *kit.Work, done string) {
	row := max(0, in.grid.Selected())
	host.Try(in.screen, work).Then(func() {
		if in.screen.Tick(); in.grid.Selected() < 0 {
			in.grid.Select(min(row, len(in.reports)-1))
		}
		in.screen.Say(done)
	})
}
