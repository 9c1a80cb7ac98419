package ui

import (
	"errors"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

func (s *shell) editDetails() {
	t := s.event()
	name, venue := kit.NewEntry(t.Name, ""), kit.NewEntry(t.Venue, "")
	start, end := kit.NewEntry(string(t.Start), "Year-month-day"), kit.NewEntry(string(t.End), "For an event of several days")
	rules, words := kit.NewEntry(t.RuleBook, "Such as WESPA v4 with SA addenda"), kit.NewEntry(t.WordList, "Such as CSW24")
	save := func() error {
		return s.update("Event details", func(t *model.Tournament) error {
			t.Name, t.Venue = model.CleanText(name.Text), model.CleanText(venue.Text)
			t.Start, t.End = model.Date(model.CleanText(start.Text)), model.Date(model.CleanText(end.Text))
			t.RuleBook, t.WordList = model.CleanText(rules.Text), model.CleanText(words.Text)
			return nil
		})
	}
	kit.Show(s.win, kit.Spec{
		Title: "Event details", Width: 580, Actions: []kit.Action{{Label: "Save", Run: save}},
		Content: kit.Down(kit.Field("Name", name), kit.Field("Venue", venue), kit.Field("First day", start), kit.Field("Last day", end),
			kit.Field("Rule book", rules), kit.Field("Word list", words),
			kit.Field("", kit.Across(kit.NewButton("Margins and rules…", nil, s.editSettings)))),
	})
}

var (
	awards      = []model.Award{model.Win, model.Tie, model.Loss, model.Neutral}
	awardTitles = []string{"A win", "Half a win", "A loss", "Neither a win nor a loss"}
)

func (s *shell) editSettings() {
	now := s.event().Settings
	number := func(n int) *kit.Entry { return kit.NewEntry(strconv.Itoa(n), "") }
	bye, forfeit, absent := number(now.ByeMargin), number(now.ForfeitMargin), number(now.AbsentMargin)
	gibson, scale := number(now.GibsonSpread), number(now.RatingScale)
	caps := kit.NewEntry(commaList(now.SpreadCaps), "None. One value, or one a round: 200, 250, 300")
	absentAward := kit.NewSelect(awardTitles[1:], slices.Index(awards[1:], now.AbsentAward), nil)
	points := kit.NewCheck("Break ties on total points, not spread", now.RankByPoints, nil)
	tiles := kit.NewCheck("Players level on starts draw tiles", now.DrawTiles, nil)
	lowest := kit.NewCheck("A leader who has clinched meets the lowest-placed player", now.GibsonLowest, nil)
	save := func() error {
		return s.update("Margins and rules", func(t *model.Tournament) error {
			set, errs := &t.Settings, make([]error, 6)
			set.ByeMargin, errs[0] = bye.Number("the bye margin")
			set.ForfeitMargin, errs[1] = forfeit.Number("the forfeit margin")
			set.AbsentMargin, errs[2] = absent.Number("the margin for an absence")
			set.GibsonSpread, errs[3] = gibson.Number("the Gibson spread")
			set.RatingScale, errs[4] = scale.Number("the rating scale")
			set.SpreadCaps, errs[5] = caps.Numbers("the spread caps")
			set.AbsentAward = awards[1+absentAward.SelectedIndex()]
			set.RankByPoints, set.DrawTiles, set.GibsonLowest = points.Checked, tiles.Checked, lowest.Checked
			return errors.Join(errs...)
		})
	}
	kit.Show(s.win, kit.Spec{
		Title: "Margins and rules", Width: 680, Actions: []kit.Action{{Label: "Save", Run: save}},
		Content: kit.Down(
			kit.NumberField("Bye margin", bye, "Byes, forfeits and absences already given keep their margins."),
			kit.NumberField("Forfeit margin", forfeit, "Won by one player and lost by the other."),
			kit.Field("An absence is", kit.Across(kit.Grow(absentAward), kit.NewText("and costs spread of", kit.Style{}), kit.AtLeast(84, 0, absent))),
			kit.Field("Spread cap", caps),
			kit.NumberField("Gibson spread", gibson, "The most that a gap in spread can close in one round."),
			kit.NumberField("Rating scale", scale, "For rating estimates. Usually 172."),
			kit.Field("", kit.Tight(kit.Down(points, tiles, lowest)))),
	})
}
