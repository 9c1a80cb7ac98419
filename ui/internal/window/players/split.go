package players

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

const mostParts = 8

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
	if len(d.Rounds) > 0 || len(f.seeded) < 4 {
		kit.Tell(s.Window(), "This division cannot be split", "A division is split before round 1 is paired, and needs at least four players.")
		return
	}
	var counts []string
	for n := 2; n <= min(mostParts, len(f.seeded)/2); n++ {
		counts = append(counts, strconv.Itoa(n))
	}
	parts := kit.NewSelect(counts, 0, func(i int) { f.reset(i + 2) })
	f.byRating = kit.NewSelect([]string{"Sizes", "Rating cutoffs"}, 0, func(int) { f.reset(len(f.cuts) + 1) })
	split := func() *kit.Work {
		sizes, err := f.sizes()
		if err != nil {
			return kit.Ended(err)
		}
		return s.UpdateIn(d.ID, "Split into "+words.Count(len(sizes), "division"), func(d *model.Division) error {
			rounds := cmp.Or(d.Plan.Rounds(), d.Event().Settings.RoundsWanted)
			if _, err := d.Split(sizes); err != nil {
				return err
			}
			return director.SuggestMissingPlans(d.Event(), rounds)
		})
	}
	f.dialog = kit.Show(s.Window(), kit.Spec{
		Title: "Split " + words.Count(len(f.seeded), "player") + " into divisions", Width: 720, Height: 560, Actions: []kit.Action{{Label: "Split", Start: split}},
		Content: kit.Down(kit.Field("Divisions", kit.Across(parts, kit.NewText("by", kit.Style{}), kit.AtLeast(170, 0, f.byRating))),
			kit.Grow(container.NewVScroll(f.rows)), kit.Grow(f.preview),
			kit.Hint("Each division gets a plan suggested for its size, which you can change under Format.")),
	})
	f.reset(2)
}

// reset offers parts of near-equal, even sizes, so that few have a bye.
func (f *splitForm) reset(parts int) {
	f.cuts, f.rows.Objects = nil, nil
	above := 0
	for i := range parts - 1 {
		size := max(2, ((len(f.seeded)-above)/(parts-i)+1)/2*2)
		above = min(above+size, len(f.seeded))
		label, value := "Players in part ", size
		slider := kit.NewSlider(1, float64(len(f.seeded)-1))
		if f.byRating.SelectedIndex() == 1 {
			label, value = "Lowest rating in part ", f.division.SeedRating(f.seeded[above-1])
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
		f.rows.Objects = append(f.rows.Objects, kit.Field(label+strconv.Itoa(i+1), kit.Across(kit.AtLeast(84, 0, entry), kit.Grow(kit.NewPanel(kit.Line, "", 5, slider)))))
	}
	f.show()
}

func (f *splitForm) sizes() ([]int, error) {
	values, rest := make([]int, len(f.cuts)), len(f.seeded)
	for i, entry := range f.cuts {
		var err error
		if values[i], err = entry.Number("a size or cutoff"); err != nil {
			return nil, err
		}
		rest -= values[i]
	}
	sizes := append(slices.Clone(values), rest)
	if f.byRating.SelectedIndex() == 1 {
		sizes = f.division.SizesAtCutoffs(values)
	}
	if slices.Min(sizes) < 1 {
		return nil, errors.New("that would leave a division with no players")
	}
	return sizes, nil
}

func (f *splitForm) show() {
	sizes, err := f.sizes()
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
	f.preview.Set([]kit.Column{kit.NumberColumn("Part"), kit.NumberColumn("Players"), {Title: "Ratings"}, {Title: "Last player", Grow: true}, {}}, rows)
	f.dialog.Report(err)
}
