package director

import (
	"fmt"

	"wallchart/model"
)

// LineUp is a captain's order for a team. Players left out follow as they stood.
type LineUp struct {
	Team  string
	Order []model.PlayerID
	// Round is the first that it holds for, and with Once the only one.
	Round int
	Once  bool
}

// LineUpRound returns the first round in which a team has yet to play a game,
// which is the one that a new line-up is usually for.
func LineUpRound(d *model.Division, team string) int {
	players := d.Team(team).Players
	for n := max(1, d.CurrentRound()); n <= len(d.Rounds); n++ {
		played := d.Round(n).Count(model.Pending) == 0
		for _, p := range players {
			g := d.Round(n).GameOf(p.ID)
			played = played || g != nil && g.Outcome == model.Played
		}
		if !played {
			return n
		}
	}
	return len(d.Rounds) + 1
}

// SetLineUp saves a line-up, and moves the team's players in the ties already paired.
func SetLineUp(seen *model.Division, l LineUp) Change {
	return In(seen, "Line-up of "+seen.Team(l.Team).Name, func(d *model.Division) error {
		switch {
		case l.Once:
			return d.SetLineUpIn(l.Round, l.Team, l.Order)
		case l.Round > len(d.Rounds)+1:
			return fmt.Errorf("round %d is not paired, so give its line-up once round %d is", l.Round, l.Round-1)
		}
		return d.SetLineUp(l.Team, l.Order, l.Round)
	})
}

// Duties says of each player of an order what it gives them in a round: a board,
// a place in reserve, or nothing as they are away. With no boards known, all have one.
func Duties(d *model.Division, round int, order []*model.Player, boards int) []string {
	duties, board := make([]string, len(order)), 0
	for i, p := range order {
		switch {
		case !d.Available(p, round):
			duties[i] = "Away"
		case board == boards && boards > 0:
			duties[i] = "Reserve"
		default:
			board++
			duties[i] = fmt.Sprint("Board ", board)
		}
	}
	return duties
}
