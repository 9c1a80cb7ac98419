package reports

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// RulingTitle names a ruling.
func RulingTitle(r model.Ruling) string {
	if r.Kind == model.Warned && r.Spread > 0 {
		return "Adjustment"
	}
	return map[model.RulingKind]string{
		model.LostOnTime: "Lost on time", model.Resigned: "Resigned", model.Forfeited: "Forfeit",
		model.Warned: "Warning", model.Disqualified: "Disqualified",
	}[r.Kind]
}

// RulingEffect says what one of a division's Rulings has done. It never gives the reason.
func RulingEffect(d *model.Division, r model.Ruling) string {
	asPlayed := words.Number(r.Scores[0]) + "–" + words.Number(r.Scores[1])
	switch {
	case r.Kind == model.Disqualified:
		return disqualificationEffect(d, r.Player)
	case r.Kind == model.Warned && r.Spread == 0:
		return "No result or spread changes."
	case r.Kind == model.Warned:
		return "Spread changes by " + words.Signed(r.Spread) + "."
	}
	g := d.Round(r.Round).GameOf(r.Player)
	opponent := d.NameOf(g.Opponent(r.Player))
	if r.Kind == model.Forfeited {
		return fmt.Sprintf("%s wins by %d%s. It is not rated.", opponent, -r.Spread, words.When(r.Played, ", in place of "+asPlayed+" as played"))
	}
	_, margin := g.Result(g.SeatOf(r.Player))
	return fmt.Sprintf("%s as played counts as %s: %s wins by %d.", asPlayed, ScoreLine(g, g.SeatOf(r.Player)), opponent, -margin)
}

func disqualificationEffect(d *model.Division, id model.PlayerID) string {
	var awarded, void int
	var byes []string
	for n := 1; n <= len(d.Rounds); n++ {
		switch g := d.Counted(n).GameOf(id); {
		case g == nil || !g.Paired():
		case g.IsVoid():
			void++
		case n > d.Player(id).Disqualification.Round && !g.Ruling.Played:
			byes = append(byes, fmt.Sprintf("%s has a bye in round %d.", d.NameOf(g.Opponent(id)), n))
		default:
			awarded++
		}
	}
	return words.Join(" ", slices.Concat([]string{
		"Placed last, with no prize.",
		words.When(awarded > 0, fmt.Sprintf("The opponent wins by %d or more in %s.",
			d.Event().Settings.Margin(model.Disqualified), words.Count(awarded, "game"))),
		words.When(void > 0, "The round robin leaves "+words.Count(void, "game")+" void."),
	}, byes, []string{words.When(awarded+void > 0, "None is rated.")})...)
}

// rulingNote is a few words to put beside a game that a ruling has changed, or is empty.
func rulingNote(d *model.Division, counted *model.Game) string {
	r := counted.Ruling
	switch {
	case counted.IsVoid():
		return "void, after a disqualification"
	case r.Kind == model.Disqualified:
		winner := counted.Seats[1-r.Against]
		return fmt.Sprintf("%s to %s, after a disqualification", words.Signed(winner.Score), d.NameOf(winner.Player))
	case r.Kind.NeedsScores():
		return d.NameOf(counted.Seats[r.Against].Player) + " " + r.Kind.Past()
	}
	return ""
}

// Incidents lists the rulings of some divisions with their reasons, which no other table has.
func Incidents(t *model.Tournament, divisions []*model.Division) Table {
	table := Table{Title: "Incident log", Subtitle: "Private: not for the wall", MaxSize: 12, Columns: []Column{
		{Title: "Round", Align: Right}, {Title: "Player", Wide: true}, {Title: "Ruling"},
		{Title: "What it did", Wide: true, Prose: true}, {Title: "Reason", Wide: true, Prose: true},
	}}
	for _, d := range divisions {
		rulings := d.Rulings()
		if len(rulings) > 0 && len(t.Divisions) > 1 {
			table.heading(words.Division(d.Name))
		}
		for _, r := range rulings {
			table.add(r.Player, plain(words.UnlessZero(r.Round)), strong(d.NameOf(r.Player)), plain(RulingTitle(r)),
				plain(RulingEffect(d, r)), plain(r.Reason))
		}
	}
	if len(table.Rows) == 0 {
		table.add(0, Cell{}, Cell{}, plain("None was made"), Cell{}, Cell{})
	}
	return table
}
