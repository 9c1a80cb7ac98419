package store

import (
	"slices"

	"wallchart/model"
)

// divisionOf returns a division of t, or nil if t or the division is missing.
func divisionOf(t *model.Tournament, id model.DivisionID) *model.Division {
	if t == nil {
		return nil
	}
	return t.Division(id)
}

// An inDivision is a member of one of a division's lists.
type inDivision[T any] struct {
	division model.DivisionID
	n        int
	value    T
}

// divisionList maps the list that each division keeps in one field.
func divisionList[T any](
	m mapping[inDivision[T]], field func(*model.Division) *[]T, same func(a, b T) bool,
) mapping[inDivision[T]] {
	m.keys, m.order = 2, "division, position"
	m.list = func(t, other *model.Tournament, emit func(inDivision[T])) {
		for _, d := range t.Divisions {
			if twin := divisionOf(other, d.ID); twin != nil && slices.EqualFunc(*field(d), *field(twin), same) {
				continue
			}
			for i, value := range *field(d) {
				emit(inDivision[T]{d.ID, i + 1, value})
			}
		}
	}
	m.place = func(t *model.Tournament, r *inDivision[T]) bool {
		d := t.Division(r.division)
		return d != nil && appendAt(field(d), r.n, r.value)
	}
	return m
}

var divisionsTable = mapping[numbered[model.Division]]{
	name: "divisions", keys: 1, order: "position",
	columns: func(r *numbered[model.Division]) []column {
		return append([]column{col("id", &r.value.ID), col("position", &r.n)}, divisionColumns(&r.value)...)
	},
	list: func(t, _ *model.Tournament, emit func(numbered[model.Division])) {
		for i, d := range t.Divisions {
			emit(numbered[model.Division]{i + 1, *d})
		}
	},
	place: func(t *model.Tournament, r *numbered[model.Division]) bool {
		d := r.value
		return appendAt(&t.Divisions, r.n, &d)
	},
}

func divisionColumns(d *model.Division) []column {
	return []column{
		col("name", &d.Name), col("first_table", &d.FirstTable), col("prize_places", &d.PrizePlaces),
		col("team_best", &d.TeamBest), col("seed_by_wespa", &d.SeedByWESPA), col("check_in", &d.CheckIn),
		col("phantom", &d.Phantom), col("fixed_prize_places", &d.FixedPrizePlaces),
	}
}

var stagesTable = divisionList(mapping[inDivision[model.Stage]]{
	name: "stages",
	columns: func(r *inDivision[model.Stage]) []column {
		return []column{
			col("division", &r.division), col("position", &r.n), col("method", &r.value.Method.Name),
			col("options", &r.value.Method.Options), col("rounds", &r.value.Rounds),
		}
	},
}, func(d *model.Division) *[]model.Stage { return (*[]model.Stage)(&d.Plan) }, equal)

var playersTable = divisionList(mapping[inDivision[model.Player]]{
	name: "players",
	columns: func(r *inDivision[model.Player]) []column {
		return append([]column{
			col("division", &r.division), col("id", &r.value.ID), col("position", &r.n), col("number", &r.value.Number),
		}, playerColumns(&r.value)...)
	},
}, func(d *model.Division) *[]model.Player { return &d.Players }, samePlayerRow)

func equal[T comparable](a, b T) bool { return a == b }

// samePlayerRow compares what playersTable holds. TestEveryFieldIsSavedAndUndone fails if it misses a field.
func samePlayerRow(a, b model.Player) bool {
	return a.ID == b.ID && a.Number == b.Number && a.Name == b.Name && a.RatingsName == b.RatingsName &&
		a.Membership == b.Membership && a.Person == b.Person && a.Rating == b.Rating &&
		a.WESPARating == b.WESPARating && a.Career == b.Career && a.WESPACareer == b.WESPACareer &&
		a.Team == b.Team && a.Club == b.Club && a.Country == b.Country && a.Class == b.Class && a.LineUp == b.LineUp &&
		a.Note == b.Note && a.Paid == b.Paid && a.FixedTable == b.FixedTable && a.Clinched == b.Clinched &&
		a.Withdrawn == b.Withdrawn && a.CheckedIn == b.CheckedIn && a.StandBy == b.StandBy && a.Visitor == b.Visitor
}

func playerColumns(p *model.Player) []column {
	return []column{
		col("line_up", &p.LineUp), col("name", &p.Name), col("rating", &p.Rating), col("wespa_rating", &p.WESPARating),
		col("team", &p.Team), col("club", &p.Club), col("country", &p.Country), col("class", &p.Class),
		col("note", &p.Note), col("paid", &p.Paid), col("ratings_name", &p.RatingsName),
		col("fixed_table", &p.FixedTable), col("withdrawn", &p.Withdrawn), col("checked_in", &p.CheckedIn),
		col("stand_by", &p.StandBy), col("visitor", &p.Visitor), col("clinched", &p.Clinched),
		col("membership", &p.Membership), col("person", &p.Person),
		col("career_games", &p.Career.Games), col("career_games_known", &p.Career.GamesKnown),
		col("deviation", &p.Career.Deviation), col("last_played", &p.Career.LastPlayed),
		col("wespa_career_games", &p.WESPACareer.Games), col("wespa_career_games_known", &p.WESPACareer.GamesKnown),
		col("wespa_deviation", &p.WESPACareer.Deviation), col("wespa_last_played", &p.WESPACareer.LastPlayed),
	}
}

var adjustmentsTable = divisionList(mapping[inDivision[model.Adjustment]]{
	name: "adjustments",
	columns: func(r *inDivision[model.Adjustment]) []column {
		a := &r.value
		return []column{
			col("division", &r.division), col("position", &r.n),
			col("player", &a.Player), col("round", &a.Round), col("spread", &a.Spread), col("reason", &a.Reason),
		}
	},
}, func(d *model.Division) *[]model.Adjustment { return &d.Adjustments }, equal)

// An ofPlayer is a member of one of a player's lists.
type ofPlayer[T any] struct {
	division model.DivisionID
	player   model.PlayerID
	n        int
	value    T
}

// playerList maps the list that each player keeps in one field, keyed by
// division, player and position.
func playerList[T any](m mapping[ofPlayer[T]], field func(*model.Player) *[]T) mapping[ofPlayer[T]] {
	m.keys = 3
	m.list = func(t, _ *model.Tournament, emit func(ofPlayer[T])) {
		for _, d := range t.Divisions {
			for i := range d.Players {
				for j, value := range *field(&d.Players[i]) {
					emit(ofPlayer[T]{d.ID, d.Players[i].ID, j + 1, value})
				}
			}
		}
	}
	m.place = func(t *model.Tournament, r *ofPlayer[T]) bool {
		d := t.Division(r.division)
		return d != nil && d.Player(r.player) != nil && appendAt(field(d.Player(r.player)), r.n, r.value)
	}
	return m
}

var roundsOffTable = playerList(mapping[ofPlayer[int]]{
	name: "rounds_off",
	columns: func(r *ofPlayer[int]) []column {
		return []column{
			col("division", &r.division), col("player", &r.player), col("position", &r.n), col("round", &r.value),
		}
	},
}, func(p *model.Player) *[]int { return &p.RoundsOff })
