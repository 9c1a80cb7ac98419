package publish

import (
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/reports/public"
	"wallchart/reports/site"
)

// pages is a site written out by hand.
type pages map[string]string

func (p pages) Files() []string { return slices.Sorted(maps.Keys(p)) }

func (p pages) Write(w io.Writer, name string) error {
	_, err := io.WriteString(w, p[name])
	return err
}

func (pages) Mark() public.Mark    { return public.Mark{} }
func (pages) Forwards(string) bool { return false }
func (pages) Stamp() string        { return "" }

func to(where string) Target { return Target{Publishing: hall.Publishing{To: where}} }

func wantFolder(t *testing.T, path string, want pages) {
	t.Helper()
	names, err := localFolder(path).list()
	modeltest.Must(t, err)
	got := pages{}
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == manifestName }) {
		content, err := localFolder(path).read(name)
		modeltest.Must(t, err)
		got[name] = string(content)
	}
	if d := cmp.Diff(want, got); d != "" {
		t.Fatal(d)
	}
}

func wantFailure(t *testing.T, target Target, cause string, permanent bool) error {
	t.Helper()
	_, err := Once(t.Context(), target, pages{"index.html": "home"})
	if _, isPermanent := errors.AsType[permanentError](err); err == nil || !strings.Contains(err.Error(), cause) || isPermanent != permanent {
		t.Fatalf("got %v (permanent: %v), want %q", err, isPermanent, cause)
	}
	return err
}

// checkMirroring holds a target, whose files land in a local folder, to all that is promised.
func checkMirroring(t *testing.T, target Target, local string) {
	publish := func(site pages, want Done) {
		t.Helper()
		if done, err := Once(t.Context(), target, site); err != nil || done != want {
			t.Fatalf("did %+v with error %v, want %+v", done, err, want)
		}
	}
	long := strings.Repeat("Zoë ", 30000)
	first := pages{"index.html": "home", "a.html": long, "b.html": "old"}
	publish(first, Done{Written: 3})
	publish(first, Done{})
	wantFolder(t, local, first)
	modeltest.Must(t, os.WriteFile(filepath.Join(local, "club.html"), []byte("theirs"), 0o644))
	modeltest.Must(t, os.Remove(filepath.Join(local, "index.html")))
	reader, err := os.Open(filepath.Join(local, "a.html"))
	modeltest.Must(t, err)
	defer func() { _ = reader.Close() }()
	publish(pages{"index.html": "home", "a.html": "short"}, Done{Written: 2, Removed: 1})
	after := pages{"index.html": "home", "a.html": "short", "club.html": "theirs"}
	wantFolder(t, local, after)
	if old, err := io.ReadAll(reader); err != nil || string(old) != long {
		t.Errorf("a page changed under its reader: %v", err)
	}
	if _, err := Once(t.Context(), target, pages{"club.html": "ours"}); err == nil || !strings.Contains(err.Error(), "did not write") {
		t.Errorf("publishing over a stranger's file gave %v", err)
	}
	wantFolder(t, local, after)
}

func TestToAFolder(t *testing.T) {
	local := filepath.Join(t.TempDir(), "new #1", "site")
	checkMirroring(t, to(local), local)
}

func TestAListOfFilesCannotReachOutsideItsFolder(t *testing.T) {
	outer := t.TempDir()
	local := filepath.Join(outer, "site")
	modeltest.Must(t, errors.Join(os.Mkdir(local, 0o755), localFolder(outer).write("precious", nil), localFolder(local).write(manifestName, []byte(`{"../precious":"x"}`))))
	_, err := Once(t.Context(), to(local), pages{"index.html": "home"})
	modeltest.Must(t, err)
	_, err = localFolder(outer).read("precious")
	modeltest.Must(t, err)
	modeltest.Must(t, localFolder(local).write(manifestName, []byte("{")))
	_ = wantFailure(t, to(local), "damaged", true)
}

func TestAnUploadCutShortIsMendedEvenIfTheChangeIsUndone(t *testing.T) {
	local, old := t.TempDir(), pages{"a.html": "1", "b.html": "1"}
	_, err := Once(t.Context(), to(local), old)
	modeltest.Must(t, err)
	modeltest.Must(t, os.MkdirAll(filepath.Join(local, "b.html"+tempSuffix, "in the way"), 0o755))
	if _, err := Once(t.Context(), to(local), pages{"a.html": "2", "a2.html": "2", "b.html": "2"}); err == nil {
		t.Fatal("the upload did not fail")
	}
	modeltest.Must(t, os.RemoveAll(filepath.Join(local, "b.html"+tempSuffix)))
	_, err = Once(t.Context(), to(local), old)
	modeltest.Must(t, err)
	wantFolder(t, local, old)
}

func TestALongUploadGivesWayAndIsFinishedLater(t *testing.T) {
	local, site := t.TempDir(), pages{"a.html": "1", "b.html": "1", "c.html": "1"}
	first, err := mirror(t.Context(), to(local), site, func() bool { return true })
	modeltest.Must(t, err)
	rest, err := Once(t.Context(), to(local), site)
	if err != nil || first != (Done{Written: 1, Left: 2}) || rest != (Done{Written: 2}) {
		t.Fatalf("did %+v and then %+v: %v", first, rest, err)
	}
}

func TestWhatAKilledUploadLeftIsCleared(t *testing.T) {
	local, site := localFolder(t.TempDir()), pages{"a.html": "1"}
	for _, kill := range []func() error{
		func() error { return local.write("a.html"+tempSuffix, []byte("half")) },
		func() error { return local.write("undone.html"+tempSuffix, []byte("half")) },
		func() error { return local.write(manifestName+tempSuffix, []byte("{")) },
		func() error { return local.rename(manifestName, manifestName+tempSuffix) },
	} {
		_, err := Once(t.Context(), to(string(local)), site)
		modeltest.Must(t, errors.Join(err, kill()))
		_, err = Once(t.Context(), to(string(local)), site)
		modeltest.Must(t, err)
		wantFolder(t, string(local), site)
	}
}

func TestAnEarlierReleasesPagesAreKnownByTheirListOfPlayers(t *testing.T) {
	for page, refusal := range map[string]string{
		`data-event="Cup " <li><a href="player-1.html">Ann Lee</a>`: "",
		`data-event="Cup " <li><a href="player-1.html">Ann L.</a>`:  "whole names",
		`data-event="Plate " <li><a href="player-1.html">Bo Li</a>`: "another event, “Plate”",
	} {
		local := localFolder(t.TempDir())
		modeltest.Must(t, errors.Join(local.write(site.PlayersPage, []byte(page)), local.write(manifestName, []byte(`{"players.html":"x"}`))))
		_, err := Once(t.Context(), to(string(local)), site.New(public.Of(public.Source{Event: model.New("Cup")}), site.Folder))
		if refusal == "" {
			modeltest.Must(t, err)
		} else {
			modeltest.Refused(t, err, refusal)
			wantFolder(t, string(local), pages{site.PlayersPage: page})
		}
	}
}
