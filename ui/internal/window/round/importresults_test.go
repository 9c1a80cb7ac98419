package round_test

import (
	"os"
	"path/filepath"
	"testing"

	"wallchart/model/modeltest"
	"wallchart/ui/internal/window/windowtest"
)

// givesFile writes a file, and gives it to the menu item that asks for one.
func givesFile(d *windowtest.User, item, name, content string) {
	path := filepath.Join(d.TB.TempDir(), name)
	modeltest.Must(d.TB, os.WriteFile(path, []byte(content), 0o600))
	d.Chooses(item)
	d.Types(path + "⏎")
}

func TestResultsColumnsAreAskedForWhenTheHeaderIsUnknown(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	givesFile(d, "Import results or pairings…", "r.csv", "Ronde;Joueur;Pts;Adversaire;Contre\n1;Ann Agram;400;Ben Bingo;390\n")
	d.Types("⏎")
	d.Sees("Choose the columns of the round")
	d.Types("↓⇥↓↓⇥↓↓↓⇥↓↓↓↓⇥↓↓↓↓↓⏎")
	d.SeesNoDialog()
	windowtest.Expect(t, "game", d.SavedGame(1, "Ann Agram"), "Ann Agram 400–390 Ben Bingo")
}
