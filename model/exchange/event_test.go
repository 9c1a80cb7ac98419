package exchange_test

import (
	"path/filepath"
	"testing"

	"wallchart/model/exchange"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
)

func TestPlacesThatCannotBeWritten(t *testing.T) {
	folder := t.TempDir()
	modeltest.Refused(t, exchange.WriteFile(folder, writeNew), "it is a folder")
	modeltest.Refused(t, exchange.WriteFile(filepath.Join(folder, "gone", "a.pdf"), writeNew), "there is no folder")
	event, _ := filetest.EventOf(t, "Ann")
	filetest.AddDivision(t, event, "B", "Ben")
	for name, want := range map[string]string{"a.doc": "written as .wallchart, .tou", "a.t": "holds one division"} {
		_, err := exchange.WriteEvent(filepath.Join(folder, name), event, event.Divisions, filetest.Today)
		modeltest.Refused(t, err, want)
	}
}

func TestEveryExportWarnsThatItLosesTheSpreadCap(t *testing.T) {
	event, _ := randomEvent(t, 1, 4, 2)
	event.Settings.SpreadCaps = []int{150}
	for _, name := range []string{"a.tou", "a.t", "a.csv", "a.xlsx"} {
		warnings, err := exchange.WriteEvent(filetest.TempFile(t, name, ""), event, event.Divisions, "2027-03-14")
		modeltest.Must(t, err)
		filetest.Warned(t, warnings, "spread cap")
	}
}

func TestTshFolderReplacesOnlyItsOwn(t *testing.T) {
	event, _ := filetest.EventOf(t, "Ann", "Ben")
	own := filetest.TempFile(t, "config.tsh", "division a a.t\n")
	_, err := exchange.WriteEvent(filepath.Dir(own), event, event.Divisions, filetest.Today)
	modeltest.Refused(t, err, "did not write")
	modeltest.Equal(t, filetest.Contents(t, own), "division a a.t\n")
	folder := filepath.Join(t.TempDir(), "new")
	for range 2 {
		_, err = exchange.WriteEvent(filepath.Join(folder, "config.tsh"), event, event.Divisions, filetest.Today)
		modeltest.Must(t, err)
	}
}
