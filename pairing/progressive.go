package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/league"
	"wallchart/pairing/internal/schedule"
	"wallchart/pairing/option"
)

var progressive = MethodInfo{
	Name: "progressive", Title: "Progressive Round Robin", Scheduled: true, Grouped: true,
	Summary: "Round robins in small groups, with promotion and demotion between them.",
	Options: []option.Option{groupOption, moveOption}, checkOptions: checkMove,
	pair: pairProgressive, check: checkProgressive, roundsRead: segmentBefore,
}

var (
	groupOption = option.Option{Name: "group", Title: "Group size", Kind: option.Number, Default: "4",
		Least: 2, Most: model.MaxRounds, Summary: "The number of players in a group."}
	moveOption = option.Option{Name: "move", Title: "Players up and down", Kind: option.Number, Default: "2",
		Most:    model.MaxRounds,
		Summary: "How many of each group go up, and how many down, after a segment: at most half a group."}
)

// pairProgressive pairs a segment, which is one round robin in each group, or what is left of one.
func pairProgressive(in *input.Input) ([]model.Round, error) {
	segment, start := segmentOf(in)
	_, err := in.NeedResultsAndPlayers(segment.First-1, segment.Last())
	if err != nil {
		return nil, err
	}
	groups, before := league.Groups(in, segment, start, in.Options.Number(groupOption))
	if len(in.Groups) > 0 {
		groups, err = checkedGroups(in, in.Groups, segment)
		if err != nil {
			return nil, err
		}
	} else if posted := groupsToHold(in, groups, segment); posted != nil {
		groups, before = posted, nil
		in.Warn("The groups stay as they were: new ones would part the players of a game that is kept.")
	}
	rounds, period := make([]model.Round, segment.Last()-in.Round+1), league.Span(segment.First, segment.Last())
	for g, group := range groups {
		members := make([]*model.Player, len(group))
		for i, id := range group {
			members[i] = in.Players[id]
		}
		l := league.New(in, members, segment.First, segment.Last())
		l.AddGames(rounds, l.SegmentSchedule(), func(a, b *model.Player) string {
			return groupReason(in, g+1, period, a, b, before)
		})
	}
	for i := range rounds {
		rounds[i].Block, rounds[i].Groups = segment, model.Round{Groups: groups}.Clone().Groups
		rounds[i].GroupsByHand = len(in.Groups) > 0
	}
	return rounds, nil
}

// segmentOf returns the segment that holds this round, and the first round of the
// stage whose groups are not on record.
func segmentOf(in *input.Input) (segment model.Block, start int) {
	if before := in.Div.Round(in.Round - 1); before != nil && len(before.Groups) > 0 && before.Block.Last() >= in.Round {
		return before.Block, in.Round
	}
	for start = in.Round; start > in.First && len(in.Div.Round(start-1).Groups) == 0; {
		start--
	}
	size := in.Options.Number(groupOption)
	first := in.Round - (in.Round-start)%schedule.CycleLength(size)
	last := min(first+schedule.CycleLength(size)-1, cmp.Or(in.Last, model.MaxRounds))
	move := min(in.Options.Number(moveOption), size/2)
	return model.Block{First: first, Length: last - first + 1, Scheduled: true, Move: move}, start
}

// NextGroups returns the groups, top first, of the progressive segment that is to
// be paired next, as the results stand. It is nil if the next round starts none.
func NextGroups(d *model.Division) (groups [][]model.PlayerID, segment model.Block) {
	in, err := newInput(d, len(d.Rounds)+1, nil)
	if err != nil || !Info(in.Method.Name).Grouped {
		return nil, segment
	}
	segment, start := segmentOf(in)
	if segment.First != in.Round || len(in.Attending(segment.Last())) < 2 {
		return nil, segment
	}
	groups, _ = league.Groups(in, segment, start, in.Options.Number(groupOption))
	return groups, segment
}

