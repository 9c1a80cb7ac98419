package ui

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/ui/internal/kit"
)

// playerAdder is the line for typing in players, with completion from a rating list.
type playerAdder struct {
	shell        *shell
	root         fyne.CanvasObject
	name, rating *kit.Entry
	problem      *kit.Text
	list         *kit.Grid
	listBox      fyne.CanvasObject
	// The list shows either players to check in or names from the rating list.
	arriving []entrant
	offered  []exchange.Rated
}

func newPlayerAdder(s *shell) *playerAdder {
	a := &playerAdder{
		shell: s, list: kit.NewGrid(), problem: kit.NewText("", kit.Style{Fit: kit.Wrap, Tone: kit.Danger, Bold: true}),
		name: kit.NewEntry("", ""), rating: kit.NewEntry("", "Rating"),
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
	a.list.OnTap = func(int, int) { a.submit() }
	a.listBox = kit.AtLeast(0, 172, a.list)
	a.listBox.Hide()
	a.problem.Hide()
	a.root = kit.Down(
		kit.Across(kit.Grow(a.name), kit.AtLeast(90, 0, a.rating), kit.NewButton("Add", theme.ContentAddIcon(), a.add),
			kit.NewButton("Rating list…", nil, s.chooseRatingList)),
		a.problem, a.listBox)
	return a
}

func (a *playerAdder) complete(typed string) {
	a.problem.SetOrHide("")
	a.offered, a.arriving = nil, nil
	if a.shell.division().CheckIn && strings.TrimSpace(typed) != "" {
		if a.arriving = arrivals(a.shell.event(), typed); len(a.arriving) > 0 {
			a.listArrivals()
			return
		}
	}
	if list := a.shell.ratingList(); list != nil && len(strings.TrimSpace(typed)) >= 2 {
		if a.offered = list.Complete(typed, 5); len(a.offered) == 0 {
			_, a.offered = list.Match(typed)
		}
	}
	rows := make([]kit.Row, len(a.offered))
	for i, r := range a.offered {
		rows[i].Cells = []kit.Cell{{Text: r.Name}, {Text: r.Country}, {Text: strconv.Itoa(r.Rating)}}
	}
	a.list.Set([]kit.Column{{Title: "From the rating list: Down and Enter to take one", Grow: true}, {Title: "Country"}, numberColumn("Rating")}, rows)
	a.list.Select(-1)
	kit.SetVisible(a.listBox, len(rows) > 0)
}

func (a *playerAdder) listArrivals() {
	rows := make([]kit.Row, len(a.arriving))
	for i, e := range a.arriving {
		rows[i].Cells = []kit.Cell{tickCell(e.player.CheckedIn), {Text: e.player.Name}, {Text: e.division.Name}}
	}
	a.list.Set([]kit.Column{{Title: "Here"}, {Title: "Enter checks this player in", Grow: true}, {Title: "Division"}}, rows)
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
	a.shell.win.Canvas().Focus(a.name)
	if e.player.CheckedIn {
		a.shell.say(e.player.Name + " is already checked in")
	} else {
		a.shell.toggleArrived(e.division, e.player)
	}
}

func (a *playerAdder) typedPlayer() (model.Player, error) {
	p := model.Player{Name: model.CleanText(a.name.Text), CheckedIn: a.shell.division().CheckIn}
	list := a.shell.ratingList()
	if row := a.list.Selected(); row >= 0 && row < len(a.offered) {
		p.Name = a.offered[row].Name
		takeRating(&p, list, a.offered[row])
	} else if list != nil {
		if exact, _ := list.Match(p.Name); exact != nil {
			takeRating(&p, list, *exact)
		}
	}
	rating, err := a.rating.Number("the rating")
	// "Mei Tan 1850" in the name field means what it would in a pasted list.
	if cut := strings.LastIndex(p.Name, " "); rating == 0 && cut > 0 {
		if n, err := strconv.Atoi(p.Name[cut+1:]); err == nil && n >= 100 {
			p.Name, rating = p.Name[:cut], n
		}
	}
	if rating != 0 {
		p.Rating = rating
	}
	return p, err
}

func (a *playerAdder) add() {
	s, before := a.shell, a.shell.division()
	p, err := a.typedPlayer()
	if p.Name == "" {
		return
	}
	if err == nil {
		err = s.updateIn(s.shown, "Add "+p.Name, func(d *model.Division) error {
			_, err := d.AddPlayers(p)
			d.SeedByOnlyRating()
			return err
		})
	}
	if err != nil {
		a.problem.SetOrHide(kit.Sentence(err.Error()))
		return
	}
	a.name.SetText("")
	a.rating.SetText("")
	s.win.Canvas().Focus(a.name)
	id := s.division().PlayerNamed(p.Name).ID
	s.frame.players.grid.Select(s.frame.players.rowOf(id))
	s.welcome(before, id)
}
