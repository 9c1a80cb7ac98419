package ui

import (
	"fmt"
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
	offered      []exchange.Rated
}

func newPlayerAdder(s *shell) *playerAdder {
	a := &playerAdder{
		shell: s, list: kit.NewGrid(), problem: kit.NewText("", kit.Style{Fit: kit.Wrap, Tone: kit.Danger, Bold: true}),
		name: kit.NewEntry("", "Type a name and press Enter"), rating: kit.NewEntry("", "Rating"),
	}
	a.name.OnChanged = a.complete
	a.name.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyEscape {
			a.name.SetText("")
		}
		return a.list.Navigate(key)
	}
	a.name.OnSubmitted = func(string) { a.add() }
	a.rating.OnSubmitted = a.name.OnSubmitted
	a.list.OnTap = func(int, int) { a.add() }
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
	a.offered = nil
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

func (a *playerAdder) typedPlayer() (model.Player, error) {
	p := model.Player{Name: model.CleanText(a.name.Text)}
	list := a.shell.ratingList()
	if row := a.list.Selected(); row >= 0 {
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
	s := a.shell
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
	d := s.division()
	s.frame.players.grid.Select(s.frame.players.rowOf(d.PlayerNamed(p.Name).ID))
	s.welcome(d, d.PlayerNamed(p.Name))
}

// welcome tells the director what a late entrant's first round will be, and offers the choices.
func (s *shell) welcome(d *model.Division, p *model.Player) {
	n := d.CurrentRound()
	if n == 0 {
		return
	}
	if choices := d.LeftOut(p.ID); choices != "" {
		kit.Ask(s.win, p.Name+" has no place yet", choices, s.placesFor(d, p)...)
		return
	}
	r, waiting := d.Round(n), d.ByePlayer(n)
	if g := r.GameOf(p.ID); g != nil && g.Outcome == model.Absent && waiting != nil && r.Count(model.Pending) > 0 {
		kit.Show(s.win, kit.Spec{
			Title: fmt.Sprintf("Play in round %d?", n), Dismiss: fmt.Sprintf("Start in round %d", n+1), Width: 580,
			Content: kit.Paragraph(fmt.Sprintf("%s has the bye in round %d, so could play %s now. No other table moves.", waiting.Name, n, p.Name)),
			Actions: []kit.Action{{Label: "Pair them now", Run: func() error {
				return s.updateIn(d.ID, "Pair "+p.Name+" with the bye", func(d *model.Division) error { return d.PairByHand(n, waiting.ID, p.ID) })
			}}},
		})
		return
	}
	s.say(p.Name + " is in. Missed rounds count as absences, which the player's card can change")
}

// placesFor returns the ways to fit a late entrant into a fixed schedule.
func (s *shell) placesFor(d *model.Division, p *model.Player) []kit.Action {
	actions := []kit.Action{{Label: "Wait", Run: nil}}
	for i := range d.Players {
		if leaver := d.Players[i]; leaver.Withdrawn && d.Event().Clone().Division(d.ID).TakePlace(p.ID, leaver.ID) == nil {
			actions = append(actions, kit.Action{Label: "Replace " + clip(leaver.Name), Run: func() error {
				return s.updateIn(d.ID, p.Name+" replaces "+leaver.Name, func(d *model.Division) error { return d.TakePlace(p.ID, leaver.ID) })
			}})
			break
		}
	}
	return append(actions, s.freshDraw(d)...)
}
