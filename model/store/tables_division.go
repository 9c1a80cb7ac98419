package store

import "wallchart/model"

// An inDivision is a member of one of a division's lists.
type inDivision[T any] struct {
	division model.DivisionID
	n        int
	value    T
}

// divisionList maps the list that each division keeps in one field.
func divisionList[T any](m mapping[inDivision[T]], field func(*model.Division) *[]T) mapping[inDivision[T]] {
	m.keys, m.order = 2, "division, position"
	m.list = func(t, _ *model.Tournament, emit func(inDivision[T])) {
		for _, d := range t.Divisions {
			for i, value := range *field(d) {
				emit(inDivision[T]{d.ID, i + 1, value})
			}
		}
	}
	m.place = func(t *model.Tournament, r *inDivision[T]) bool {
		d := t.Division(r.division)
		if d == nil {
			return false
		}
		*field(d) = append(*field(d), r.value)
		return r.n == len(*field(d))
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
		t.Divisions = append(t.Divisions, &d)
		return r.n == len(t.Divisions)
	},
}

func divisionColumns(d *model.Division) []column {
	return []column{
		col("name", &d.Name), col("first_table", &d.FirstTable), col("prize_places", &d.PrizePlaces),
		col("team_best", &d.TeamBest), col("seed_by_wespa", &d.SeedByWESPA), col("check_in", &d.CheckIn),
		col("phantom", &d.Phantom),
	}
}

var stagesTable = divisionList(mapping[inDivision[model.Stage]]{
	name: "stages",
	columns: func(r *inDivision[model.Stage]) []column {
		return []column{
			col("division", &r.division), col("position", &r.n),
			col("method", &r.value.Method.Name), col("options", &r.value.Method.Options), col("rounds", &r.value.Rounds),
		}
	},
}, func(d *model.Division) *[]model.Stage { return (*[]model.Stage)(&d.Plan) })

var playersTable = divisionList(mapping[inDivision[model.Player]]{
	name: "players",
	columns: func(r *inDivision[model.Player]) []column {
		return append([]column{
			col("division", &r.division), col("id", &r.value.ID), col("position", &r.n), col("number", &r.value.Number),
		}, playerColumns(&r.value)...)
	},
}, func(d *model.Division) *[]model.Player { return &d.Players })

func playerColumns(p *model.Player) []column {
	return []column{
		col("name", &p.Name), col("rating", &p.Rating), col("wespa_rating", &p.WESPARating),
		col("team", &p.Team), col("club", &p.Club), col("country", &p.Country), col("class", &p.Class),
		col("ratings_name", &p.RatingsName), col("fixed_table", &p.FixedTable), col("withdrawn", &p.Withdrawn),
		col("checked_in", &p.CheckedIn), col("stand_by", &p.StandBy), col("visitor", &p.Visitor), col("clinched", &p.Clinched),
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
}, func(d *model.Division) *[]model.Adjustment { return &d.Adjustments })

type roundOffRow struct {
	division model.DivisionID
	player   model.PlayerID
	n, round int
}

var roundsOffTable = mapping[roundOffRow]{
	name: "rounds_off", keys: 3,
	columns: func(r *roundOffRow) []column {
		return []column{col("division", &r.division), col("player", &r.player), col("position", &r.n), col("round", &r.round)}
	},
	list: func(t, _ *model.Tournament, emit func(roundOffRow)) {
		for _, d := range t.Divisions {
			for i := range d.Players {
				for j, round := range d.Players[i].RoundsOff {
					emit(roundOffRow{d.ID, d.Players[i].ID, j + 1, round})
				}
			}
		}
	},
	place: func(t *model.Tournament, r *roundOffRow) bool {
		d := t.Division(r.division)
		if d == nil || d.Player(r.player) == nil {
			return false
		}
		p := d.Player(r.player)
		p.RoundsOff = append(p.RoundsOff, r.round)
		return r.n == len(p.RoundsOff)
	},
}
