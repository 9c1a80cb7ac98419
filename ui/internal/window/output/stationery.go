package output

import (
	"errors"
	"io"
	"os"
	"slices"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// EditStationery edits the paper, the logo and the round's sheets.
func (s *Dialogs) EditStationery() {
	t := s.Event()
	form, logo := parts.NewSettingsForm(t, setup.Printing.Settings()), t.Stationery.Logo
	logoState := kit.NewText("", kit.Style{Fit: kit.Shorten})
	setLogo := func(picture []byte) {
		logo = picture
		logoState.Set("Printed at the head of each page")
		if len(picture) == 0 {
			logoState.Set("None")
		}
	}
	setLogo(logo)
	offered := []model.SheetName{
		reports.StandingsSheet, reports.TeamsSheet, reports.WallChartSheet,
		reports.PairingsSheet, reports.AlphabeticalSheet, reports.SlipsSheet,
	}
	if t.Settings.Schools {
		offered = []model.SheetName{
			reports.AlphabeticalSheet, reports.StandingsSheet, reports.TeamsSheet,
			reports.WallChartSheet, reports.PairingsSheet, reports.SlipsSheet,
		}
	}
	checks, boxes := map[model.SheetName]*kit.Check{}, container.NewGridWithColumns(2)
	for _, sheet := range reports.SheetsFor(t) {
		if slices.Contains(offered, sheet.Name) {
			checks[sheet.Name] = kit.NewCheck(sheet.Title, slices.Contains(reports.RoundSheets(t), sheet.Name), nil)
			boxes.Add(checks[sheet.Name])
		}
	}
	save := func() (director.Change, error) {
		unticked := func(sheet model.SheetName) bool { return checks[sheet] == nil || !checks[sheet].Checked }
		return setup.SetStationery(t, form.Edited(), logo, slices.DeleteFunc(slices.Clone(offered), unticked)), nil
	}
	choose, remove := kit.NewButton("Choose…", nil, func() { s.chooseLogo(setLogo) }), kit.NewButton("Remove", nil, func() { setLogo(nil) })
	parts.Form{Title: string(setup.Printing), Width: 660, Change: save}.Show(s, form.View,
		kit.Field("Logo", kit.Across(kit.Grow(logoState), choose, remove)), kit.Field("“Print round” prints", boxes))
}

func (s *Dialogs) chooseLogo(use func(logo []byte)) {
	s.ChooseFile("Choose a logo", fileType("Pictures", "png", "jpg", "jpeg"), func(path string) {
		kit.Think(s.Window(), "Reading the picture…", func() ([]byte, error) { return readLogo(path) }, use).
			Finally(func(err error) { s.Complain("That picture cannot be used", err) })
	})
}

// changeLogo asks for a logo and saves it.
func (s *Dialogs) changeLogo() { s.chooseLogo(func(logo []byte) { host.Do(s, setup.SetLogo(logo)) }) }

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
