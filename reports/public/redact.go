package public

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/reports"
)

// A redactor copies the public part of a tournament. It names each field that it takes, so a new one is left out.
type redactor struct {
	from  *model.Tournament
	names *Names
	// open is set if nothing about the players is withheld.
	open bool
	// formerNames may be in the reasons for earlier pairings.
	formerNames []string
	// labels has the public name of each team, club and class met so far, and aliases the number of each hidden team.
	labels  map[string]string
	aliases map[string]int
}

func newRedactor(t *model.Tournament, names *Names) *redactor {
	privacy := t.Settings.Privacy
	r := &redactor{from: t, names: names, labels: map[string]string{}, aliases: map[string]int{}}
	r.open = names.AllWhole() && !privacy.HideSchools && privacy.Places == 0
	for _, d := range t.Divisions {
		for i := range d.Players {
			if former := d.Players[i].EnteredAs; former != "" {
				r.formerNames = append(r.formerNames, former)
			}
		}
	}
	return r
}

func (r *redactor) tournament() *model.Tournament {
	from, mask := r.from, r.names.Mask
	t := model.Tournament{
		Name: mask(from.Name), Venue: mask(from.Venue), Start: from.Start, End: from.End,
		RuleBook: mask(from.RuleBook), WordList: mask(from.WordList), Settings: from.Settings, Timetable: from.Timetable,
		Stationery: model.Stationery{Footer: mask(from.Stationery.Footer), Logo: from.Stationery.Logo},
	}
	// A rating would give a name away, since the rating lists are public.
	t.Settings.Unrated = t.Settings.Unrated || !r.names.AllWhole()
	for _, p := range from.Prizes {
		// The race for a prize is public only if it goes by nothing but the class.
		if p.Limits == (model.Limits{Class: p.Class}) && (p.Barred == "" || p.Class == "") {
			limits := model.Limits{Class: mask(p.Class)}
			t.Prizes = append(t.Prizes, model.Prize{Kind: p.Kind, Division: p.Division, Place: p.Place, Limits: limits, Group: p.Group})
		}
	}
	divisions := make([]*model.Division, len(from.Divisions))
	for i, d := range from.Divisions {
		divisions[i] = r.division(d)
	}
	return t.WithDivisions(divisions)
}

func (r *redactor) division(from *model.Division) *model.Division {
	d := &model.Division{
		ID: from.ID, Name: r.names.Mask(from.Name), Plan: from.Plan, FirstTable: from.FirstTable, TeamBest: from.TeamBest,
		PrizePlaces: from.PrizePlaces, FixedPrizePlaces: from.FixedPrizePlaces, CheckIn: from.CheckIn, Phantom: from.Phantom,
		Players: make([]model.Player, len(from.Players)), Rounds: make([]model.Round, len(from.Rounds)),
	}
	inTies := from.PlaysTeamMatches()
	for i := range from.Players {
		d.Players[i] = r.player(from, &from.Players[i], inTies)
	}
	if !r.names.AllWhole() { // keep only the order of the seeding
		byID := d.PlayersByID()
		for i, p := range from.Seeded() {
			byID[p.ID].Rating = len(d.Players) - i
		}
	}
	for _, a := range from.Adjustments {
		if a.Spread != 0 {
			d.Adjustments = append(d.Adjustments, model.Adjustment{Player: a.Player, Round: a.Round, Spread: a.Spread})
		}
	}
	for i := range from.Rounds {
		d.Rounds[i] = r.round(&from.Rounds[i])
	}
	return d
}

func (r *redactor) player(d *model.Division, from *model.Player, inTies bool) model.Player {
	p := model.Player{
		ID: from.ID, Number: from.Number, Name: r.names.Of(from.ID), LineUp: from.LineUp, Clinched: from.Clinched,
		Withdrawn: from.Withdrawn, CheckedIn: from.CheckedIn, RoundsOff: from.RoundsOff, StandBy: from.StandBy, Visitor: from.Visitor,
		Disqualification: model.Disqualification{Ruled: from.IsDisqualified(), Round: from.Disqualification.Round},
	}
	if r.names.AllWhole() {
		p.Rating = d.SeedRating(from)
	}
	hideSchools := r.from.Settings.Privacy.HideSchools
	if !from.Hidden {
		p.Class = r.label(from.Class)
	}
	switch {
	case hideSchools && !inTies:
	case hideSchools || from.Hidden: // a team's results need its members
		p.Team = r.team(r.from.TeamOf(from))
	default:
		p.Team, p.Club = r.label(from.Team), r.label(from.Club)
	}
	return p
}

// estimates returns what works out new ratings for the copy of a division, or nil if ratings are not public.
// They come from the original, so that they are those of the printed sheet.
func (r *redactor) estimates(d *model.Division) func(round int) []rating.Estimate {
	if d.Event().Settings.Unrated {
		return nil
	}
	return func(round int) []rating.Estimate { return rating.Estimates(r.from.Division(d.ID), round) }
}

