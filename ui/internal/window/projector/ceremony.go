package projector

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// ceremonyOf returns the slides of a prize-giving: a welcome, then each prize first
// without its winners and then with them. A division's lesser prizes come first and
// its champion last, and those of the whole event end it.
func ceremonyOf(t *model.Tournament) []slide {
	awards := slices.DeleteFunc(prize.Awards(t), func(a prize.Award) bool { return len(a.Winners) == 0 })
	division := func(a prize.Award) int {
		if a.Prize.Division == 0 && len(t.Divisions) > 1 {
			return len(t.Divisions)
		}
		return max(0, slices.IndexFunc(t.Divisions, func(d *model.Division) bool { return d.ID == a.Prize.Division }))
	}
	honour := map[model.PrizeKind]int{model.GroupPrize: 1, model.ClassPrize: 2, model.TeamPrize: 3, model.PlacePrize: 4}
	slices.SortStableFunc(awards, func(first, second prize.Award) int {
		a, b := first.Prize, second.Prize
		return cmp.Or(division(first)-division(second), honour[a.Kind]-honour[b.Kind], b.Group-a.Group, cmp.Compare(b.Class, a.Class), b.Place-a.Place)
	})
	const title = "Prize-giving"
	slides := []slide{{title: title, banner: &banner{lines: []string{"And the winners are…"}}}}
	for _, a := range awards {
		s, winners := slide{title: title, banner: &banner{caption: a.Name, lines: []string{"…"}}}, &banner{caption: a.Name}
		if d := t.Division(a.Prize.Division); d != nil && len(t.Divisions) > 1 {
			s.title = parts.DivisionTitle(d) + " · " + title
		}
		for _, w := range a.Winners {
			if len(a.Winners) == 1 {
				winners.lines, winners.detail = []string{w.Name}, words.Join("\n", w.PlaysFor, words.Join(" · ", w.Detail, prize.Money(t, w.Amount)))
			} else {
				winners.lines, winners.detail = append(winners.lines, words.Join(", ", w.Name, w.PlaysFor)), "Shared"
				if !slices.ContainsFunc(a.Winners, func(other prize.Winner) bool { return other.Detail != w.Detail }) {
					winners.detail = words.Join(" · ", "Shared", w.Detail)
				}
			}
		}
		if len(winners.lines) > rowsPerSide {
			winners.lines = []string{words.ShortList(kit.Titles(a.Winners, func(w prize.Winner) string { return w.Name }))}
		}
		slides = append(slides, s, slide{title: s.title, banner: winners})
	}
	return slides
}

// prompter is the dialog at the desk that runs a prize-giving.
type prompter struct {
	dialog    *kit.Dialog
	now, next *kit.Text
}

// Reveal hides the standings and shows the winners one by one, for as long as its
// dialog is open at the desk.
func (p *Projector) Reveal() {
	if p.prompter != nil && !p.prompter.dialog.Closed() {
		return
	}
	c := &prompter{now: kit.NewText("", kit.Style{Bold: true, Fit: kit.Wrap}), next: kit.Paragraph("")}
	advice := "Enter moves on. So do Space, the arrow keys and a presenter's clicker in the projector's window."
	if len(director.Unfinished(p.host.Event())) > 0 {
		advice = "Not every game has been played, so the winners may change. " + advice
	}
	next := kit.NewButton("Next", nil, func() { p.turn(1) }).Primary()
	c.dialog = kit.Show(p.host.Window(), kit.Spec{
		Title: "Reveal the winners", Width: 640, Dismiss: "End", Focus: next,
		Tools:   []fyne.CanvasObject{kit.NewButton("Back", nil, func() { p.turn(-1) }), kit.AtLeast(120, 0, next)},
		Content: kit.Down(kit.Field("On show", kit.AtLeast(0, 44, c.now)), kit.Field("Next", kit.AtLeast(0, 44, c.next)), kit.Hint(advice)),
	})
	p.prompter, p.at, p.stale = c, 0, true
	p.Tick()
}

// show says what slide i and the one after it are.
func (c *prompter) show(slides []slide, i int) {
	describe := func(i int) string {
		if i >= len(slides) {
			return "That was the last prize."
		}
		b := slides[i].banner
		return words.Join(": ", b.caption, words.ShortList(b.lines))
	}
	c.now.Set(describe(i))
	c.next.Set(describe(i + 1))
	c.dialog.Refit()
}
