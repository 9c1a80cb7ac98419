package publish

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"wallchart/model/modeltest"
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

func TestAPublisherTriesAgainByItselfAndFollowsChanges(t *testing.T) {
	drive := filepath.Join(t.TempDir(), "drive")
	modeltest.Must(t, os.WriteFile(drive, nil, 0o644))
	var site atomic.Pointer[pages]
	site.Store(&pages{"index.html": "1"})
	p := start(to(filepath.Join(drive, "site")), func() Site { return *site.Load() }, func(Status) {}, quickPace)
	defer p.Stop()
	if status := await(t, p, func(s Status) bool { return s.Problem != nil }); status.Stopped || !status.Succeeded.IsZero() {
		t.Fatalf("%+v", status)
	}
	modeltest.Must(t, os.Remove(drive))
	first := await(t, p, func(s Status) bool { return s.Problem == nil }).Succeeded
	site.Store(&pages{"index.html": "2"})
	p.change()
	await(t, p, func(s Status) bool { return s.Succeeded.After(first) })
	wantFolder(t, filepath.Join(drive, "site"), pages{"index.html": "2"})
}
