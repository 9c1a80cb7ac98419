// Package prizes is the Prizes screen and its dialogs.
package prizes

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Screen lists a division's prizes and the whole event's, with who would win them now.
type Screen struct {
	host.ScreenBase
	title           *kit.Text
	oneEach         *kit.Check
	reveal, release *kit.Button
	grid            *kit.Grid
	actions         *parts.RowActions
	// listed is each row's index in the tournament's prizes.
	listed []int
}

// New returns the screen. reveal starts the prize-giving on the projector.
func New(h host.Host, reveal func()) *Screen {
	s := &Screen{grid: kit.NewGrid(), title: parts.NewTitle(), reveal: kit.NewButton("Reveal on the projector…", nil, reveal)}
	s.ScreenBase = host.ScreenBase{Host: h, Tab: host.PrizesTab, Sheet: paper.PrizesSheet, Keyboard: s.grid}
	s.release = kit.NewButton("Show the winners", nil, func() { parts.ShowWinners(s) })
	s.oneEach = parts.NewSettingTick(s, "one-prize-each")
	s.grid.Empty = "No prizes yet. Start from the usual ones, or add your own. Winners follow from the games."
	s.grid.OnOpen = func(row int) { s.editPrize(s.listed[row]) }
	s.actions = parts.NewRowActions(h, s.grid, "Select a prize to change it or set its money.", s.offers)
	s.Root = kit.Down(
		kit.Across(kit.Grow(s.title), s.oneEach, kit.NewButton("Usual prizes", nil, s.AddUsual),
			kit.NewButton("Prize money…", nil, s.editMoney), kit.NewButton("Add a prize…", theme.ContentAddIcon(), s.Add)),
		kit.Grow(s.grid), kit.Across(kit.Grow(s.actions.Root), s.release, s.reveal))
	return s
}

// Refresh is part of host.Screen.
func (s *Screen) Refresh(d *model.Division) {
	t := d.Event()
	s.title.Set(map[bool]string{true: "Prize winners", false: "Prizes as things stand"}[pairing.Finished(d)])
	s.oneEach.ShowChecked(t.Settings.OnePrizeEach)
	kit.SetVisible(s.reveal, len(t.Prizes) > 0)
	kit.SetVisible(s.release, director.HoldsStandings(t))
	var rows []kit.Row
	s.listed = nil
	for i, award := range prize.Awards(t) {
		title := kit.Cell{Text: award.Name, Bold: true}
		if award.Prize.Division == 0 && len(t.Divisions) > 1 {
			title.Text += " (all divisions)"
		} else if award.Prize.Division != 0 && award.Prize.Division != d.ID {
			continue
		}
		if len(award.Winners) == 0 {
			rows = append(rows, kit.Row{Cells: []kit.Cell{title, {Text: award.Note, Tone: kit.Muted},
				{}, {Text: prize.Money(t, award.Prize.Amount), Tone: kit.Muted}}})
			s.listed = append(s.listed, i)
		}
		for _, w := range award.Winners {
			rows = append(rows, kit.Row{Cells: []kit.Cell{title, {Text: words.Dotted(w.Name, w.PlaysFor)},
				{Text: w.Detail}, {Text: prize.Money(t, w.Amount)}}})
			s.listed, title = append(s.listed, i), kit.Cell{Text: "shared with", Tone: kit.Muted}
		}
	}
	s.grid.Set([]kit.Column{{Title: "Prize", Grow: true}, {Title: "Winner", Grow: true},
		{Title: "For", Grow: true}, kit.NumberColumn("Amount")}, rows)
	s.actions.Update()
}

func (s *Screen) offers() []kit.Offer {
	row := s.grid.Selected()
	if row < 0 {
		return nil
	}
	i := s.listed[row]
	save := func(change director.Change) func() {
		return func() {
			host.Do(s, change)
			s.grid.Select(-1)
		}
	}
	offers := []kit.Offer{
		{Label: "Edit…", Run: func() { s.editPrize(i) }},
		{Label: "Remove", Run: save(director.RemovePrize(s.Event(), i))},
	}
	if above := slices.Index(s.listed, i) - 1; above >= 0 {
		offers = append(offers, kit.Offer{Label: "Move up", Run: save(director.SwapPrizes(s.Event(), i, s.listed[above]))})
	}
	return offers
}

// AddUsual adds the usual prizes to the division on screen, and to every other that has none yet.
func (s *Screen) AddUsual() {
	s.Show()
	host.Do(s, director.AddUsualPrizes(s.Division()))
}

// Add asks for a new prize.
func (s *Screen) Add() {
	s.Show()
	s.editPrize(len(s.Event().Prizes))
}

