package players

import (
	"path/filepath"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/rosterfile"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// Paste asks for a list of players.
func (s *Screen) Paste() {
	example := "Ada Anagram 1850\nBo Bingo 1620"
	if s.Event().Settings.Unrated {
		example = "Ada Anagram\nBo Bingo"
	}
	text := kit.NewTextArea("One player a line, or cells copied from a spreadsheet:\n"+example, 12)
	kit.Show(s.Window(), kit.Spec{
		Title: "Paste a list of players", Width: 640, Content: kit.Down(text, kit.Hint("You will see a preview before anything is added. Shift+Enter goes on.")),
		Actions: []kit.Action{{Label: "Preview", Run: func() error {
			roster, err := rosterfile.Parse(text.Text)
			if err == nil {
				s.PreviewPasted(roster)
			}
			return err
		}}, kit.Then("Import a file instead…", s.ImportRoster)},
	})
}

// PreviewPasted shows who a pasted list would bring in.
func (s *Screen) PreviewPasted(roster *rosterfile.Roster) { s.previewRoster("the pasted list", roster) }

// ImportRoster asks for a file of players.
func (s *Screen) ImportRoster() {
	s.ChooseFile("Import a roster", host.TableFiles, s.PreviewRosterFile)
}

// ImportTable asks what a dropped spreadsheet is, once there are rounds that it could be results of.
func (s *Screen) ImportTable(path string) {
	if !slices.ContainsFunc(s.Event().Divisions, func(d *model.Division) bool { return len(d.Players) > 0 }) {
		s.PreviewRosterFile(path)
		return
	}
	as := func(label string, read func(string)) kit.Action {
		return kit.Then(label, func() { read(path) })
	}
	kinds := []kit.Action{as("Players", s.PreviewRosterFile), as("Results or pairings", s.ImportResults)}
	if !s.Event().Settings.Unrated {
		kinds = append(kinds, as("A rating list", s.UseRatingList))
	}
	kit.Choose(s.Window(), "Import "+filepath.Base(path), "What does this file hold?", kinds...)
}

// PreviewRosterFile shows who a file would bring in.
func (s *Screen) PreviewRosterFile(path string) {
	kit.Compute(s.Window(), "Reading "+filepath.Base(path)+"…", func() (*rosterfile.Roster, error) { return rosterfile.Read(path) },
		func(roster *rosterfile.Roster) { s.previewRoster(filepath.Base(path), roster) },
	).Finally(func(err error) { s.Complain("That roster cannot be read", err) })
}

// shown is the division on screen, or 0 if there is none.
func (s *Screen) shown() model.DivisionID {
	if d := s.Division(); d != nil {
		return d.ID
	}
	return 0
}
