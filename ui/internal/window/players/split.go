package players

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// splitForm cuts a field by sizes or by rating cutoffs, showing each part as they move.
type splitForm struct {
	division *model.Division
	seeded   []*model.Player
	byRating *kit.Select
	// cuts has a field for every part but the last, which takes the rest.
	cuts    []*kit.Entry
	rows    *fyne.Container
	preview *kit.Grid
	dialog  *kit.Dialog
}

// Split asks how to cut the division on screen into several.
func (s *Screen) Split() {
	d := s.Division()
	f := &splitForm{division: d, seeded: d.Seeded(), rows: kit.Down(), preview: kit.NewGrid()}
	if director.MostParts(d) < 2 {
		kit.Tell(s.Window(), "This division cannot be split",
			"A division is split before round 1 is paired, and needs at least four players.")
		return
	}
	var counts []string
	for n := 2; n <= director.MostParts(d); n++ {
		counts = append(counts, strconv.Itoa(n))
	}
	count := kit.NewSelect(counts, 0, func(i int) { f.reset(i + 2) })
	f.byRating = kit.NewSelect([]string{"Sizes", "Rating cutoffs"}, 0, func(int) { f.reset(len(f.cuts) + 1) })
	split := func() (director.Change, error) {
		cut, err := f.cut()
		return director.Split(d, cut), err
	}
	title := "Split " + words.Count(len(f.seeded), "player") + " into divisions"
	f.dialog = parts.Form{Title: title, Button: "Split", Width: 720, Height: 560, Change: split}.Show(s,
		kit.Field("Divisions", kit.Across(count, parts.Label("by"), kit.AtLeast(170, 0, f.byRating))),
		kit.Grow(container.NewVScroll(f.rows)), kit.Grow(f.preview),
		kit.Hint("Each division gets a plan suggested for its size, which you can change under Format."))
	f.reset(2)
}

// reset fills the form with the suggested cut into so many parts.
func (f *splitForm) reset(parts int) {
	f.cuts, f.rows.Objects = nil, nil
	cut := director.EvenCut(f.division, parts, f.byRating.SelectedIndex() == 1)
	for i, value := range cut.Values {
		label := "Players in part "
		slider := kit.NewSlider(1, float64(len(f.seeded)-1))
		if cut.ByRating {
			label = "Lowest rating in part "
			slider = kit.NewSlider(float64(f.division.SeedRating(f.seeded[len(f.seeded)-1])), float64(f.division.SeedRating(f.seeded[0])+1))
		}
		entry := kit.NewEntry(strconv.Itoa(value), "")
		slider.Value = float64(value)
		slider.OnChanged = func(v float64) { entry.Replace(strconv.Itoa(int(v))) }
		entry.OnChanged = func(text string) {
			if n, err := strconv.Atoi(text); err == nil {
				slider.Value = max(slider.Min, min(slider.Max, float64(n)))
				slider.Refresh()
			}
			f.show()
		}
		f.cuts = append(f.cuts, entry)
		f.rows.Objects = append(f.rows.Objects, kit.Field(label+strconv.Itoa(i+1),
			kit.Across(kit.AtLeast(84, 0, entry), kit.Grow(kit.NewPanel(kit.Line, "", 5, slider)))))
	}
	f.show()
}

func (f *splitForm) cut() (cut director.Cut, err error) {
	cut.ByRating = f.byRating.SelectedIndex() == 1
	for _, entry := range f.cuts {
		value, problem := entry.Number("a size or cutoff")
		cut.Values, err = append(cut.Values, value), cmp.Or(err, problem)
	}
	return cut, err
}

func (f *splitForm) show() {
	var sizes []int
	cut, err := f.cut()
	if err == nil {
		sizes, err = cut.Sizes(f.division)
	}
	var rows []kit.Row
	rest := f.seeded
	for i, size := range sizes {
		top, bottom, note := rest[0], rest[size-1], ""
		if size%2 == 1 {
			note = "odd: a bye each round"
		}
		rating := func(p *model.Player) string { return cmp.Or(words.UnlessZero(f.division.SeedRating(p)), "unrated") }
		rows = append(rows, kit.Row{Cells: []kit.Cell{
			{Text: strconv.Itoa(i + 1)}, {Text: strconv.Itoa(size), Bold: true}, {Text: rating(top) + " to " + rating(bottom)},
			{Text: bottom.Name}, {Text: note, Tone: kit.Caution},
		}})
		rest = rest[size:]
	}
	f.preview.Set([]kit.Column{kit.NumberColumn("Part"), kit.NumberColumn("Players"),
		{Title: "Ratings"}, {Title: "Last player", Grow: true}, {}}, rows)
	f.dialog.Report(err)
}
