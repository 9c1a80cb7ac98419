// Package clubfolder reads a folder of events as a club, and keeps the director's answers about who is who.
package clubfolder

import (
	"context"
	"errors"
	"fmt"
	"io"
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
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/tsh"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/model/words"
)

// Folder is a folder of events read as a club. It keeps what it has read, so
// that reading again opens only the files that have changed. Any goroutine may use it.
type Folder struct {
	path string
	mu   sync.Mutex
	kept map[string]eventFile
}

// eventFile is one event of the folder, or why it cannot be read.
type eventFile struct {
	name string
	// stamp is the size and time of the file. It is empty where they might miss a change, so that it is read again.
	stamp string
	event *club.Event
	note  string
}

// New returns the club in a folder, without reading it.
func New(path string) *Folder { return &Folder{path: path} }

// IsClub reports whether a path is a folder, and not that of one tsh event.
func IsClub(path string) bool {
	info, err := os.Stat(path)
	_, isEvent := tsh.FindInFolder(path, tsh.ConfigName)
	return err == nil && info.IsDir() && !isEvent
}

// Path returns the folder.
func (f *Folder) Path() string { return f.path }

// Name returns the folder's own name, which is the club's until it is given another.
func (f *Folder) Name() string {
	path, _ := filepath.Abs(f.path) // without a working directory, nothing can be read either
	return model.CleanText(filepath.Base(path))
}

// Publishing returns where the club's site was last published from one of its recent events, if anywhere.
func (f *Folder) Publishing(c *club.Club) hall.Publishing {
	const recent = 60
	for _, e := range slices.Backward(c.Events[max(0, len(c.Events)-recent):]) {
		if h, err := store.ReadHall(filepath.Join(f.path, e.File)); err == nil && h.Publishing.Club {
			return h.Publishing
		}
	}
	return hall.Publishing{}
}

// Read derives the club from the folder's .wallchart, .tou and tsh files and the
// tsh folders in it, and changes none of them. What cannot be read is in the club's Notes.
func (f *Folder) Read(ctx context.Context) (*club.Club, error) {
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
	readers.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	var notes []string
	answers, err := f.answers()
	if err != nil {
		notes = append(notes, fmt.Sprintf("No earlier answer is used: %v.", err))
	}
	var events []*club.Event
	f.kept = make(map[string]eventFile, len(files))
	for _, file := range files {
		f.kept[file.name] = file
		if file.event != nil {
			events = append(events, file.event)
		}
	}
	c := club.New(events, answers)
	for _, file := range files {
		// A copy of another event is not counted, so its warnings do not matter.
		isFile := func(e *club.Event) bool { return e.File == file.name }
		if file.note != "" && (file.event == nil || slices.ContainsFunc(c.Events, isFile)) {
			notes = append(notes, file.note)
		}
		if file.event == nil {
			c.Unread = append(c.Unread, file.name)
		}
	}
	c.Notes = append(notes, c.Notes...)
	return c, nil
}

func (f *Folder) list() (files []eventFile, err error) {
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
				files = append(files, eventFile{name: name})
			}
		case extension != store.Extension && !exchange.IsEvent(name):
		case exchange.IsFeed(name): // a copy for the public, whose names may be short
		// A config.tsh does not change when its .t files do, and a file may change twice within one tick of the clock.
		case err != nil || extension == ".tsh" || time.Since(info.ModTime()) < 3*time.Second:
			files = append(files, eventFile{name: name})
		default:
			files = append(files, eventFile{name: name, stamp: fmt.Sprint(info.Size(), info.ModTime().UnixNano())})
		}
	}
	return files, nil
}

func (file *eventFile) read(folder string) {
	var t *model.Tournament
	var warnings []flaw.Warning
	var err error
	path, original := filepath.Join(folder, file.name), text.Extension(file.name) == store.Extension
	if original {
		t, err = store.Read(path)
	} else {
		t, warnings, err = exchange.ReadEvent(path)
	}
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		file.note = fmt.Sprintf("%s is left out: %s.", file.name, strings.TrimSuffix(reason, "."))
		return
	}
	file.event = club.NewEvent(file.name, t, original)
	if len(warnings) > 0 {
		file.note = fmt.Sprintf("%s is counted, with %s. The first: %s.",
			file.name, words.Count(len(warnings), "warning"), warnings[0])
	}
}

// answersName is the only file that Wallchart writes in a club's folder. It is made at the first answer.
const answersName = "Wallchart club answers.csv"

const samePerson, twoPeople = "same", "different"

var answersSheet = sheet.Kind{
	HeaderScore: func(cells []string) int {
		if slices.ContainsFunc(cells, func(cell string) bool { return sheet.HeadingKey(cell) == "answer" }) {
			return len(cells)
		}
		return 0
	},
	MaxRows: 100_000, TooManyRows: errors.New("it has too many rows"),
}

func (f *Folder) answers() ([]club.Answer, error) {
	path := filepath.Join(f.path, answersName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return text.ParseFile(path, parseAnswers)
}

func parseAnswers(data []byte) (answers []club.Answer, err error) {
	s, err := sheet.Parse(data, answersSheet, &flaw.Notes{})
	if err != nil {
		return nil, err
	}
	header, _ := s.Header()
	for _, row := range s.Rows[header+1:] {
		verdict, a, b := strings.ToLower(row.Cell(0)), model.NameKey(row.Cell(1)), model.NameKey(row.Cell(2))
		if verdict != samePerson && verdict != twoPeople || a == "" || b == "" {
			return nil, fmt.Errorf("line %d: a row has “%s” or “%s”, and then two people", row.Line, samePerson, twoPeople)
		}
		answers = append(answers, club.Answer{A: model.PersonID(a), B: model.PersonID(b), Same: verdict == samePerson})
	}
	return answers, nil
}

// Remember keeps an answer in the folder, for every later Read.
func (f *Folder) Remember(answer club.Answer) error {
	return f.editAnswers(func(answers []club.Answer) []club.Answer { return append(answers, answer) })
}

// Forget drops every answer about a person, so that the questions are asked again.
func (f *Folder) Forget(p *club.Person) error {
	return f.editAnswers(func(answers []club.Answer) []club.Answer {
		return slices.DeleteFunc(answers, func(a club.Answer) bool { return a.Concerns(p) })
	})
}

func (f *Folder) editAnswers(edit func([]club.Answer) []club.Answer) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	answers, err := f.answers()
	if err != nil {
		return err
	}
	var rows [][]string
	for _, a := range edit(answers) {
		verdict := twoPeople
		if a.Same {
			verdict = samePerson
		}
		rows = append(rows, []string{verdict, string(a.A), string(a.B)})
	}
	listing := listings.OfText(rows, "answer", "person", "other")
	return exchange.WriteFile(filepath.Join(f.path, answersName), func(w io.Writer) error { return listing.WriteCSV(w, true) })
}
