package reports

import (
	"fmt"
	"strings"

	"wallchart/model"
)

// incomplete starts the subtitle of a table that has results missing.
const incomplete = "Not complete: "

// pairedRound limits a round to those that are paired.
func pairedRound(d *model.Division, round int) int { return max(0, min(round, len(d.Rounds))) }

// resultsTable starts a table of results as of a round, saying which are missing.
func resultsTable(d *model.Division, title string, round int) Table {
	table := Table{Title: title + " before round 1", Subtitle: sizeOf(d)}
	if round == 0 {
		return table
	}
	missing, note := missingResults(d, round)
	table.Title = fmt.Sprintf("%s after round %d", title, round)
	table.Subtitle = dotted(
		when(missing > 0, incomplete+count(missing, "result")+" missing"),
		table.Subtitle)
	table.note(note)
	return table
}

func sizeOf(d *model.Division) string {
	rounds := d.TotalRounds()
	if rounds > len(d.Rounds) && isOver(d, len(d.Rounds)) {
		rounds = len(d.Rounds) // A final was decided early.
	}
	return dotted(count(len(d.Seeded()), "player"), when(rounds > 0, count(rounds, "round")))
}

// isOver reports whether the division has no game left to play after a round.
func isOver(d *model.Division, round int) bool {
	if missing, _ := missingResults(d, round); missing > 0 || round == 0 {
		return false
	}
	match, ok := d.FinalMatch(round)
	decided := ok && match.Decided && round == len(d.Rounds) && d.Round(round).Block.Last() == d.TotalRounds() &&
		d.Round(round).Count(model.Played)+d.Round(round).Count(model.Forfeit) == 1
	return decided || round == d.TotalRounds()
}

// missingResults counts the open games up to a round and names the first few.
func missingResults(d *model.Division, round int) (missing int, note string) {
	const mostNamed = 12
	var rounds []string
	for n := 1; n <= round; n++ {
		var tables []string
		for _, g := range d.Round(n).Games {
			if g.Outcome != model.Pending {
				continue
			}
			if missing++; missing <= mostNamed {
				tables = append(tables, number(g.Table))
			}
		}
		if len(tables) > 0 {
			rounds = append(rounds, fmt.Sprintf("round %d, table%s %s", n, when(len(tables) > 1, "s"), strings.Join(tables, ", ")))
		}
	}
	more := when(missing > mostNamed, fmt.Sprintf(" and %d more", missing-mostNamed))
	return missing, when(missing > 0, "Results missing: "+strings.Join(rounds, "; ")+more+".")
}

// seating is a player's game in one round.
type seating struct {
	game     *model.Game
	seat     int
	opponent *model.Player
}

// seatings indexes a round by player. It is empty if the round is not paired.
func seatings(d *model.Division, round int) map[model.PlayerID]seating {
	r := d.Round(round)
	if r == nil {
		return nil
	}
	players := d.PlayersByID()
	index := make(map[model.PlayerID]seating, len(players))
	for i := range r.Games {
		g := &r.Games[i]
		for seat := range g.Seats {
			if id := g.Seats[seat].Player; id != 0 {
				index[id] = seating{game: g, seat: seat, opponent: players[g.Opponent(id)]}
			}
		}
	}
	return index
}

// recordsBefore gives each ranked player's wins and spread going into a round.
func recordsBefore(d *model.Division, round int) map[model.PlayerID]string {
	records := map[model.PlayerID]string{}
	if round <= 1 {
		return records
	}
	for _, s := range d.Standings(round - 1) {
		records[s.Player.ID] = recordLine(d, s.Record)
	}
	return records
}
