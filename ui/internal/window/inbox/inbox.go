// Package inbox is the Inbox screen: the slips that were set aside, and the results that players have sent.
package inbox

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Links are what the screen needs from the Round screen.
type Links struct {
	// Take saves slips, and says whether a correction affects pairings.
	Take func(*slips.Batch) *kit.Work
	// Reopen puts a slip on the entry line.
	Reopen func(slips.Review)
	// BeginSlip takes a key, and those after it, to the entry line.
	BeginSlip func(key rune)
}

// Screen lists what waits for the director. One key settles each.
type Screen struct {
	host.ScreenBase
	Links
	title                *kit.Text
	acceptAll, bringBack *kit.Button
	grid                 *kit.Grid
	why                  *kit.Text
	actions              *kit.ActionBar
	// items are the rows as last drawn, so that a key acts only on what the director has seen.
	items slips.Inbox
	// refused are the items discarded or sent back, in order.
	refused []slips.Item
}

// New returns the screen.
func New(h host.Host, links Links) *Screen {
	s := &Screen{
		ScreenBase: host.ScreenBase{Host: h, Tab: host.InboxTab, Sheet: paper.PairingsSheet}, Links: links,
		grid: kit.NewGrid(), actions: kit.NewActionBar(h.Window()), title: parts.NewTitle(),
		why: kit.NewText("", kit.Style{Bold: true, Tone: kit.Caution, Fit: kit.Wrap}),
	}
	s.acceptAll = kit.NewButton("", nil, s.acceptClear)
	s.bringBack = kit.NewButton("Bring the last one back (U)", nil, s.takeBackRefusal)
	s.grid.Empty = "Nothing is waiting. A slip in doubt comes here, and so does a result sent from a phone."
	s.grid.OnSelect = func(int) { s.showActions() }
	s.grid.OnOpen = func(int) { s.acceptPlain() }
	s.grid.OnRune = s.typed
	s.grid.Menu = func(int) []*fyne.MenuItem { return kit.MenuItems(s.offers()) }
	s.Keyboard = s.grid
	s.Root = kit.Down(kit.AtLeast(0, s.acceptAll.MinSize().Height, kit.Across(kit.Grow(s.title), s.bringBack, s.acceptAll)),
		kit.Grow(s.grid), s.why, s.actions.Root)
	return s
}

// Opened selects the first item, when the director comes to the screen.
func (s *Screen) Opened() { s.grid.Select(0) }

func (s *Screen) selected() slips.Item { return parts.Selected(s.grid, s.items) }

// Refresh keeps the selection on its item. It drops the selection if that item has gone or now says something
// else, and never selects a new arrival, so that a key meant for one result cannot accept another.
func (s *Screen) Refresh(*model.Division) {
	was := s.selected()
	s.items = s.Inbox()
	s.grid.Set([]kit.Column{
		kit.NumberColumn("Table"), {Title: "Game", Grow: true}, {Title: "Slip", Grow: true}, {Title: "", Grow: true}, {Title: ""},
	}, rowsOf(s.items))
	unchanged := func(a, b slips.Review) bool {
		return a.Slip.Game.SameGame(b.Slip.Game) && a.Was == b.Was && a.Now == b.Now && (a.Slip.Claim || a.Slip.ID == b.Slip.ID)
	}
	row := slices.IndexFunc(s.items, func(item slips.Item) bool { return slices.EqualFunc(item.Choices(), was.Choices(), unchanged) })
	if row != s.grid.Selected() {
		s.grid.Select(row)
	}
	s.title.Set(words.Join(": ", "Inbox", words.When(len(s.items) > 0, fmt.Sprint(len(s.items), " waiting"))))
	agreed := len(s.items.AcceptClear().Slips)
	kit.SetVisible(s.acceptAll, agreed > 0)
	s.acceptAll.SetText(fmt.Sprintf("Accept the %d agreed (A)", agreed))
	kit.SetVisible(s.bringBack, len(s.refused) > 0)
	s.showActions()
	s.Root.Refresh()
}

// plain reports whether Enter may accept an item, as it is neither disputed nor in doubt.
func plain(item slips.Item) bool { return item != nil && !item.Disputed() && item.Why() == "" }

// choiceKeys accept the first and the second of an item's choices. They are not digits, which begin a slip.
const choiceKeys = "FS"

