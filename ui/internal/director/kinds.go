package director

import (
	"cmp"
	"fmt"
	"time"

	"wallchart/model"
	"wallchart/pairing"
)

// Kind is a kind of event. It only fills in ordinary settings, and is not saved.
type Kind struct {
	Title, Summary string
	// ListExample shows how its players are listed.
	ListExample string
	// Hours is how long such an event usually has, to start the form from.
	Hours Hours
	// SeveralDays is set where that is common enough to ask.
	SeveralDays bool
	// Sanctioned is set where an association is worth asking for.
	Sanctioned bool
	settle     func(*model.Settings)
}

// Kinds lists the kinds of event, the simplest first.
func Kinds() []Kind {
	const rated = "Paste or type one player a line, with a rating if there is one:\nAda Anagram 1850\nBo Bingo 1620"
	const columns = "Paste cells from a spreadsheet, headings and all, or choose its file below:\n"
	return []Kind{
		{
			Title: "Club night", Summary: "A few rounds for whoever has come.", ListExample: rated,
			Hours: Hours{Days: 1, Length: 3 * time.Hour, Round: 45 * time.Minute},
		},
		{
			Title: "Schools event", Summary: "A division for each age group. Children of one school are kept apart, and schools are ranked as teams.",
			ListExample: columns + "Name, School, Age group\nAda Anagram, Hilltop Primary, Under 11",
			Hours:       Hours{Days: 1, Length: 5 * time.Hour, Round: 40 * time.Minute},
			settle:      func(s *model.Settings) { s.Schools, s.KeepApart, s.Unrated = true, true, true },
		},
		{
			Title: "Rated open", Summary: "Seeded by rating, with a checked file for the ratings officer at the end.", ListExample: rated,
			Hours: Hours{Days: 1, Length: 9 * time.Hour, Round: time.Hour}, SeveralDays: true, Sanctioned: true,
		},
		{
			Title: "Team event", Summary: "Team against team, board by board. The list of players needs a Team column.",
			ListExample: columns + "Name, Team, Rating\nAda Anagram, Blanks, 1850",
			Hours:       Hours{Days: 1, Length: 8 * time.Hour, Round: time.Hour}, SeveralDays: true,
			settle: func(s *model.Settings) { s.TeamMatches = true },
		},
	}
}

// Occasion is a new event of some kind, with so much time. Unless the event
// gives its Rounds, they are as many as fit.
type Occasion struct {
	NewEvent
	Kind  Kind
	Hours Hours
	// Association is the zero value for none.
	Association Association
}

// Build returns the tournament with its kind's settings, suggested plans and any timetable.
func (o Occasion) Build() (*model.Tournament, error) {
	fitting, err := o.Hours.Rounds()
	if err != nil {
		return nil, err
	}
	t, err := o.NewEvent.Build()
	if err != nil {
		return nil, err
	}
	if t.Settings.RoundsWanted = cmp.Or(o.Rounds, fitting); o.Kind.settle != nil {
		o.Kind.settle(&t.Settings)
	}
	if o.Association.Name != "" {
		o.Association.Apply(t)
	}
	for _, d := range t.Divisions {
		d.Plan = nil
	}
	if err := SuggestMissingPlans(t, t.Settings.RoundsWanted); err != nil {
		return nil, err
	}
	times, err := o.Hours.timetable(o.Now, PlannedRounds(t))
	if err != nil {
		return nil, err
	}
	return t, t.SetTimetable(times)
}

// PlannedRounds returns the length of the longest plan or, before any, the length wanted.
func PlannedRounds(t *model.Tournament) int {
	longest := 0
	for _, d := range t.Divisions {
		longest = max(longest, d.Plan.Rounds())
	}
	return cmp.Or(longest, t.Settings.RoundsWanted)
}

// usualPlan suits a field of so many players and the event's settings. With rounds 0 it chooses its length.
func usualPlan(d *model.Division, players, rounds int) model.Plan {
	if teams := len(d.TeamStandings(0)); d.Event().Settings.TeamMatches && teams >= 2 {
		cycle := teams - 1 + teams%2
		rounds = cmp.Or(rounds, min(cycle, pairing.Suggest(teams, 0).Rounds()))
		text := fmt.Sprint("team-matches ", rounds)
		if rounds < cycle {
			text += " draw=swiss"
		}
		if plan, err := pairing.ParsePlan(text); err == nil && pairing.SetPlan(scratch(d), plan) == nil {
			return plan
		}
	}
	return pairing.Suggest(players, rounds)
}
