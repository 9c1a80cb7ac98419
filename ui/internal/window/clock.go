package window

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// roundClock shows the round clock in the sidebar, and has its dialog.
type roundClock struct {
	shell *shell
	view  fyne.CanvasObject
	text  *kit.Text
}

func newRoundClock(s *shell) *roundClock {
	c := &roundClock{shell: s, text: kit.NewText("", kit.Style{Tone: kit.Tile, Bold: true, Fit: kit.Shorten, Align: fyne.TextAlignTrailing})}
	c.view = kit.NewTappable(6, kit.Pad(3, 10, kit.Across(kit.NewText("Clock", kit.Style{Tone: kit.SideDim, Bold: true}), kit.Grow(c.text))), c.edit)
	c.tick()
	return c
}

func (c *roundClock) state() director.Clock { return director.ClockAt(c.shell.file, c.shell.now()) }

// reading returns the clock's face, which is empty while it is off.
func (c *roundClock) reading() string {
	clock := c.state()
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

func (c *roundClock) tick() { c.text.Set(c.reading()) }

func (c *roundClock) edit() {
	s, clock := c.shell, c.state()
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
			return c.state().Pause()
		}
		return c.state().Resume(s.now())
	}
	button := func(label string, change func() director.Change) kit.Action {
		return kit.Action{Label: label, Start: func() *kit.Work { return s.Save(change()).Then(c.tick) }}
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
	kit.Show(s.win, kit.Spec{
		Title: "Round clock", Actions: actions,
		Content: kit.NumberField("Minutes a round", minutes, "The clock shows on the projector."),
	})
}
