package players

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Paste asks for a list of players.
func (s *Screen) Paste() {
	example := "Ada Anagram 1850\nBo Bingo 1620"
	if s.Event().Settings.Unrated {
		example = "Ada Anagram\nBo Bingo"
	}
	text := kit.NewTextArea("One player a line, or cells copied from a spreadsheet:\n"+example, 12)
	parts.Form{
		Title: "Paste a list of players", Button: "Preview", Width: 640,
		Others: []kit.Action{kit.Then("Import a file instead…", s.ImportRoster)},
		Start: func() *kit.Work {
			list, err := rosterfile.Parse(text.Text)
			return kit.Ended(err).Then(func() { s.PreviewPasted(list) })
		},
	}.Show(s, text, kit.Hint("You will see a preview before anything is added. Shift+Enter goes on."))
}

// PreviewPasted shows who a pasted list would bring in.
func (s *Screen) PreviewPasted(roster *rosterfile.Roster) { s.previewRoster("the pasted list", roster) }

// ImportRoster asks for a file of players.
func (s *Screen) ImportRoster() {
	s.ChooseFile("Import a roster", host.TableFiles, s.PreviewRosterFile)
}

// ImportTable imports an opened or dropped spreadsheet. Once there are players, it asks what the file holds.
func (s *Screen) ImportTable(path string) {
	if !s.hasPlayers() {
		s.PreviewRosterFile(path)
		return
	}
	as := func(label string, read func(string)) kit.Action { return kit.Then(label, func() { read(path) }) }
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

func (s *Screen) hasPlayers() bool {
	return slices.ContainsFunc(s.Event().Divisions, func(d *model.Division) bool { return len(d.Players) > 0 })
}

// prefRatingList is where the list last chosen is remembered between runs.
const prefRatingList = "ratingList"

var ratingFiles = desktop.Filter{Description: "Rating lists", Extensions: []string{"txt", "dat", "csv", "xlsx"}}

// LoadRatingList reads the list that was last chosen, if there is one. Keys typed meanwhile wait for it.
func (s *Screen) LoadRatingList() {
	prefs := fyne.CurrentApp().Preferences()
	path := prefs.String(prefRatingList)
	if path == "" {
		return
	}
	s.readRatingList(path, func([]flaw.Warning) {}).Finally(func(err error) {
		if err != nil {
			prefs.RemoveValue(prefRatingList)
			s.Say("The rating list is no longer in use: " + err.Error())
		}
	})
}

func (s *Screen) readRatingList(path string, then func([]flaw.Warning)) *kit.Work {
	var warnings []flaw.Warning
	return kit.Compute(s.Window(), "Reading the rating list…", func() (list *ratinglist.List, err error) {
		list, warnings, err = ratinglist.Read(path)
		return list, err
	}, func(list *ratinglist.List) {
		s.ratings = list
		then(warnings)
	})
}

// ChooseRatingList asks for a rating list.
func (s *Screen) ChooseRatingList() {
	s.ChooseFile("Choose a rating list", ratingFiles, s.UseRatingList)
}

// UseRatingList completes names from a list, and offers to fill in ratings from it.
func (s *Screen) UseRatingList(path string) {
	s.readRatingList(path, func(warnings []flaw.Warning) {
		fyne.CurrentApp().Preferences().SetString(prefRatingList, path)
		s.Say("Names now complete from a list of " + words.Count(s.ratings.Len(), "player"))
		if s.hasPlayers() {
			s.FillRatings()
		}
		parts.ShowWarnings(s, "The rating list is in use", "These lines of it were doubtful.", warnings)
	}).Finally(func(err error) { s.Complain("That rating list cannot be read", err) })
}

// RatingList returns the list in use, or nil. An unrated event uses none.
func (s *Screen) RatingList() *ratinglist.List {
	if s.Event().Settings.Unrated {
		return nil
	}
	return s.ratings
}

// ownRatingLabel names what Player.Rating holds, and seedRatingLabel what seeds a division.
func ownRatingLabel(t *model.Tournament) string { return ratingLabel(rating.OwnKind(t)) }
func seedRatingLabel(d *model.Division) string  { return ratingLabel(rating.SeedKind(d)) }

func ratingLabel(kind rating.Kind) string {
	if kind == rating.Local {
		return "Rating"
	}
	return kind.Label()
}

// FillRatings takes ratings from the list for exact matches, and asks about near ones.
func (s *Screen) FillRatings() {
	list := s.ratings
	if list == nil {
		s.ChooseRatingList()
		return
	}
	matched, questions := map[model.PlayerID]ratinglist.Rated{}, kit.Down()
	var missing, blank []string
	for _, d := range s.Event().Divisions {
		for _, p := range d.Players {
			exact, near := list.Match(p.Name)
			switch {
			case exact != nil:
				matched[p.ID] = *exact
				if exact.Rating == 0 {
					blank = append(blank, p.Name)
				}
			case len(near) == 0:
				missing = append(missing, p.Name)
			default:
				options := kit.Titles(near,
					func(r ratinglist.Rated) string { return fmt.Sprintf("%s · %s · %d", r.Name, r.Country, r.Rating) })
				questions.Add(kit.Field(p.Name, kit.NewSelect(append([]string{"None of those offered"}, options...), 0, func(i int) {
					delete(matched, p.ID)
					if i > 0 {
						matched[p.ID] = near[i-1]
					}
				})))
			}
		}
	}
	spec := kit.Spec{Title: "Fill in ratings", Width: 660, Actions: []kit.Action{{Label: "Fill in", Start: func() *kit.Work {
		return s.Save(director.TakeRatings(list, matched))
	}}}}
	text := fmt.Sprintf("In the list: %s.", words.Count(len(matched), "player"))
	if blank != nil {
		text += " Listed with no rating, so keeping any they have: " + words.ShortList(blank) + "."
	}
	if missing != nil {
		text += " Not in it: " + words.ShortList(missing) + "."
	}
	spec.Content = kit.Paragraph(text)
	if len(questions.Objects) > 0 {
		spec.Height = float32(240 + 42*len(questions.Objects))
		spec.Content = kit.Down(kit.Paragraph(text+" These have a near match, which is used only if you choose it."),
			kit.Grow(container.NewVScroll(questions)))
	}
	kit.Show(s.Window(), spec)
}
