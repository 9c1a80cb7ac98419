package players

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/money"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// playerAdder is the line for typing in players, with completion from the club's register and a rating list.
type playerAdder struct {
	screen       *Screen
	root         fyne.CanvasObject
	name, rating *kit.Entry
	// school is asked for only in a schools event.
	school    *kit.Entry
	schoolBox fyne.CanvasObject
	problem   *kit.Text
	// ratingTools are hidden in an unrated event.
	ratingTools []fyne.CanvasObject
	list        *kit.Grid
	listBox     fyne.CanvasObject
	// The list shows either players to check in or names from the rating list.
	arriving []parts.Entrant
	offered  []completion
}

// completion is a name to offer, and the list that it comes from.
type completion struct {
	ratinglist.Rated
	from *ratinglist.List
}

func newPlayerAdder(s *Screen) *playerAdder {
	a := &playerAdder{
		screen: s, list: kit.NewGrid(), problem: kit.NewText("", kit.Style{Fit: kit.Wrap, Tone: kit.Danger, Bold: true}),
		name: kit.NewEntry("", ""), rating: kit.NewEntry("", "Rating"), school: kit.NewEntry("", "School: its first letters will do"),
	}
	a.name.OnChanged = a.complete
	a.name.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyEscape {
			a.name.SetText("")
		}
		return a.list.Navigate(key)
	}
	a.name.OnSubmitted = func(string) { a.submit() }
	a.rating.OnSubmitted = func(string) { a.add() }
	a.school.OnSubmitted, a.schoolBox = a.rating.OnSubmitted, kit.AtLeast(260, 0, a.school)
	a.list.OnTap = func(int, int) { a.submit() }
	a.listBox = kit.AtLeast(0, 172, a.list)
	a.listBox.Hide()
	a.problem.Hide()
	a.ratingTools = []fyne.CanvasObject{kit.AtLeast(120, 0, a.rating), kit.NewButton("Rating list…", nil, s.ChooseRatingList)}
	a.root = kit.Down(
		kit.Across(kit.Grow(a.name), a.schoolBox, a.ratingTools[0], kit.NewButton("Add", theme.ContentAddIcon(), a.add), a.ratingTools[1]),
		a.problem, a.listBox)
	return a
}

func (a *playerAdder) refresh(d *model.Division, prompt string) {
	a.name.SetPlaceHolder(prompt)
	a.rating.SetPlaceHolder(seedRatingLabel(d))
	kit.SetVisible(a.schoolBox, d.Event().Settings.Schools)
	for _, tool := range a.ratingTools {
		kit.SetVisible(tool, !d.Event().Settings.Unrated)
	}
}

func (a *playerAdder) complete(typed string) {
	a.problem.SetOrHide("")
	a.offered, a.arriving = nil, nil
	if a.screen.Division().CheckIn && strings.TrimSpace(typed) != "" {
		a.arriving = arrivals(a.screen.Event(), typed)
		if len(a.arriving) > 0 {
			a.listArrivals()
			return
		}
	}
	if len(strings.TrimSpace(typed)) >= 2 {
		a.offered = a.completions(typed)
	}
	columns := []kit.Column{{Title: "Known players: Down and Enter to take one", Grow: true},
		{}, kit.NumberColumn(seedRatingLabel(a.screen.Division()))}
	if a.screen.Event().Settings.Unrated {
		columns = columns[:2]
	}
	rows := make([]kit.Row, len(a.offered))
	for i, o := range a.offered {
		rows[i].Cells = []kit.Cell{{Text: o.Name}, {Text: o.from.Particulars(o.Rated)}, {Text: words.UnlessZero(o.Rating)}}[:len(columns)]
	}
	a.list.Set(columns, rows)
	a.list.Select(-1)
	kit.SetVisible(a.listBox, len(rows) > 0)
}

// lists returns the lists in use. The association's comes last, so that its ratings replace the club's estimates.
func (a *playerAdder) lists() []*ratinglist.List {
	return slices.DeleteFunc([]*ratinglist.List{a.screen.Register(), a.screen.RatingList()},
		func(l *ratinglist.List) bool { return l == nil })
}

