package pairing_test

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/pairing"
)

// checkProposal holds a proposal for round first against the rules.
func checkProposal(d *model.Division, first int, m model.Method, kept model.Round, p pairing.Proposal) error {
	if p.First != first || len(p.Rounds) == 0 {
		return fmt.Errorf("%d rounds from %d are proposed for round %d", len(p.Rounds), p.First, first)
	}
	for i, r := range p.Rounds {
		held := kept
		if i > 0 {
			held = model.Round{}
		}
		if err := checkSeating(d, first+i, r, held); err != nil {
			return fmt.Errorf("round %d: %w", first+i, err)
		}
	}
	switch m.Name {
	case model.Manual:
		return nil
	case "round-robin", "team-round-robin":
		return checkRoundRobin(d, m, kept, p)
	case "progressive":
		return checkSegment(d, m, kept, p)
	case "contenders":
		return checkContenders(newSituation(d, first, m, kept.Games), p)
	case "final":
		return checkFinal(d, kept, p)
	}
	return checkFromStandings(newSituation(d, first, m, kept.Games), p)
}

func checkSeating(d *model.Division, n int, r, kept model.Round) error {
	players, games, tables := d.PlayersByID(), map[model.PlayerID]int{}, map[int]bool{}
	for _, g := range r.Games {
		a, b := g.Seats[0].Player, g.Seats[1].Player
		games[a]++
		games[b]++
		if g.Paired() && (g.Table == 0 || tables[g.Table]) {
			return fmt.Errorf("table %d is missing or used twice", g.Table)
		}
		tables[g.Table] = true
		if was := kept.GameOf(a); was != nil {
			if was.ID != 0 && *was != g && was.Starts != model.Unsettled || was.Opponent(a) != b {
				return fmt.Errorf("the kept game %+v became %+v", *was, g)
			}
			continue
		}
		away := !d.Available(players[a], n) || b != 0 && !d.Available(players[b], n)
		switch {
		case g.Reason == "":
			return fmt.Errorf("%+v has no reason", g)
		case away != (g.Outcome == model.Absent || g.Outcome == model.Forfeit) && r.Block.Finalists[0] == 0 && (away || len(r.Groups) == 0):
			return fmt.Errorf("%+v disagrees with who is there", g)
		case g.Outcome == model.Pending && g.Starts != model.FirstSeat && !d.Event().Settings.DrawTiles:
			return fmt.Errorf("%+v has no starter", g)
		}
	}
	for _, p := range d.Seeded() {
		if games[p.ID] != 1 && (games[p.ID] > 1 || r.Method.Name != model.Manual || !d.Available(p, n)) {
			return fmt.Errorf("%s is in %d games", p.Name, games[p.ID])
		}
	}
	return nil
}

func checkFromStandings(s *situation, p pairing.Proposal) error {
	r := p.Rounds[0]
	s.changing = true
	people := slices.DeleteFunc(slices.Clone(s.open), func(p *person) bool { return strings.Contains(r.GameOf(p.ID).Reason, "clinched") })
	if len(people) < len(s.open) && !s.has("gibson") {
		return errors.New("a leader was set aside without the option gibson")
	}
	people = s.withPhantom(people)
	draw := s.matchesOf(r, people)
	if len(draw) != (len(people)+1)/2 {
		return fmt.Errorf("%d players have %d games", len(people), len(draw))
	}
	if len(people)%2 == 1 && !slices.Contains(s.dueBye(people), draw[0][0]) {
		return fmt.Errorf("%s has the bye out of turn", draw[0][0].Name)
	}
	if s.total(draw) > 0 && !strings.Contains(fmt.Sprint(p.Warnings), "cannot") {
		return errors.New("there is no warning of repeats or team-mates")
	}
	if len(people) <= smallField && !s.has("lookahead") {
		if err := s.checkOptimal(r, people, nil); err != nil {
			return err
		}
	}
	return errors.Join(s.checkNoExchangeHelps(draw[len(people)%2:]), s.checkReasons(r, people, nil), checkStarts(s, r, draw))
}

