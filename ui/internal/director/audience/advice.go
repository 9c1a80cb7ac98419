package audience

import (
	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/public"
)

// Summary says what the public sees of an event.
func Summary(t *model.Tournament) string {
	privacy, hidden := t.Settings.Privacy, 0
	for _, d := range t.Divisions {
		for i := range d.Players {
			if d.Players[i].Hidden && !d.Players[i].Visitor {
				hidden++
			}
		}
	}
	names := "Whole names"
	if t.HasShortNames() {
		names = "Short names, such as Ada A."
	}
	return words.Dotted(names, words.When(hidden > 0, words.Count(hidden, "player")+" unnamed"),
		words.When(privacy.HideSchools, "no schools, clubs or teams"),
		words.When(privacy.Places > 0, "the top "+words.Count(privacy.Places, "place")+" only"),
		words.When(t.HoldsPrizes(), "winners held for the prize-giving"))
}

// NoticeWarning says what a notice gives away, if it has a name that the public may not see.
func NoticeWarning(names *public.Names, notice string) string {
	masked := names.Mask(notice)
	return words.When(masked != notice, "This names a player. The projector shows it as typed, and phones and the web show: "+masked)
}

// HidesMore reports whether the public is to see less of an event than of an earlier state of it.
func HidesMore(before, now *model.Tournament) bool {
	was, is := public.MarkOf(before), public.MarkOf(now)
	is.Games = nil // new results hide nothing
	return len(was.Unasked(is)) > 0
}
