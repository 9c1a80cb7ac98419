package projector

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/money"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

const prizeGivingTitle = "Prize-giving"

// prizeGivingSlides returns the slides of a prize-giving: a welcome, then each prize first
// without its winners and then with them.
func prizeGivingSlides(t *model.Tournament) []slide {
	slides := []slide{{title: prizeGivingTitle, banner: &banner{lines: []string{"And the winners are…"}}}}
	for _, a := range prize.Given(t) {
		heading := prizeGivingTitle
		if d := t.Division(a.Prize.Division); d != nil && len(t.Divisions) > 1 {
			heading = parts.DivisionTitle(d) + " · " + prizeGivingTitle
		}
		slides = append(slides, slide{title: heading, banner: &banner{caption: a.Name, lines: []string{"…"}}},
			slide{title: heading, banner: winnersBanner(t, a)})
	}
	return slides
}

func winnersBanner(t *model.Tournament, a prize.Award) *banner {
	first := a.Winners[0]
	if len(a.Winners) == 1 {
		detail := words.Dotted(cmp.Or(first.Feat, first.Detail), money.UnlessZero(t, first.Amount))
		return &banner{caption: a.Name, lines: []string{prize.BareName(first.Name, first.PlaysFor)}, detail: words.Join("\n", first.PlaysFor, detail)}
	}
	b := &banner{caption: a.Name, detail: "Shared"}
	if !slices.ContainsFunc(a.Winners, func(w prize.Winner) bool { return w.Detail != first.Detail }) {
		b.detail = words.Dotted("Shared", cmp.Or(first.Feat, first.Detail))
	}
	b.lines = kit.Titles(a.Winners, func(w prize.Winner) string { return words.Join(", ", prize.BareName(w.Name, w.PlaysFor), w.PlaysFor) })
	if len(b.lines) > rowsPerSide {
		b.lines = []string{words.ShortList(kit.Titles(a.Winners, func(w prize.Winner) string { return w.Name }))}
	}
	return b
}

// revealDialog is the dialog in the main window that steps through a prize-giving.
type revealDialog struct {
	dialog    *kit.Dialog
	now, next *kit.Text
}

// Reveal hides the standings and shows the winners one by one, for as long as its
// dialog is open at the desk.
func (p *Projector) Reveal() {
	if p.reveal != nil && !p.reveal.dialog.Closed() {
		return
	}
	c := &revealDialog{now: kit.NewText("", kit.Style{Bold: true, Fit: kit.Wrap}), next: kit.Paragraph("")}
	advice := "Enter moves on. So do Space, the arrow keys and a presenter's clicker in the projector's window."
	if len(director.Unfinished(p.host.Event())) > 0 {
		advice = "Not every game has been played, so the winners may change" +
			words.When(p.host.Event().HoldsPrizes(), ", and they stay secret elsewhere until you choose “Show the winners”") + ". " + advice
	}
	next := kit.NewButton("Next", nil, func() { p.turn(1) }).Primary()
	c.dialog = kit.Show(p.host.Window(), kit.Spec{
		Title: "Reveal the winners", Width: 640, Dismiss: "End", Focus: next,
		Tools: []fyne.CanvasObject{kit.NewButton("Back", nil, func() { p.turn(-1) }), kit.AtLeast(120, 0, next)},
		Content: kit.Down(kit.Field("On show", kit.AtLeast(0, 44, c.now)),
			kit.Field("Next", kit.AtLeast(0, 44, c.next)), kit.Hint(advice)),
	})
	p.reveal, p.at, p.stale = c, 0, true
	p.Tick()
}

// show says what slide i and the one after it are.
func (c *revealDialog) show(slides []slide, i int) {
	describe := func(i int) string {
		if i >= len(slides) {
			return "That was the last prize."
		}
		b := slides[i].banner
		division, _ := strings.CutSuffix(slides[i].title, prizeGivingTitle)
		return division + words.Join(": ", b.caption, words.ShortList(b.lines))
	}
	c.now.Set(describe(i))
	c.next.Set(describe(i + 1))
	c.dialog.Refit()
}
