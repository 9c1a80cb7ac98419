package reports

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
)

// pairedRound limits a round to those that are paired.
func pairedRound(d *model.Division, round int) int { return max(0, min(round, len(d.Rounds))) }

// resultsTable starts a table of results as of a round, saying which are missing.
func resultsTable(d *model.Division, title string, round int) Table {
	table := Table{Title: title + " before round 1", Subtitle: sizeOf(d)}
	if d.DropsIn() {
		return Table{Title: title, Subtitle: words.Dotted(table.Subtitle, EveningStatus(d))}
	}
	if round == 0 {
		return table
	}
	missing, note := missingResults(d, round)
	table.Title = fmt.Sprintf("%s after round %d", title, round)
	table.Subtitle = words.Dotted(words.When(missing > 0, "Not complete: "+words.Count(missing, "result")+" missing"), sizeOf(d))
	table.Caution = missing > 0
	table.note(note)
	return table
}

func sizeOf(d *model.Division) string {
	if d.DropsIn() {
		return words.Count(len(slices.DeleteFunc(d.Seeded(), func(p *model.Player) bool { return isUnlisted(d, p) })), "player")
	}
	rounds, playoff := pairing.MainRounds(d)
	length := words.Join(" and a ", words.Count(rounds, "round"), playoff)
	return words.Dotted(words.Count(len(d.Seeded()), "player"), words.When(rounds > 0, length))
}

// IsOver reports whether the division has no game left to play after a round.
func IsOver(d *model.Division, round int) bool { return round == len(d.Rounds) && pairing.Finished(d) }

// missingResults counts the open games up to a round and names the first few.
func missingResults(d *model.Division, round int) (missing int, note string) {
	const mostNamed = 12
	var rounds []string
	for n := 1; n <= round; n++ {
		var tables []int
		for _, g := range d.Round(n).Games {
			if g.Outcome != model.Pending {
				continue
			}
			missing++
			if missing <= mostNamed {
				tables = append(tables, g.Table)
			}
		}
		if len(tables) > 0 {
			rounds = append(rounds, fmt.Sprintf("round %d, table%s %s", n, words.When(len(tables) > 1, "s"), words.Numbers(tables)))
		}
	}
	more := words.When(missing > mostNamed, fmt.Sprintf(" and %d more", missing-mostNamed))
	return missing, words.When(missing > 0, "Results missing: "+strings.Join(rounds, "; ")+more+".")
}

// gamesByPlayer indexes a round, as it counts. It is empty if the round is not paired.
func gamesByPlayer(d *model.Division, round int) map[model.PlayerID]*model.Game {
	if r := d.Counted(round); r != nil {
		return r.GamesByPlayer()
	}
	return nil
}

// recordsBefore gives each ranked player's record going into a round after the first, or in an evening so far.
func recordsBefore(d *model.Division, round int) map[model.PlayerID]*model.Record {
	records := map[model.PlayerID]*model.Record{}
	if d.DropsIn() {
		round = len(d.Rounds) + 1
	}
	if round <= 1 {
		return records
	}
	for _, s := range standing.Of(d, round-1) {
		records[s.Player.ID] = &s.Record
	}
	return records
}

// nameAsOf is a player's name, marked if they are a stand-by, are disqualified, or had withdrawn by a round.
func nameAsOf(d *model.Division, p *model.Player, round int) string {
	if p.IsDisqualified() {
		return p.Name + " (disqualified)"
	}
	return p.Name + words.When(p.StandBy, " (stand-by)") + words.When(standing.HasLeft(d, p, round), " (withdrawn)")
}

// listedName is nameAsOf as things stand.
func listedName(d *model.Division, p *model.Player) string { return nameAsOf(d, p, len(d.Rounds)) }

// AllOver reports whether every division that has players is finished.
func AllOver(divisions []*model.Division) bool {
	return !slices.ContainsFunc(divisions, func(d *model.Division) bool {
		return len(d.Players) > 0 && !IsOver(d, len(d.Rounds))
	})
}

const notFinal = "Not final: games are still to be played"
