package tsh

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
)

// WriteDivision writes a division as a .t file, in the ISO-8859-1 that tsh reads.
func WriteDivision(w io.Writer, d *model.Division, n *text.Notes) error {
	return writeDivision(w, d, "", n)
}

func encoder() *encoding.Encoder { return encoding.ReplaceUnsupported(charmap.ISO8859_1.NewEncoder()) }

// writeDivision writes names as the association lists them, and then keeps each player's own in a field.
func writeDivision(w io.Writer, d *model.Division, association model.Association, n *text.Notes) error {
	if len(d.Players) == 0 {
		return fmt.Errorf("division %s has no players", d.Name)
	}
	players, cards := grid.ByNumber(d), d.Cards()
	numbers := grid.RowNumbers(players)
	names, err := writtenNames(players, n)
	if err != nil {
		return err
	}
	w = encoder().Writer(w)
	for _, p := range players {
		name, fullName := listedName(names[p.ID], p, association, n), ""
		if name != names[p.ID] {
			fullName = names[p.ID]
		}
		fields := listsByRound(p, cards[p.ID], numbers, n)
		fields[0] = strings.TrimSpace(fmt.Sprintf("%-22s  %d %s", name, d.SeedRating(p), fields[0]))
		for _, field := range [][2]string{{"team", p.Team}, {"class", p.Class}, {"fullname", fullName}, {"membership", p.Membership}} {
			value, whole := writtenText(field[1])
			if !whole {
				n.Once("the %s %s has letters that tsh cannot read, and is left out", field[0], text.Quoted(field[1]))
			} else if value != "" {
				fields = append(fields, field[0]+" "+value)
			}
		}
		if p.Withdrawn || p.StandBy {
			fields = append(fields, fmt.Sprint("off ", offSpread(p, &d.Event().Settings)))
		}
		if p.StandBy {
			fields = append(fields, "standby 1")
		}
		if career := d.SeedCareer(p); career.GamesKnown {
			fields = append(fields, fmt.Sprint("lifeg ", career.Games))
		}
		if _, err := fmt.Fprintln(w, strings.Join(fields, "; ")); err != nil {
			return err
		}
	}
	return nil
}

func offSpread(p *model.Player, settings *model.Settings) int {
	if p.StandBy {
		return 0
	}
	return -settings.AbsentMargin
}

// listsByRound returns a player's opponents, scores and other lists by round.
func listsByRound(p *model.Player, card []model.CardLine, numbers map[model.PlayerID]int, n *text.Notes) []string {
	var opponents, scores, boards, starts, penalties []string
	var changed []int
	penalised := false
	for r, line := range card {
		opponent, score, board, start := unknown, unknown, 0, 0
		switch g := line.Game; {
		case g == nil:
		case g.IsMeeting():
			opponent, board, start = strconv.Itoa(numbers[g.Opponent(p.ID)]), g.Table, startCode(g, line.Seat)
			if g.Outcome == model.Played {
				score = strconv.Itoa(g.Seats[line.Seat].Score)
			}
		default:
			award, margin := g.Result(line.Seat)
			opponent, score = "0", strconv.Itoa(margin)
			if award != grid.AwardOf(margin) {
				changed = append(changed, r+1)
			}
		}
		opponents, scores = append(opponents, opponent), append(scores, score)
		boards, starts = append(boards, strconv.Itoa(board)), append(starts, strconv.Itoa(start))
		penalties, penalised = append(penalties, strconv.Itoa(line.Adjustment)), penalised || line.Adjustment != 0
	}
	if changed != nil {
		n.Add(0, "%s, %s: tsh tells a win from a loss by the margin alone, so it will count this differently", p.Name, text.RoundList(changed))
	}
	fields := []string{writtenList(opponents), writtenList(scores)}
	if len(card) > 0 {
		fields = append(fields, "board "+writtenList(boards), "p12 "+writtenList(starts))
	}
	if penalised {
		fields = append(fields, "penalty "+writtenList(penalties))
	}
	return fields
}

func startCode(g *model.Game, seat int) int {
	switch {
	case g.Starts == model.Unsettled:
		return 3
	case g.Started(seat):
		return 1
	}
	return 2
}

// writtenList leaves off the unknown values at the end.
func writtenList(words []string) string {
	for len(words) > 0 && words[len(words)-1] == unknown {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}