// editPrize edits the prize at an index of the list, or adds one at its end.
func (s *Screen) editPrize(index int) {
	t, d := s.Event(), s.Division()
	p, title := model.Prize{Kind: model.PlacePrize, Division: d.ID, Place: 1}, "Add a prize"
	if index < len(t.Prizes) {
		p, title = t.Prizes[index], "Edit prize"
	}
	place, group := kit.NewEntry(strconv.Itoa(max(1, p.Place)), ""), kit.NewEntry(strconv.Itoa(max(1, p.Group)), "")
	class, winner := kit.NewEntry(p.Class, "As given to its players"), kit.NewEntry(p.Winner, "Can be filled in later")
	name := kit.NewEntry(p.Title, "The usual wording")
	amount, currency := kit.NewEntry(prize.Money(&model.Tournament{}, p.Amount), "None"), parts.NewSettingsForm(t, setup.Named("currency"))
	open := kit.NewCheck("Open to all divisions", p.Division == 0, nil)
	placeRow := kit.NumberField("Place", place, "1 for the best, 2 for the runner-up.")
	groupRow := kit.NumberField("Group", group, "1 is the top group.")
	choose := kit.NewButton("Choose a player…", nil, func() {
		divisions := t.Divisions
		if !open.Checked {
			divisions = []*model.Division{t.Division(cmp.Or(p.Division, d.ID))}
		}
		anyone := func(_ *model.Division, p *model.Player) bool { return !p.Visitor }
		parts.ChoosePlayer(s, "Who wins it?", divisions, anyone, func(_ *model.Division, p *model.Player) {
			winner.Replace(words.Join(model.WinnerSeparator, model.CleanText(winner.Text), p.Name))
		})
	})
	classRow, winnerRow := kit.Field("Class", class), kit.Field("Winners", kit.Across(kit.Grow(winner), choose))
	kinds := prize.KindsFor(t)
	var dialog *kit.Dialog
	showRows := func(i int) {
		p.Kind = kinds[i].Kind
		kit.SetVisible(placeRow, p.Kind != model.ChosenPrize)
		kit.SetVisible(winnerRow, p.Kind == model.ChosenPrize)
		kit.SetVisible(classRow, p.Kind == model.ClassPrize)
		kit.SetVisible(groupRow, p.Kind == model.GroupPrize)
		dialog.Refit()
	}
	kind := kit.NewSelect(kit.Titles(kinds, func(k prize.KindInfo) string { return k.Title }),
		slices.IndexFunc(kinds, func(k prize.KindInfo) bool { return k.Kind == p.Kind }), showRows)
	save := func() (director.Change, error) {
		edited, errs := model.Prize{Kind: p.Kind, Title: model.CleanText(name.Text)}, make([]error, 3)
		if !open.Checked {
			edited.Division = cmp.Or(p.Division, d.ID)
		}
		edited.Place, errs[0] = place.Number("the place")
		edited.Amount, errs[1] = prize.ParseMoney(amount.Text)
		switch p.Kind {
		case model.GroupPrize:
			edited.Group, errs[2] = group.Number("the group")
		case model.ClassPrize:
			edited.Class = model.CleanText(class.Text)
		case model.ChosenPrize:
			edited.Winner = model.CleanText(winner.Text)
		default:
		}
		return director.SetPrize(t, index, edited).After(setup.Set(currency.Edited())), errors.Join(errs...)
	}
	dialog = parts.Form{Title: title, Width: 600, Change: save}.Show(s, kit.Field("For", kind), classRow, groupRow, placeRow,
		kit.Field("Title", name), winnerRow, kit.Field("Money", besideCurrency(amount, currency)), kit.Field("", open))
	showRows(kind.SelectedIndex())
}

// editMoney takes the money for all the places at once.
func (s *Screen) editMoney() {
	t, d := s.Event(), s.Division()
	amounts, currency := kit.NewEntry(prize.PlaceMoney(t, d.ID), "500, 300, 200"), parts.NewSettingsForm(t, setup.Named("currency"))
	everywhere, reading := kit.NewCheck("The same in every division", false, nil), kit.Hint("")
	save := func() (director.Change, error) {
		divisions := []*model.Division{d}
		if everywhere.Checked {
			divisions = t.Divisions
		}
		return director.SetPlaceMoney(divisions, amounts.Text).After(setup.Set(currency.Edited())), nil
	}
	amounts.OnChanged = func(string) {
		trial, _ := setup.With(&model.Tournament{Settings: t.Settings}, currency.Edited()) // any text is a currency
		var places []string
		if prize.SetPlaceMoney(trial, d.ID, amounts.Text) == nil {
			places = kit.Titles(trial.Prizes, func(p model.Prize) string {
				return words.Ordinal(p.Place) + " " + cmp.Or(prize.Money(trial, p.Amount), "nothing")
			})
		}
		reading.Set(cmp.Or(words.ShortList(places), "From first place down, with a comma and a space between."))
	}
	currency.OnChanged = func() { amounts.OnChanged("") }
	amounts.OnChanged("")
	everywhereRow := kit.Field("", everywhere)
	kit.SetVisible(everywhereRow, len(t.Divisions) > 1)
	parts.Form{Title: "Prize money", Width: 620, Change: save}.Show(s,
		kit.Field("Places", besideCurrency(amounts, currency)), kit.Field("", kit.AtLeast(0, 36, reading)), everywhereRow)
}

func besideCurrency(money *kit.Entry, currency *parts.SettingsForm) fyne.CanvasObject {
	return kit.Across(kit.Grow(money), parts.Label("Currency"), kit.AtLeast(84, 0, currency.Control("currency")))
}
