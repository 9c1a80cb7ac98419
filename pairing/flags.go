package pairing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/draw"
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
	if r == nil || d.DropsIn() {
		return nil
	}
	players, earlier := d.PlayersByID(), earlierRounds(d, round)
	kinds := slices.DeleteFunc(slices.Clone(affiliations), func(a affiliation) bool { return a.holdsEveryone(d) })
	rivals := r.Rivals()
	var flags []Flag
	add := func(g *model.Game, short, format string, args ...any) {
		flags = append(flags, Flag{g.ID, short, fmt.Sprintf(format, args...)})
	}
	for i := range r.Games {
		g := &r.Games[i]
		a, b := players[g.Seats[0].Player], players[g.Seats[1].Player]
		if rounds := earlier[g.ID]; rounds != nil && b == nil && len(r.Ties) == 0 {
			add(g, nthBye(len(rounds)+1), "%s already had the bye in %s.", a.Name, draw.RoundList(rounds))
		} else if rounds != nil && b != nil && rivals[a.ID] != b.ID {
			add(g, repeatOf(rounds), "%s and %s already met in %s.", a.Name, b.Name, draw.RoundList(rounds))
		}
		k := slices.IndexFunc(kinds, func(kind affiliation) bool { return g.IsMeeting() && kind.joins(a, b) })
		if k >= 0 {
			add(g, kinds[k].mates, "%s and %s are both from %s.", a.Name, b.Name, kinds[k].of(a))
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
	return "repeat of R" + strings.ReplaceAll(words.Numbers(rounds), ", ", ", R")
}

func nthBye(n int) string {
	return cmp.Or(map[int]string{2: "second", 3: "third"}[n], words.Ordinal(n)) + " bye"
}

type affiliation struct {
	mates string
	of    func(*model.Player) string
}

var affiliations = []affiliation{
	{"team-mates", func(p *model.Player) string { return p.Team }},
	{"club-mates", func(p *model.Player) string { return p.Club }},
}

func (a affiliation) joins(p, q *model.Player) bool {
	x, y := a.of(p), a.of(q)
	return x != "" && y != "" && (x == y || model.NameKey(x) == model.NameKey(y))
}

func (a affiliation) holdsEveryone(d *model.Division) bool {
	first := slices.IndexFunc(d.Players, func(p model.Player) bool { return !p.StandBy })
	for i := range d.Players {
		if p := &d.Players[i]; !p.StandBy && !a.joins(&d.Players[first], p) {
			return false
		}
	}
	return true
}
