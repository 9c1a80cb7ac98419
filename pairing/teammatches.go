package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/schedule"
	"wallchart/pairing/option"
)

var teamMatches = MethodInfo{
	Name: model.TeamMatches, Title: "Team Matches", ByTeams: true, Options: []option.Option{drawOption, boardsOption},
	Summary: "Team plays team, board against board, for match points.",
	pair:    pairTeamMatches, check: checkTeamMatches, roundsRead: beforeTies,
}

var (
	drawOption = option.Option{Name: "draw", Title: "Pair the teams by", Kind: option.Choice,
		Default: string(roundRobin.Name), Summary: "The teams are paired by these rules, as if each were a player.",
		Choices: []string{string(roundRobin.Name), string(swiss.Name), string(australian.Name), string(kingOfTheHill.Name)}}
	boardsOption = option.Option{Name: "boards", Title: "Boards", Kind: option.Number, Default: "team size",
		Least: 1, Most: model.MaxDivisionPlayers / 2,
		Summary: "The games in a tie. Other players are reserves, and an empty board is a forfeit."}
)

func teamDraw(o option.Values) MethodInfo { return Info(model.MethodName(o.Choice(drawOption))) }

// pairTeamMatches has another method pair the teams, and seats each tie board against board.
func pairTeamMatches(in *input.Input) ([]model.Round, error) {
	by, needed := teamDraw(in.Options), in.Round-1
	if by.Scheduled {
		needed = in.First - 1
	}
	players, err := in.NeedResultsAndPlayers(needed, max(in.Last, in.Round))
	if err != nil {
		return nil, err
	}
	teams, err := matchTeams(in.Div, players)
	if err != nil {
		return nil, err
	}
	boards := boardsFor(in, teams)
	t := newTeamField(in, boards)
	proposal, err := t.pairTeams(model.Method{Name: by.Name})
	if err != nil {
		return nil, err
	}
	in.Warnings = append(in.Warnings, proposal.Warnings...)
	rounds := make([]model.Round, len(proposal.Rounds))
	for i, drawn := range proposal.Rounds {
		n, r := in.Round+i, &rounds[i]
		r.Block, r.Ties = drawn.Block, t.ties(drawn, by, boards)
		if i == 0 {
			r.Games = in.Keep
			t.seatKeptGames(r.Ties)
		}
		r.Games = in.Div.SeatTies(r, t.teams, func(p *model.Player) bool { return in.Present(p, n) })
	}
	t.warnOfShortTeams(rounds[0].Ties)
	return rounds, nil
}

// Boards returns how many players a team fields in a round, paired or planned, or 0 without team matches.
func Boards(d *model.Division, round int) int {
	if r := d.Round(round); r != nil && len(r.Ties) > 0 {
		return len(r.Ties[0].Boards)
	}
	in, err := newInput(d, round, nil)
	if err != nil || !Info(in.Method.Name).takes(boardsOption) {
		return 0
	}
	teams, _ := matchTeams(d, in.Attending(max(in.Last, round))) // without teams, the answer is 0
	return boardsFor(in, teams)
}

// matchTeams sorts the players into teams, or says why if they cannot play team matches.
func matchTeams(d *model.Division, players []*model.Player) ([][]int, error) {
	teams, teamless := splitTeams(players, d.Event().TeamOf)
	switch {
	case teamless != nil:
		return nil, fmt.Errorf("team matches need a team for every player, and there is none for %s: "+
			"give them one, or withdraw them", words.ShortList(teamless))
	case len(teams) < 2:
		return nil, fmt.Errorf("team matches need at least 2 teams, and division %s has %d: "+
			"add another, or choose a method for single players", d.Name, len(teams))
	}
	return teams, nil
}

// commonestSize returns the smallest of the sizes that most teams have.
func commonestSize(teams [][]int) int {
	count, best := map[int]int{}, 0
	for _, team := range slices.SortedFunc(slices.Values(teams), bySize) {
		count[len(team)]++
		if count[len(team)] > count[best] {
			best = len(team)
		}
	}
	return best
}

func bySize(a, b []int) int {
	return len(a) - len(b)
}

// boardsFor returns the boards in a tie: as in the option, or the stage's earlier ties, or the commonest team size.
func boardsFor(in *input.Input, teams [][]int) int {
	for n := in.Round - 1; n >= in.First && !in.Options.Has(boardsOption); n-- {
		if ties := in.Div.Round(n).Ties; len(ties) > 0 {
			return len(ties[0].Boards)
		}
	}
	return cmp.Or(in.Options.Number(boardsOption), commonestSize(teams))
}

func checkTeamMatches(s Stage) (texts []string, err error) {
	if s.Players == nil {
		return nil, nil
	}
	teams, err := matchTeams(s.Div, s.Players)
	if err != nil {
		return nil, err
	}
	boards := cmp.Or(s.Options.Number(boardsOption), commonestSize(teams))
	if boards > len(slices.MaxFunc(teams, bySize)) && s.First > len(s.Div.Rounds) {
		return nil, fmt.Errorf("no team has %d players to fill the boards: %s would work",
			boards, words.Count(commonestSize(teams), "board"))
	}
	short := len(slices.DeleteFunc(slices.Clone(teams), func(team []int) bool { return len(team) >= boards }))
	if short > 0 {
		texts = append(texts, fmt.Sprintf("%s cannot fill %s, and will forfeit those left empty",
			words.Count(short, "team"), words.Count(boards, "board")))
	}
	switch cycle, by := schedule.CycleLength(len(teams)), teamDraw(s.Options); {
	case by.Scheduled:
		texts = append(texts, s.cycleWarnings(words.Count(len(teams), "team"), cycle)...)
	case by.takes(option.Repeats) && s.rounds() > cycle:
		texts = append(texts, fmt.Sprintf("%d teams run out of opponents after %s, so there will be repeats",
			len(teams), words.Count(cycle, "round")))
	}
	return texts, nil
}

// beforeTies returns the rounds that ties are paired from: none for a schedule, and otherwise all so far.
func beforeTies(_ *model.Division, n int, o option.Values) (first, last int) {
	if teamDraw(o).Scheduled {
		return 1, 0
	}
	return 1, n - 1
}