// checkNoExchangeHelps is what can be asked of a field too large for brute force.
func (s *situation) checkNoExchangeHelps(draw []match) error {
	score := func(games ...match) []int {
		gaps := 0
		for _, m := range games {
			if gap := int(m[0].Wins - m[1].Wins); s.method == "swiss" {
				gaps += gap * gap
			}
		}
		return []int{s.total(games), gaps}
	}
	for i, a := range draw {
		for _, b := range draw[i+1:] {
			for k := range 2 {
				order := slices.Compare(score(match{a[0], b[k]}, match{a[1], b[1-k]}), score(a, b))
				fromTheTop := s.method == "koth" || s.method == "australian" && !s.has("lookahead")
				if order < 0 || order == 0 && fromTheTop && s.cost(match{a[0], b[k]}) <= s.cost(a) && b[k].place < a[1].place {
					return fmt.Errorf("%s should change opponents", describe([]match{a, b}))
				}
			}
		}
	}
	return nil
}

func checkStarts(s *situation, r model.Round, draw []match) error {
	var meetings []model.Round
	for _, earlier := range s.d.Rounds[:s.round-1] {
		meetings = append(meetings, model.Round{Games: slices.DeleteFunc(slices.Clone(earlier.Games), func(g model.Game) bool { return !g.IsMeeting() })})
	}
	starts, surplus := countStarts(meetings)
	for _, m := range draw {
		if g := r.GameOf(m[0].ID); g != nil && g.Starts == model.FirstSeat {
			a, b := g.Seats[0].Player, g.Seats[1].Player
			if starts[a] > starts[b] || starts[a] == starts[b] && surplus[a] > surplus[b] {
				return fmt.Errorf("the wrong player starts in %+v", g)
			}
		}
	}
	return nil
}

// checkRoundRobin asks of a schedule drawn from its start that meetings are even.
func checkRoundRobin(d *model.Division, m model.Method, kept model.Round, p pairing.Proposal) error {
	block := p.Rounds[0].Block
	if !block.Scheduled || block.Last() != p.First+len(p.Rounds)-1 {
		return fmt.Errorf("the block %+v does not fit its rounds", block)
	}
	if strings.Contains(fmt.Sprint(p.Rounds[0].Games), "fitted around") || block.First < p.First || len(kept.Games) > 0 {
		return nil
	}
	times, members := pairings(p.Rounds), map[model.PlayerID]bool{}
	for pair := range times {
		members[pair[0]], members[pair[1]] = true, true
	}
	delete(members, 0)
	players, least, most := d.PlayersByID(), model.MaxRounds, 0
	for a := range members {
		for b := range members {
			n := times[key(a, b)]
			if same := m.Name == "team-round-robin" && strings.EqualFold(players[a].Team, players[b].Team); same && n > 0 {
				return fmt.Errorf("%s meets a team-mate", players[a].Name)
			} else if !same && a != b {
				least, most = min(least, n), max(most, n)
			}
		}
	}
	if _, first, _ := d.Plan.StageOf(p.First); first == p.First && most > least+1 {
		return fmt.Errorf("some pairs meet %d times and others %d", least, most)
	}
	return nil
}

func checkSegment(d *model.Division, m model.Method, kept model.Round, p pairing.Proposal) error {
	groups, block := p.Rounds[0].Groups, p.Rounds[0].Block
	groupOf := map[model.PlayerID]int{}
	for g, group := range groups {
		for _, id := range group {
			groupOf[id] = g
		}
	}
	for pair, times := range pairings(p.Rounds) {
		if g := kept.GameOf(pair[1]); g != nil && g.Opponent(pair[1]) == pair[0] {
			continue
		}
		size := len(groups[groupOf[pair[1]]])
		if pair[0] != 0 && groupOf[pair[0]] != groupOf[pair[1]] || times > 1 && size-1+size%2 >= block.Length && len(kept.Games) == 0 && block.First == p.First {
			return fmt.Errorf("%v is drawn %d times in the groups %v", pair, times, groups)
		}
	}
	_, first, _ := d.Plan.StageOf(p.First)
	if previous := d.Round(p.First - 1); block.First < p.First || first < p.First && len(previous.Groups) == 0 {
		return nil
	}
	if err := checkMoves(d, kept, p); err != nil {
		return err
	}
	size, _ := strconv.Atoi(optionsOf(m)["group"])
	want := expectedGroups(d, block, size)
	isParted := func(g model.Game) bool { // the posted groups then stay
		return !slices.ContainsFunc(want, func(ids []model.PlayerID) bool {
			return slices.Contains(ids, g.Seats[0].Player) && slices.Contains(ids, g.Seats[1].Player)
		})
	}
	if held := slices.ContainsFunc(kept.Games, isParted) && strings.Contains(fmt.Sprint(p.Warnings), "groups stay"); !held && fmt.Sprint(groups) != fmt.Sprint(want) {
		return fmt.Errorf("the groups are %v, want %v", groups, want)
	}
	return nil
}