// completions puts the club's own people first. If no name begins as typed, it returns near matches.
func (a *playerAdder) completions(typed string) (offers []completion) {
	const most = 5
	add := func(list *ratinglist.List, names []ratinglist.Rated) {
		for _, rated := range names {
			repeats := func(o completion) bool { return o.from != list && model.NameKey(o.Name) == model.NameKey(rated.Name) }
			if !slices.ContainsFunc(offers, repeats) {
				offers = append(offers, completion{rated, list})
			}
		}
	}
	for _, list := range a.lists() {
		add(list, list.Complete(typed, most))
	}
	if len(offers) > 0 {
		return offers[:min(len(offers), most)]
	}
	for _, list := range a.lists() {
		_, near := list.Match(typed)
		add(list, near)
	}
	return offers
}

func (a *playerAdder) listArrivals() {
	t := a.screen.Event()
	rows, all := make([]kit.Row, len(a.arriving)), booking.ByID(t)
	for i, e := range a.arriving {
		owes := all[e.Player.ID].Owes()
		rows[i].Cells = []kit.Cell{kit.TickCell(e.Player.CheckedIn), {Text: e.Player.Name},
			{Text: words.When(owes > 0, "owes "+money.Text(t, owes)), Tone: kit.Caution, Bold: true}, {Text: e.Division.Name}}
	}
	a.list.Set([]kit.Column{{Title: "Here"}, {Title: "Enter checks this player in", Grow: true}, {}, {Title: "Division"}}, rows)
	a.list.Select(0)
	a.listBox.Show()
}

// submit checks in the player listed, or else adds the one typed.
func (a *playerAdder) submit() {
	if len(a.arriving) == 0 {
		a.add()
		return
	}
	e := a.arriving[max(0, a.list.Selected())]
	a.name.SetText("")
	a.screen.Window().Canvas().Focus(a.name)
	switch {
	case booking.ByID(a.screen.Event())[e.Player.ID].Owes() > 0:
		a.screen.Serve(e.Player.Identity())
	case e.Player.CheckedIn:
		a.screen.Say(e.Player.Name + " is already checked in")
	default:
		a.screen.toggleArrived(e.Division, e.Player)
	}
}

// Known returns what the lists in use have on a name.
func (s *Screen) Known(name string) model.Player { return s.adder.known(name, completion{}) }

func (a *playerAdder) known(name string, taken completion) model.Player {
	p := model.Player{Name: name}
	for _, list := range a.lists() {
		if list == taken.from {
			list.Give(&p, taken.Rated)
		} else if exact, _ := list.Match(p.Name); exact != nil {
			list.Give(&p, *exact)
		}
	}
	return p
}

func (a *playerAdder) typedPlayer() (p model.Player, rating int, err error) {
	p.Name = model.CleanText(a.name.Text)
	rating, err = a.rating.Number("the rating")
	if rating == 0 {
		p.Name, rating = intake.NameAndRating(p.Name)
	}
	taken := parts.Selected(a.list, a.offered)
	p = a.known(cmp.Or(taken.Name, p.Name), taken)
	if typed := model.CleanText(a.school.Text); typed != "" && err == nil {
		p.Club, err = intake.ClubMeant(a.screen.Event(), typed)
	}
	return p, rating, err
}

func (a *playerAdder) add() {
	s, before := a.screen, a.screen.Division()
	p, rating, err := a.typedPlayer()
	if p.Name == "" {
		s.AcceptArrival()
		return
	}
	added := kit.Ended(err).Chain(func() *kit.Work { return s.Save(director.AddPlayer(before.Event(), before.ID, p, rating)) })
	added.Finally(func(err error) {
		if err != nil {
			a.problem.SetOrHide(kit.Sentence(err.Error()))
			return
		}
		a.name.SetText("")
		a.rating.SetText("")
		a.school.SetText("")
		s.Window().Canvas().Focus(a.name)
		entered := s.Division().PlayerNamed(p.Name)
		if entered == nil {
			a.problem.SetOrHide("The event is full, so " + p.Name + " is on the waiting list. The Entries screen can give them a place.")
			return
		}
		s.grid.Select(slices.Index(s.listed, entered))
		s.SeatLatecomer(before, entered.ID)
	})
}
