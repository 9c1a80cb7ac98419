package publish

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/reports/public"
	"wallchart/reports/site"
)

var quickPace = pace{time.Millisecond, 5 * time.Millisecond, time.Minute}

func await(t *testing.T, p *Publisher, done func(Status) bool) Status {
	t.Helper()
	for began := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		if status := p.Status(); done(status) {
			return status
		} else if time.Since(began) > time.Minute {
			t.Fatalf("waited in vain at %+v", status)
		}
	}
}

// noticeBoard is an event in which only the notice changes.
type noticeBoard struct {
	notice  atomic.Value
	seen    string
	changes chan struct{}
}

func newNoticeBoard() *noticeBoard {
	b := &noticeBoard{changes: make(chan struct{}, 1)}
	b.notice.Store("first")
	return b
}

func (b *noticeBoard) Subscribe() (<-chan struct{}, func()) { return b.changes, func() {} }
func (b *noticeBoard) Stale() bool                          { return b.notice.Load() != b.seen }

func (b *noticeBoard) Site() (*site.Site, error) {
	b.seen, _ = b.notice.Load().(string)
	return site.New(public.Of(public.Source{Event: model.New("Cup"), Notice: b.seen}), site.Folder), nil
}

func wantNotice(t *testing.T, folder, notice string) {
	t.Helper()
	page, err := localFolder(folder).read("index.html")
	modeltest.Must(t, err)
	modeltest.Equal(t, strings.Contains(string(page), ">"+notice+"<"), true)
}

func TestAPublisherTriesAgainByItselfAndFollowsChanges(t *testing.T) {
	drive, board := filepath.Join(t.TempDir(), "drive"), newNoticeBoard()
	modeltest.Must(t, os.WriteFile(drive, nil, 0o644))
	p := follow(board, to(filepath.Join(drive, "site")), func(Status) {}, quickPace)
	defer p.Stop()
	if status := await(t, p, func(s Status) bool { return s.Problem != nil }); status.Stopped || !status.Succeeded.IsZero() {
		t.Fatalf("%+v", status)
	}
	modeltest.Must(t, os.Remove(drive))
	first := await(t, p, func(s Status) bool { return s.Problem == nil }).Succeeded
	board.notice.Store("second")
	board.changes <- struct{}{}
	await(t, p, func(s Status) bool { return s.Succeeded.After(first) })
	wantNotice(t, filepath.Join(drive, "site"), "second")
}

func TestFinishSendsTheLastChangeOrSaysWhyNot(t *testing.T) {
	folder, board, slow := t.TempDir(), newNoticeBoard(), pace{time.Hour, time.Hour, time.Hour}
	p := follow(board, to(folder), func(Status) {}, slow)
	await(t, p, func(s Status) bool { return !s.Succeeded.IsZero() })
	board.notice.Store("last")
	modeltest.Must(t, p.Finish(t.Context()))
	wantNotice(t, folder, "last")

	p = follow(board, to(filepath.Join(folder, "index.html", "site")), func(Status) {}, slow)
	modeltest.Refused(t, p.Finish(t.Context()), "cannot be made")
}
