package exchange

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/store"
)

func saveIn(tb testing.TB, folder, name string, event *model.Tournament) {
	tb.Helper()
	file, err := store.Create(filepath.Join(folder, name), event)
	must(tb, err)
	must(tb, file.Close())
}

func snapshotOf(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		files[path] = info.ModTime().String() + contents(t, path)
		return err
	}))
	return files
}

func TestClubFolderNamesWhatItLeavesOutAndChangesNothing(t *testing.T) {
	folder := t.TempDir()
	event, _ := randomEvent(t, 1, 8, 4)
	event.Start = "2027-03-14"
	saveIn(t, folder, "March.wallchart", event)
	for _, name := range []string{"March.tou", "March tsh", "all.tsh"} {
		_, err := WriteEvent(filepath.Join(folder, name), event, event.Divisions, today)
		must(t, err)
	}
	for name, content := range map[string]string{
		"Old.wallchart": contents(t, "../store/testdata/format-1.wallchart"), "March - Copy.wallchart": contents(t, filepath.Join(folder, "March.wallchart")),
		"Broken.wallchart": "nonsense", "Empty.tou": "", "._March.wallchart": "x", "roster.csv": "Name\nAnn\n",
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	before := snapshotOf(t, folder)
	c, err := NewClubFolder(folder).Read(t.Context())
	must(t, err)
	equal(t, snapshotOf(t, folder), before)
	equal(t, len(c.Events), 2)
	notes := strings.Join(c.Notes, "\n")
	for _, want := range []string{
		"Broken.wallchart is left out", "Empty.tou is left out", "March - Copy.wallchart is a copy of March.wallchart,",
		"March.tou is a copy of March.wallchart", "March tsh is a copy of March.wallchart", "all.tsh is a copy of March.wallchart",
	} {
		if !strings.Contains(notes, want) || strings.Contains(notes, "._") {
			t.Errorf("no note says %q:\n%s", want, notes)
		}
	}
	_, err = NewClubFolder(filepath.Join(folder, "March.tou")).Read(t.Context())
	refused(t, err, "is a file")
}

func TestClubFolderRemembersAnswersAndSeesChanges(t *testing.T) {
	folder := t.TempDir()
	write := func(name, player string, age time.Duration) {
		event, _ := eventOf(t, player, "=Ben Oak")
		play(t, event, fmt.Sprintf("1,%s,4%02d,=Ben Oak,300\n", player, len(player)))
		path := filepath.Join(folder, name)
		_ = os.Remove(path)
		saveIn(t, folder, name, event)
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
	write("1.wallchart", "Zoë O'Neil", time.Hour)
	write("2.wallchart", "Zoe O'Neill", time.Hour)
	f := NewClubFolder(folder)
	count := func(f *ClubFolder) string {
		c, err := f.Read(t.Context())
		must(t, err)
		return fmt.Sprint(len(c.People), len(c.Questions))
	}
	c, err := f.Read(t.Context())
	must(t, err)
	must(t, f.Remember(c.Questions[0].Answer(true)))
	equal(t, count(NewClubFolder(folder)), "2 0")
	must(t, f.Forget(c.Questions[0].A))
	equal(t, count(f), "3 1")
	write("2.wallchart", "Cat Fry", time.Minute)
	equal(t, count(f), "3 0")
	must(t, os.WriteFile(filepath.Join(folder, answersName), []byte("answer,person,other\nperhaps,a,b\n"), 0o600))
	refused(t, f.Remember(c.Questions[0].Answer(true)), "line 2")
}

// BenchmarkClubFolder opens events of 30 players and 6 rounds, with ten people in the club for each event.
func BenchmarkClubFolder(b *testing.B) {
	for _, events := range []int{200, 2000} {
		b.Run(fmt.Sprint(events, "events"), func(b *testing.B) {
			folder, random := b.TempDir(), rand.New(rand.NewPCG(1, 2))
			names := make([]string, 10*events)
			for i := range names {
				for letter := range 6 {
					names[i] += string("bdfgklmnprstvz"[random.IntN(14)]) + string("aeiou"[random.IntN(5)]) + map[int]string{1: " "}[letter]
				}
			}
			for i := range events {
				event, d := randomEvent(b, uint64(i), 30, 6)
				event.Start = model.Date(time.Date(2020, 1, i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
				for p := range d.Players {
					d.Players[p].Name, d.Players[p].Rating = names[(10*i+p)%len(names)], 1000+random.IntN(1000)
				}
				saveIn(b, folder, fmt.Sprint(i, store.Extension), event)
			}
			for b.Loop() {
				c, err := NewClubFolder(folder).Read(b.Context())
				must(b, err)
				if len(c.Events) != events || len(c.People) < 9*events {
					b.Fatalf("read %d events and %d people", len(c.Events), len(c.People))
				}
			}
		})
	}
}
