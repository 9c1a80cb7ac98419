package public

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/reports"
	"wallchart/reports/internal/testevent"
)

func column(table reports.Table, i int) (texts []string) {
	for _, row := range table.Rows {
		if row.Cells != nil {
			texts = append(texts, row.Cells[i].Text)
		}
	}
	return texts
}

func TestWhatIsWithheldChangesNobodysPlace(t *testing.T) {
	for _, plan := range []string{
		"swiss 4", "progressive 6", "team-matches 3", "swiss 2, final 3", "koth 2, knockout 3 top=8", "round-robin 11",
	} {
		for played := range 6 {
			event, d := testevent.Planned(t, 12, plan, played)
			event.Settings.Privacy = model.Privacy{ShortNames: model.RuledYes, HideSchools: true}
			d.Players[3].Hidden = true
			var want, got []string
			for _, p := range standing.Placings(d, d.LatestResults()) {
				want = append(want, fmt.Sprint(p.Player.ID, p.Place, p.Record))
			}
			for _, p := range shownPlacings(Of(Source{Event: event}).Divisions[0].division, d.LatestResults()) {
				got = append(got, fmt.Sprint(p.Player.ID, p.Place, p.Record))
			}
			modeltest.Equal(t, got, want)
		}
	}
}

func TestOnlyTheTopPlacesAreRanked(t *testing.T) {
	event, d := testevent.Small(t)
	event.Settings.Privacy.Places = 2
	v := Of(Source{Event: event})
	shown := v.Divisions[0]
	_, listed := v.Listings()
	modeltest.Equal(t, []int{len(shown.Standings(1).Rows), len(shown.Standings(2).Rows), len(listed.Records()) - 1}, []int{2, 2, 2})
	modeltest.Equal(t, shown.HasWallChart(), false)
	modeltest.Equal(t, shown.Player(d.PlayerNamed("Ann").ID, false, 0).Place, "1st")
	modeltest.Equal(t, shown.Player(d.PlayerNamed("Dan").ID, false, 0).Place, "")
}

func TestHeldWinnersArePublicOnlyAfterTheReveal(t *testing.T) {
	event, d := testevent.Planned(t, 6, "koth 3", 3)
	event.Settings.Schools = true
	event.Prizes = []model.Prize{
		{Kind: model.PlacePrize, Place: 1},
		{Kind: model.ChosenPrize, Title: "Fair play", Amount: 1001, Winner: d.Players[0].Name + " and " + d.Players[1].Name + "; " + d.Players[0].Name},
		{Kind: model.ChosenPrize, Title: "Helpers", Winner: "Zoë Müller and Ann Lee"},
	}
	winner := standing.Placings(d, 3)[0].Player.ID
	held := Of(Source{Event: event})
	_, listed := held.Listings()
	modeltest.Equal(t, []bool{held.Prizes == nil, held.PrizesHeld}, []bool{true, true})
	modeltest.Equal(t, held.Divisions[0].Standings(3).Title, "Standings after round 2")
	modeltest.Equal(t, held.Divisions[0].Player(winner, false, 0).Place, "")
	modeltest.Equal(t, listed.Records()[1][3], "2")

	event.Settings.Privacy.HoldPrizes = model.RuledNo
	shown, names := Of(Source{Event: event}), NamesOf(event)
	modeltest.Equal(t, shown.Divisions[0].Player(winner, false, 0).Now.Message, "Finished 1st")
	modeltest.Equal(t, column(*shown.Prizes, 1), []string{names.Of(winner), names.Of(1), names.Of(2), "Zoë M., Ann L."})
	modeltest.Equal(t, column(*shown.Prizes, len(shown.Prizes.Columns)-1)[1:3], []string{"$5.01", "$5"})
}

func TestTheSeasonObeysEachEventsPrivacy(t *testing.T) {
	night := func(day model.Date, a, b string) *model.Tournament {
		event, d := testevent.New(t, a, b)
		event.Start = day
		testevent.Record(t, d, 1, a, 400, 300, b)
		return event
	}
	adults, children := night("2031-01-01", "Ann Agram", "Ben Bingo"), night("2031-02-01", "Cat Cross", "Dan Dump")
	children.Settings.Schools = true
	today, d := testevent.New(t, "Ben Bingo")
	season := func() []string {
		c := club.New([]*club.Event{club.NewEvent("a", adults, true), club.NewEvent("b", children, true)}, nil)
		return column(*Of(Source{Event: today, Club: c}).Season, 1)
	}
	modeltest.Equal(t, season(), []string{"Ann Agram", "Ben Bingo"})
	children.Settings.Privacy.InSeason = model.RuledYes
	modeltest.Equal(t, season(), []string{"Ann Agram", "Ben Bingo"})
	children.Settings.Privacy.HoldPrizes = model.RuledNo
	modeltest.Equal(t, season(), []string{"Ann Agram", "Cat C.", "Ben Bingo", "Dan D."})
	d.Players[0].Hidden, adults.Divisions[0].Players[0].PublicName = true, "Annie"
	modeltest.Equal(t, season(), []string{"Annie", "Cat C.", "Dan D.", "Unnamed player"})
	children.Settings.Privacy.Places = 1
	modeltest.Equal(t, season(), []string{"Annie", "Cat C."})
}

func TestABracketGivesAwayNeitherAHeldWinnerNorALowPlace(t *testing.T) {
	event, _ := testevent.Planned(t, 4, "swiss 1, knockout 2", 3)
	event.Settings.Privacy = model.Privacy{HoldPrizes: model.RuledYes, Places: 2}
	bracket := Of(Source{Event: event}).Divisions[0].Bracket()
	first, final := bracket.Levels[0].Bouts[0].Sides, bracket.Levels[1].Bouts[0].Sides
	modeltest.Equal(t, []int{first[0].Seed, first[1].Seed}, []int{1, 0})
	modeltest.Equal(t, []bool{first[0].Won || first[1].Won, final[0].Won || final[1].Won}, []bool{true, false})
	modeltest.Equal(t, bracket.Subtitle, "The result will appear after the prize-giving.")
}

func TestALastRoundGamePlayedEarlyLeavesTheStandingsWhereTheyAre(t *testing.T) {
	event, d := testevent.Planned(t, 6, "round-robin 5", 1)
	event.Settings.Privacy.HoldPrizes = model.RuledYes
	testevent.PlayRound(t, d, 2)
	modeltest.Must(t, d.Round(5).Games[0].SetScores(400, 300))
	modeltest.Equal(t, Of(Source{Event: event}).Divisions[0].Ranked, 2)
}
