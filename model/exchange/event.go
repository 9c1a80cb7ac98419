package exchange

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/internal/tou"
	"wallchart/model/exchange/internal/tsh"
)

// format is a kind of file that holds a whole event.
type format struct {
	// onlyEvents is false where the extension may as well be a roster's.
	onlyEvents bool
	read       func(path string, n *text.Notes) (*model.Tournament, error)
	write      func(w io.Writer, e export, n *text.Notes) error
}

// export is what is to be written.
type export struct {
	event     *model.Tournament
	divisions []*model.Division
	today     model.Date
}

var formats = map[string]format{
	".tou":  {onlyEvents: true, read: tou.Read, write: writeCheckedTOU},
	".t":    {onlyEvents: true, read: tsh.ReadDivision, write: writeLoneDivision},
	".tsh":  {onlyEvents: true, read: tsh.ReadConfig, write: writeSubmission},
	".csv":  {read: readGames, write: writeGamesCSV},
	".xlsx": {read: readGames, write: writeGamesWorkbook},
}

// IsEvent reports whether a file's extension is that of an AuPair or tsh event.
func IsEvent(path string) bool { return formats[text.Extension(path)].onlyEvents }

// ReadEvent reads a .tou, a .t, a config.tsh or its folder, or a .csv or .xlsx
// of games. The tournament is valid, and ready to be carried on.
func ReadEvent(path string) (*model.Tournament, []Warning, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		config, found := tsh.FindInFolder(path, "config.tsh")
		if !found {
			return nil, nil, text.CannotRead(path, errors.New("it is a folder with no config.tsh"))
		}
		path = config
	}
	read := formats[text.Extension(path)].read
	if read == nil {
		return nil, nil, text.CannotRead(path, errors.New("an event comes from a .tou, a .t, a config.tsh, or a .csv or .xlsx of games"))
	}
	var n text.Notes
	t, err := read(path, &n)
	if err == nil {
		err = t.Validate()
	}
	if err != nil {
		return nil, nil, text.CannotRead(path, err)
	}
	grid.NoteSharedTables(t, &n)
	return t, warningsOf(&n), nil
}

// WriteEvent writes divisions in the format of the path's extension: .tou, .t
// for one division, .tsh for NASPA's submission, or .csv or .xlsx for the games.
// A folder, its config.tsh, or a name with no extension gets a tsh folder. The warnings say what the
// format could not hold. A .tou with a blocking Problem is not written.
func WriteEvent(path string, t *model.Tournament, divisions []*model.Division, today model.Date) ([]Warning, error) {
	if folder, ok := tshFolderAt(path); ok {
		return writeTshFolder(folder, divisions)
	}
	write := formats[text.Extension(path)].write
	if write == nil {
		return nil, fmt.Errorf("cannot write %s: an event is written as .wallchart, .tou, .t, .tsh, .csv, .xlsx, .html or a tsh folder", filepath.Base(path))
	}
	var n text.Notes
	if ext := text.Extension(path); ext != ".tsh" && ext != ".tou" && slices.ContainsFunc(t.Settings.SpreadCaps, func(limit int) bool { return limit > 0 }) {
		n.Add(0, "a %s file does not hold the spread cap, so spreads worked out from it may differ", text.Extension(path))
	}
	err := WriteFile(path, func(w io.Writer) error { return write(w, export{t, divisions, today}, &n) })
	if err != nil {
		return nil, err
	}
	return warningsOf(&n), nil
}

func writeLoneDivision(w io.Writer, e export, n *text.Notes) error {
	if len(e.divisions) != 1 {
		return fmt.Errorf("a .t file holds one division, not %d: choose one", len(e.divisions))
	}
	return tsh.WriteDivision(w, e.divisions[0], n)
}
