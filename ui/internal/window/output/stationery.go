package output

import (
	"errors"
	"io"
	"os"
	"slices"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// EditStationery edits the paper, the logo and the round's sheets.
func (s *Room) EditStationery() {
	t := s.Event()
	edited := t.Stationery
	footer, logo := kit.NewEntry(edited.Footer, "Such as a sponsor or a web address"), kit.NewText("", kit.Style{Fit: kit.Shorten})
	setLogo := func(picture []byte) {
		edited.Logo = picture
		logo.Set(map[bool]string{true: "None", false: "Printed at the head of each page"}[len(picture) == 0])
	}
	setLogo(edited.Logo)
	offered := []model.SheetName{
		reports.StandingsSheet, reports.TeamsSheet, reports.WallChartSheet, reports.PairingsSheet, reports.AlphabeticalSheet, reports.SlipsSheet,
	}
	if t.Settings.Schools {
		offered = []model.SheetName{
			reports.AlphabeticalSheet, reports.StandingsSheet, reports.TeamsSheet, reports.WallChartSheet, reports.PairingsSheet, reports.SlipsSheet,
		}
	}
	signatory := newSignatoryFields(t)
	large := kit.NewCheck("Large type on the wall, to read from two metres", edited.LargeType, func(on bool) { edited.LargeType = on })
	checks, boxes := map[model.SheetName]*kit.Check{}, container.NewGridWithColumns(2)
	for _, sheet := range reports.SheetsFor(t) {
		if slices.Contains(offered, sheet.Name) {
			checks[sheet.Name] = kit.NewCheck(sheet.Title, slices.Contains(reports.RoundSheets(t), sheet.Name), nil)
			boxes.Add(checks[sheet.Name])
		}
	}
	save := func() *kit.Work {
		edited.Footer = model.CleanText(footer.Text)
		signatory.apply(&edited)
		edited.RoundSheets = slices.DeleteFunc(slices.Clone(offered), func(sheet model.SheetName) bool { return checks[sheet] == nil || !checks[sheet].Checked })
		if len(edited.RoundSheets) == 0 {
			return kit.Ended(errors.New("tick at least one sheet for “Print round”"))
		}
		return s.Update("Paper, logo and round sheets", func(now *model.Tournament) error {
			director.Merge(&now.Stationery, t.Stationery, edited)
			return nil
		})
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Paper, logo and round sheets", Width: 660, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(kit.Field("Paper", paperSelect(edited.Paper, func(p model.Paper) { edited.Paper = p })), kit.Field("", large),
			kit.Field("Footer line", footer),
			kit.Field("Logo", kit.Across(kit.Grow(logo), kit.NewButton("Choose…", nil, func() { s.chooseLogo(setLogo) }), kit.NewButton("Remove", nil, func() { setLogo(nil) }))),
			kit.Field("Certificates signed by", kit.Across(kit.Grow(signatory.name), kit.Grow(signatory.role))),
			kit.Field("“Print round” prints", boxes)),
	})
}

// signatoryFields ask who signs the certificates.
type signatoryFields struct {
	name, role       *kit.Entry
	wasName, wasRole string
}

func newSignatoryFields(t *model.Tournament) signatoryFields {
	name, role := t.Stationery.Signatory, t.Stationery.SignatoryRole
	return signatoryFields{kit.NewEntry(name, "Name"), kit.NewEntry(role, "Role, such as Director"), name, role}
}

func (f signatoryFields) edited() bool { return f.name.Text != f.wasName || f.role.Text != f.wasRole }

func (f signatoryFields) apply(to *model.Stationery) {
	director.Merge(&to.Signatory, f.wasName, model.CleanText(f.name.Text))
	director.Merge(&to.SignatoryRole, f.wasRole, model.CleanText(f.role.Text))
}

func (s *Room) chooseLogo(use func(logo []byte)) {
	s.ChooseFile("Choose a logo", desktop.Filter{Description: "Pictures", Extensions: []string{"png", "jpg", "jpeg"}}, func(path string) {
		kit.Think(s.Window(), "Reading the picture…", func() ([]byte, error) { return readLogo(path) }, use).
			Finally(func(err error) { s.Complain("That picture cannot be used", err) })
	})
}

// changeLogo asks for a logo and saves it.
func (s *Room) changeLogo() {
	s.chooseLogo(func(logo []byte) {
		host.Try(s, s.Update("Logo", func(t *model.Tournament) error {
			t.Stationery.Logo = logo
			return nil
		}))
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
