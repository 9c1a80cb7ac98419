package prizes

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/money"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// editPrize edits the prize at an index of the list, or adds one at its end.
func (s *Screen) editPrize(index int) {
	t, d := s.Event(), s.Division()
	p, title := model.Prize{Kind: model.PlacePrize, Division: d.ID, Place: 1}, "Add a prize"
	if index < len(t.Prizes) {
		p, title = t.Prizes[index], "Edit prize"
	}
	place, group := kit.NewEntry(strconv.Itoa(max(1, p.Place)), ""), kit.NewEntry(strconv.Itoa(max(1, p.Group)), "")
	winner := kit.NewEntry(p.Winner, "Can be filled in later")
	name := kit.NewEntry(p.Title, "The usual wording")
	amount, currency := kit.NewEntry(money.UnlessZero(&model.Tournament{}, p.Amount), "None"), parts.NewSettingsForm(t, setup.Named("currency"))
	open := kit.NewCheck("Open to all divisions", p.Division == 0, nil)
	placeRow := kit.NumberField("Place", place, "1 for the best, 2 for the runner-up.")
	groupRow := kit.NumberField("Group", group, "1 is the top group.")
	// naming is a field of names, with a button that adds one.
	naming := func(names *kit.Entry, question string) fyne.CanvasObject {
		return kit.Across(kit.Grow(names), kit.NewButton("Choose a player…", nil, func() {
			divisions := t.Divisions
			if !open.Checked {
				divisions = []*model.Division{t.Division(cmp.Or(p.Division, d.ID))}
			}
			anyone := func(_ *model.Division, p *model.Player) bool { return !p.Visitor }
			parts.ChoosePlayer(s, question, divisions, anyone, func(_ *model.Division, p *model.Player) {
				names.Replace(words.Join(model.WinnerSeparator, model.CleanText(names.Text), p.Name))
			})
		}))
	}
	winnerRow, limits := kit.Field("Winners", naming(winner, "Who wins it?")), newLimitsForm(p, naming)
	kinds := prize.KindsFor(t)
	var dialog *kit.Dialog
	showRows := func(i int) {
		p.Kind = kinds[i].Kind
		kit.SetVisible(placeRow, p.Kind != model.ChosenPrize)
		kit.SetVisible(winnerRow, p.Kind == model.ChosenPrize)
		limits.show(p.Kind)
		kit.SetVisible(groupRow, p.Kind == model.GroupPrize)
		dialog.Refit()
	}
	limits.asked.OnChanged = func(bool) {
		limits.show(p.Kind)
		dialog.Refit()
	}
	kind := kit.NewSelect(kit.Titles(kinds, func(k prize.KindInfo) string { return k.Title }),
		slices.IndexFunc(kinds, func(k prize.KindInfo) bool { return k.Kind == p.Kind }), showRows)
	save := func() (director.Change, error) {
		edited, errs := model.Prize{Kind: p.Kind, Title: model.CleanText(name.Text), Turn: p.Turn}, make([]error, 3)
		if !open.Checked {
			edited.Division = cmp.Or(p.Division, d.ID)
		}
		edited.Place, errs[0] = place.Number("the place")
		edited.Amount, errs[1] = money.Parse(amount.Text)
		switch p.Kind {
		case model.GroupPrize:
			edited.Group, errs[2] = group.Number("the group")
		case model.ChosenPrize:
			edited.Winner = model.CleanText(winner.Text)
		default:
		}
		errs = append(errs, limits.read(&edited))
		return director.SetPrize(t, index, edited).After(setup.Set(currency.Edited())), errors.Join(errs...)
	}
	dialog = parts.Form{Title: title, Width: 640, Change: save}.Show(s, kit.Field("For", kind), limits.classRow, groupRow, placeRow,
		kit.Field("Title", name), winnerRow, kit.Field("Money", besideCurrency(amount, currency)), kit.Field("", kit.Across(open, limits.asked)), limits.rows)
	showRows(kind.SelectedIndex())
}

// limitsForm is the part of a prize's dialog that says who can win it. It stays folded away until it is asked for.
type limitsForm struct {
	asked                            *kit.Check
	class, country, from, to, barred *kit.Entry
	classRow, rows                   fyne.CanvasObject
}

