package newevent

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// likeForm makes the next event from the open one.
type likeForm struct {
	*Dialogs
	earlier   *model.Tournament
	folder    string
	name, day *kit.Entry
	grid      *kit.Grid
	count     *kit.Text
	players   []setup.Returning
	ticked    []bool
}

// NewLike asks for a tournament like the open one, to be saved in folder.
func (s *Dialogs) NewLike(folder string) {
	t := s.Event()
	f := &likeForm{
		Dialogs: s, earlier: t, folder: folder, players: setup.ReturningPlayers(t),
		grid: kit.NewGrid(), count: kit.NewText("", kit.Style{Bold: true}),
		name: kit.NewEntry(setup.NameLike(t, s.Now()), ""), day: kit.NewEntry(string(director.DateOf(s.Now())), "Year-month-day"),
	}
	words.Sort(f.players, func(r setup.Returning) string { return r.Now.Name })
	f.ticked = slices.Repeat([]bool{true}, len(f.players))
	f.grid.Empty = "This event has no players to bring."
	parts.OnTick(f.grid, func(row int) {
		f.ticked[row] = !f.ticked[row]
		f.list()
	})
	where := kit.NewText("", kit.Style{Fit: kit.Shorten, Tone: kit.Muted})
	f.name.OnChanged = func(string) { where.Set(f.path()) }
	where.Set(f.path())
	all := func(label string, on bool) fyne.CanvasObject {
		return kit.NewButton(label, nil, func() {
			f.ticked = slices.Repeat([]bool{on}, len(f.players))
			f.list()
		})
	}
	f.list()
	hint := "The settings, divisions, plans and prizes carry over. Tick who is coming: a click or Space changes a tick."
	if len(director.Unfinished(t)) > 0 && !t.Settings.Unrated {
		hint += " This event is not finished, so the ratings are as they stand now."
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "New event like this one", Width: 760, Height: 660, Actions: []kit.Action{{Label: "Create", Start: f.create}},
		Tools: []fyne.CanvasObject{all("Tick all", true), all("Tick none", false), f.count},
		Content: kit.Down(kit.Field("Name", f.name), kit.Field("First day", f.day),
			kit.Field("File", where), kit.Hint(hint), kit.Grow(f.grid)),
	})
}

func (f *likeForm) path() string { return host.UnusedPath(f.folder, f.name.Text) }

func (f *likeForm) coming() (coming []setup.Returning) {
	for i, r := range f.players {
		if f.ticked[i] {
			coming = append(coming, r)
		}
	}
	return coming
}

func (f *likeForm) list() {
	system := rating.Of(f.earlier)
	columns := []kit.Column{{Title: "Coming"}, {Title: "Name", Grow: true}, {Title: "Division"}}
	if !f.earlier.Settings.Unrated {
		columns = append(columns, kit.NumberColumn("Was"), kit.NumberColumn("New rating"), kit.Column{Title: "System"})
	}
	onWESPA, kinds := map[*model.Division]bool{}, map[*model.Division]rating.Kind{}
	for _, d := range f.earlier.Divisions {
		onWESPA[d], kinds[d] = system.OnWESPARatings(d), system.Kind(d)
	}
	rows := make([]kit.Row, len(f.players))
	for i, r := range f.players {
		was, now := r.Was.Rating, r.Now.Rating
		if onWESPA[r.From] {
			was, now = r.Was.WESPARating, r.Now.WESPARating
		}
		rows[i].Cells = []kit.Cell{
			kit.TickCell(f.ticked[i]), {Text: r.Now.Name}, {Text: r.From.Name},
			{Text: words.UnlessZero(was), Tone: kit.Muted}, {Text: words.UnlessZero(now), Bold: true},
			{Text: string(kinds[r.From]), Tone: kit.Muted},
		}[:len(columns)]
	}
	f.grid.Set(columns, rows)
	f.count.Set(fmt.Sprintf("%d of %d", len(f.coming()), len(f.players)))
}

func (f *likeForm) create() *kit.Work {
	if model.CleanText(f.name.Text) == "" {
		return kit.Ended(errors.New("give the tournament a name"))
	}
	t, err := setup.Like(f.earlier, f.name.Text, model.Date(model.CleanText(f.day.Text)), f.coming())
	if err != nil {
		return kit.Ended(err)
	}
	return f.Create(f.path(), t).Then(func() {
		if doubts := setup.PlanDoubts(t); len(doubts) > 0 {
			kit.ShowNotes(f.Window(), "Check the plan", "The plan is the last event's. Look at Format once everyone is entered.", doubts)
		}
	})
}