// withQueue returns t, which is the public copy, with the limit and the names of those who wait.
func (r *redactor) withQueue(t *model.Tournament) *model.Tournament {
	listed := t.WithDivisions(t.Divisions)
	listed.Books.Limit = r.from.Books.Limit
	for _, from := range r.from.Books.Reserves {
		if from.Status == model.Waiting {
			p := model.Player{ID: from.ID, Name: r.names.Of(from.ID)}
			listed.Books.Reserves = append(listed.Books.Reserves, model.Reserve{Player: p, Status: from.Status})
		}
	}
	return listed
}

// label masks a text that many players share.
func (r *redactor) label(text string) string {
	masked, known := r.labels[text]
	if !known {
		masked = r.names.Mask(text)
		r.labels[text] = masked
	}
	return masked
}

// team returns a team's public name, which is a number if schools are hidden.
func (r *redactor) team(name string) string {
	if name == "" || !r.from.Settings.Privacy.HideSchools {
		return r.label(name)
	}
	key := model.NameKey(name)
	if r.aliases[key] == 0 {
		r.aliases[key] = len(r.aliases) + 1
	}
	return fmt.Sprintf("%s %d", words.Capital(reports.TeamWord(r.from)), r.aliases[key])
}

// round shares its games with the original if it can, since a busy hall makes many views.
func (r *redactor) round(from *model.Round) model.Round {
	round := model.Round{Method: from.Method, Block: from.Block, Groups: from.Groups, Levels: from.Levels, Games: from.Games}
	shared := true
	for i := range round.Games {
		if g, withheld := &from.Games[i], r.withholds(from.Games[i].Reason); withheld || g.Ruling.Reason != "" {
			if shared {
				round.Games, shared = slices.Clone(from.Games), false
			}
			round.Games[i].Reason, round.Games[i].Ruling.Reason = words.When(!withheld, g.Reason), ""
		}
	}
	for _, tie := range from.Ties {
		teams := [2]string{r.team(tie.Teams[0]), r.team(tie.Teams[1])}
		round.Ties = append(round.Ties, model.TeamTie{Teams: teams, Boards: tie.Boards, Table: tie.Table})
	}
	return round
}

// withholds reports whether the reason for a pairing may give away a name, a school or a place.
func (r *redactor) withholds(reason string) bool {
	return reason != "" && (!r.open || slices.ContainsFunc(r.formerNames, func(name string) bool { return strings.Contains(reason, name) }))
}

// prizes returns the winners, or nil if there are none. They are worked out from the original, so that they are
// those of the printed list.
func (r *redactor) prizes(t *model.Tournament) *reports.Table {
	players := map[model.PlayerID]*model.Player{}
	for _, d := range t.Divisions {
		for i := range d.Players {
			players[d.Players[i].ID] = &d.Players[i]
		}
	}
	var awards []prize.Award
	for _, a := range prize.Awards(r.from) {
		if a.Prize.Kind == model.TeamPrize && t.Settings.Privacy.HideSchools {
			continue
		}
		shown := prize.Award{Prize: a.Prize, Name: r.names.Mask(a.Name), Note: r.names.Mask(a.Note), Pooled: a.Pooled}
		givesRating := a.Prize.Kind == model.UpsetPrize || a.Prize.Kind == model.PerformancePrize
		for _, w := range a.Winners {
			winner := prize.Winner{Player: w.Player, Amount: w.Amount}
			winner.Detail = words.When(!givesRating || r.names.AllWhole(), r.names.Mask(w.Detail))
			switch p := players[w.Player]; {
			case p != nil:
				winner.Name, winner.PlaysFor = p.Name, t.PlaysFor(p)
			case a.Prize.Kind == model.ChosenPrize:
				winner.Name = r.typedWinner(a.Prize)
			default:
				winner.Name = r.team(w.Name)
			}
			shown.Winners = append(shown.Winners, winner)
		}
		awards = append(awards, shown)
	}
	table := reports.Awards(t, t.Divisions, awards)
	if len(table.Rows) == 0 {
		return nil
	}
	table.Stack(reports.WonForRole)
	return &table
}

// typedWinner returns the winner of a prize who is not a player, and so may be a school, or a child misspelt.
func (r *redactor) typedWinner(p model.Prize) string {
	for _, d := range r.from.Divisions {
		for i := range d.Players {
			for _, team := range []string{d.Players[i].Team, d.Players[i].Club} {
				if model.NameKey(team) == model.NameKey(p.Winner) {
					return r.team(team)
				}
			}
		}
	}
	if !r.names.short {
		return r.names.Mask(p.Winner)
	}
	var names []string
	for _, name := range p.WinnerNames() {
		if masked := r.names.Mask(name); strings.Contains(masked, unnamed) {
			names = append(names, unnamed)
		} else {
			names = append(names, words.ShortName(name, "", false))
		}
	}
	return words.Join(", ", names...)
}
