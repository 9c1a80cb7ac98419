package standings

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
)

// ties lists every team match paired, whatever round is asked for.
func ties(d *model.Division, _ int) reports.Table { return reports.Ties(d, 1, len(d.Rounds)) }

// bracketViews has one for each screenful of a knock-out. They are drawn, so have no table.
func bracketViews(d *model.Division) []view {
	var views []view
	for _, part := range paper.BracketParts(d, len(d.Rounds)) {
		views = append(views, view{title: words.Join(": ", "Bracket", part.Title), sheet: paper.BracketSheet})
	}
	return views
}

// showBracket draws the bracket if that is the view chosen, with the newest matches unless a round is pinned.
func (v *Screen) showBracket(d *model.Division, views []view) bool {
	chosen := v.shown.sheet == paper.BracketSheet
	var parts []paper.BracketPart
	if chosen {
		parts = paper.BracketParts(d, cmp.Or(v.Pinned(), len(d.Rounds)))
	}
	at := slices.IndexFunc(views, func(w view) bool { return w.title == v.shown.title }) -
		slices.IndexFunc(views, func(w view) bool { return w.sheet == paper.BracketSheet })
	drawn := chosen && at < len(parts)
	kit.SetVisible(v.bracket, drawn)
	kit.SetVisible(v.sheet.Root, !drawn)
	if drawn {
		v.bracket.Set(parts[at])
	} else if chosen {
		v.sheet.Grid.Empty = "The knock-out had not begun by this round."
		v.sheet.Show(reports.Table{})
	}
	return chosen
}
