package public

import "wallchart/reports"

// HasRace is false before two rounds are in, and where only the top places are shown.
func (d *Division) HasRace() bool { return d.racedRounds > 0 }

// Race returns one player's places round by round, or for the ID 0 the leaders'. It is nil if there are none to show.
func (d *Division) Race(id PlayerID) *reports.Plot {
	if !d.HasRace() {
		return nil
	}
	plot, ok := d.race().Plot(id)
	if !ok {
		return nil
	}
	if d.held && id == 0 {
		plot.Subtitle, plot.Caution = heldNote, true
	}
	return &plot
}
