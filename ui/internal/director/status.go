package director

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
)

// Phase is where a division stands.
type Phase int

// The phases.
const (
	NeedsPlayers Phase = iota
	NeedsPlan
	// ReadyToPair can have games still open, if the method pairs with lag.
	ReadyToPair
	// Waiting needs more results before the next round can be paired.
	Waiting
	// OpenEnded has every result in and no plan to say whether more rounds
	// follow, as in an event brought in from a file.
	OpenEnded
	Finished
)

// Status is a division's progress.
type Status struct {
	Phase Phase
	// Round is the earliest with a game open, or else the last paired, and Rounds
	// the one with which the division ends.
	Round, Rounds int
	// Games counts the games of Round, In those with a result, and Unpaired the players with no game. In a
	// drop-in evening they count all its games, and those who are free.
	In, Games, Unpaired int
	// Next is the round that draw.Next would pair.
	Next int
}

// Open returns how many of Round's games have no result.
func (s Status) Open() int { return s.Games - s.In }

// StatusOf returns where a division stands.
func StatusOf(d *model.Division) Status {
	if d.DropsIn() {
		return eveningStatus(d)
	}
	s := Status{Round: d.CurrentRound(), Rounds: pairing.LastRound(d)}
	if r := d.Round(s.Round); r != nil {
		s.In = r.Count(model.Played) + r.Count(model.Forfeit)
		s.Games, s.Unpaired = s.In+r.Count(model.Pending), len(d.Unpaired(s.Round))
	}
	next, _, more := pairing.Next(d)
	s.Next = next
	if OmittedBye(d, false) != nil {
		s.Next++
	}
	switch {
	case s.Round == 0 && len(d.Seeded()) < 2:
		s.Phase = NeedsPlayers
	case s.Rounds == 0:
		s.Phase = NeedsPlan
	case more && (s.Open() == 0 || pairing.Ready(d)):
		s.Phase = ReadyToPair
	case s.Open() > 0:
		s.Phase = Waiting
	case len(d.Plan) == 0:
		s.Phase = OpenEnded
	default:
		s.Phase = Finished
	}
	return s
}

// Unfinished returns the divisions with games still to be played.
func Unfinished(t *model.Tournament) []*model.Division {
	return slices.DeleteFunc(slices.Clone(t.Divisions), func(d *model.Division) bool {
		return len(d.Players) < 2 || pairing.Finished(d)
	})
}

// OmittedBye returns the one player with no game in the last round, if that round is otherwise played
// and another is planned. With beyond, another round is wanted whatever the plan says.
func OmittedBye(d *model.Division, beyond bool) *model.Player {
	n := len(d.Rounds)
	if n == 0 || n >= d.TotalRounds() && !beyond || d.Round(n).Count(model.Pending) > 0 || d.Round(n).Count(model.Played) == 0 {
		return nil
	}
	if left := d.Unpaired(n); len(left) == 1 {
		return left[0]
	}
	return nil
}

// Action is a kind of next step.
type Action int

// The actions.
const (
	StartDivision Action = iota
	AddPlayers
	ChoosePlan
	Pair
	EnterResults
	CarryOnOrFinish
	// Visit goes to a division that is still playing.
	Visit
	FinishEvent
	// CheckInbox settles the slips that keep a round from being complete.
	CheckInbox
)

// Step is the one thing to do next.
type Step struct {
	Action Action
	// Division is where to do it, which may not be the division in view, and
	// Status is that division's.
	Division *model.Division
	Status   Status
}

// NextStep returns what to do next with a division in view, which is nil if there are none. A division
// whose players are waiting to be paired comes before one that is playing.
func NextStep(shown *model.Division) Step {
	if shown == nil {
		return Step{Action: StartDivision}
	}
	here := stepIn(shown)
	if here.Status.Open() == 0 && here.Action != FinishEvent {
		return here
	}
	var early, playing *Step
	for _, d := range Unfinished(shown.Event()) {
		switch there := stepIn(d); {
		case d.ID == shown.ID:
		case there.Action == ChoosePlan, there.Action == Pair && there.Status.Open() == 0:
			return there
		case there.Action == Pair && early == nil:
			early = &there
		case playing == nil:
			playing = &there
		}
	}
	switch {
	case here.Action != Pair && early != nil:
		return *early
	case here.Action == FinishEvent && playing != nil:
		return Step{Visit, playing.Division, playing.Status}
	}
	return here
}