func (s *Screen) offers() (offers []kit.Offer) {
	item := s.selected()
	if item == nil {
		return nil
	}
	for i, r := range item.Choices() {
		key := string(choiceKeys[i])
		if plain(item) {
			key = "Enter"
		}
		if !r.Has(model.Unusable) {
			offers = append(offers, kit.Offer{Label: fmt.Sprintf("Accept %s (%s)", brief(r), key), Run: func() { s.accept(r) }})
		}
	}
	if item[0].Slip.Claim {
		return append(offers, kit.Offer{Label: "Send back (B)", Run: s.refuse})
	}
	return append(offers, kit.Offer{Label: "Change it (C)", Run: s.change}, kit.Offer{Label: "Discard (B)", Run: s.refuse})
}

func (s *Screen) showActions() {
	s.why.SetOrHide(s.selected().Why())
	s.actions.Set(s.offers(), words.When(len(s.items) > 0, "Press Down, or click a row, to settle it."))
}

func (s *Screen) typed(key rune) {
	key = unicode.ToUpper(key)
	choices := s.selected().Choices()
	switch choice := strings.IndexRune(choiceKeys, key); {
	case unicode.IsDigit(key) || key == '#':
		s.BeginSlip(key)
	case key == 'A':
		s.acceptClear()
	case key == 'B':
		s.refuse()
	case key == 'C':
		s.change()
	case key == 'U':
		s.takeBackRefusal()
	case key == '+' && len(choices) == 1:
		s.accept(choices[0])
	case choice >= 0 && choice < len(choices):
		s.accept(choices[choice])
	default:
		s.grid.Select(-1) // it may be a name, whose next letters must settle nothing
	}
}

func (s *Screen) acceptPlain() {
	if item := s.selected(); plain(item) {
		s.accept(item[0])
	} else if item != nil {
		s.Say("Check this one against its paper slip, then choose below")
	}
}

func (s *Screen) accept(r slips.Review) {
	if r.Has(model.Unusable) {
		s.Say("This one cannot be saved as it is: C changes it")
		return
	}
	batch := &slips.Batch{Slips: []hall.Slip{r.Confirmed()}}
	s.settle(func() *kit.Work { return s.Take(batch) }, func() string {
		if a := batch.Answers[0]; a.Verdict == slips.SetAside {
			return "Not saved, since the game has just changed. " + a.Why()
		}
		return "Accepted " + r.Says()
	})
}

func (s *Screen) acceptClear() {
	batch := s.items.AcceptClear()
	if len(batch.Slips) == 0 {
		return
	}
	s.settle(func() *kit.Work { return s.Take(batch) }, func() string {
		saved := slices.DeleteFunc(batch.Answers, func(a slips.Answer) bool { return a.Verdict == slips.SetAside })
		return "Accepted " + words.Count(len(saved), "result")
	})
}

func (s *Screen) change() {
	if item := s.selected(); item != nil && !item[0].Slip.Claim {
		s.Reopen(item[0])
	}
}

func (s *Screen) refuse() {
	if item := s.selected(); item != nil {
		s.Refuse(item)
	}
}

// Refuse discards a slip or sends claims back, and offers to bring them back.
func (s *Screen) Refuse(item slips.Item) {
	s.grid.Select(-1)
	s.settle(func() *kit.Work { return s.Save(item.Refuse()) }, func() string {
		s.refused = append(s.refused, item)
		if names := item[0].Names(); item[0].Slip.Claim {
			return "Sent back to " + names[0] + words.When(len(item) == 2, " and "+names[1])
		}
		return "Discarded " + item[0].Says()
	})
}

func (s *Screen) takeBackRefusal() {
	if last := len(s.refused) - 1; last >= 0 {
		item := s.refused[last]
		s.settle(func() *kit.Work { return s.Save(item.BringBack()) }, func() string {
			s.refused = s.refused[:last]
			return "Brought back " + item[0].Says()
		})
	}
}

// settle saves, and says what was done. Among plain results it selects the next, so that Enter runs down them.
// Any other must be selected afresh, so that a key pressed twice settles one.
func (s *Screen) settle(save func() *kit.Work, done func() string) {
	row, wasPlain := s.grid.Selected(), plain(s.selected())
	host.Try(s, save()).Then(func() {
		message := done()
		s.Refresh(nil)
		if next := min(row, len(s.items)-1); s.grid.Selected() < 0 && wasPlain && next >= 0 && plain(s.items[next]) {
			s.grid.Select(next)
		}
		s.Say(message)
	})
}
