package director

import (
	"errors"
	"fmt"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/ui/internal/director/internal/change"
)

// LineUp is a captain's order of boards for a team. Players left out of it follow in their old order.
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

// IsPastTheEnd reports whether round n is beyond those planned. A division with no plan has no end.
func IsPastTheEnd(d *model.Division, n int) bool { return len(d.Plan) > 0 && n > d.TotalRounds() }

// FirstUnfinished returns the first round from n on that has a game open or is not yet paired, or else the last.
func FirstUnfinished(d *model.Division, n int) int {
	n = max(1, n)
	for d.Round(n) != nil && d.Round(n).Count(model.Pending) == 0 && n < d.TotalRounds() {
		n++
	}
	return n
}

// SetLineUps saves line-ups as one step, and moves the teams' players in the ties already paired.
func SetLineUps(seen *model.Division, lineUps ...LineUp) Change {
	changes := make([]Change, len(lineUps))
	for i, l := range lineUps {
		changes[i] = setLineUp(seen, l)
	}
	if len(changes) == 1 {
		return changes[0]
	}
	return change.Together("Line-ups of "+words.Count(len(changes), "team"), changes...)
}

func setLineUp(seen *model.Division, l LineUp) Change {
	return change.In(seen, "Line-up of "+seen.Team(l.Team).Name, func(d *model.Division) error {
		switch {
		case IsPastTheEnd(d, l.Round):
			return fmt.Errorf("%s has no round left for a new line-up: the last is round %d", l.Team, d.TotalRounds())
		case l.Once:
			return d.SetLineUpIn(l.Round, l.Team, l.Order)
		case l.Round > len(d.Rounds)+1:
			return fmt.Errorf("round %d is not paired, so give its line-up once round %d is", l.Round, l.Round-1)
		}
		return d.SetLineUp(l.Team, l.Order, l.Round)
	})
}

// Duties says what each player of a line-up does in a round: "Board 2", "Reserve" or "Away". If boards
// is 0, everyone present has a board.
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

// TeamRuleOf returns how a division is set to rank teams of unequal size.
func TeamRuleOf(d *model.Division) standing.TeamRule {
	switch {
	case d.TeamBest > 0:
		return standing.ByBest
	case d.Event().Settings.TeamAverage:
		return standing.ByAverage
	}
	return standing.ByTotal
}

// SetTeamRule says how every division ranks its teams. best is how many players count under ByBest.
func SetTeamRule(rule standing.TeamRule, best int) Change {
	if rule != standing.ByBest {
		best = 0
	} else if best < 1 {
		return change.Refused(errors.New("say how many players count"))
	}
	return change.New("Who counts", func(t *model.Tournament) error {
		t.Settings.TeamAverage = rule != standing.ByTotal
		for _, d := range t.Divisions {
			d.TeamBest = best
		}
		return nil
	})
}
