// Package exchange reads and writes whole events in other programs' formats, and replaces files safely.
// The packages below it hold each format, and the other files that directors bring and send.
//
// A reader keeps what it can and returns a warning for each thing that it
// mended, assumed or left out. It returns an error only for a file of the wrong
// kind or past a limit, and for any flaw in a file of results.
package exchange

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/exchange/tou"
	"wallchart/model/exchange/tsh"
)

// format is a kind of file that holds a whole event.
type format struct {
	read  reader
	write writer
	// onlyEvents is false where a file with this extension may also be a roster.
	onlyEvents bool
	// handlesCap is set where the writer saves the spread cap, or itself warns that it cannot.
	handlesCap bool
}

type (
	reader func(path string, n *flaw.Notes) (*model.Tournament, error)
	writer func(w io.Writer, t *model.Tournament, divisions []*model.Division, today model.Date, n *flaw.Notes) error
)

// formats lists every format by its extension.
var formats = map[string]format{
	".tou":  {read: oneFile(tou.Parse), write: tou.Write, onlyEvents: true, handlesCap: true},
	".t":    {read: oneFile(tsh.ParseDivision), write: divisionsOnly(tsh.WriteDivision), onlyEvents: true},
	".tsh":  {read: tsh.ReadConfig, write: divisionsOnly(tsh.WriteSubmission), onlyEvents: true, handlesCap: true},
	".js":   {read: oneFile(tsh.ParseFeed), onlyEvents: true}, // it is written from the public view
	".csv":  {read: oneFile(resultfile.ParseEvent), write: divisionsOnly(resultfile.WriteCSV)},
	".xlsx": {read: oneFile(resultfile.ParseEvent), write: divisionsOnly(resultfile.WriteWorkbook)},
}

// oneFile adapts a parser that needs only a file's contents, and its name without the extension.
func oneFile(parse func(data []byte, name string, n *flaw.Notes) (*model.Tournament, error)) reader {
	return func(path string, n *flaw.Notes) (*model.Tournament, error) {
		data, err := text.ReadFile(path)
		if err != nil {
			return nil, err
		}
		return parse(data, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), n)
	}
}

// divisionsOnly adapts a writer that needs no date.
func divisionsOnly(write func(io.Writer, []*model.Division, *flaw.Notes) error) writer {
	return func(w io.Writer, _ *model.Tournament, divisions []*model.Division, _ model.Date, n *flaw.Notes) error {
		return write(w, divisions, n)
	}
}

// IsEvent reports whether a file's extension is that of an AuPair or tsh event.
func IsEvent(path string) bool { return formats[text.Extension(path)].onlyEvents }

// IsFeed reports whether a file's extension is that of tsh's live feed.
func IsFeed(path string) bool { return text.Extension(path) == ".js" }

// ReadEvent reads a .tou, a .t, a config.tsh or its folder, a tourney.js, or a .csv or .xlsx
// of games. The tournament is valid, and ready to be carried on.
func ReadEvent(path string) (*model.Tournament, []flaw.Warning, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		config, found := tsh.FindInFolder(path, tsh.ConfigName)
		if !found {
			return nil, nil, text.CannotRead(path, errors.New("it is a folder with no config.tsh"))
		}
		path = config
	}
	read := formats[text.Extension(path)].read
	if read == nil {
		return nil, nil, text.CannotRead(path, errors.New("an event comes from a .tou, a .t, a config.tsh, a tourney.js, or a .csv or .xlsx of games"))
	}
	var n flaw.Notes
	t, err := read(path, &n)
	if err == nil {
		err = t.Validate()
	}
	if err != nil {
		return nil, nil, text.CannotRead(path, err)
	}
	grid.NoteSharedTables(t, &n)
	return t, n.List(), nil
}

