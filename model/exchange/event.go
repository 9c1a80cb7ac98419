package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"wallchart/model"
)

// format is a kind of file that holds a whole event.
type format struct {
	// onlyEvents is false where the extension may as well be a roster's.
	onlyEvents bool
	read       func(path string, n *notes) (*model.Tournament, error)
	write      func(w io.Writer, e export, n *notes) error
}

// export is what is to be written.
type export struct {
	event     *model.Tournament
	divisions []*model.Division
	today     model.Date
}

var formats = map[string]format{
	".tou":  {onlyEvents: true, read: readTOU, write: writeCheckedTOU},
	".t":    {onlyEvents: true, read: readLoneDivision, write: writeTSH},
	".tsh":  {onlyEvents: true, read: readTSHConfig},
	".csv":  {read: readGames, write: writeGamesCSV},
	".xlsx": {read: readGames, write: writeGamesWorkbook},
}

// IsEvent reports whether a file's extension is that of an AuPair or tsh event.
func IsEvent(path string) bool { return formats[extension(path)].onlyEvents }

// ReadEvent reads a .tou, a .t, a config.tsh or its folder, or a .csv or .xlsx
// of games. The tournament is valid, and ready to be carried on.
func ReadEvent(path string) (*model.Tournament, []Warning, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		config, found := findInFolder(path, "config.tsh")
		if !found {
			return nil, nil, cannotRead(path, errors.New("it is a folder with no config.tsh"))
		}
		path = config
	}
	read := formats[extension(path)].read
	if read == nil {
		return nil, nil, cannotRead(path, errors.New("an event comes from a .tou, a .t, a config.tsh, or a .csv or .xlsx of games"))
	}
	var n notes
	t, err := read(path, &n)
	if err == nil {
		err = t.Validate()
	}
	if err != nil {
		return nil, nil, cannotRead(path, err)
	}
	noteSharedTables(t, &n)
	return t, n.list(), nil
}

// WriteEvent writes divisions in the format of the path's extension: .tou, .t
// for one division, or .csv or .xlsx for the games. The warnings say what the
// format could not hold. A .tou with a blocking Problem is not written.
func WriteEvent(path string, t *model.Tournament, divisions []*model.Division, today model.Date) ([]Warning, error) {
	write := formats[extension(path)].write
	if write == nil {
		return nil, fmt.Errorf("cannot write %s: an event is written as .wallchart, .tou, .t, .csv, .xlsx or .html", filepath.Base(path))
	}
	var n notes
	if slices.ContainsFunc(t.Settings.SpreadCaps, func(limit int) bool { return limit > 0 }) {
		n.add(0, "a %s file does not hold the spread cap, so spreads worked out from it may differ", extension(path))
	}
	err := WriteFile(path, func(w io.Writer) error { return write(w, export{t, divisions, today}, &n) })
	if err != nil {
		return nil, err
	}
	return n.list(), nil
}

// newEvent starts a tournament for a file that may not give its name.
func newEvent(name string) *model.Tournament {
	return model.New(cmp.Or(cut(model.CleanText(name), model.MaxNameLength), "Imported event"))
}
