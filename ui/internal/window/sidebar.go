package window

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

const sidebarWidth = 196

// sidebar shows where each division stands.
type sidebar struct {
	shell *shell
	view  fyne.CanvasObject
	event *kit.Text
	clock *kit.Text
	list  *fyne.Container
	cards []*divisionCard
	// hall has a line for each of the badges.
	hall   *fyne.Container
	badges []host.Badge
}

type divisionCard struct {
	panel              *kit.Tappable
	name, state, tally *kit.Text
	meter              *kit.Meter
}

func newSidebar(s *shell) *sidebar {
	b := &sidebar{shell: s, list: kit.Down(), hall: kit.Tight(kit.Down()),
		event: kit.NewText("", kit.Style{Size: 16, Bold: true, Tone: kit.OnSide, Fit: kit.Wrap})}
	b.clock = kit.NewText(s.clockReading(),
		kit.Style{Tone: kit.Tile, Bold: true, Fit: kit.Shorten, Align: fyne.TextAlignTrailing})
	label := kit.NewText("Clock", kit.Style{Tone: kit.SideDim, Bold: true})
	clock := kit.NewTappable(6, kit.Pad(3, 10, kit.Across(label, kit.Grow(b.clock))), s.editClock)
	b.view = kit.NewPanel(kit.Side, "", 0, kit.AtLeast(sidebarWidth, 0, kit.Pad(8, 8, kit.Down(
		kit.NewTappable(6, kit.Pad(6, 10, b.event), s.format.EditDetails),
		kit.Grow(container.NewVScroll(kit.Down(b.list, sideLink("+  Division", s.format.AddDivision)))),
		b.hall, clock, sideLink("Find a player", s.findPlayer), sideLink("Projector", s.showProjector)))))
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
	t := b.shell.Event()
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
		c.show(d, len(b.shell.Inbox().Holding(d)))
	}
}

func (b *sidebar) showBadges(badges []host.Badge) {
	if slices.Equal(badges, b.badges) {
		return
	}
	b.badges, b.hall.Objects = badges, nil
	for _, badge := range badges {
		tone := kit.SideDim
		if badge.Urgent {
			tone = kit.Tile
		}
		b.hall.Add(kit.NewTappable(6, kit.Pad(3, 10, kit.Across(
			kit.Grow(kit.NewText(badge.Label, kit.Style{Tone: kit.OnSide, Bold: true, Fit: kit.Shorten})),
			kit.NewText(badge.State, kit.Style{Size: kit.SmallSize, Tone: tone, Bold: true}))), func() { b.shell.ShowTab(badge.Tab) }))
	}
	b.view.Refresh()
}

// show takes how many slips in the inbox keep a round of the division from being complete.
func (c *divisionCard) show(d *model.Division, waiting int) {
	c.name.Set(parts.DivisionTitle(d))
	status := director.StatusOf(d)
	if status.Round == 0 {
		c.state.Set(words.Count(len(d.Seeded()), "player") + ", not paired")
		c.tally.Set("")
		c.meter.Set(0, 1)
		return
	}
	c.state.Set("Round " + pairing.OutOf(d, status.Round))
	c.meter.Set(status.In, status.Games)
	switch {
	case d.DropsIn():
		c.state.Set(words.Count(status.In, "game"))
		c.tally.Set(cmp.Or(words.When(status.Phase == director.Finished, "finished"), fmt.Sprint(status.Open(), " in play")))
	case status.Open() > 0:
		c.tally.Set(fmt.Sprintf("%d/%d", status.In, status.Games))
	case waiting > 0:
		c.tally.Set(fmt.Sprint(waiting, " to check"))
	case status.Phase == director.Finished:
		c.tally.Set("finished")
	case status.Unpaired > 0:
		c.tally.Set("part paired")
	default:
		c.tally.Set("all in")
	}
}

func (s *shell) clock() director.Clock { return director.ClockAt(s.file, s.now()) }

// clockReading returns the time left as text, which is empty while the clock is off.
func (s *shell) clockReading() string {
	clock := s.clock()
	seconds := int((clock.Left + time.Second - 1) / time.Second)
	face := fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	switch {
	case clock.Length == 0:
		return ""
	case seconds == 0:
		return "Time"
	case !clock.Running:
		return face + " held"
	}
	return face
}

func (b *sidebar) showClock() { b.clock.Set(b.shell.clockReading()) }

func (s *shell) editClock() {
	clock := s.clock()
	shown := strconv.Itoa(int(cmp.Or(clock.Length, director.UsualRoundLength).Minutes()))
	minutes := kit.NewEntry(shown, "")
	start := func() director.Change {
		n, _ := minutes.Number("the minutes") // text that is no number gives 0, which is refused
		return director.StartClock(n, s.now())
	}
	// Enter pauses or resumes, unless a new length has been typed.
	toggle := func() director.Change {
		if minutes.Text != shown {
			return start()
		} else if clock.Running {
			return s.clock().Pause()
		}
		return s.clock().Resume(s.now())
	}
	button := func(label string, change func() director.Change) kit.Action {
		return kit.Action{Label: label, Start: func() *kit.Work { return s.Save(change()).Then(s.frame.sidebar.showClock) }}
	}
	actions := []kit.Action{button("Start afresh", start), button("Turn off", director.TurnClockOff)}
	switch {
	case clock.Length == 0:
		actions = []kit.Action{button("Start", start)}
	case clock.Left == 0:
	case clock.Running:
		actions = slices.Insert(actions, 0, button("Pause", toggle))
	default:
		actions = slices.Insert(actions, 0, button("Resume", toggle))
	}
	field := kit.NumberField("Minutes a round", minutes, "The clock shows on the projector.")
	kit.Show(s.win, kit.Spec{Title: "Round clock", Actions: actions, Content: field})
}
