package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

const faultTopic host.Topic = "fault"

// notices are the bars above the screen.
type notices struct {
	view *fyne.Container
	bars map[host.Topic]noticeBar
}

type noticeBar struct {
	view   fyne.CanvasObject
	lapsed func() bool
}

func newNotices() *notices {
	return &notices{view: kit.Tight(kit.Down()), bars: map[host.Topic]noticeBar{}}
}

func (n *notices) show(notice host.Notice) {
	if n.clear(notice.Topic); notice.Text == "" {
		return
	}
	row := kit.Across(kit.Grow(kit.NewText(notice.Text, kit.Style{Fit: kit.Wrap, Bold: true})))
	for _, o := range notice.Offers {
		row.Add(container.NewCenter(kit.NewButton(o.Label, nil, func() {
			if !notice.Stays {
				n.clear(notice.Topic)
			}
			kit.Guard(o.Run)
		})))
	}
	bar := noticeBar{kit.NewPanel(kit.Alarm, "", 0, kit.Pad(6, 16, row)), notice.Lapsed}
	n.bars[notice.Topic] = bar
	n.view.Add(bar.view)
}

func (n *notices) clear(about host.Topic) {
	if bar, shown := n.bars[about]; shown {
		delete(n.bars, about)
		n.view.Remove(bar.view)
	}
}

func (n *notices) refresh() {
	for about, bar := range n.bars {
		if bar.lapsed != nil && bar.lapsed() {
			n.clear(about)
		}
	}
}

func (s *shell) Notify(notice host.Notice) {
	if s.frame != nil {
		s.frame.notices.show(notice)
	}
}

func (s *shell) TypingResults() bool {
	return s.frame != nil && s.frame.tab == roundTab && kit.TopDialog() == nil
}
