package round

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/words"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// peoplePanel shows who is playing, free or gone in an evening, with the club's regulars who have not come. It
// stays in order of name, so that no row moves under a finger.
type peoplePanel struct {
	screen  *Screen
	root    fyne.CanvasObject
	summary *kit.Text
	name    *kit.Entry
	grid    *kit.Grid
	// listed has the person of each row. Those who are not entered have no ID.
	listed []*model.Player
	// others are the club's people who are not entered, as of the event and the club below.
	others     []director.Absentee
	othersFor  *model.Tournament
	othersFrom *club.Club
}

func newPeoplePanel(s *Screen) *peoplePanel {
	p := &peoplePanel{
		screen: s, grid: kit.NewGrid(), name: kit.NewEntry("", "Who has come or gone?"),
		summary: kit.NewText("", kit.Style{Size: 16, Bold: true}),
	}
	p.grid.Empty = "Type each name above as they come."
	p.grid.OnTap = func(row, _ int) { p.toggle(row, s.entry) }
	p.grid.OnRune = s.BeginSlip
	p.name.OnChanged = p.typed
	p.name.OnSubmitted = func(string) { p.toggle(p.grid.Selected(), p.name) }
	p.name.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyEscape {
			p.name.SetText("")
			s.Window().Canvas().Focus(s.entry)
		}
		return p.grid.Navigate(key)
	}
	p.root = kit.AtLeast(320, 0, kit.Down(p.name, kit.Grow(p.grid), kit.Hint("Click a name when they come or go.")))
	return p
}

// typed passes a game's number, or the space that pairs, on to the entry line: no name begins with either.
func (p *peoplePanel) typed(text string) {
	if first, size := utf8.DecodeRuneInString(text); size == len(text) && (first == ' ' || unicode.IsDigit(first)) {
		p.name.SetText("")
		p.screen.Window().Canvas().Focus(p.screen.entry)
		p.screen.BeginSlip(first)
		return
	}
	p.refresh(p.screen.Division())
	// Enter must not take the wrong person, or a new name for one that is known.
	if matches := len(p.listed) - 1; text != "" && (matches == 0 || matches == 1 && desk.Matcher(p.typedName())(p.listed[0])) {
		p.grid.Select(0)
	} else {
		p.grid.Select(-1)
	}
}

func (p *peoplePanel) typedName() string {
	name, _ := intake.NameAndRating(model.CleanText(p.name.Text))
	return name
}

func (p *peoplePanel) refresh(d *model.Division) {
	a, typed := d.Attendance(), model.CleanText(p.name.Text)
	p.summary.Set(words.Dotted(words.Number(len(a.Playing))+" playing", words.Number(len(a.Free))+" free"))
	if c := p.screen.Club(); c != nil && (c != p.othersFrom || d.Event() != p.othersFor) {
		p.others, p.othersFrom, p.othersFor = director.Absentees(c, d.Event()), c, d.Event()
	}
	p.listed = slices.Concat(a.Free, a.Playing, a.Gone)
	for i := range p.others {
		if p.others[i].Regular || typed != "" {
			p.listed = append(p.listed, &p.others[i].Player)
		}
	}
	name := p.typedName()
	matches, spelt := desk.Matcher(name), words.Spell(name)
	p.listed = slices.DeleteFunc(p.listed, func(who *model.Player) bool {
		return typed != "" && !matches(who) && spelt.Distance(new(words.Spell(who.Name))) > words.OneTypo
	})
	words.Sort(p.listed, func(who *model.Player) string { return who.Name })
	rows := make([]kit.Row, len(p.listed))
	for i, who := range p.listed {
		rows[i].Cells = p.cells(d, who, slices.Contains(a.Free, who), typed != "")
	}
	if at := slices.IndexFunc(p.listed, func(who *model.Player) bool { return model.NameKey(who.Name) == model.NameKey(name) }); at >= 0 {
		p.listed, rows = p.listed[at:at+1], rows[at:at+1]
	} else if typed != "" {
		p.listed = append(p.listed, &model.Player{Name: typed})
		rows = append(rows, kit.Row{Cells: []kit.Cell{{}, {Text: typed}, {Text: "is new", Tone: kit.Accent}}})
	}
	p.grid.Set([]kit.Column{{Title: "Here"}, {Title: "Name", Grow: true}, {}}, rows)
}

// cells say where someone is or, in a search, what Enter will say of them.
func (p *peoplePanel) cells(d *model.Division, who *model.Player, free, searching bool) []kit.Cell {
	here := who.ID != 0 && d.IsHere(who)
	name, state := kit.Cell{Text: who.Name, Bold: free}, kit.Cell{Tone: kit.Muted}
	switch {
	case searching:
		state = kit.Cell{Text: map[bool]string{true: "has gone", false: "has come"}[here], Tone: kit.Accent}
	case free:
		state = kit.Cell{Text: parts.EveningState(d, who), Tone: kit.Accent, Bold: true}
	case who.ID != 0:
		state.Text = parts.EveningState(d, who)
	}
	if !here {
		name.Tone = kit.Muted
	}
	return []kit.Cell{kit.TickCell(here), name, state}
}

// toggle has the person of a row come or go, and then gives a control the keyboard.
func (p *peoplePanel) toggle(row int, keyboard fyne.Focusable) {
	s, d := p.screen, p.screen.Division()
	if row < 0 || row >= len(p.listed) {
		s.Say(words.When(p.name.Text != "", "Type more of the name, or choose with the arrow keys"))
		return
	}
	who := *p.listed[row]
	change := director.SetHere(d, &who, !d.IsHere(&who))
	if rating := 0; who.ID == 0 {
		if who.Person == "" {
			who.Name, rating = intake.NameAndRating(who.Name)
		}
		change = director.AddPlayer(d.Event(), d.ID, who, rating)
	}
	s.ifTonight(func() {
		host.Do(s, change).Then(func() { p.name.SetText("") }).Finally(func(error) {
			p.grid.Select(-1)
			s.Window().Canvas().Focus(keyboard)
		})
	})
}
