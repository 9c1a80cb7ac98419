package plan

import (
	"errors"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// EditDetails edits the event's name, days and rule book.
func (s *Screen) EditDetails() {
	t := s.Event()
	name, venue := kit.NewEntry(t.Name, ""), kit.NewEntry(t.Venue, "")
	start, end := kit.NewEntry(string(t.Start), ""), kit.NewEntry(string(t.End), "")
	rules, wordList := kit.NewEntry(t.RuleBook, "Such as WESPA v4 with SA addenda"), kit.NewEntry(t.WordList, "Such as CSW24")
	edited, switches := *t, kit.Tight(kit.Down())
	for _, on := range []struct {
		label   string
		setting *bool
	}{
		{"Players are from schools, which are ranked as teams", &edited.Settings.Schools},
		{"Keep players of one school, club or team apart", &edited.Settings.KeepApart},
		{"Suggest plans of team against team", &edited.Settings.TeamMatches},
		{"Just for fun: leave ratings out", &edited.Settings.Unrated},
	} {
		switches.Add(kit.NewCheck(on.label, *on.setting, func(checked bool) { *on.setting = checked }))
	}
	save := func() *kit.Work {
		edited.Name, edited.Venue = model.CleanText(name.Text), model.CleanText(venue.Text)
		edited.Start, edited.End = model.Date(model.CleanText(start.Text)), model.Date(model.CleanText(end.Text))
		edited.RuleBook, edited.WordList = model.CleanText(rules.Text), model.CleanText(wordList.Text)
		return s.Save(director.EditDetails(t, edited))
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Event details", Width: 620, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(kit.Field("Name", name), kit.Field("Venue", venue),
			kit.HintedField("First day", 130, start, "Year-month-day, such as 2027-03-14."), kit.HintedField("Last day", 130, end, "For an event of several days."),
			kit.Field("Rule book", rules), kit.Field("Word list", wordList), kit.Field("", switches),
			kit.Field("", kit.Across(kit.NewButton("Margins and rules…", nil, s.EditSettings)))),
	})
}

// EditSettings edits the event's margins and rules.
func (s *Screen) EditSettings() {
	seen := s.Event().Settings
	number := func(n int) *kit.Entry { return kit.NewEntry(strconv.Itoa(n), "") }
	bye, forfeit, absent := number(seen.ByeMargin), number(seen.ForfeitMargin), number(seen.AbsentMargin)
	gibson, scale := number(seen.GibsonSpread), number(seen.RatingScale)
	caps := kit.NewEntry(words.Numbers(seen.SpreadCaps), "None")
	absentAward := kit.NewSelect(parts.AwardTitles[1:], slices.Index(parts.Awards[1:], seen.AbsentAward), nil)
	points := kit.NewCheck("Break ties on total points, not spread", seen.RankByPoints, nil)
	tiles := kit.NewCheck("Players level on starts draw tiles", seen.DrawTiles, nil)
	lowest := kit.NewCheck("A leader who has clinched meets the lowest-placed player", seen.GibsonLowest, nil)
	save := func() *kit.Work {
		set, errs := seen, make([]error, 6)
		set.ByeMargin, errs[0] = bye.Number("the bye margin")
		set.ForfeitMargin, errs[1] = forfeit.Number("the forfeit margin")
		set.AbsentMargin, errs[2] = absent.Number("the margin for an absence")
		set.GibsonSpread, errs[3] = gibson.Number("the Gibson spread")
		set.RatingScale, errs[4] = scale.Number("the rating scale")
		set.SpreadCaps, errs[5] = caps.Numbers("the spread caps")
		set.AbsentAward = parts.Awards[1+absentAward.SelectedIndex()]
		set.RankByPoints, set.DrawTiles, set.GibsonLowest = points.Checked, tiles.Checked, lowest.Checked
		return s.Update("Margins and rules", func(t *model.Tournament) error {
			director.Merge(&t.Settings, seen, set)
			return errors.Join(errs...)
		})
	}
	scaleRow := kit.NumberField("Rating scale", scale, "For rating estimates. Usually 172.")
	kit.SetVisible(scaleRow, !seen.Unrated)
	kit.Show(s.Window(), kit.Spec{
		Title: "Margins and rules", Width: 680, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(
			kit.NumberField("Bye margin", bye, "The spread won with a bye. Byes already given keep theirs."),
			kit.NumberField("Forfeit margin", forfeit, "Won by one player and lost by the other."),
			kit.Field("An absence is", kit.Across(kit.Grow(absentAward), kit.NewText("and costs spread of", kit.Style{}), kit.AtLeast(84, 0, absent))),
			kit.HintedField("Spread cap", 170, caps, "The most that one game counts for. One value, or one a round: 200, 250, 300."),
			kit.NumberField("Gibson spread", gibson, "The most that a gap in spread can close in one round."),
			scaleRow,
			kit.Field("", kit.Tight(kit.Down(points, tiles, lowest)))),
	})
}
