package clubfolder_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
	"wallchart/model/store"
)

func saveIn(tb testing.TB, folder, name string, event *model.Tournament) {
	tb.Helper()
	file, err := store.Create(filepath.Join(folder, name), event)
	modeltest.Must(tb, err)
	modeltest.Must(tb, file.Close())
}

func snapshotOf(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	modeltest.Must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		files[path] = info.ModTime().String() + filetest.Contents(t, path)
		return err
	}))
	return files
}

func TestClubFolderNamesWhatItLeavesOutAndChangesNothing(t *testing.T) {
	folder := t.TempDir()
	event, _ := filetest.EventOf(t, "Ann Arden", "Ben Birch", "Cat Cole", "Dan Dale", "Eve Sim")
	filetest.Play(t, event, "1,Ann Arden,400,Ben Birch,390\n1,Cat Cole,377,Dan Dale,377\n1,Eve Sim,,,\n"+
		"2,Ann Arden,450,Cat Cole,300\n2,Ben Birch,420,Eve Sim,-10\n2,Dan Dale,-50,,\n")
	event.Start = "2027-03-14"
	saveIn(t, folder, "March.wallchart", event)
	for _, name := range []string{"March.tou", "March tsh", "all.tsh"} {
		_, err := exchange.WriteEvent(filepath.Join(folder, name), event, event.Divisions, filetest.Today)
		modeltest.Must(t, err)
	}
	for name, content := range map[string]string{
		"Old.wallchart": filetest.Contents(t, "../../store/testdata/format-1.wallchart"), "March - Copy.wallchart": filetest.Contents(t, filepath.Join(folder, "March.wallchart")),
		"Broken.wallchart": "nonsense", "Empty.tou": "", "._March.wallchart": "x", "roster.csv": "Name\nAnn\n",
	} {
		modeltest.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	before := snapshotOf(t, folder)
	c, err := clubfolder.New(folder).Read(t.Context())
	modeltest.Must(t, err)
	modeltest.Equal(t, snapshotOf(t, folder), before)
	modeltest.Equal(t, len(c.Events), 2)
	notes := strings.Join(c.Notes, "\n")
	for _, want := range []string{
		"Broken.wallchart is left out", "Empty.tou is left out", "March - Copy.wallchart is a copy of March.wallchart,",
		"March.tou is a copy of March.wallchart", "March tsh is a copy of March.wallchart", "all.tsh is a copy of March.wallchart",
	} {
		if !strings.Contains(notes, want) || strings.Contains(notes, "._") {
			t.Errorf("no note says %q:\n%s", want, notes)
		}
	}
	_, err = clubfolder.New(filepath.Join(folder, "March.tou")).Read(t.Context())
	modeltest.Refused(t, err, "is a file")
}

func TestClubFolderRemembersAnswersAndSeesChanges(t *testing.T) {
	folder := t.TempDir()
	write := func(name, player string, age time.Duration) {
		event, _ := filetest.EventOf(t, player, "=Ben Oak")
		filetest.Play(t, event, fmt.Sprintf("1,%s,4%02d,=Ben Oak,300\n", player, len(player)))
		path := filepath.Join(folder, name)
		_ = os.Remove(path)
		saveIn(t, folder, name, event)
		modeltest.Must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
	write("1.wallchart", "Zoë O'Neil", time.Hour)
	write("2.wallchart", "Zoe O'Neill", time.Hour)
	f := clubfolder.New(folder)
	count := func(f *clubfolder.Folder) string {
		c, err := f.Read(t.Context())
		modeltest.Must(t, err)
		return fmt.Sprint(len(c.People), len(c.Questions))
	}
	c, err := f.Read(t.Context())
	modeltest.Must(t, err)
	modeltest.Must(t, f.Remember(c.Questions[0].Answer(true)))
	modeltest.Equal(t, count(clubfolder.New(folder)), "2 0")
	modeltest.Must(t, f.Forget(c.Questions[0].A))
	modeltest.Equal(t, count(f), "3 1")
	write("2.wallchart", "Cat Fry", time.Minute)
	modeltest.Equal(t, count(f), "3 0")
	modeltest.Must(t, os.WriteFile(filepath.Join(folder, "Wallchart club answers.csv"), []byte("answer,person,other\nperhaps,a,b\n"), 0o600))
	modeltest.Refused(t, f.Remember(c.Questions[0].Answer(true)), "line 2")
}
