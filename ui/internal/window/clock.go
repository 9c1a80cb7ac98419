package window

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model/store"
	"wallchart/ui/internal/kit"
)

const usualRoundLength = 50 * time.Minute

// roundClock counts a round down. Its end is kept in the file, so it survives a restart.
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

func (c *roundClock) state() store.Clock {
	state, _ := c.shell.file.Clock() // On an error it is the clock as last seen.
	return state
}

func (c *roundClock) running() bool { return !c.state().EndsAt.IsZero() }

func (c *roundClock) left() time.Duration {
	if c.running() {
		return max(0, c.state().EndsAt.Sub(c.shell.now()))
	}
	return c.state().Left
}

// reading returns the clock's face, which is empty until it is first set.
func (c *roundClock) reading() string {
	seconds := int((c.left() + time.Second - 1) / time.Second)
	switch {
	case c.state().Length == 0:
		return ""
	case seconds == 0:
		return "Time"
	}
	face := fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	if !c.running() {
		face += " held"
	}
	return face
}

func (c *roundClock) tick() { c.text.Set(c.reading()) }

func (c *roundClock) set(state store.Clock) *kit.Work {
	return c.shell.write("Saving…", func(_ context.Context, file *store.File) error { return file.SetClock(state) }).Then(c.tick)
}

func (c *roundClock) edit() {
	s, length := c.shell, c.state().Length
	if length == 0 {
		length = usualRoundLength
	}
	minutes := kit.NewEntry(strconv.Itoa(int(length.Minutes())), "")
	start := kit.Action{Label: "Start afresh", Start: func() *kit.Work {
		n, err := minutes.Number("the minutes")
		if err != nil || n < 1 || n > 600 {
			return kit.Ended(errors.New("a round lasts from 1 to 600 minutes"))
		}
		length := time.Duration(n) * time.Minute
		return c.set(store.Clock{Length: length, EndsAt: s.now().Add(length)})
	}}
	off := kit.Action{Label: "Turn off", Start: func() *kit.Work { return c.set(store.Clock{}) }}
	// Enter pauses or resumes, unless a new length has been typed.
	shown := minutes.Text
	unlessChanged := func(label string, state func() store.Clock) []kit.Action {
		return []kit.Action{{Label: label, Start: func() *kit.Work {
			if minutes.Text != shown {
				return start.Start()
			}
			return c.set(state())
		}}, start, off}
	}
	actions := []kit.Action{start, off}
	switch {
	case c.state().Length == 0:
		actions = []kit.Action{{Label: "Start", Start: start.Start}}
	case c.left() == 0:
	case c.running():
		actions = unlessChanged("Pause", func() store.Clock { return store.Clock{Length: length, Left: c.left()} })
	default:
		actions = unlessChanged("Resume", func() store.Clock { return store.Clock{Length: length, EndsAt: s.now().Add(c.left())} })
	}
	kit.Show(s.win, kit.Spec{Title: "Round clock", Actions: actions, Content: kit.NumberField("Minutes a round", minutes, "The clock shows on the projector.")})
}
