package setup

import (
	"reflect"
	"testing"
	"time"

	"wallchart/assets"
	"wallchart/model"
	"wallchart/model/rating"
)

func TestLikeKeepsTheSetUpAndNoneOfThePlay(t *testing.T) {
	earlier := assets.Sample()
	earlier.Sanction, earlier.Season = model.Sanction{System: "naspa", DirectorID: "AB000001", TournamentID: "7"}, model.Season{To: "2030-12-31", Best: 3}
	earlier.Prizes = append(earlier.Prizes, model.Prize{Kind: model.ChosenPrize, Title: "Raffle", Winner: "Somebody"})
	earlier.RemoveDivision(earlier.Divisions[0].ID)
	was := earlier.Divisions[0]
	best := rating.Estimates(was, len(was.Rounds))[0]
	next, err := Like(earlier, "Next", "2031-01-09", ReturningPlayers(earlier)[:3])
	if err != nil {
		t.Fatal(err)
	}
	d, last := next.Divisions[0], next.Prizes[len(next.Prizes)-1]
	if p := d.PlayerNamed(best.Player.Name); len(d.Players) != 3 || len(d.Rounds) != 0 || p.Rating != best.New || best.New == best.Old || p.Person == "" {
		t.Errorf("the division has %d rounds and the players %+v", len(d.Rounds), d.Players)
	}
	if !reflect.DeepEqual(d.Plan, was.Plan) || !reflect.DeepEqual(next.Settings, earlier.Settings) || len(next.Prizes) != len(earlier.Prizes) || last.Winner != "" {
		t.Errorf("the plan is %s, and the prizes %+v", d.Plan, next.Prizes)
	}
	if next.Sanction != (model.Sanction{System: "naspa", DirectorID: "AB000001"}) || next.Season != (model.Season{Kept: true, From: "2031-01-01", Best: 3}) {
		t.Errorf("it has %+v and %+v", next.Sanction, next.Season)
	}
}

func TestNameLikeFollowsTheCalendar(t *testing.T) {
	for name, want := range map[string]string{
		"March Open 2027": "January Open 2028", "Club night 14 March": "Club night 9 January", "Mar 2027": "Jan 2028",
		"Night 2027-03-14": "Night 2028-01-09", "Marchmont Cup": "Marchmont Cup, 9 January", "Week 9": "Week 10",
		"Under 12": "Under 12, 9 January", "Night 14th March": "Night 9th January", "Club, March 14": "Club, January 9",
	} {
		if got := NameLike(&model.Tournament{Name: name, Start: "2027-03-14"}, time.Date(2028, 1, 9, 0, 0, 0, 0, time.UTC)); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
