package desk

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// doubt returns why the scores typed need a second look, or nothing.
func (l *Line) doubt() string {
	t, _ := l.Event()
	scores, _ := l.Typed()
	return words.Join(" ", slips.Doubt(t, l.Matches[l.Chosen], scores), cmp.Or(l.roundDoubt(t), l.correctionDoubt(t, scores)))
}

// correctionDoubt catches a correction that is about to be saved as a new result. It asks about the
// first result of a round paired with lag, if just one score differs from that table's previous result.
func (l *Line) correctionDoubt(t *model.Tournament, scores [2]int) string {
	slip := l.Matches[l.Chosen]
	d, g, err := slip.In(t)
	if err != nil || slip.Round == 1 || l.Query == "" || l.OtherRound() >= 0 || d.Round(slip.Round).Count(model.Played) > 0 {
		return ""
	}
	r := d.Round(slip.Round)
	if _, last := pairing.RoundsRead(d, slip.Round); last == slip.Round-1 || r.Block.Scheduled || r.Method.Name == model.Manual {
		return ""
	}
	for _, before := range d.Round(slip.Round - 1).Games {
		seat := before.SeatOf(slip.Players[0])
		if byTable(l.Query) {
			if seat = 0; before.Table != g.Table {
				continue
			}
		}
		if seat >= 0 && before.Outcome == model.Played && (before.Seats[seat].Score == scores[0]) != (before.Seats[1-seat].Score == scores[1]) {
			return fmt.Sprintf("This is the first result of round %d. To correct round %d's %d–%d, open that game in its list.",
				slip.Round, slip.Round-1, before.Seats[seat].Score, before.Seats[1-seat].Score)
		}
	}
	return ""
}

// roundDoubt asks which round is meant while two overlap: at the later round's first result, and
// then at each result of the earlier one. It does not ask if the typist chose the round with Down.
func (l *Line) roundDoubt(t *model.Tournament) string {
	slip, other := l.Matches[l.Chosen], l.OtherRound()
	d, g, err := slip.In(t)
	if err != nil || other < l.Chosen || g.Outcome != model.Pending {
		return ""
	}
	switch n := l.Matches[other].Round; {
	case n > slip.Round && d.Round(n).Count(model.Played) > 0:
		return fmt.Sprintf("Results of round %d are coming in, but this is %s's game of round %d.", n, d.Player(slip.Players[0]).Name, slip.Round)
	case n < slip.Round && d.Round(slip.Round).Count(model.Played) == 0:
		return fmt.Sprintf("This is the first result of round %d, and round %d still lacks %s.",
			slip.Round, d.CurrentRound(), words.Count(director.StatusOf(d).Open(), "result"))
	}
	return ""
}

// OtherRound returns the index of the next match that is the same table or player
// in another round, or -1.
func (l *Line) OtherRound() int {
	slip, ok := l.Slip()
	if !ok {
		return -1
	}
	t, _ := l.Event()
	table := func(s slips.Slip) int {
		if _, g, err := s.In(t); err == nil {
			return g.Table
		}
		return -1
	}
	for step := 1; step < len(l.Matches); step++ {
		i := (l.Chosen + step) % len(l.Matches)
		other := l.Matches[i]
		if other.Division != slip.Division || other.Round == slip.Round {
			continue
		}
		if byTable(l.Query) && table(other) == table(slip) || !byTable(l.Query) && other.Players[0] == slip.Players[0] {
			return i
		}
	}
	return -1
}

func byTable(query string) bool {
	return !slices.ContainsFunc([]rune(query), func(r rune) bool { return r != ' ' && (r < '0' || r > '9') })
}

// moveRound takes the scores typed to another round's game, and asks again.
func (l *Line) moveRound() {
	if other := l.OtherRound(); other >= 0 {
		l.Chosen = other
		l.ask(l.doubt())
		l.Problem = words.Join(" ", fmt.Sprintf("Now round %d.", l.Matches[other].Round), l.Problem)
	}
}

func (l *Line) ask(doubt string) { l.Step, l.Problem, l.Asked, l.failed = Asking, doubt, doubt, false }

// confirm saves the scores, unless the game has meanwhile raised a doubt that
// the typist has not been shown.
func (l *Line) confirm() {
	if doubt := l.doubt(); doubt != "" && doubt != l.Asked {
		l.ask(doubt)
	} else {
		l.save()
	}
}