var moveClaim = regexp.MustCompile(who + ` (stayed in it|came up from group|came down from group) ?(\d*)`)

// checkMoves tests what a segment's reasons say of who came from where.
func checkMoves(d *model.Division, kept model.Round, p pairing.Proposal) error {
	groupIn := func(r *model.Round, name string) int {
		return 1 + slices.IndexFunc(r.Groups, func(group []model.PlayerID) bool { return slices.Contains(group, id(d, name)) })
	}
	for _, g := range p.Rounds[0].Games {
		if kept.GameOf(g.Seats[0].Player) != nil {
			continue
		}
		for _, words := range moveClaim.FindAllStringSubmatch(g.Reason, -1) {
			was, now := groupIn(d.Round(p.First-1), words[1]), groupIn(&p.Rounds[0], words[1])
			truth := []string{"came down from group", "stayed in it", "came up from group"}[1+cmp.Compare(was, now)]
			if words[2] != truth || was != now && words[3] != strconv.Itoa(was) {
				return fmt.Errorf("%q is false: the move was from group %d to %d", words[0], was, now)
			}
		}
	}
	return nil
}

func expectedGroups(d *model.Division, block model.Block, size int) (groups [][]model.PlayerID) {
	ranked := standing.Groups(d, block.First-1)
	down, stay, up := make([][]*model.Player, len(ranked)), make([][]*model.Player, len(ranked)), make([][]*model.Player, len(ranked))
	for g, group := range ranked {
		for i, s := range group {
			switch move := d.Round(block.First - 1).Block.Move; {
			case g > 0 && i < move:
				up[g-1] = append(up[g-1], s.Player)
			case g+1 < len(ranked) && len(group)-i <= move:
				down[g+1] = append(down[g+1], s.Player)
			default:
				stay[g] = append(stay[g], s.Player)
			}
		}
	}
	var order []*model.Player
	for g := range ranked {
		order = slices.Concat(order, down[g], stay[g], up[g])
	}
	var ids []model.PlayerID
	for _, p := range slices.Concat(order, d.Seeded()) {
		for n := block.First; n <= block.Last(); n++ {
			if d.Available(p, n) && !slices.Contains(ids, p.ID) {
				ids = append(ids, p.ID)
			}
		}
	}
	for len(ids) >= 2*size || len(ids) == 2*size-1 && size%2 == 0 {
		groups, ids = append(groups, ids[:size]), ids[size:]
	}
	return append(groups, ids)
}

func checkFinal(d *model.Division, kept model.Round, p pairing.Proposal) error {
	r := p.Rounds[0]
	a, b := r.Block.Finalists[0], r.Block.Finalists[1]
	lead := 0
	for n := r.Block.First; n < p.First; n++ {
		if g, err := d.FindGame(n, a, b); err == nil {
			for seat := range g.Seats {
				award, _ := g.Result(seat)
				halves := map[model.Award]int{model.Win: 2, model.Tie: 1}[award]
				lead += map[model.PlayerID]int{a: halves, b: -halves}[g.Seats[seat].Player]
			}
		}
	}
	left := r.Block.First < p.First && (d.WithdrawnBy(d.Player(a), p.First-1) || d.WithdrawnBy(d.Player(b), p.First-1))
	decided := (left || max(lead, -lead) > 2*(r.Block.Last()-p.First+1)) && strings.Contains(string(r.Method.Options), "others=")
	if meet := r.GameOf(a).Opponent(a) == b; kept.GameOf(a) == nil && kept.GameOf(b) == nil && meet == decided {
		return fmt.Errorf("the finalists meet: %v, though the match is decided: %v", meet, decided)
	}
	if r.Block.First < p.First {
		return nil
	}
	for _, placing := range standing.Placings(d, p.First-1) {
		if placing.Player.ID == b {
			break
		}
		if placing.Player.ID != a && d.Available(placing.Player, p.First) {
			return fmt.Errorf("%s should be in the final", placing.Player.Name)
		}
	}
	return nil
}
