package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// statusBar says that all is saved, what Undo would do, and which tables are missing.
type statusBar struct {
	shell       *shell
	view        fyne.CanvasObject
	left, right *kit.Text
	rightHalf   fyne.CanvasObject
	progress    *kit.Meter
	cancel      *kit.Tappable
	message     string
}

func newStatusBar(s *shell) *statusBar {
	b := &statusBar{
		shell:    s,
		left:     kit.NewText("", kit.Style{Size: 13, Fit: kit.Shorten}),
		right:    kit.NewText("", kit.Style{Size: 13, Bold: true, Fit: kit.Shorten, Align: fyne.TextAlignTrailing}),
		progress: kit.NewMeter(kit.Line, kit.Accent),
	}
	b.cancel = kit.NewTappable(0, kit.NewText("Cancel", kit.Style{Size: 13, Bold: true}), nil)
	b.cancel.Hide()
	b.progress.Hide()
	b.rightHalf = kit.Grow(b.right)
	b.view = kit.NewPanel(kit.Surface, "", 0, kit.Pad(5, 16, kit.Across(b.progress.Container, b.cancel, kit.Grow(b.left), b.rightHalf)))
	return b
}

// say shows a message until the next change.
func (b *statusBar) say(message string) {
	b.message = message
	b.refresh()
}

func (b *statusBar) refresh() {
	file := b.shell.file
	switch {
	case b.shell.frame.fault != nil:
		b.left.SetToned("Changes cannot be saved just now", kit.Danger)
	case b.message != "":
		b.left.SetToned(b.message, kit.Accent)
	case file.BackupProblem() != nil:
		b.left.SetToned("Saved, but the automatic backup failed: "+file.BackupProblem().Error(), kit.Caution)
	case file.UndoLabel(store.Desk) != "":
		b.left.SetToned("Saved · Undo: "+file.UndoLabel(store.Desk), kit.Muted)
	default:
		b.left.SetToned("Saved in "+file.Path(), kit.Muted)
	}
	const fitsInHalf = 70
	b.right.Set(director.WaitingFor(b.shell.Event()))
	kit.SetVisible(b.rightHalf, b.right.Text != "" && len([]rune(b.message)) <= fitsInHalf)
}

// startProgress shows a meter that any goroutine may move, until end is called or the director cancels.
func (s *shell) startProgress(message string, cancel func()) (move func(done, total int), end func()) {
	b := s.frame.status
	show := func(on bool, message string) {
		kit.SetVisible(b.progress, on)
		kit.SetVisible(b.cancel, on)
		if b.shell.frame != nil {
			b.say(message)
			b.view.Refresh()
		}
	}
	b.progress.Set(0, 1)
	b.cancel.OnTapped = func() {
		cancel()
		show(false, "")
	}
	show(true, message)
	shown, post := 0, kit.Post
	return func(done, total int) {
		if percent := 100 * done / max(1, total); percent != shown {
			shown = percent
			post(func() { b.progress.Set(percent, 100) })
		}
	}, func() { show(false, "") }
}

// notices are the bars above the screen.
type notices struct {
	view *fyne.Container
	bars map[host.Topic]noticeBar
}

type noticeBar struct {
	view    fyne.CanvasObject
	expired func() bool
}

func (n *notices) show(notice host.Notice) {
	n.clear(notice.Topic)
	if notice.Text == "" {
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
	bar := noticeBar{kit.NewPanel(kit.Alarm, "", 0, kit.Pad(6, 16, row)), notice.Expired}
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
		if bar.expired != nil && bar.expired() {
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
	return s.frame != nil && (s.frame.tab == host.RoundTab || s.frame.tab == host.InboxTab) && kit.TopDialog() == nil
}
