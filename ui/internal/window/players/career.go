package players

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

// careerFields are a player's membership number, and the career behind the rating that seeds them.
type careerFields struct {
	row                          fyne.CanvasObject
	membership, games, deviation *kit.Entry
}

func newCareerFields(d *model.Division, p *model.Player) *careerFields {
	career := d.SeedCareer(p)
	f := &careerFields{membership: kit.NewEntry(p.Membership, "None"), games: kit.NewEntry("", "Unknown"), deviation: kit.NewEntry("", "Unknown")}
	if career.GamesKnown {
		f.games.Replace(strconv.Itoa(career.Games))
	}
	if career.Deviation != 0 {
		f.deviation.Replace(strconv.FormatFloat(career.Deviation, 'f', -1, 64))
	}
	label := func(text string) fyne.CanvasObject { return kit.NewText(text, kit.Style{}) }
	f.row = kit.Field("Member number", kit.Across(kit.Grow(f.membership), label("Games"), kit.AtLeast(90, 0, f.games), label("Deviation"), kit.AtLeast(90, 0, f.deviation)))
	return f
}

func (f *careerFields) read(d *model.Division, p *model.Player) (err error) {
	career := d.SeedCareer(p)
	p.Membership, career.GamesKnown, career.Deviation = model.CleanText(f.membership.Text), strings.TrimSpace(f.games.Text) != "", 0
	if text := strings.TrimSpace(f.deviation.Text); text != "" {
		if career.Deviation, err = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err != nil {
			return errors.New("the deviation must be a number, not “" + text + "”")
		}
	}
	career.Games, err = f.games.Number("the career games")
	return err
}
