package reports

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Race is everyone's place in a division, round by round.
type Race struct {
	// after ends each title while there are games to come, as in " after round 5".
	after string
	// common has what all its plots share.
	common Plot
	// field is in its order after the last round.
	field []Series
}

// RaceRounds returns how many rounds, up to one, a race has. It is 0 if there is none to draw yet. A round that is
// still being played is left off, since those who have finished would seem to leap ahead.
func RaceRounds(d *model.Division, round int) int {
	round = min(round, d.LatestResults())
	for round > 0 && d.Round(round).Count(model.Pending) > 0 {
		round--
	}
	if round < 2 || d.DropsIn() {
		return 0
	}
	return round
}

// RaceOf returns the race up to a round, or why there is none.
func RaceOf(d *model.Division, round int) (*Race, error) {
	switch round = RaceRounds(d, round); {
	case d.DropsIn():
		return nil, fmt.Errorf("division %s has no rounds to chart", d.Name)
	case round == 0:
		return nil, fmt.Errorf("the race of division %s begins once two rounds are all in", d.Name)
	}
	heading := resultsTable(d, "", round)
	subtitle := words.Dotted(heading.Subtitle, words.When(standing.Groups(d, round) != nil, "places go by group"))
	r := &Race{after: words.When(!IsOver(d, round), heading.Title), common: Plot{Subtitle: subtitle, Caution: heading.Caution, OfPlaces: true}}
	for n := 1; n <= round; n++ {
		r.common.Steps = append(r.common.Steps, words.Number(n))
	}
	places := standing.PlacesByRound(d, round)
	for _, p := range standing.Placings(d, round) {
		r.field = append(r.field, Series{p.Player.ID, p.Player.Name, RecordLine(d, p.Record), places[p.Player.ID]})
	}
	return r, nil
}

func (r *Race) plot(title string, series []Series) Plot {
	plot := r.common
	plot.Title, plot.Series, plot.field = title+r.after, series, len(r.field)
	return plot
}

// Plot returns one player's line, or for the ID 0 the leaders'. ok is false for someone with no place, such as a stand-by.
func (r *Race) Plot(id model.PlayerID) (plot Plot, ok bool) {
	if id == 0 {
		leaders := len(Looks)
		if len(r.common.Steps) > MostMarkers {
			leaders-- // the last look differs only in its marker, and not every round has one
		}
		return r.plot("The race", r.field[:min(len(r.field), leaders)]), len(r.field) > 0
	}
	i := slices.IndexFunc(r.field, func(s Series) bool { return s.Player == id })
	if i < 0 {
		return Plot{}, false
	}
	plot = r.plot(r.field[i].Name+"’s race", r.field[i:i+1])
	best := slices.Min(r.field[i].Values)
	plot.Subtitle = words.Dotted(plot.Subtitle, fmt.Sprintf("best place: %s, after round %d", words.Ordinal(best), slices.Index(r.field[i].Values, best)+1))
	return plot, true
}

// RacePlot is RaceOf and then Plot.
func RacePlot(d *model.Division, round int, id model.PlayerID) (Plot, error) {
	race, err := RaceOf(d, round)
	if err != nil {
		return Plot{}, err
	}
	plot, ok := race.Plot(id)
	if !ok {
		return plot, fmt.Errorf("that player has no place in division %s", d.Name)
	}
	return plot, nil
}