func newLimitsForm(p model.Prize, naming func(*kit.Entry, string) fyne.CanvasObject) *limitsForm {
	limited := p.Barred != "" || p.Limits != model.Limits{Class: words.When(p.Kind == model.ClassPrize, p.Class)}
	f := &limitsForm{
		asked: kit.NewCheck("Limit who can win it", limited, nil),
		class: kit.NewEntry(p.Class, "As given to its players"), country: kit.NewEntry(p.Country, "Any, or such as ENG, SCO, WAL"),
		from: kit.NewNumberEntry(p.RatingFrom, "Any"), to: kit.NewNumberEntry(p.RatingTo, "Any"), barred: kit.NewEntry(p.Barred, "Nobody"),
	}
	f.classRow = kit.Field("Class", f.class)
	f.rows = kit.Down(kit.Field("Country", f.country), kit.Field("Rated from", kit.Across(kit.AtLeast(84, 0, f.from), parts.Label("to"),
		kit.AtLeast(84, 0, f.to), kit.Grow(kit.Hint("From 1 leaves out the unrated.")))),
		kit.Field("Barred", naming(f.barred, "Who cannot win it?")))
	return f
}

func (f *limitsForm) show(kind model.PrizeKind) {
	forPlayers := kind != model.ChosenPrize && kind != model.TeamPrize
	kit.SetVisible(f.asked, forPlayers)
	kit.SetVisible(f.rows, forPlayers && f.asked.Checked)
	kit.SetVisible(f.classRow, f.rows.Visible() || kind == model.ClassPrize)
}

var longerThanCode = regexp.MustCompile(`\pL{4}`)

// read gives a prize the limits that are in view.
func (f *limitsForm) read(p *model.Prize) (err error) {
	p.Class = words.When(f.classRow.Visible(), model.CleanText(f.class.Text))
	if !f.rows.Visible() {
		return nil
	}
	p.Country, p.Barred = model.CleanText(f.country.Text), model.CleanText(f.barred.Text)
	if !longerThanCode.MatchString(p.Country) {
		p.Country = strings.ToUpper(p.Country)
	}
	if p.RatingFrom, err = f.from.Number("the lowest rating"); err == nil {
		p.RatingTo, err = f.to.Number("the highest rating")
	}
	return err
}

// editOrder shows the order of the prize-giving, which each move saves at once.
func (s *Screen) editOrder() {
	var order []int
	grid := kit.NewGrid()
	actions := parts.NewRowActions(s, grid, "Select a prize to move it. The reveal and the certificates follow this order.", func() (offers []kit.Offer) {
		from := grid.Selected()
		move := func(label string, to int) {
			if from >= 0 && to >= 0 && to < len(order) && to != from {
				moved := slices.Insert(slices.Delete(slices.Clone(order), from, from+1), to, order[from])
				offers = append(offers, kit.Offer{Label: label, Run: func() {
					host.Do(s, director.SetGivingOrder(s.Event(), moved)).Then(func() { grid.Select(to) })
				}})
			}
		}
		move("Earlier", from-1)
		move("Later", from+1)
		move("First", 0)
		move("Last", len(order)-1)
		return offers
	})
	usual := kit.NewButton("The usual order", nil, func() { host.Do(s, director.SetGivingOrder(s.Event(), nil)) })
	dialog := kit.Show(s.Window(), kit.Spec{
		Title: "Order of the prize-giving", Width: 720, Height: 600, Dismiss: "Close", Focus: grid,
		Content: kit.Down(kit.Grow(grid), actions.Root), Tools: []fyne.CanvasObject{usual},
	})
	s.Watch(dialog, func() {
		awards := prize.Awards(s.Event())
		order = prize.GivingOrder(s.Event())
		rows := make([]kit.Row, len(order))
		for turn, i := range order {
			winners := kit.Titles(awards[i].Winners, func(w prize.Winner) string { return w.Name })
			rows[turn].Cells = []kit.Cell{{Text: strconv.Itoa(turn + 1)}, {Text: awards[i].Title, Bold: true}, {Text: cmp.Or(words.ShortList(winners), awards[i].Note)}}
		}
		grid.Set([]kit.Column{kit.NumberColumn("Turn"), {Title: "Prize", Grow: true}, {Title: "Winner", Grow: true}}, rows)
		actions.Update()
	})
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
				return words.Ordinal(p.Place) + " " + cmp.Or(money.UnlessZero(trial, p.Amount), "nothing")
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
