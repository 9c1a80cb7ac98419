package exchange

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"wallchart/model"
)

func writeTSH(w io.Writer, e export, n *notes) error {
	if len(e.divisions) != 1 {
		return fmt.Errorf("a .t file holds one division, not %d: choose one", len(e.divisions))
	}
	d := e.divisions[0]
	if len(d.Players) == 0 {
		return fmt.Errorf("division %s has no players", d.Name)
	}
	players, cards := byNumber(d), d.Cards()
	numbers := rowNumbers(players)
	for _, p := range players {
		name := cmp.Or(strings.TrimLeft(tshText(p.Name), "# "), fmt.Sprint("Player ", numbers[p.ID]))
		if name != p.Name {
			n.add(0, "%s is written as “%s”", p.Name, name)
		}
		fields := tshRounds(p, cards[p.ID], numbers, n)
		fields[0] = strings.TrimSpace(fmt.Sprintf("%-22s  %d %s", name, d.SeedRating(p), fields[0]))
		if p.Team != "" {
			fields = append(fields, "team "+tshText(p.Team))
		}
		if p.Class != "" {
			fields = append(fields, "class "+tshText(p.Class))
		}
		if p.Withdrawn || p.StandBy {
			fields = append(fields, fmt.Sprint("off ", tshOffSpread(p, &e.event.Settings)))
		}
		if _, err := fmt.Fprintln(w, strings.Join(fields, "; ")); err != nil {
			return err
		}
	}
	return nil
}

func tshText(text string) string { return strings.ReplaceAll(text, ";", ",") }

func tshOffSpread(p *model.Player, settings *model.Settings) int {
	if p.StandBy {
		return 0
	}
	return -settings.AbsentMargin
}

// tshRounds returns a player's opponents, scores and other lists by round.
func tshRounds(p *model.Player, card []model.CardLine, numbers map[model.PlayerID]int, n *notes) []string {
	var opponents, scores, boards, starts, penalties []string
	var changed []int
	penalised := false
	for r, line := range card {
		opponent, score, board, start := tshUnknown, tshUnknown, 0, 0
		switch g := line.Game; {
		case g == nil:
		case g.IsMeeting():
			opponent, board, start = strconv.Itoa(numbers[g.Opponent(p.ID)]), g.Table, tshStart(g, line.Seat)
			if g.Outcome == model.Played {
				score = strconv.Itoa(g.Seats[line.Seat].Score)
			}
		default:
			award, margin := g.Result(line.Seat)
			opponent, score = "0", strconv.Itoa(margin)
			if award != awardOf(margin) {
				changed = append(changed, r+1)
			}
		}
		opponents, scores = append(opponents, opponent), append(scores, score)
		boards, starts = append(boards, strconv.Itoa(board)), append(starts, strconv.Itoa(start))
		penalties, penalised = append(penalties, strconv.Itoa(line.Adjustment)), penalised || line.Adjustment != 0
	}
	if changed != nil {
		n.add(0, "%s, %s: tsh tells a win from a loss by the margin alone, so it will count this differently", p.Name, roundList(changed))
	}
	fields := []string{tshList(opponents), tshList(scores)}
	if len(card) > 0 {
		fields = append(fields, "board "+tshList(boards), "p12 "+tshList(starts))
	}
	if penalised {
		fields = append(fields, "penalty "+tshList(penalties))
	}
	return fields
}

func tshStart(g *model.Game, seat int) int {
	switch {
	case g.Starts == model.Unsettled:
		return 3
	case g.Started(seat):
		return 1
	}
	return 2
}

// tshList leaves off the unknown values at the end.
func tshList(words []string) string {
	for len(words) > 0 && words[len(words)-1] == tshUnknown {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}
