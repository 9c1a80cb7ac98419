package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/ui/internal/kit"
)

// topic is what a notice is about. A new notice replaces the last on its topic.
type topic string

const (
	printTopic topic = "print"
	faultTopic topic = "fault"
)

// notices are bars above the screen. They stand in for a dialog wherever one
// could open under the director's fingers and swallow a slip being typed.
type notices struct {
	view *fyne.Container
	bars map[topic]fyne.CanvasObject
	// lapses holds, for a notice that can cease to be true, the test of that.
	lapses map[topic]func() bool
}

func newNotices() *notices {
	return &notices{view: kit.Tight(kit.Down()), bars: map[topic]fyne.CanvasObject{}, lapses: map[topic]func() bool{}}
}

func (n *notices) show(about topic, text string, offers ...offer) {
	n.clear(about)
	row := kit.Across(kit.Grow(kit.NewText(text, kit.Style{Fit: kit.Wrap, Bold: true})))
	for _, o := range offers {
		row.Add(container.NewCenter(kit.NewButton(o.label, nil, o.run)))
	}
	n.bars[about] = kit.NewPanel(kit.Alarm, "", 0, kit.Pad(6, 16, row))
	n.view.Add(n.bars[about])
}

// dismiss returns an offer that takes a notice away, and then runs next if there is one.
func (n *notices) dismiss(about topic, label string, next func()) offer {
	return offer{label, func() {
		n.clear(about)
		kit.Guard(next)
	}}
}

func (n *notices) clear(about topic) {
	if bar := n.bars[about]; bar != nil {
		delete(n.bars, about)
		delete(n.lapses, about)
		n.view.Remove(bar)
	}
}

func (n *notices) refresh() {
	for about, lapsed := range n.lapses {
		if lapsed() {
			n.clear(about)
		}
	}
}

// typingResults reports whether keys are going to the entry line.
func (s *shell) typingResults() bool {
	return s.frame != nil && s.frame.tab == roundTab && kit.TopDialog() == nil
}
