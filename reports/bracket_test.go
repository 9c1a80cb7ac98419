package reports

import (
	"testing"

	"wallchart/model/standing"
	"wallchart/reports/internal/testevent"
)

func TestABracketNamesItsWinnerAndLevels(t *testing.T) {
	_, d := testevent.Planned(t, 4, "knockout 2", 2)
	bracket := standing.LatestBracket(d, 2)
	wantText(t, BracketSubtitle(bracket, d.PlayersByID()), "4 players · won by "+standing.Placings(d, 2)[0].Player.Name)
	wantText(t, LevelHeading(bracket[0][0])+", "+LevelHeading(bracket[1][0]), "Semi-finals, Final")
}
