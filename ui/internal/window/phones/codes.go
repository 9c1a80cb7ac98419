package phones

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/web"
	"wallchart/ui/internal/window/parts"
)

// codeList is the dialog that shows, replaces and adds codes.
type codeList struct {
	screen *Screen
	// stations keeps the list to the word judge's.
	stations        bool
	dialog          *kit.Dialog
	search          *kit.Entry
	grid            *kit.Grid
	qr              *kit.QR
	name, how       *kit.Text
	replace, remove *kit.Button
	codes           []hall.Code
	// changed is the code last made or replaced, whose holder stays selected.
	changed hall.Code
}

// showCodes lists the codes of helpers and players.
func (s *Screen) showCodes() { s.listCodes(false) }

// ShowStations lists the codes of the word judge's stations.
func (s *Screen) ShowStations() {
	s.Serve("A tablet or another laptop is a word judge through the hall's pages.", func() { s.listCodes(true) })
}

func (s *Screen) listCodes(stations bool) {
	l := &codeList{screen: s, stations: stations, grid: kit.NewGrid(), qr: kit.NewQR(210), how: kit.Hint(""),
		name: kit.NewText("", kit.Style{Size: 16, Bold: true, Fit: kit.Wrap})}
	l.search = kit.NewSearchBox("Find a name", l.grid, func(string) { l.fill() })
	l.grid.OnSelect = func(int) { l.showChosen() }
	l.grid.Empty = "Nobody of that name has a code."
	l.remove = kit.NewButton("Withdraw this code", nil, func() { l.changeChosen(director.RemoveCode) })
	l.replace = kit.NewButton("Replace this code", nil, func() { l.changeChosen(director.ReplaceCode) })
	title, add := "Codes", kit.NewButton("Add a second desk…", nil, l.addHelper)
	if stations {
		title, add = "The word judge's stations", kit.NewButton("Add a station…", nil, l.addStation)
		l.grid.Empty = "Add a station for each tablet or laptop."
	}
	l.dialog = kit.Show(s.Window(), kit.Spec{
		Title: title, Width: 820, Height: 520, Dismiss: "Close", Focus: l.search,
		Tools:   []fyne.CanvasObject{add, l.replace, l.remove},
		Content: kit.Across(kit.Grow(kit.Down(l.search, kit.Grow(l.grid))), kit.AtLeast(240, 0, kit.Down(l.name, l.qr.View, l.how))),
	})
	if l.fill(); len(l.codes) == 0 {
		l.dialog.Focus(add)
	}
}

func (l *codeList) fill() {
	t, h := l.screen.Event(), l.screen.File.Hall()
	matches, secrets := desk.Matcher(l.search.Text), h.Secrets(t)
	var rows []kit.Row
	l.codes = nil
	add := func(code hall.Code, where string) {
		l.codes = append(l.codes, code)
		rows = append(rows, kit.Row{Cells: []kit.Cell{{Text: code.Name, Bold: true}, {Text: where}, {Text: code.Secret.Spaced()}}})
	}
	for _, helper := range h.Helpers() {
		if matches(&model.Player{Name: helper.Name}) && (helper.Judge || !l.stations) {
			add(helper, words.Capital(helper.Post()))
		}
	}
	for _, d := range t.Divisions {
		players := slices.Clone(d.Players)
		words.Sort(players, func(p model.Player) string { return p.Name })
		for _, p := range players {
			if secrets[p.ID] != "" && matches(&p) && !l.stations {
				add(hall.Code{Secret: secrets[p.ID], Player: p.ID, Name: p.Name}, words.Division(d.Name))
			}
		}
	}
	l.grid.Set([]kit.Column{{Title: "Name", Grow: true}, {Title: ""}, {Title: "Code"}}, rows)
	l.grid.Select(max(0, slices.IndexFunc(l.codes,
		func(c hall.Code) bool { return c.Player == l.changed.Player && c.Name == l.changed.Name })))
}

func (l *codeList) showChosen() {
	code := parts.Selected(l.grid, l.codes)
	server, address, how := l.screen.File.Hall().Address, "", ""
	if code.Secret != "" {
		address, how = web.AddressFor(server, code), "Scan this, or open "+server+" and type "+code.Secret.Spaced()+"."
	}
	l.name.Set(code.Name)
	l.qr.Set(address)
	l.how.Set(how)
	kit.SetVisible(l.replace, code.Secret != "")
	kit.SetVisible(l.remove, code.Secret != "" && code.Player == 0)
	l.dialog.Refit()
}

func (l *codeList) changeChosen(change func(hall.Secret) director.Change) {
	if code := parts.Selected(l.grid, l.codes); code.Secret != "" {
		l.save(code, change(code.Secret)).Finally(l.dialog.Report)
	} else {
		l.dialog.Report(errors.New("choose a name first"))
	}
}

func (l *codeList) save(code hall.Code, change director.Change) *kit.Work {
	l.changed = code
	return l.screen.saveToHall(change).Then(l.fill)
}

func (l *codeList) addHelper() {
	l.add("Add a second desk", "Helper's name", director.AddHelper,
		"They get a code for entering results in any browser on the hall's Wi-Fi, with the same keys as here. "+
			"A correction of theirs waits in your inbox, and they can change nothing else.")
}

func (l *codeList) addStation() {
	l.add("Add a station", "Where it is", director.AddStation,
		"Such as “By the stage”. The log shows this beside its challenges. Its code can judge words, and do nothing else.")
}

func (l *codeList) add(title, label string, change func(name string) director.Change, hint string) {
	name := kit.NewEntry("", "")
	parts.Form{Title: title, Button: "Add", Start: func() *kit.Work {
		l.search.Replace("")
		return l.save(hall.Code{Name: model.CleanText(name.Text)}, change(name.Text))
	}}.Show(l.screen, kit.Field(label, name), kit.Hint(hint))
}
