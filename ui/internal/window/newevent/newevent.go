// Package newevent is the dialogs that start a tournament, afresh or like the open one.
package newevent

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Dialogs start a tournament. The shell sets the fields.
type Dialogs struct {
	host.Host
	// Folder is where new tournaments go.
	Folder func() string
	// Create saves a tournament and opens it.
	Create func(path string, t *model.Tournament) *kit.Work
	// PreviewRoster shows who a file would bring into the open tournament.
	PreviewRoster func(path string)
	PreviewList   func(*rosterfile.Roster)
	// PairFree starts the games of the open evening.
	PairFree func()
}

// newEventForm makes a tournament from its kind, a name, its players and the time available.
type newEventForm struct {
	*Dialogs
	dialog               *kit.Dialog
	kinds                []setup.Kind
	kind, play           *kit.Segments
	playRow              fyne.CanvasObject
	name, players        *kit.Entry
	hours                *hoursForm
	association          *parts.SettingsForm
	associationRow       *fyne.Container
	about, summary, file *kit.Text
	where                *kit.Text
	folder, stem         string
	// roster is a file to import once the tournament exists.
	roster string
}

// New asks for a new tournament, whose players are in a roster file if one is given.
func (s *Dialogs) New(roster string) {
	f := s.newForm(roster)
	f.show("New tournament", []kit.Action{{Label: "Create", Start: f.create}},
		kit.Field("Kind of event", f.kind), kit.Field("", f.about), f.playRow, f.associationRow,
		kit.Field("Name", f.name), kit.Field("Players", container.NewStack(f.players, f.file)), f.hours.view)
}

// NewEvening asks only what a club's drop-in evening needs.
func (s *Dialogs) NewEvening() {
	f := s.newForm("")
	f.kind.Chosen, f.play.Chosen = slices.IndexFunc(f.kinds, func(k setup.Kind) bool { return k.Name == model.ClubNight }), 1
	createAndPair := func() *kit.Work {
		return f.create().Then(func() {
			if director.StatusOf(s.Division()).Phase == director.ReadyToPair {
				s.PairFree()
			}
		})
	}
	f.show("New club night", []kit.Action{{Label: "Create and pair", Start: createAndPair}, {Label: "Create", Start: f.create}},
		kit.Hint("People come, play and leave as they like. For an evening in rounds, choose New tournament."),
		kit.Field("Club", f.name), kit.Field("Who is here", container.NewStack(f.players, f.file)))
}

func (s *Dialogs) newForm(roster string) *newEventForm {
	f := &newEventForm{
		Dialogs: s, folder: s.Folder(), kinds: setup.Kinds(), about: kit.Hint(""), file: kit.Paragraph(""),
		name:    kit.NewEntry("", ""),
		players: kit.NewTextArea("", 6),
		summary: kit.NewText("", kit.Style{Fit: kit.Wrap, Tone: kit.Accent, Bold: true}),
		where:   kit.NewText("", kit.Style{Fit: kit.Shorten, Tone: kit.Muted}),
	}
	chosen := func(int) {
		f.showKind()
		f.dialog.Refit()
	}
	f.kind = kit.NewSegments(kit.Titles(f.kinds, func(k setup.Kind) string { return k.Title }), chosen)
	f.play = kit.NewSegments([]string{"In rounds", "Drop-in: people come and go"}, chosen)
	f.playRow = kit.Field("Played", f.play)
	f.hours = newHoursForm(director.DateOf(s.Now()), f.describe)
	f.association = parts.NewSettingsForm(model.New(""), setup.Named("association"))
	f.associationRow = kit.Field("Association", f.association.Control("association"))
	f.name.OnChanged = func(string) { f.describe() }
	f.players.OnChanged = f.name.OnChanged
	f.useRoster(roster)
	return f
}

func (f *newEventForm) show(title string, actions []kit.Action, rows ...fyne.CanvasObject) {
	f.showKind()
	f.dialog = kit.Show(f.Window(), kit.Spec{
		Title: title, Width: 760, Focus: f.name, Actions: actions,
		Tools: []fyne.CanvasObject{kit.NewButton("Players from a spreadsheet…", theme.FolderOpenIcon(), f.chooseRoster)},
		Content: kit.Down(append(rows, kit.Field("", kit.AtLeast(0, 58, f.summary)),
			kit.Field("File", kit.Across(kit.Grow(f.where), kit.NewButton("Change…", nil, f.chooseFolder))))...),
	})
}

func (f *newEventForm) showKind() {
	kind := f.kinds[f.kind.Chosen]
	f.about.Set(kind.Summary)
	f.players.SetPlaceHolder(kind.ListExample)
	f.hours.offer(kind)
	kit.SetVisible(f.associationRow, kind.Sanctioned)
	kit.SetVisible(f.playRow, kind.Name == model.ClubNight)
	f.hours.showRounds(!f.dropsIn())
	f.name.SetPlaceHolder(cmp.Or(words.When(f.dropsIn(), "The club's name, such as Thursday Tilers"), "Such as Spring Open"))
	f.describe()
}

