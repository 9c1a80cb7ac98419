package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

const sidebarWidth = 196

// sidebar shows where each division stands.
type sidebar struct {
	shell *shell
	view  fyne.CanvasObject
	event *kit.Text
	list  *fyne.Container
	cards []*divisionCard
}

type divisionCard struct {
	panel              *kit.Tappable
	name, state, tally *kit.Text
	meter              *kit.Meter
}

func newSidebar(s *shell, clock fyne.CanvasObject) *sidebar {
	b := &sidebar{shell: s, list: kit.Down(), event: kit.NewText("", kit.Style{Size: 16, Bold: true, Tone: kit.OnSide, Fit: kit.Wrap})}
	b.view = kit.NewPanel(kit.Side, "", 0, kit.AtLeast(sidebarWidth, 0, kit.Pad(8, 8, kit.Down(
		kit.NewTappable(6, kit.Pad(6, 10, b.event), s.editDetails),
		kit.Grow(container.NewVScroll(kit.Down(b.list, sideLink("+  Division", s.addDivision)))),
		clock, sideLink("Find a player", s.findPlayer), sideLink("Projector", s.showProjector)))))
	return b
}

func sideLink(label string, tapped func()) fyne.CanvasObject {
	return kit.NewTappable(6, kit.Pad(3, 10, kit.NewText(label, kit.Style{Tone: kit.SideDim, Bold: true})), tapped)
}

func newDivisionCard() *divisionCard {
	c := &divisionCard{
		name:  kit.NewText("", kit.Style{Size: 15, Bold: true, Tone: kit.OnSide, Fit: kit.Shorten}),
		state: kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.SideDim, Fit: kit.Shorten}),
		tally: kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.OnSide, Bold: true}),
		meter: kit.NewMeter(kit.SideTrack, kit.Tile),
	}
	c.panel = kit.NewTappable(6, kit.Pad(7, 10, kit.Tight(kit.Down(
		c.name, kit.Across(kit.Grow(c.state), c.tally), kit.Pad(3, 0, c.meter.Container)))), nil)
	return c
}

func (b *sidebar) refresh() {
	t := b.shell.event()
	b.event.Set(t.Name)
	for len(b.cards) < len(t.Divisions) {
		b.cards = append(b.cards, newDivisionCard())
		b.list.Add(b.cards[len(b.cards)-1].panel)
	}
	for i, c := range b.cards {
		kit.SetVisible(c.panel, i < len(t.Divisions))
		if i >= len(t.Divisions) {
			continue
		}
		d, fill := t.Divisions[i], kit.Tone("")
		if d.ID == b.shell.shown {
			fill = kit.SideLit
		}
		c.panel.SetTones(fill, "")
		c.panel.OnTapped = func() { b.shell.showDivision(d.ID) }
		c.show(d)
	}
}

func (c *divisionCard) show(d *model.Division) {
	c.name.Set(divisionTitle(d))
	r := d.Round(d.CurrentRound())
	if r == nil {
		c.state.Set(count(len(d.Seeded()), "player") + ", not paired")
		c.tally.Set("")
		c.meter.Set(0, 1)
		return
	}
	done := r.Count(model.Played) + r.Count(model.Forfeit)
	games := done + r.Count(model.Pending)
	c.state.Set(fmt.Sprintf("Round %d of %d", d.CurrentRound(), d.TotalRounds()))
	c.meter.Set(done, games)
	switch {
	case done < games:
		c.tally.Set(fmt.Sprintf("%d/%d", done, games))
	case finished(d) && len(d.Plan) > 0:
		c.tally.Set("finished")
	case len(d.Unpaired(d.CurrentRound())) > 0:
		c.tally.Set("part paired")
	default:
		c.tally.Set("all in")
	}
}
