package store

import "wallchart/model"

var inEvent = owner[model.Tournament]{
	each: func(t *model.Tournament, visit func(ownerKey, *model.Tournament)) { visit(ownerKey{}, t) },
	find: func(t *model.Tournament, _ ownerKey) *model.Tournament { return t },
}

// singleRow maps a value of which a tournament has just one.
func singleRow[T any](name string, columns func(*T) []column, field func(*model.Tournament) *T) *table {
	return mapping[numbered[T]]{
		name: name, keys: 1,
		columns: func(r *numbered[T]) []column { return append([]column{col("id", &r.n)}, columns(&r.value)...) },
		list:    func(t, _ *model.Tournament, emit func(numbered[T])) { emit(numbered[T]{n: 1, value: *field(t)}) },
		place: func(t *model.Tournament, r *numbered[T]) bool {
			*field(t) = r.value
			return true
		},
	}.table()
}

var tournamentTable = singleRow("tournament", detailColumns, func(t *model.Tournament) *model.Tournament { return t })

func detailColumns(t *model.Tournament) []column {
	return []column{
		col("name", &t.Name), col("venue", &t.Venue), col("first_day", &t.Start), col("last_day", &t.End),
		col("rule_book", &t.RuleBook), col("word_list", &t.WordList), col("seed", &t.Seed),
		col("paper", &t.Stationery.Paper), col("footer", &t.Stationery.Footer),
		col("association", &t.Sanction.Association), col("rating_system", &t.Sanction.System),
		col("director_id", &t.Sanction.DirectorID), col("tournament_id", &t.Sanction.TournamentID),
		col("club_tournament", &t.Sanction.ClubTournament),
		col("club_name", &t.Season.Club), col("club_kept", &t.Season.Kept), col("season_published", &t.Season.Published),
		col("season_from", &t.Season.From), col("season_to", &t.Season.To), col("season_best", &t.Season.Best),
		col("season_points", &t.Season.Points), col("large_type", &t.Stationery.LargeType),
		col("signatory", &t.Stationery.Signatory), col("signatory_role", &t.Stationery.SignatoryRole),
		col("entry_limit", &t.Books.Limit), col("entry_fee", &t.Books.Fee), col("levy", &t.Books.Levy), col("least_levy", &t.Books.LeastLevy),
	}
}

var settingsTable = singleRow("settings", settingColumns,
	func(t *model.Tournament) *model.Settings { return &t.Settings })

func settingColumns(s *model.Settings) []column {
	return []column{
		col("kind", &s.Kind), col("bye_margin", &s.ByeMargin), col("bye_is_tie", &s.ByeIsTie), col("forfeit_margin", &s.ForfeitMargin),
		col("absent_award", &s.AbsentAward), col("absent_margin", &s.AbsentMargin),
		col("time_margin", &s.RulingMargins.Time), col("resigned_margin", &s.RulingMargins.Resigned),
		col("disqualified_margin", &s.RulingMargins.Disqualified), col("playoff_counts", &s.PlayoffCounts),
		col("rank_by_points", &s.RankByPoints), col("draw_tiles", &s.DrawTiles),
		col("gibson_spread", &s.GibsonSpread), col("gibson_lowest", &s.GibsonLowest),
		col("rating_scale", &s.RatingScale), col("one_prize_each", &s.OnePrizeEach), col("currency", &s.Currency),
		col("team_average", &s.TeamAverage), col("schools", &s.Schools), col("keep_apart", &s.KeepApart),
		col("unrated", &s.Unrated), col("rounds_wanted", &s.RoundsWanted), col("suggest_team_matches", &s.TeamMatches),
		col("handicap", &s.Handicap), col("starting_rating", &s.StartingRating), col("closeness", &s.Closeness),
		col("short_names", &s.Privacy.ShortNames), col("hold_prizes", &s.Privacy.HoldPrizes), col("in_season", &s.Privacy.InSeason),
		col("hide_schools", &s.Privacy.HideSchools), col("public_places", &s.Privacy.Places),
		col("name_choices", &s.Privacy.Choices.Names), col("school_choices", &s.Privacy.Choices.Schools),
		col("place_choices", &s.Privacy.Choices.Places), col("prize_choices", &s.Privacy.Choices.Prizes),
	}
}

var spreadCapsTable = listTable("spread_caps", inEvent,
	func(t *model.Tournament) *[]int { return &t.Settings.SpreadCaps }, equal,
	func(n, limit *int) []column { return []column{col("round", n), col("cap", limit)} })

var roundSheetsTable = listTable("round_sheets", inEvent,
	func(t *model.Tournament) *[]model.SheetName { return &t.Stationery.RoundSheets }, equal,
	func(n *int, sheet *model.SheetName) []column {
		return []column{col("position", n), col("sheet", sheet)}
	})

var timetableTable = listTable("timetable", inEvent,
	func(t *model.Tournament) *[]model.RoundTime { return &t.Timetable }, equal,
	func(n *int, at *model.RoundTime) []column {
		return []column{col("round", n), col("day", &at.Day), col("start", &at.Start)}
	})

var logoTable = mapping[numbered[[]byte]]{
	name: "logo", keys: 1,
	columns: func(r *numbered[[]byte]) []column { return []column{col("id", &r.n), col("png", &r.value)} },
	list: func(t, _ *model.Tournament, emit func(numbered[[]byte])) {
		if len(t.Stationery.Logo) > 0 {
			emit(numbered[[]byte]{n: 1, value: t.Stationery.Logo})
		}
	},
	place: func(t *model.Tournament, r *numbered[[]byte]) bool {
		t.Stationery.Logo = r.value
		return true
	},
}.table()

var prizesTable = listTable("prizes", inEvent,
	func(t *model.Tournament) *[]model.Prize { return &t.Prizes }, equal,
	func(n *int, p *model.Prize) []column {
		return []column{
			col("position", n), col("kind", &p.Kind), col("title", &p.Title), optional("division", &p.Division),
			col("place", &p.Place), col("class", &p.Class), col("group_number", &p.Group),
			col("cents", &p.Amount), col("winner", &p.Winner), col("country", &p.Country),
			col("rating_from", &p.RatingFrom), col("rating_to", &p.RatingTo), col("barred", &p.Barred), col("turn", &p.Turn),
		}
	})
