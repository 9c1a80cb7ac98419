package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

var (
	drawOption = OptionInfo{Name: "draw", Title: "Pair the teams by", Kind: Choice, Default: string(roundRobin),
		Choices: []string{string(roundRobin), string(swiss), string(australian), string(koth)},
		Summary: "The teams are paired by these rules, as if each were a player."}
	boardsOption = OptionInfo{Name: "boards", Title: "Boards", Kind: Number, Default: "team size", least: 1, most: model.MaxDivisionPlayers / 2,
		Summary: "The games in a tie. Other players are reserves, and an empty board is a forfeit."}
)

// pairTeamMatches has another method pair the teams, and seats each tie board against board.
func pairTeamMatches(j *job) ([]model.Round, error) {
	draw := model.Method{Name: model.MethodName(j.options.choice(drawOption))}
	needed := j.round - 1
	if Info(draw.Name).Scheduled {
		needed = j.first - 1
	}
	if err := j.needResults(needed); err != nil {
		return nil, err
	}
	players := j.attending(max(j.last, j.round))
	if len(players) < 2 {
		return nil, j.tooFewError(len(players))
	}
	sizes, err := teamSizes(j.d, players)
	if err != nil {
		return nil, err
	}
	boards := j.boards(sizes)
	t := j.newTeamField(boards)
	proposal, err := t.propose(draw)
	if err != nil {
		return nil, err
	}
	j.warnings = append(j.warnings, proposal.Warnings...)
	rounds := make([]model.Round, len(proposal.Rounds))
	for i, drawn := range proposal.Rounds {
		n, r := j.round+i, &rounds[i]
		r.Block, r.Ties = drawn.Block, t.ties(drawn, draw.Name, boards)
		if i == 0 {
			r.Games = j.keep
			t.seatKeptGames(r.Ties)
		}
		r.Games = j.d.SeatTies(r, t.teams, func(p *model.Player) bool { return j.present(p, n) })
	}
	t.warnOfShortTeams(rounds[0].Ties)
	return rounds, nil
}

// Boards returns how many players a team fields in a round, paired or planned.
// It is 0 if that is not a round of team matches.
func Boards(d *model.Division, round int) int {
	if r := d.Round(round); r != nil && len(r.Ties) > 0 {
		return len(r.Ties[0].Boards)
	}
	j, err := jobFor(d, round, nil)
	if err != nil || !Info(j.method.Name).takes(boardsOption) {
		return 0
	}
	sizes, _ := teamSizes(d, j.attending(max(j.last, round))) // with none, it is 0
	return j.boards(sizes)
}

// teamSizes counts the players in each team, and says why if they cannot play team matches.
func teamSizes(d *model.Division, players []*model.Player) ([]int, error) {
	var sizes []int
	var teamless []string
	index := map[string]int{}
	for _, p := range players {
		key := model.NameKey(d.Event().TeamOf(p))
		if _, known := index[key]; key == "" {
			teamless = append(teamless, p.Name)
			continue
		} else if !known {
			index[key], sizes = len(sizes), append(sizes, 0)
		}
		sizes[index[key]]++
	}
	switch {
	case teamless != nil:
		return nil, fmt.Errorf("team matches need a team for every player, and there is none for %s: give them one, or withdraw them", words.ShortList(teamless))
	case len(sizes) < 2:
		return nil, fmt.Errorf("team matches need at least 2 teams, and division %s has %d: add another, or choose a method for single players", d.Name, len(sizes))
	}
	return sizes, nil
}

// commonest returns the smallest of the sizes that most teams have.
func commonest(sizes []int) int {
	teams, best := map[int]int{}, 0
	for _, size := range slices.Sorted(slices.Values(sizes)) {
		if teams[size]++; teams[size] > teams[best] {
			best = size
		}
	}
	return best
}

// boards returns those of the option, of the stage's earlier ties, or of the commonest team.
func (j *job) boards(sizes []int) int {
	for n := j.round - 1; n >= j.first && !j.options.has(boardsOption); n-- {
		if ties := j.d.Round(n).Ties; len(ties) > 0 {
			return len(ties[0].Boards)
		}
	}
	return cmp.Or(j.options.number(boardsOption), commonest(sizes))
}

func (s stageCheck) teamMatchesRefusal() error {
	if s.players == nil {
		return nil
	}
	sizes, err := teamSizes(s.division, s.players)
	if boards := s.options.number(boardsOption); err == nil && boards > slices.Max(sizes) && s.first > len(s.division.Rounds) {
		return fmt.Errorf("no team has %d players to fill the boards: %s would work", boards, words.Count(commonest(sizes), "board"))
	}
	return err
}

func (s stageCheck) teamMatchesWarnings() []string {
	sizes, _ := teamSizes(s.division, s.players) // it has not been refused
	var texts []string
	boards := cmp.Or(s.options.number(boardsOption), commonest(sizes))
	if short := len(slices.DeleteFunc(slices.Clone(sizes), func(size int) bool { return size >= boards })); short > 0 {
		texts = append(texts, fmt.Sprintf("%s cannot fill %s, and will forfeit those left empty", words.Count(short, "team"), words.Count(boards, "board")))
	}
	switch cycle, draw := cycleLength(len(sizes)), model.MethodName(s.options.choice(drawOption)); {
	case Info(draw).Scheduled && s.rounds() < cycle:
		texts = append(texts, fmt.Sprintf("%d teams need %d rounds, not %d, so some will not meet", len(sizes), cycle, s.rounds()))
	case Info(draw).Scheduled && s.rounds()%cycle != 0:
		texts = append(texts, fmt.Sprintf("%d teams take %d rounds to meet once, so some will meet more often than others", len(sizes), cycle))
	case Info(draw).takes(repeatsOption) && s.rounds() > cycle:
		texts = append(texts, fmt.Sprintf("%d teams run out of opponents after %s, so there will be repeats", len(sizes), words.Count(cycle, "round")))
	}
	return texts
}

// beforeTies feeds ties from the league table, unless they follow a schedule.
func beforeTies(_ *model.Division, n int, o options) (first, last int) {
	if Info(model.MethodName(o.choice(drawOption))).Scheduled {
		return 1, 0
	}
	return 1, n - 1
}
