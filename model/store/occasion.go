package store

import (
	"fmt"

	"wallchart/model"
)

// pairingIn returns the label for a backup if an edit pairs a round, or else "".
func pairingIn(from, to *model.Tournament) string {
	for _, d := range to.Divisions {
		for i := range d.Rounds {
			if old := roundOf(from, d.ID, i+1); old == nil || pairedAgain(old, &d.Rounds[i]) {
				return fmt.Sprintf("Before round %d of division %s", i+1, d.Name)
			}
		}
	}
	return ""
}

// pairedAgain reports whether every pair is new, or more of them than a swap makes.
func pairedAgain(old, now *model.Round) bool {
	if sameGames(old, now) {
		return false
	}
	opponents := make(map[model.PlayerID]model.PlayerID, 2*len(old.Games))
	for i := range old.Games {
		if g := &old.Games[i]; g.Paired() {
			opponents[g.Seats[0].Player], opponents[g.Seats[1].Player] = g.Seats[1].Player, g.Seats[0].Player
		}
	}
	fresh, kept := 0, 0
	for i := range now.Games {
		switch g := &now.Games[i]; {
		case !g.Paired():
		case opponents[g.Seats[0].Player] == g.Seats[1].Player:
			kept++
		default:
			fresh++
		}
	}
	return fresh > 2 || fresh > 0 && kept == 0 && len(opponents) > 0
}
