package store

import (
	"wallchart/model"
)

var inDivision = owner[model.Division]{
	keys: []string{"division"},
	each: func(t *model.Tournament, visit func(ownerKey, *model.Division)) {
		for _, d := range t.Divisions {
			visit(ownerKey{int(d.ID)}, d)
		}
	},
	find: func(t *model.Tournament, key ownerKey) *model.Division { return t.Division(model.DivisionID(key[0])) },
}

var divisionsTable = mapping[numbered[model.Division]]{
	name: "divisions", keys: 1,
	columns: func(r *numbered[model.Division]) []column {
		return append([]column{col("id", &r.value.ID), col("position", &r.n)}, divisionColumns(&r.value)...)
	},
	list: func(t, _ *model.Tournament, emit func(numbered[model.Division])) {
		for i, d := range t.Divisions {
			emit(numbered[model.Division]{n: i + 1, value: *d})
		}
	},
	place: func(t *model.Tournament, r *numbered[model.Division]) bool {
		d := r.value
		return appendAt(&t.Divisions, r.n, &d)
	},
}.table()

func divisionColumns(d *model.Division) []column {
	return []column{
		col("name", &d.Name), col("first_table", &d.FirstTable), col("prize_places", &d.PrizePlaces),
		col("team_best", &d.TeamBest), col("seed_by_wespa", &d.SeedByWESPA), col("check_in", &d.CheckIn),
		col("phantom", &d.Phantom), col("fixed_prize_places", &d.FixedPrizePlaces),
	}
}

var stagesTable = listTable("stages", inDivision,
	func(d *model.Division) *[]model.Stage { return (*[]model.Stage)(&d.Plan) }, equal,
	func(n *int, s *model.Stage) []column {
		m := &s.Method
		return []column{col("position", n), col("method", &m.Name), col("options", &m.Options), col("rounds", &s.Rounds)}
	})

var playersTable = listTable("players", inDivision,
	func(d *model.Division) *[]model.Player { return &d.Players }, samePlayerRow, playerRow)

// playerRow has the playerColumns, after those that History does not list.
func playerRow(n *int, p *model.Player) []column {
	q := &p.Disqualification
	unlisted := []column{
		col("id", &p.ID), col("position", n), col("number", &p.Number), col("entered_as", &p.EnteredAs),
		col("disqualified_round", &q.Round), col("closed_round", &q.Closed), col("had_left", &q.HadLeft), col("came", &p.Came),
		col("club_rating", &p.ClubRating), col("contact", &p.Contact),
	}
	return append(unlisted, playerColumns(p)...)
}

// samePlayerRow compares what playersTable holds. TestEveryFieldIsSavedAndUndone fails if it misses a field.
func samePlayerRow(a, b model.Player) bool {
	return a.ID == b.ID && a.Number == b.Number && a.Name == b.Name && a.EnteredAs == b.EnteredAs &&
		a.RatingsName == b.RatingsName && a.Billing == b.Billing && a.Disqualification == b.Disqualification &&
		a.Membership == b.Membership && a.Person == b.Person && a.Rating == b.Rating &&
		a.WESPARating == b.WESPARating && a.Career == b.Career && a.WESPACareer == b.WESPACareer &&
		a.Team == b.Team && a.Club == b.Club && a.Country == b.Country && a.Class == b.Class && a.LineUp == b.LineUp &&
		a.Note == b.Note && a.Paid == b.Paid && a.FixedTable == b.FixedTable && a.Clinched == b.Clinched &&
		a.Handicap == b.Handicap && a.Came == b.Came && a.ClubRating == b.ClubRating && a.Charges == b.Charges && a.Contact == b.Contact &&
		a.Withdrawn == b.Withdrawn && a.CheckedIn == b.CheckedIn && a.StandBy == b.StandBy && a.Visitor == b.Visitor
}

func playerColumns(p *model.Player) []column {
	return []column{
		col("line_up", &p.LineUp), col("name", &p.Name), col("rating", &p.Rating), col("wespa_rating", &p.WESPARating),
		col("team", &p.Team), col("club", &p.Club), col("country", &p.Country), col("class", &p.Class),
		col("note", &p.Note), col("paid", &p.Paid), col("ratings_name", &p.RatingsName),
		col("fixed_table", &p.FixedTable), col("withdrawn", &p.Withdrawn), col("checked_in", &p.CheckedIn),
		col("stand_by", &p.StandBy), col("visitor", &p.Visitor), col("clinched", &p.Clinched),
		col("membership", &p.Membership), col("person", &p.Person), col("handicap", &p.Handicap),
		col("given_name", &p.GivenName), col("public_name", &p.PublicName), col("hidden", &p.Hidden),
		col("name_choices", &p.NameChoices), col("rate", &p.Rate), col("extras", &p.Extras), col("own_fee", &p.OwnFee),
		col("has_own_fee", &p.HasOwnFee), col("kept", &p.Kept),
		col("disqualified", &p.Disqualification.Ruled), col("disqualified_reason", &p.Disqualification.Reason),
		col("career_games", &p.Career.Games), col("career_games_known", &p.Career.GamesKnown),
		col("deviation", &p.Career.Deviation), col("last_played", &p.Career.LastPlayed),
		col("wespa_career_games", &p.WESPACareer.Games), col("wespa_career_games_known", &p.WESPACareer.GamesKnown),
		col("wespa_deviation", &p.WESPACareer.Deviation), col("wespa_last_played", &p.WESPACareer.LastPlayed),
	}
}

var adjustmentsTable = listTable("adjustments", inDivision,
	func(d *model.Division) *[]model.Adjustment { return &d.Adjustments }, equal,
	func(n *int, a *model.Adjustment) []column {
		return []column{
			col("position", n), col("player", &a.Player), col("round", &a.Round),
			col("spread", &a.Spread), col("reason", &a.Reason),
		}
	})

var inPlayer = owner[model.Player]{
	keys: []string{"division", "player"},
	each: func(t *model.Tournament, visit func(ownerKey, *model.Player)) {
		for _, d := range t.Divisions {
			for i := range d.Players {
				visit(ownerKey{int(d.ID), int(d.Players[i].ID)}, &d.Players[i])
			}
		}
	},
	find: func(t *model.Tournament, key ownerKey) *model.Player {
		if d := inDivision.find(t, key); d != nil {
			return d.Player(model.PlayerID(key[1]))
		}
		return nil
	},
}

var roundsOffTable = listTable("rounds_off", inPlayer,
	func(p *model.Player) *[]int { return &p.RoundsOff }, equal,
	func(n, round *int) []column { return []column{col("position", n), col("round", round)} })