func stepIn(d *model.Division) Step {
	status := StatusOf(d)
	action := [...]Action{
		NeedsPlayers: AddPlayers, NeedsPlan: ChoosePlan, ReadyToPair: Pair,
		Waiting: EnterResults, OpenEnded: CarryOnOrFinish, Finished: FinishEvent,
	}[status.Phase]
	return Step{action, d, status}
}

// RoundInPlay returns the round that most of the hall is playing, or 0. Under
// lag, that is the next as soon as most results of a round are in.
func RoundInPlay(d *model.Division) int {
	n := d.CurrentRound()
	for n < d.PostedRound() && d.Round(n).Count(model.Played) > d.Round(n).Count(model.Pending) {
		n++
	}
	return n
}

// RoundOf returns the round that a player is playing or waiting for, or 0. Under lag, a player who has
// finished a game is in the next round already. In an evening it is that of their open game, or else their last.
func RoundOf(d *model.Division, id model.PlayerID) int {
	if d.DropsIn() {
		return append(OpenRounds(d, id), d.LastRoundOf(id))[0]
	}
	n := RoundInPlay(d)
	for ; n < d.PostedRound(); n++ {
		if g := d.Round(n).GameOf(id); g != nil && g.Outcome == model.Pending {
			break
		}
	}
	return n
}

// WaitingFor lists the open tables of the rounds being played, or nothing. It
// names the rounds if a division is playing two at once.
func WaitingFor(t *model.Tournament) string {
	byRound, overlap := map[int][]int{}, false
	for _, d := range t.Divisions {
		if d.DropsIn() {
			continue // nobody waits for a slow game
		}
		first, last := d.CurrentRound(), RoundInPlay(d)
		overlap = overlap || last > first
		for n := max(first, 1); n <= last; n++ {
			for _, g := range d.Round(n).Games {
				if g.Outcome == model.Pending {
					byRound[n] = append(byRound[n], g.Table)
				}
			}
		}
	}
	if len(byRound) == 0 {
		return ""
	}
	if !overlap {
		return "Waiting for " + tableRuns(slices.Concat(slices.Collect(maps.Values(byRound))...))
	}
	var rounds []string
	for _, n := range slices.Sorted(maps.Keys(byRound)) {
		rounds = append(rounds, fmt.Sprintf("round %d, %s", n, tableRuns(byRound[n])))
	}
	return "Waiting for " + strings.Join(rounds, " · ")
}

// tableRuns returns "table 5" or "tables 1, 2, 8–13".
func tableRuns(tables []int) string {
	tables = slices.Compact(slices.Sorted(slices.Values(tables)))
	noun := words.Plural(len(tables), "table")
	var runs []string
	for len(tables) > 0 {
		n := 1
		for n < len(tables) && tables[n] == tables[0]+n {
			n++
		}
		if n < 3 {
			runs = append(runs, words.Numbers(tables[:n]))
		} else {
			runs = append(runs, fmt.Sprintf("%d–%d", tables[0], tables[n-1]))
		}
		tables = tables[n:]
	}
	return noun + " " + strings.Join(runs, ", ")
}

// PairedAhead reports whether round n did not have to wait for the results of the round before, as in a round
// robin or under lag. Its being paired is then no sign that it has begun.
func PairedAhead(d *model.Division, n int) bool {
	r := d.Round(n)
	if r == nil || n == 1 || d.DropsIn() {
		return false
	}
	_, last := pairing.RoundsRead(d, n)
	return last < n-1 || r.Block.Scheduled && n > r.Block.First
}