// groupReason explains a game or a bye. before is each player's previous group:
// empty in a first segment, and nil where that is not known.
func groupReason(in *input.Input, group int, rounds string, a, b *model.Player, before map[model.PlayerID]int) string {
	if b == nil {
		return fmt.Sprintf("The schedule of group %d for %s has no opponent for %s in this round.",
			group, rounds, a.Name)
	}
	reason := fmt.Sprintf("%s and %s are in group %d for %s.", a.Name, b.Name, group, rounds)
	if len(in.Groups) > 0 {
		return reason + " The director chose the groups."
	}
	if before != nil && len(before) == 0 {
		return reason + " The groups follow the seeding."
	}
	var moves []string
	for _, p := range []*model.Player{a, b} {
		switch from := before[p.ID]; {
		case from == group:
			moves = append(moves, p.Name+" stayed in it")
		case from > group:
			moves = append(moves, fmt.Sprintf("%s came up from group %d", p.Name, from))
		case from != 0:
			moves = append(moves, fmt.Sprintf("%s came down from group %d", p.Name, from))
		}
	}
	if moves == nil {
		return reason
	}
	return reason + " " + words.List(moves, "and") + "."
}

// groupsToHold returns the groups as posted if fresh ones would part the players of a
// game that is kept, and the posted ones still hold everyone. Otherwise it is nil.
func groupsToHold(in *input.Input, fresh [][]model.PlayerID, segment model.Block) [][]model.PlayerID {
	r := in.Div.Round(in.Round)
	isParted := func(g model.Game) bool { return withinGroup(r.Groups, g) && !withinGroup(fresh, g) }
	if r == nil || !slices.ContainsFunc(in.Keep, isParted) {
		return nil
	}
	posted, _ := checkedGroups(in, r.Groups, segment)
	return posted
}

func withinGroup(groups [][]model.PlayerID, g model.Game) bool {
	return slices.ContainsFunc(groups, func(group []model.PlayerID) bool {
		return slices.Contains(group, g.Seats[0].Player) && slices.Contains(group, g.Seats[1].Player)
	})
}

// checkedGroups returns the given groups less those who are away, if they place everyone else once.
func checkedGroups(in *input.Input, given [][]model.PlayerID, segment model.Block) ([][]model.PlayerID, error) {
	if segment.First != in.Round {
		return nil, fmt.Errorf("round %d is part of a segment that began in round %d: groups change only between segments",
			in.Round, segment.First)
	}
	placed := map[model.PlayerID]bool{}
	isAway := func(id model.PlayerID) bool { return !in.Attends(in.Players[id], segment.Last()) }
	var groups [][]model.PlayerID
	for _, group := range given {
		for _, id := range group {
			switch p := in.Players[id]; {
			case p == nil || p.StandBy:
				return nil, fmt.Errorf("a group has someone who is not a player of division %s", in.Div.Name)
			case placed[id]:
				return nil, fmt.Errorf("%s is in the groups twice", p.Name)
			}
			placed[id] = true
		}
		group = slices.DeleteFunc(slices.Clone(group), isAway)
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	for _, p := range in.Attending(segment.Last()) {
		if !placed[p.ID] {
			return nil, fmt.Errorf("%s is in none of the groups", p.Name)
		}
	}
	return groups, nil
}

// segmentBefore returns the rounds that a round is paired from: the previous segment, if it starts a new one.
func segmentBefore(d *model.Division, n int, _ option.Values) (first, last int) {
	if previous := d.Round(n - 1); d.Round(n).Block.First == n && len(previous.Groups) > 0 {
		return max(1, previous.Block.First), n - 1
	}
	return 1, 0
}

func checkMove(o option.Values) error {
	if group, move := o.Number(groupOption), o.Number(moveOption); o.Has(moveOption) && 2*move > group {
		return fmt.Errorf("move=%d is more than half a group of %d", move, group)
	}
	return nil
}

func checkProgressive(s Stage) (warnings []string, err error) {
	n, size := len(s.Players), s.Options.Number(groupOption)
	if segment := schedule.CycleLength(size); s.rounds()%segment != 0 {
		return nil, fmt.Errorf("groups of %d play segments of %d rounds, "+
			"so the progressive stage needs a multiple of %d rounds, not %d", size, segment, segment, s.rounds())
	}
	if len(league.Cut(make([]model.PlayerID, n), size)) == 1 {
		warnings = []string{fmt.Sprintf("%d players make only one group of %d, so nobody can go up or down", n, size)}
	}
	return warnings, nil
}
