package reports

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Schedule lists the round robin at or nearest to a round, with a row for each player and
// a column for each round. In a round robin of teams it lists their matches.
func Schedule(d *model.Division, round int) (Table, error) {
	rr, err := findRoundRobin(d, round)
	if err != nil {
		return Table{}, err
	}
	if len(d.Round(rr.first).Ties) > 0 {
		return Ties(d, rr.first, rr.last), nil
	}
	table := Table{Title: "Schedule", Subtitle: rr.rounds(), Columns: chartColumns(d, rr.first, rr.last), GridFrom: chartNames}
	cards, players := standing.Cards(d), d.PlayersByID()
	for i, group := range rr.groups {
		if rr.grouped {
			table.heading(groupTitle(i + 1))
		}
		for _, p := range group {
			cells := []Cell{plain(words.Number(p.Number)), strong(listedName(d, p))}
			for _, line := range cards[p.ID][rr.first-1 : rr.last] {
				cells = append(cells, scheduleCell(line, players))
			}
			table.add(p.ID, cells...)
		}
	}
	var times []string
	for n := rr.first; n <= rr.last; n++ {
		times = append(times, words.When(d.Event().When(n) != "", fmt.Sprintf("Round %d: %s", n, d.Event().When(n))))
	}
	table.note(words.Dotted(times...), "In each round: your opponent's number and your table. You start the games that are shaded.")
	return table, nil
}

func scheduleCell(line standing.CardLine, players map[model.PlayerID]*model.Player) Cell {
	g := line.Game
	switch {
	case g == nil:
		return Cell{}
	case !g.Paired():
		return plain(g.Label())
	}
	cell := Cell{Text: Tag(players[g.Seats[1-line.Seat].Player]), Detail: g.Label()}
	if g.IsMeeting() {
		cell.Detail, cell.Strong = words.When(g.Table > 0, "table "+words.Number(g.Table)), g.Started(line.Seat)
	}
	if cell.Strong {
		cell.Mark = Starts
	}
	return cell
}

// roundRobin is a run of rounds in which everyone, or everyone in a group, meets.
type roundRobin struct {
	first, last int
	// groups are the players in number order, one group unless it is progressive.
	groups  [][]*model.Player
	grouped bool
}

// findRoundRobin returns the round robin that a round is in, or else the nearest.
// Stages that follow one another count as one, but progressive segments do not.
// Rounds brought in from a file count if everyone met in them.
func findRoundRobin(d *model.Division, round int) (roundRobin, error) {
	scheduled := func(n int) bool { return d.Round(n) != nil && d.Round(n).Block.Scheduled }
	at := round
	for at > 0 && !scheduled(at) {
		at--
	}
	for n := round + 1; at == 0 && n <= len(d.Rounds); n++ {
		if scheduled(n) {
			at = n
		}
	}
	everyone := [][]*model.Player{playersByNumber(d)}
	if at == 0 {
		if last := roundWhenAllHaveMet(d); last > 0 {
			return roundRobin{first: 1, last: last, groups: everyone}, nil
		}
		return roundRobin{}, fmt.Errorf("division %s has no round robin paired", d.Name)
	}
	if r := d.Round(at); len(r.Groups) > 0 {
		return roundRobin{first: r.Block.First, last: pairedRound(d, r.Block.Last()), groups: groupMembers(d, r), grouped: true}, nil
	}
	rr := roundRobin{first: at, last: at, groups: everyone}
	alike := func(n int) bool {
		return scheduled(n) && len(d.Round(n).Groups) == 0 && (len(d.Round(n).Ties) == 0) == (len(d.Round(at).Ties) == 0)
	}
	for alike(rr.first - 1) {
		rr.first--
	}
	for alike(rr.last + 1) {
		rr.last++
	}
	return rr, nil
}

func groupMembers(d *model.Division, r *model.Round) [][]*model.Player {
	groupOf := map[model.PlayerID]int{}
	for i, group := range r.Groups {
		for _, id := range group {
			groupOf[id] = i
		}
	}
	groups := make([][]*model.Player, len(r.Groups))
	for _, p := range playersByNumber(d) {
		if i, ok := groupOf[p.ID]; ok {
			groups[i] = append(groups[i], p)
		}
	}
	return groups
}

// roundWhenAllHaveMet returns the last round by which every two players had been
// paired equally often, or 0 if there is none.
func roundWhenAllHaveMet(d *model.Division) int {
	n := len(d.Seeded())
	pairs, last := n*(n-1)/2, 0
	meetings, games, most := map[[2]model.PlayerID]int{}, 0, 0
	for i := range d.Rounds {
		for _, g := range d.Rounds[i].Games {
			if a, b := g.Seats[0].Player, g.Seats[1].Player; g.Paired() {
				pair := [2]model.PlayerID{min(a, b), max(a, b)}
				meetings[pair]++
				games, most = games+1, max(most, meetings[pair])
			}
		}
		if games > 0 && len(meetings) == pairs && games == most*pairs {
			last = i + 1
		}
	}
	return last
}

func (rr roundRobin) rounds() string {
	if rr.first == rr.last {
		return fmt.Sprintf("Round %d", rr.first)
	}
	return fmt.Sprintf("Rounds %d to %d", rr.first, rr.last)
}
