package exchange

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/internal/tsh"
	"wallchart/model/store"
	"wallchart/model/words"
)

// ClubFolder is a folder of events read as a club. It keeps what it has read, so
// that reading again opens only the files that have changed. Any goroutine may use it.
type ClubFolder struct {
	path string
	mu   sync.Mutex
	kept map[string]clubFile
}

// clubFile is one event of the folder, or why it cannot be read.
type clubFile struct {
	name string
	// stamp is empty for a file so lately changed that it may change again unnoticed.
	stamp string
	event *club.Event
	note  string
}

// NewClubFolder reads nothing yet.
func NewClubFolder(path string) *ClubFolder { return &ClubFolder{path: path} }

// Path returns the folder.
func (f *ClubFolder) Path() string { return f.path }

// Read derives the club from the folder's .wallchart, .tou and tsh files and the
// tsh folders in it, and changes none of them. What cannot be read is in the club's Notes.
func (f *ClubFolder) Read(ctx context.Context) (*club.Club, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	files, err := f.list()
	if err != nil {
		return nil, err
	}
	var readers sync.WaitGroup
	turns := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, file := range files {
		if kept := f.kept[file.name]; kept.stamp != "" && kept.stamp == file.stamp && kept.event != nil {
			files[i] = kept
		} else if ctx.Err() == nil {
			turns <- struct{}{}
			readers.Go(func() {
				files[i].read(f.path)
				<-turns
			})
		}
	}
	if readers.Wait(); ctx.Err() != nil {
		return nil, ctx.Err()
	}
	answers, notes := f.readAnswers()
	var events []*club.Event
	f.kept = make(map[string]clubFile, len(files))
	for _, file := range files {
		if f.kept[file.name] = file; file.event != nil {
			events = append(events, file.event)
		}
	}
	c := club.New(events, answers)
	for _, file := range files {
		// The warnings of a copy that is left out no longer matter.
		if file.note != "" && (file.event == nil || slices.ContainsFunc(c.Events, func(e *club.Event) bool { return e.File == file.name })) {
			notes = append(notes, file.note)
		}
	}
	c.Notes = append(notes, c.Notes...)
	return c, nil
}

func (f *ClubFolder) list() (files []clubFile, err error) {
	entries, err := os.ReadDir(f.path)
	if info, statErr := os.Stat(f.path); statErr == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, and a club is the folder that holds its events", filepath.Base(f.path))
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the folder %s: %w", f.path, text.PlainFileError(err))
	}
	configured := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), tsh.ConfigName) })
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(f.path, entry.Name())
		info, err := os.Stat(path)
		switch extension := text.Extension(name); {
		case strings.HasPrefix(name, ".") || configured && extension == ".t":
		case err == nil && info.IsDir():
			if _, found := tsh.FindInFolder(path, tsh.ConfigName); found {
				files = append(files, clubFile{name: name})
			}
		case extension != store.Extension && !IsEvent(name):
		// A configuration's own stamp says nothing of its divisions' files.
		case err != nil || extension == ".tsh" || time.Since(info.ModTime()) < 3*time.Second:
			files = append(files, clubFile{name: name})
		default:
			files = append(files, clubFile{name: name, stamp: fmt.Sprint(info.Size(), info.ModTime().UnixNano())})
		}
	}
	return files, nil
}

func (file *clubFile) read(folder string) {
	var t *model.Tournament
	var warnings []Warning
	var err error
	path, original := filepath.Join(folder, file.name), text.Extension(file.name) == store.Extension
	if original {
		t, err = store.Read(path)
	} else {
		t, warnings, err = ReadEvent(path)
	}
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		file.note = fmt.Sprintf("%s is left out: %s.", file.name, strings.TrimSuffix(reason, "."))
		return
	}
	if file.event = club.NewEvent(file.name, t, original); len(warnings) > 0 {
		file.note = fmt.Sprintf("%s is counted, with %s. The first: %s.", file.name, words.Count(len(warnings), "warning"), warnings[0])
	}
}