// WriteEvent writes divisions in the format of the path's extension: .tou, .t for one division,
// .tsh for NASPA's submission, or .csv or .xlsx for the games. A folder, its config.tsh, or a name
// with no extension gets a tsh folder. A play-off goes in a second .tou. The warnings say what the format could not hold.
func WriteEvent(path string, t *model.Tournament, divisions []*model.Division, today model.Date) ([]flaw.Warning, error) {
	if text.Extension(path) != ".tou" {
		return writeEvent(path, t, divisions, today)
	}
	parts := Parts(t, divisions, PairedAsPlayoff)
	if _, err := os.Stat(PlayoffPath(path)); len(parts) > 1 && err == nil && !HoldsPlayoff(PlayoffPath(path), t) {
		return nil, fmt.Errorf("the play-off would replace %s, which holds something else: choose another name", filepath.Base(PlayoffPath(path)))
	}
	warnings, err := writeEvent(path, parts[0], parts[0].Divisions, today)
	if err != nil || len(parts) == 1 {
		return warnings, err
	}
	more, err := writeEvent(PlayoffPath(path), parts[1], parts[1].Divisions, today)
	more = slices.DeleteFunc(more, func(w flaw.Warning) bool { return slices.Contains(warnings, w) })
	own := flaw.Warning{Text: "the play-off is in a file of its own, " + filepath.Base(PlayoffPath(path)) + ": send both"}
	return slices.Concat([]flaw.Warning{own}, warnings, more), err
}

func writeEvent(path string, t *model.Tournament, divisions []*model.Division, today model.Date) ([]flaw.Warning, error) {
	if folder, ok := tshFolderAt(path); ok {
		return writeTshFolder(folder, divisions)
	}
	f := formats[text.Extension(path)]
	if f.write == nil {
		return nil, fmt.Errorf("cannot write %s: an event is written as .wallchart, .tou, .t, .tsh, .csv, .xlsx, .html, .js or a tsh folder",
			filepath.Base(path))
	}
	var n flaw.Notes
	if !f.handlesCap && grid.HasSpreadCap(&t.Settings) {
		n.Add(0, "a %s file does not hold the spread cap, so spreads worked out from it may differ", text.Extension(path))
	}
	err := WriteFile(path, func(w io.Writer) error { return f.write(w, t, divisions, today, &n) })
	if err != nil {
		return nil, err
	}
	return n.List(), nil
}

// tshFolderAt reports whether a path asks for a tsh folder, and returns that folder. The path
// may be a config.tsh, an existing folder, or a name with no extension.
func tshFolderAt(path string) (folder string, ok bool) {
	if strings.EqualFold(filepath.Base(path), tsh.ConfigName) {
		return filepath.Dir(path), true
	}
	info, err := os.Stat(path)
	return path, filepath.Ext(path) == "" || err == nil && info.IsDir() && formats[text.Extension(path)].write == nil
}

// writeTshFolder writes an event into a folder, which it makes if need be.
func writeTshFolder(folder string, divisions []*model.Division) ([]flaw.Warning, error) {
	var n flaw.Notes
	files, err := tsh.Folder(divisions, &n)
	if err == nil {
		err = checkOwnFolder(folder, files)
	}
	if info, statErr := os.Stat(folder); err == nil && (statErr != nil || !info.IsDir()) {
		err = os.Mkdir(folder, 0o777)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write the tsh folder %s: %w", filepath.Base(folder), text.PlainFileError(err))
	}
	for _, f := range files {
		write := func(w io.Writer) error { _, err := w.Write(f.Content); return err }
		if err := replaceFile(filepath.Join(folder, f.Name), write); err != nil {
			return nil, cannotWrite(f.Name, err)
		}
	}
	return n.List(), nil
}

// checkOwnFolder refuses a folder whose files Wallchart did not write, since a director's own
// configuration holds far more than could be written back.
func checkOwnFolder(folder string, files []tsh.File) error {
	if path, found := tsh.FindInFolder(folder, tsh.ConfigName); found {
		if content, err := text.ReadFile(path); err != nil || !strings.HasPrefix(string(content), tsh.Signature) {
			return errors.New("it holds a config.tsh that Wallchart did not write: choose another folder")
		}
		return nil
	}
	for _, f := range files {
		if _, found := tsh.FindInFolder(folder, f.Name); found {
			return fmt.Errorf("it already holds %s: choose another folder", f.Name)
		}
	}
	return nil
}
