package setup

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/pairing/planning"
	"wallchart/reports/region"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/director/internal/change"
)

// NewEvent is what a tournament starts from.
type NewEvent struct {
	Name string
	Now  time.Time
	// Settings replace the defaults, which follow the kind of event given here.
	Settings Values
	Entries  []entrants.Entry
	// Plan is for every division. With none, each gets a suggested one of so many
	// Rounds, or else of as many as fit in the Hours, or else of a length that suits it.
	Plan   model.Plan
	Rounds int
	// Hours may be left zero, for no limit and no timetable.
	Hours Hours
}

// Build returns the tournament, dated today, with at least one division.
func (e NewEvent) Build() (*model.Tournament, error) {
	t := model.New(e.Name)
	t.Start = director.DateOf(e.Now)
	t.Settings.Kind, t.Settings.TeamAverage, t.Settings.Currency = model.RatedOpen, true, region.Currency()
	if e.Plan.DropsIn() {
		t.Season.Kept, e.Hours, e.Rounds = true, Hours{}, 0
		e.Settings = maps.Collect(maps.All(e.Settings))
		e.Settings["kind"] = cmp.Or(e.Settings["kind"], string(model.ClubNight))
	}
	fitting, err := e.Hours.Rounds()
	if err != nil {
		return nil, err
	}
	t.Settings.RoundsWanted = cmp.Or(e.Rounds, fitting)
	enter := director.ImportRoster(e.Entries, 0, &entrants.Merged{})
	if len(e.Entries) == 0 {
		enter = director.AddDivision(t.UnusedDivisionName())
	}
	if err := e.fill(t, enter); err != nil {
		return nil, err
	}
	times, err := e.Hours.timetable(e.Now, director.PlannedRounds(t))
	if err != nil {
		return nil, err
	}
	return t, t.SetTimetable(times)
}

// BuildLike returns a tournament that is Like an earlier one. If there are Entries, only they come.
// A division that they add has no plan, unless Plan is given.
func (e NewEvent) BuildLike(earlier *model.Tournament) (*model.Tournament, error) {
	listed := map[string]bool{}
	for _, entry := range e.Entries {
		listed[entrants.Key(entry.Player.Name)] = true
	}
	coming := slices.DeleteFunc(ReturningPlayers(earlier), func(r Returning) bool {
		return len(listed) > 0 && !listed[entrants.Key(r.Now.Name)]
	})
	if intake.IsForm(e.Entries) { // they take their turn for a place, like anyone else
		e.Entries, coming = signedUpAgain(e.Entries, coming), nil
	}
	t, err := Like(earlier, e.Name, director.DateOf(e.Now), coming)
	if err != nil {
		return nil, err
	}
	return t, e.fill(t, change.New("", func(t *model.Tournament) error {
		_, err := entrants.Merge(t, 0, e.Entries)
		return err
	}))
}

// signedUpAgain fills in a form's entries with what an earlier event knew of the same people.
func signedUpAgain(entries []entrants.Entry, returning []Returning) []entrants.Entry {
	known := map[string][]Returning{}
	for _, r := range returning {
		known[entrants.Key(r.Now.Name)] = append(known[entrants.Key(r.Now.Name)], r)
	}
	entries = slices.Clone(entries)
	for i, e := range entries {
		if same := known[entrants.Key(e.Player.Name)]; len(same) == 1 {
			p := same[0].Now
			change.Merge(&p, model.Player{}, e.Player)
			p.StandBy, entries[i].Division = false, cmp.Or(e.Division, same[0].From.Name)
			entries[i].Player = p
		}
	}
	return entries
}

// fill gives a tournament that has not begun the event's Settings, then the players of enter, then the Plan.
func (e NewEvent) fill(t *model.Tournament, enter director.Change) error {
	err := enter.After(Set(e.Settings)).Apply(t)
	for i := 0; err == nil && len(e.Plan) > 0 && i < len(t.Divisions); i++ {
		err = planning.Set(t.Divisions[i], e.Plan)
	}
	return err
}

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
	if old.SeemsForChildren() && old.HasShortNames() {
		t.Settings.Privacy.ShortNames = model.RuledYes
	}
	t.Stationery.Logo, t.Stationery.RoundSheets = old.Stationery.Logo, old.Stationery.RoundSheets
	t.Start, t.Season.Kept, t.Settings.StartingRating = day, true, cmp.Or(old.Settings.StartingRating, old.StartingRating())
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

// NextEvening returns the club night that follows one: today's, or if that has been played, next week's. A drop-in
// starts with nobody, since people are entered as they come.
func NextEvening(earlier *model.Tournament, now time.Time) (*model.Tournament, error) {
	if then, err := time.Parse(time.DateOnly, string(earlier.Start)); err == nil && earlier.Start >= director.DateOf(now) {
		now = then.AddDate(0, 0, 7)
	}
	coming := slices.DeleteFunc(ReturningPlayers(earlier), func(r Returning) bool { return r.From.DropsIn() && !r.Now.StandBy })
	return Like(earlier, NameLike(earlier, now), director.DateOf(now), coming)
}

// NameLike suggests another name for the next event: "March Open 2027" becomes "April Open 2027" on a day in April,
// and "Week 3" becomes "Week 4". A name with nothing to change gains the day.
func NameLike(earlier *model.Tournament, now time.Time) string {
	name := earlier.Name
	if then, err := time.Parse(time.DateOnly, string(earlier.Start)); err == nil {
		ordinal := func(t time.Time) string { return words.Ordinal(t.Day()) + " " }
		name = strings.Replace(name, ordinal(then)+then.Format("Jan"), ordinal(now)+then.Format("Jan"), 1)
		for _, layout := range []string{time.DateOnly, "2 January", "2 Jan", "January 2", "Jan 2", "January", "Jan", "2006"} {
			name = regexp.MustCompile(`\b`+then.Format(layout)+`\b`).ReplaceAllLiteralString(name, now.Format(layout))
		}
	}
	count, day := lastCount.FindStringSubmatch(name), now.Format("2 January")
	switch {
	case name != earlier.Name:
		return name
	case count != nil:
		n, _ := strconv.Atoi(count[2])
		return count[1] + strconv.Itoa(n+1)
	case strings.Contains(name, day) || strings.Contains(name, now.Format(time.DateOnly)):
		return name + " 2"
	}
	return name + ", " + day
}

var lastCount = regexp.MustCompile(`(?i)^(.*(?:#|\b(?:week|night|evening|session|meeting|round|day|no\.?) ))(\d{1,3})$`)

// PlanDoubts says where the plan of a division that has not begun does not suit its field.
func PlanDoubts(t *model.Tournament) (doubts []string) {
	for _, d := range t.Divisions {
		if len(d.Rounds) > 0 || len(d.Seeded()) < 2 {
			continue
		}
		warnings := planning.Warnings(d, d.Plan)
		if t.Settings.TeamMatches && len(d.Teams()) < 2 {
			warnings = append(warnings, "A team event needs at least two teams: give the roster a Team column.")
		}
		doubts = append(doubts, director.InDivision(d, warnings)...)
	}
	return doubts
}
