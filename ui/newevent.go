package ui

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/store"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// newEventForm makes a tournament from a name, a pasted list and a suggested plan.
type newEventForm struct {
	shell                 *shell
	name, players, rounds *kit.Entry
	summary, where        *kit.Text
	folder, stem          string
	// roster is a file to import once the tournament exists.
	roster string
}

func (s *shell) newTournament() { s.newTournamentFrom("") }

func (s *shell) newTournamentFrom(roster string) {
	f := &newEventForm{
		shell: s, folder: s.folder(), roster: roster,
		name:    kit.NewEntry("", "Such as Spring Open"),
		players: kit.NewTextArea("Paste or type one player a line, with a rating if there is one:\nAda Anagram 1850\nBo Bingo 1620", 9),
		rounds:  kit.NewEntry("", ""),
		summary: kit.NewText("", kit.Style{Fit: kit.Wrap, Tone: kit.Accent, Bold: true}),
		where:   kit.NewText("", kit.Style{Fit: kit.Shorten, Tone: kit.Muted}),
	}
	for _, entry := range []*kit.Entry{f.name, f.players, f.rounds} {
		entry.OnChanged = func(string) { f.describe() }
	}
	players := fyne.CanvasObject(f.players)
	if roster != "" {
		players = kit.Paragraph("From " + filepath.Base(roster))
	}
	f.describe()
	kit.Show(s.win, kit.Spec{
		Title: "New tournament", Width: 700, Actions: []kit.Action{{Label: "Create", Run: f.create}},
		Content: kit.Down(
			kit.Field("Name", f.name), kit.Field("Players", players),
			kit.NumberField("Rounds", f.rounds, "Leave it blank for a suggestion. Everything can be changed later."),
			kit.Field("", kit.AtLeast(0, 40, f.summary)),
			kit.Field("File", kit.Across(kit.Grow(f.where), kit.NewButton("Change…", nil, f.chooseFolder)))),
	})
}

func (f *newEventForm) chooseFolder() {
	f.shell.pick("Where to keep the tournament", fileName(f.name.Text)+store.Extension, tournamentFiles, func(path string) {
		f.folder = filepath.Dir(path)
		f.stem = strings.TrimSuffix(filepath.Base(path), store.Extension)
		f.describe()
	})
}

func (f *newEventForm) path() string {
	return unusedPath(f.folder, cmp.Or(f.stem, f.name.Text))
}

func (f *newEventForm) describe() {
	f.where.Set(f.path())
	t, _, err := f.build()
	switch {
	case err != nil:
		f.summary.SetToned(kit.Sentence(err.Error()), kit.Caution)
	case len(t.Divisions) > 1:
		f.summary.SetToned(count(len(t.Divisions), "division")+", each with a suggested plan.", kit.Accent)
	case len(t.Divisions[0].Plan) > 0:
		f.summary.SetToned(count(len(t.Divisions[0].Players), "player")+": "+describePlan(t.Divisions[0].Plan)+".", kit.Accent)
	case f.roster == "":
		f.summary.SetToned("Players can also be added or imported afterwards.", kit.Muted)
	}
}

func (f *newEventForm) build() (*model.Tournament, []exchange.Warning, error) {
	t := model.New(f.name.Text)
	t.Start = model.Date(f.shell.now().Format(time.DateOnly))
	rounds, err := roundsIn(f.rounds)
	if err != nil {
		return nil, nil, err
	}
	var warnings []exchange.Warning
	if strings.TrimSpace(f.players.Text) != "" {
		roster, err := exchange.ParseRoster(f.players.Text)
		if err != nil {
			return nil, nil, err
		}
		var entries []exchange.Entry
		entries, warnings = roster.Entries()
		if _, err := exchange.MergeRoster(t, 0, entries); err != nil {
			return nil, nil, err
		}
	}
	if len(t.Divisions) == 0 {
		if _, err := t.AddDivision("A"); err != nil {
			return nil, nil, err
		}
	}
	return t, warnings, suggestMissingPlans(t, rounds)
}

func (f *newEventForm) create() error {
	t, warnings, err := f.build()
	if err != nil {
		return err
	}
	if t.Name == "" {
		return errors.New("give the tournament a name")
	}
	s := f.shell
	if err := s.create(f.path(), t); err != nil {
		return err
	}
	s.app.Preferences().SetString(prefFolder, f.folder)
	s.frame.roundsWanted, _ = roundsIn(f.rounds) // build has checked it.
	if f.roster != "" {
		s.previewRosterFile(f.roster)
	} else if len(warnings) > 0 {
		s.showNotes("Check these players", "The tournament is made, but some lines of the list were doubtful.", warningTexts(warnings))
	}
	return nil
}

func roundsIn(entry *kit.Entry) (int, error) {
	rounds, err := entry.Number("the number of rounds")
	if err == nil && (rounds < 0 || rounds > model.MaxRounds) {
		err = fmt.Errorf("a division plays from 1 to %d rounds", model.MaxRounds)
	}
	return rounds, err
}

// suggestMissingPlans gives a plan to each division that has players and no plan yet.
func suggestMissingPlans(t *model.Tournament, rounds int) error {
	for _, d := range t.Divisions {
		if players := len(d.Seeded()); d.TotalRounds() == 0 && players >= 2 {
			if err := pairing.SetPlan(d, pairing.Suggest(players, rounds)); err != nil {
				return err
			}
		}
	}
	return nil
}