const usualEvening = "Club night"

func (f *newEventForm) chosenName() string {
	return cmp.Or(model.CleanText(f.name.Text), words.When(f.dropsIn(), usualEvening))
}

func (f *newEventForm) dropsIn() bool { return f.playRow.Visible() && f.play.Chosen == 1 }

func (f *newEventForm) chooseRoster() {
	extensions := append(slices.Clone(host.TableFiles.Extensions), "wallchart")
	files := desktop.Filter{Description: "Spreadsheets, lists and tournaments", Extensions: extensions}
	f.ChooseFile("Players from a spreadsheet", files, func(path string) {
		f.useRoster(path)
		f.describe()
		f.dialog.Refit()
		f.dialog.Focus(f.name)
	})
}

func (f *newEventForm) useRoster(path string) {
	f.roster = path
	f.file.Set("From " + filepath.Base(path) + ". You will see what it holds before anyone is added.")
	kit.SetVisible(f.file, path != "")
	kit.SetVisible(f.players, path == "")
}

func (f *newEventForm) chooseFolder() {
	f.ChoosePath("Where to keep the tournament", words.FileName(f.chosenName())+store.Extension, host.TournamentFiles, func(path string) {
		f.folder = filepath.Dir(path)
		f.stem = strings.TrimSuffix(filepath.Base(path), store.Extension)
		f.describe()
	})
}

// path gives a club a folder of its own unless one was chosen, since every event there is on its site.
func (f *newEventForm) path() string {
	folder := f.folder
	if own := words.FileName(f.chosenName()); f.dropsIn() && f.stem == "" && filepath.Base(folder) != own {
		folder = filepath.Join(folder, own)
	}
	return host.UnusedPath(folder, cmp.Or(f.stem, f.chosenName()))
}

func (f *newEventForm) describe() {
	f.where.Set(f.path())
	event, _, err := f.read()
	var t *model.Tournament
	if err == nil {
		// The preview that follows asks about these.
		event.Entries = slices.DeleteFunc(event.Entries, func(e entrants.Entry) bool { return e.Duplicate })
		t, err = event.Build()
	}
	if err != nil {
		f.summary.SetToned(kit.Sentence(err.Error()), kit.Caution)
		return
	}
	d, rounds, field := t.Divisions[0], director.PlannedRounds(t), ""
	switch {
	case f.dropsIn():
		field = words.Join(" ", words.When(len(d.Players) > 0, words.Count(len(d.Players), "player")+" to begin with."), "Add others as they come.")
	case len(t.Divisions) > 1:
		field = words.Count(len(t.Divisions), "division") + ", each with a suggested plan."
	case len(d.Plan) > 0:
		field = words.Count(len(d.Players), "player") + ": " + parts.DescribePlan(d.Plan) + "."
	case f.roster == "":
		field = "Players can also be added afterwards."
	}
	f.summary.SetToned(words.Join("\n", describeDay(event.Hours, rounds, event.Now), field), kit.Accent)
}

// read returns the event as the form has it, and the list typed or pasted, if any.
func (f *newEventForm) read() (event setup.NewEvent, list *rosterfile.Roster, err error) {
	event = setup.NewEvent{Name: f.chosenName(), Now: f.Now(), Settings: setup.Values{}}
	kind := f.kinds[f.kind.Chosen]
	if kind.Sanctioned {
		event.Settings = f.association.Edited()
	}
	event.Settings["kind"] = string(kind.Name)
	if event.Now, err = f.hours.firstDay(event.Now); err != nil {
		return event, nil, err
	}
	if f.dropsIn() {
		event.Plan = model.Plan{{Method: model.Method{Name: model.DropIn}}}
		if f.stem == "" {
			event.Settings["club-name"] = event.Name
		}
	} else {
		event.Hours, event.Rounds, err = f.hours.read()
	}
	if err != nil || f.roster != "" || strings.TrimSpace(f.players.Text) == "" {
		return event, nil, err
	}
	if list, err = rosterfile.Parse(f.players.Text); err == nil {
		event.Entries, _ = list.Entries()
	}
	return event, list, err
}

func (f *newEventForm) create() *kit.Work {
	event, list, err := f.read()
	if err != nil {
		return kit.Ended(err)
	}
	// Names and ratings go straight in. Anything more, or anything doubtful, is shown first.
	preview := list != nil && !intake.IsPlain(list)
	if preview {
		event.Entries = nil
	}
	t, err := event.Build()
	if err == nil && t.Name == "" {
		err = errors.New("give the tournament a name")
	}
	if err != nil {
		return kit.Ended(err)
	}
	return f.Create(f.path(), t).Then(func() {
		if f.roster != "" {
			f.PreviewRoster(f.roster)
		} else if preview {
			f.PreviewList(list)
		}
	})
}
