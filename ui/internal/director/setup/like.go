package setup

import (
	"regexp"
	"slices"
	"strconv"
	"time"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
)

// Returning is a player of one event as they would enter the next.
type Returning struct {
	// Was is the player in the earlier event, in the division From.
	Was  *model.Player
	From *model.Division
	Now  model.Player
}

// ReturningPlayers lists an event's players by division and standing at their
// new ratings, each division's stand-bys last.
func ReturningPlayers(t *model.Tournament) (all []Returning) {
	for _, d := range t.Divisions {
		system := rating.Of(t)
		estimates := system.Estimates(d, len(d.Rounds))
		for i, p := range system.Carry(d, estimates) {
			all = append(all, Returning{estimates[i].Player, d, p})
		}
		for i := range d.Players {
			if p := &d.Players[i]; p.StandBy && !p.Visitor {
				all = append(all, Returning{p, d, p.Entrant()})
			}
		}
	}
	return all
}

// Like returns a tournament on another day with an earlier one's settings,
// divisions, plans and prizes, and those of its players who are coming.
func Like(earlier *model.Tournament, name string, day model.Date, coming []Returning) (*model.Tournament, error) {
	old, t := earlier.Clone(), model.New(name)
	for _, s := range Settings() {
		if !s.OneEvent {
			s.copy(t, old)
		}
	}
	t.Stationery.Logo, t.Stationery.RoundSheets = old.Stationery.Logo, old.Stationery.RoundSheets
	t.Start, t.Season.Kept = day, true
	if t.Season.To != "" && t.Season.To < day {
		t.Season.From, t.Season.To = DayAfter(t.Season.To), ""
	}
	// The times of a one-day event hold for another day.
	if !slices.ContainsFunc(old.Timetable, func(at model.RoundTime) bool { return at.Day != old.Timetable[0].Day }) {
		for _, at := range old.Timetable {
			t.Timetable = append(t.Timetable, model.RoundTime{Start: at.Start})
		}
	}
	ids := map[model.DivisionID]model.DivisionID{}
	for _, was := range old.Divisions {
		d, err := t.AddDivision(was.Name)
		if err != nil {
			return nil, err
		}
		ids[was.ID], d.Plan = d.ID, was.Plan
		d.FirstTable, d.PrizePlaces, d.TeamBest = was.FirstTable, was.PrizePlaces, was.TeamBest
		d.FixedPrizePlaces = was.FixedPrizePlaces
		d.SeedByWESPA, d.CheckIn, d.Phantom = was.SeedByWESPA, was.CheckIn, was.Phantom
		var players []model.Player
		for _, r := range coming {
			if r.From.ID == was.ID {
				players = append(players, r.Now)
			}
		}
		if _, err := d.AddPlayers(players...); err != nil {
			return nil, err
		}
	}
	for _, p := range old.Prizes {
		p.Division, p.Winner = ids[p.Division], ""
		t.Prizes = append(t.Prizes, p)
	}
	return t, t.Validate()
}

// NameLike suggests a name for the next event: "March Open 2027" becomes "April
// Open 2027" on a day in April.
func NameLike(earlier *model.Tournament, now time.Time) string {
	then, err := time.Parse(time.DateOnly, string(earlier.Start))
	if err != nil {
		return earlier.Name
	}
	name := earlier.Name
	for _, change := range [][2]string{
		{string(earlier.Start), string(director.DateOf(now))}, {then.Format("2 January"), now.Format("2 January")},
		{then.Format("January"), now.Format("January")}, {then.Format("Jan"), now.Format("Jan")},
		{strconv.Itoa(then.Year()), strconv.Itoa(now.Year())},
	} {
		name = regexp.MustCompile(`\b`+change[0]+`\b`).ReplaceAllLiteralString(name, change[1])
	}
	return name
}

// PlanDoubts says where a plan that was carried over does not suit its new field.
func PlanDoubts(t *model.Tournament) (doubts []string) {
	for _, d := range t.Divisions {
		if len(d.Seeded()) >= 2 {
			doubts = append(doubts, director.InDivision(d, planning.Warnings(d, d.Plan))...)
		}
	}
	return doubts
}
