package pairing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// Flag is something about a game that the director should see before printing.
type Flag struct {
	Game model.GameID
	// Short is a few words, such as "repeat of R1", and Text a sentence with names.
	Short, Text string
}

// Flags returns the repeats, the games between team-mates or club-mates, and
// the second byes of a paired round, however it was made. A team or club that
// the whole division shares is not flagged, nor are the players of a match for meeting again.
func Flags(d *model.Division, round int) []Flag {
	r := d.Round(round)
	if r == nil {
		return nil
	}
	players, earlier := d.PlayersByID(), earlierRounds(d, round)
	kinds := slices.DeleteFunc(allBonds(), func(b bond) bool { return b.holdsEveryone(d) })
	matches := matchPairs(r)
	var flags []Flag
	for i := range r.Games {
		g := &r.Games[i]
		a, b := players[g.Seats[0].Player], players[g.Seats[1].Player]
		if rounds := earlier[g.ID]; rounds != nil && b == nil && len(r.Ties) == 0 {
			flags = append(flags, Flag{g.ID, nthBye(len(rounds) + 1), fmt.Sprintf("%s already had the bye in %s.", a.Name, roundList(rounds))})
		} else if rounds != nil && b != nil && !matches[pairOf(g)] {
			flags = append(flags, Flag{g.ID, repeatOf(rounds), fmt.Sprintf("%s and %s already met in %s.", a.Name, b.Name, roundList(rounds))})
		}
		if !g.IsMeeting() {
			continue
		}
		if k := slices.IndexFunc(kinds, func(bond bond) bool { return bond.joins(a, b) }); k >= 0 {
			flags = append(flags, Flag{g.ID, kinds[k].mates, fmt.Sprintf("%s and %s are both from %s.", a.Name, b.Name, kinds[k].of(a))})
		}
	}
	return flags
}

// earlierRounds returns, for each meeting or bye of a round, when it happened before.
func earlierRounds(d *model.Division, round int) map[model.GameID][]int {
	games := d.Round(round).Games
	now := make(map[[2]model.PlayerID]model.GameID, len(games))
	for i := range games {
		if g := &games[i]; g.IsMeeting() || g.Outcome == model.Bye {
			now[pairOf(g)] = g.ID
		}
	}
	earlier := map[model.GameID][]int{}
	for n := 1; n < round; n++ {
		for i := range d.Round(n).Games {
			g := &d.Round(n).Games[i]
			if id, ok := now[pairOf(g)]; ok && (g.IsMeeting() || g.Outcome == model.Bye) {
				earlier[id] = append(earlier[id], n)
			}
		}
	}
	return earlier
}

// pairOf returns a game's players in a fixed order. One alone is paired with 0.
func pairOf(g *model.Game) [2]model.PlayerID { return ordered(g.Seats[0].Player, g.Seats[1].Player) }

func ordered(a, b model.PlayerID) [2]model.PlayerID { return [2]model.PlayerID{max(a, b), min(a, b)} }

func repeatOf(rounds []int) string {
	if len(rounds) > 3 {
		return words.Ordinal(len(rounds)+1) + " meeting"
	}
	labels := make([]string, len(rounds))
	for i, n := range rounds {
		labels[i] = "R" + strconv.Itoa(n)
	}
	return "repeat of " + strings.Join(labels, ", ")
}

func nthBye(n int) string {
	switch n {
	case 2:
		return "second bye"
	case 3:
		return "third bye"
	}
	return words.Ordinal(n) + " bye"
}
