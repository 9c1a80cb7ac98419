package pairing

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/pairing/internal/input"
)

// Changed says what has changed, of all that a draw read, or is empty if nothing has. was is the division that it
// was drawn from, drawn is that with rounds first to last applied, and now is the division as it stands.
func Changed(was, drawn, now *model.Division, first, last int) string {
	firstRead, lastRead := RoundsRead(drawn, first)
	switch {
	case len(now.Rounds) > len(was.Rounds):
		return fmt.Sprintf("round %d was paired", len(was.Rounds)+1)
	case len(now.Rounds) < len(was.Rounds):
		return fmt.Sprintf("round %d was removed", len(was.Rounds))
	case !slices.Equal(now.Plan, was.Plan) || LastRound(now) != LastRound(was):
		return "the plan was changed"
	case !slices.Equal(entrants(now, first, last), entrants(was, first, last)):
		return "the players were changed"
	case drawRulesOf(now, drawn.Round(first), first) != drawRulesOf(was, drawn.Round(first), first):
		return "the rules were changed"
	case firstRead <= lastRead && raceRulesOf(now, lastRead) != raceRulesOf(was, lastRead):
		return "the rules or the prizes were changed"
	case !slices.Equal(spreadGiven(now, lastRead), spreadGiven(was, lastRead)):
		return "a spread was adjusted"
	}
	for n := 1; n < first; n++ {
		if change := roundChanged(now, was.Round(n), now.Round(n), n, firstRead <= n && n <= lastRead); change != "" {
			return change
		}
	}
	return ""
}

// roundChanged compares who met and who started, which every draw reads, and the results if they were read too.
func roundChanged(d *model.Division, was, now *model.Round, n int, resultsRead bool) string {
	before := was.GamesByPlayer()
	for i := range now.Games {
		g, old := &now.Games[i], before[now.Games[i].Seats[0].Player]
		if old == nil || pairOf(old) != pairOf(g) {
			return fmt.Sprintf("the pairings of round %d were changed", n)
		}
		place := d.Place(n, old)
		if resultsRead && !old.SameResult(g) || old.IsMeeting() != g.IsMeeting() {
			return fmt.Sprintf("the result of %s was changed", place)
		}
		if seat := old.SeatOf(g.Seats[0].Player); g.IsMeeting() && (g.Started(0) != old.Started(seat) || g.Started(1) != old.Started(1-seat)) {
			return fmt.Sprintf("who started in %s was changed", place)
		}
	}
	if len(now.Games) != len(was.Games) {
		return fmt.Sprintf("the pairings of round %d were changed", n)
	}
	return ""
}

// entrant is what a draw knows of a player in a round.
type entrant struct {
	id                         model.PlayerID
	team, club, class, country string
	fixedTable, board          int
	clinched                   model.Override
	available, disqualified    bool
}

// entrants lists the players in seed order, once for each round drawn.
func entrants(d *model.Division, first, last int) []entrant {
	var all []entrant
	seeded := d.Seeded()
	for n := first; n <= last; n++ {
		for _, p := range seeded {
			all = append(all, entrant{
				p.ID, d.Event().TeamOf(p), p.Club, p.Class, p.Country, p.FixedTable, p.LineUp, p.Clinched, d.Available(p, n), p.IsDisqualified(),
			})
		}
	}
	return all
}

// drawRules are the settings that every draw reads, or writes into its games.
type drawRules struct {
	apart, drawTiles, phantom, schools bool
	bye, forfeit, absence, asOf        int
	absent                             model.Award
}

func drawRulesOf(d *model.Division, r *model.Round, n int) drawRules {
	s := &d.Event().Settings
	return drawRules{
		s.KeepApart, s.DrawTiles, d.Phantom, s.Schools,
		s.ByeMargin, s.ForfeitMargin, s.AbsentMargin, input.StandingsRound(d, n, OptionsOf(r.Method)), s.AbsentAward,
	}
}

// raceRules are the settings that order the standings and say who is in contention.
type raceRules struct {
	byPoints, gibsonLowest                  bool
	gibsonSpread, prizePlaces, disqualified int
	capsAndPrizes                           string
}

func raceRulesOf(d *model.Division, lastRead int) raceRules {
	s := &d.Event().Settings
	r := raceRules{s.RankByPoints, s.GibsonLowest, s.GibsonSpread, d.PrizePlaceCount(), s.Margin(model.Disqualified), ""}
	for n := 1; n <= lastRead; n++ {
		r.capsAndPrizes += fmt.Sprintln(s.SpreadCap(n))
	}
	for _, p := range d.LimitedPlacePrizes() {
		r.capsAndPrizes += fmt.Sprintln(p.Limits, p.Place)
	}
	return r
}

func spreadGiven(d *model.Division, round int) []model.Adjustment {
	return slices.DeleteFunc(slices.Clone(d.Adjustments), func(a model.Adjustment) bool { return a.Round > round || a.Spread == 0 })
}
