package ui

import (
	"errors"
	"io"
	"os"
	"slices"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

func (s *shell) editStationery() {
	t := s.event()
	edited := t.Stationery
	footer, logo := kit.NewEntry(edited.Footer, "Such as a sponsor or a web address"), kit.NewText("", kit.Style{Fit: kit.Shorten})
	setLogo := func(picture []byte) {
		edited.Logo = picture
		logo.Set(map[bool]string{true: "None", false: "Printed at the head of each page"}[len(picture) == 0])
	}
	setLogo(edited.Logo)
	chooseLogo := func() {
		s.chooseFile("Choose a logo", desktop.Filter{Description: "Pictures", Extensions: []string{"png", "jpg", "jpeg"}}, func(path string) {
			picture, err := readLogo(path)
			if s.complain("That picture cannot be used", err); err == nil {
				setLogo(picture)
			}
		})
	}
	offered := []model.SheetName{
		reports.StandingsSheet, reports.TeamsSheet, reports.WallChartSheet, reports.PairingsSheet, reports.AlphabeticalSheet, reports.SlipsSheet,
	}
	checks, boxes := map[model.SheetName]*kit.Check{}, container.NewGridWithColumns(2)
	for _, sheet := range reports.Sheets() {
		if slices.Contains(offered, sheet.Name) {
			checks[sheet.Name] = kit.NewCheck(sheet.Title, slices.Contains(reports.RoundSheets(t), sheet.Name), nil)
			boxes.Add(checks[sheet.Name])
		}
	}
	save := func() error {
		edited.Footer = model.CleanText(footer.Text)
		edited.RoundSheets = slices.DeleteFunc(slices.Clone(offered), func(sheet model.SheetName) bool { return !checks[sheet].Checked })
		if len(edited.RoundSheets) == 0 {
			return errors.New("tick at least one sheet for “Print round”")
		}
		return s.update("Paper, logo and round sheets", func(t *model.Tournament) error {
			t.Stationery = edited
			return nil
		})
	}
	kit.Show(s.win, kit.Spec{
		Title: "Paper, logo and round sheets", Width: 660, Actions: []kit.Action{{Label: "Save", Run: save}},
		Content: kit.Down(kit.Field("Paper", paperSelect(edited.Paper, func(p model.Paper) { edited.Paper = p })), kit.Field("Footer line", footer),
			kit.Field("Logo", kit.Across(kit.Grow(logo), kit.NewButton("Choose…", nil, chooseLogo), kit.NewButton("Remove", nil, func() { setLogo(nil) }))),
			kit.Field("“Print round” prints", boxes)),
	})
}

func readLogo(path string) ([]byte, error) {
	const largest = 20 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	picture, err := io.ReadAll(io.LimitReader(file, largest+1))
	if err != nil {
		return nil, err
	}
	if len(picture) > largest {
		return nil, errors.New("it is larger than the limit of 20 MB")
	}
	return reports.PrepareLogo(picture)
}
