package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// RulingKind is one of the rule book's rulings.
type RulingKind string

// The rulings. The first three settle one game.
const (
	LostOnTime   RulingKind = "time"
	Resigned     RulingKind = "resigned"
	Forfeited    RulingKind = "forfeit"
	Warned       RulingKind = "warning"
	Disqualified RulingKind = "disqualified"
)

// RulingKinds lists the rulings, in the order in which to offer them.
func RulingKinds() []RulingKind {
	return []RulingKind{LostOnTime, Resigned, Forfeited, Warned, Disqualified}
}

// Past completes a sentence that begins with the player's name.
func (k RulingKind) Past() string {
	return map[RulingKind]string{
		LostOnTime: "lost on time", Resigned: "resigned", Forfeited: "forfeited", Warned: "was warned", Disqualified: "was disqualified",
	}[k]
}

// NeedsScores reports whether the ruling is worked out from the scores as played.
func (k RulingKind) NeedsScores() bool { return k == LostOnTime || k == Resigned }

// OnGame reports whether the ruling settles one game.
func (k RulingKind) OnGame() bool { return k.NeedsScores() || k == Forfeited }

// Ruling is what the director decides about a player. It is kept with the game, the adjustments or the player,
// so that it cannot outlive what it is about.
type Ruling struct {
	Kind   RulingKind
	Player PlayerID
	// Round is that of the game. For a disqualification it is the last in which the player sat down.
	Round int
	// Scores are as played, the player's own first. They are known only if Played.
	Scores [2]int
	Played bool
	// Spread is what a warning adds to the player's, or what a forfeit does in place of the usual margin.
	Spread int
	// Reason is private.
	Reason string
}

// GameRuling is how a ruling changed a game.
type GameRuling struct {
	Kind RulingKind
	// Against is the seat ruled against.
	Against int
	// Scores are as played, in seat order. They are known only if Played.
	Scores [2]int
	Played bool
	Reason string
}

// Disqualification is a player's, if Ruled. Their games stay as played: see Division.Counted.
type Disqualification struct {
	Ruled bool
	Round int
	// Closed is the first round in which it ended an open game, or 0. HadLeft is set if they had withdrawn before it.
	Closed  int
	HadLeft bool
	Reason  string
}

// IsDisqualified reports whether the player has been thrown out.
func (p *Player) IsDisqualified() bool { return p.Disqualification.Ruled }

// hasClosed reports whether the player's game in round n was still open when they were disqualified.
func (q Disqualification) hasClosed(n int) bool { return q.Closed > 0 && n >= q.Closed }

func (g *Game) scores() [2]int { return [2]int{g.Seats[0].Score, g.Seats[1].Score} }

// wasRuledFrom reports whether the game has a ruling that was made from those scores, or made them.
func (g *Game) wasRuledFrom(scores [2]int) bool {
	return g.Ruling.Kind.NeedsScores() && (scores == g.Ruling.Scores || scores == g.scores())
}

// AsPlayed returns the game without its ruling.
func (g Game) AsPlayed() Game {
	r := g.Ruling
	if r.Kind != "" && !r.Played {
		g.Reopen()
	} else if r.Kind != "" {
		g.Outcome, g.Ruling, g.OwnWorth = Played, GameRuling{}, false
		for i := range g.Seats {
			g.Seats[i].Score, g.Seats[i].Award = r.Scores[i], Neutral
		}
	}
	return g
}

// settle gives the game the result of a ruling. On time or by resigning, the loser's score is the margin below
// the lower of the two, and both gain the margin if that is negative.
func (g *Game) settle(r GameRuling, margin int) {
	own, other := &g.Seats[r.Against], &g.Seats[1-r.Against]
	g.Ruling, g.OwnWorth = r, false
	if r.Kind == Forfeited {
		g.Outcome, own.Score, own.Award, other.Score, other.Award = Forfeit, -margin, Loss, margin, Win
		return
	}
	g.Outcome, own.Award, other.Award = Played, Neutral, Neutral
	own.Score, other.Score = min(r.Scores[0], r.Scores[1])-margin, r.Scores[1-r.Against]
	if own.Score < 0 {
		own.Score, other.Score = own.Score+margin, other.Score+margin
	}
}

// Rule records a ruling, or says why it cannot apply. One on a game takes the place of any that the game has,
// and keeps that one's reason unless it has its own.
func (d *Division) Rule(r Ruling) error {
	p, err := d.find(r.Player)
	if err != nil {
		return err
	}
	r.Reason = CleanText(r.Reason)
	switch {
	case utf8.RuneCountInString(r.Reason) > MaxNoteLength:
		return fmt.Errorf("the reason is longer than the limit of %d characters", MaxNoteLength)
	case r.Played && !r.Kind.NeedsScores():
		return errors.New("scores go only with a game that was lost on time or resigned")
	case r.Spread != 0 && r.Kind != Warned && r.Kind != Forfeited:
		return errors.New("spread goes only with a warning or a forfeit")
	case r.Kind != Warned && p.IsDisqualified():
		return fmt.Errorf("%s is disqualified already", p.Name)
	case r.Kind.OnGame():
		return d.ruleOnGame(p, r)
	case r.Round > max(1, len(d.Rounds)):
		_, err = d.findRound(r.Round)
		return err
	case r.Kind == Warned:
		warning := Adjustment{p.ID, max(1, r.Round), r.Spread, r.Reason}
		if slices.Contains(d.Adjustments, warning) {
			return fmt.Errorf("%s has that ruling in round %d already: if this is a second, give it another reason", p.Name, warning.Round)
		}
		d.Adjustments = append(d.Adjustments, warning)
		return nil
	case r.Kind == Disqualified:
		return d.disqualify(p, r)
	}
	return fmt.Errorf("“%s” is not a ruling", r.Kind)
}

func (d *Division) ruleOnGame(p *Player, r Ruling) error {
	round, err := d.findRound(r.Round)
	if err != nil {
		return err
	}
	g := round.GameOf(p.ID)
	if g == nil || !g.Paired() {
		return fmt.Errorf("%s has no opponent in round %d", p.Name, r.Round)
	}
	seat, was, margin := g.SeatOf(p.ID), g.AsPlayed(), d.event.Settings.Margin(r.Kind)
	made := GameRuling{Kind: r.Kind, Against: seat, Played: r.Played || was.Outcome == Played, Reason: cmp.Or(r.Reason, g.Ruling.Reason)}
	if r.Played {
		made.Scores[seat], made.Scores[1-seat] = r.Scores[0], r.Scores[1]
	} else if made.Played {
		made.Scores = was.scores()
	}
	switch {
	case g.Ruling.Kind != "" && g.Ruling.Against != seat, g.forfeits()[1-seat], was.Outcome == Forfeit && r.Kind != Forfeited:
		return fmt.Errorf("round %d has %s: take that back first", r.Round, g.Describe(d.NameOf))
	case r.Kind.NeedsScores() && !made.Played:
		return fmt.Errorf("the game of %s in round %d has no result yet: give the scores as played", p.Name, r.Round)
	case r.Spread > 0 || r.Spread != 0 && -r.Spread < margin:
		return fmt.Errorf("a forfeit is lost by %d or more", margin)
	}
	before := *g
	g.settle(made, max(margin, -r.Spread))
	d.noteEnd(g)
	if *g == before {
		return fmt.Errorf("%s has that ruling in round %d already", p.Name, r.Round)
	}
	return cmp.Or(CheckScore(made.Scores[0]), CheckScore(made.Scores[1]), d.CheckCounts(g))
}

func (d *Division) disqualify(p *Player, r Ruling) error {
	if p.StandBy {
		return fmt.Errorf("%s is a stand-by, with no place to lose: withdraw them instead", p.Name)
	}
	ruling := Disqualification{Ruled: true, Round: r.Round, HadLeft: p.Withdrawn, Reason: r.Reason}
	for n := len(d.Rounds); n > 0; n-- {
		switch g := d.Round(n).GameOf(p.ID); {
		case g == nil || !g.Paired():
		case g.Outcome == Forfeit && d.Player(g.Opponent(p.ID)).Disqualification.hasClosed(n):
			ruling.Closed = n
		case g.Outcome == Pending && d.DropsIn():
			if err := d.CancelGame(n, p.ID); err != nil {
				return err
			}
			n, ruling.Round = min(n, len(d.Rounds)+1), min(ruling.Round, len(d.Rounds))
		case g.Outcome == Pending:
			ruling.Closed = n
			if n <= r.Round || p.Withdrawn {
				g.SetForfeit([2]bool{g.SeatOf(p.ID) == 0, g.SeatOf(p.ID) == 1}, d.event.Settings.ForfeitMargin)
			}
		}
	}
	return d.changeAttendance(p.ID, func(p *Player) { p.Withdrawn, p.Disqualification = true, ruling })
}

// Rulings lists those in force, by round.
func (d *Division) Rulings() []Ruling {
	var all []Ruling
	for n := 1; n <= len(d.Rounds); n++ {
		for i := range d.Round(n).Games {
			if g := &d.Round(n).Games[i]; g.Ruling.Kind != "" {
				all = append(all, g.ruling(n))
			}
		}
	}
	for _, a := range d.Adjustments {
		all = append(all, a.ruling())
	}
	for i := range d.Players {
		if q := d.Players[i].Disqualification; q.Ruled {
			all = append(all, Ruling{Kind: Disqualified, Player: d.Players[i].ID, Round: q.Round, Reason: q.Reason})
		}
	}
	slices.SortStableFunc(all, func(a, b Ruling) int { return a.Round - b.Round })
	return all
}

func (g *Game) ruling(round int) Ruling {
	r, seat := g.Ruling, g.Seats[g.Ruling.Against]
	ruling := Ruling{r.Kind, seat.Player, round, [2]int{r.Scores[r.Against], r.Scores[1-r.Against]}, r.Played, 0, r.Reason}
	if r.Kind == Forfeited {
		ruling.Spread = seat.Score
	}
	return ruling
}

func (a Adjustment) ruling() Ruling {
	return Ruling{Kind: Warned, Player: a.Player, Round: a.Round, Spread: a.Spread, Reason: a.Reason}
}

// Lift takes back one of the Rulings. A game goes back to its scores as played, or is open again.
func (d *Division) Lift(r Ruling) error {
	switch {
	case !slices.Contains(d.Rulings(), r):
		return errors.New("that ruling has been changed or lifted already")
	case r.Kind == Disqualified:
		return d.reinstate(d.Player(r.Player))
	case r.Kind == Warned:
		i := slices.IndexFunc(d.Adjustments, func(a Adjustment) bool { return a.ruling() == r })
		d.Adjustments = slices.Delete(d.Adjustments, i, i+1)
	default:
		g := d.Round(r.Round).GameOf(r.Player)
		*g = g.AsPlayed()
		thrownOut := [2]bool{d.Player(g.Seats[0].Player).IsDisqualified(), d.Player(g.Seats[1].Player).IsDisqualified()}
		if g.Outcome == Pending && thrownOut != [2]bool{} {
			g.SetForfeit(thrownOut, d.event.Settings.ForfeitMargin)
		}
	}
	return nil
}

// reinstate opens again the games that a disqualification ended, unless the event has moved past them.
func (d *Division) reinstate(p *Player) error {
	q := p.Disqualification
	p.Disqualification = Disqualification{}
	if q.HadLeft {
		return nil
	}
	current := d.CurrentRound()
	if err := d.Return(p.ID); err != nil {
		return err
	}
	for n := max(q.Closed, current); q.hasClosed(n) && n <= len(d.Rounds); n++ {
		if g := d.Round(n).GameOf(p.ID); g != nil && g.Outcome == Forfeit && g.Ruling.Kind == "" {
			d.applyAttendance(n, p.ID)
		}
	}
	return nil
}

// FollowSettings brings handicaps, rulings and rounds not played into line with the settings, which were once was. It leaves
// a round that was given a worth of its own.
func (t *Tournament) FollowSettings(was *Settings) {
	if was.Handicap != t.Settings.Handicap {
		t.giveHandicaps(true)
	}
	for _, d := range t.Divisions {
		for n := range d.Rounds {
			for i := range d.Rounds[n].Games {
				d.Rounds[n].follow(&d.Rounds[n].Games[i], was, &t.Settings)
			}
		}
	}
}

func (r *Round) follow(g *Game, was, now *Settings) {
	if g.Ruling.Kind.NeedsScores() {
		g.settle(g.Ruling, now.Margin(g.Ruling.Kind))
	}
	if g.IsMeeting() || g.OwnWorth || r.IsRestByDesign(g) {
		return
	}
	old, usual := r.usualWorth(g, was), r.usualWorth(g, now)
	if old != usual && g.Seats == old {
		g.Seats = usual
	} else if old != usual {
		g.OwnWorth = true // or a later change could take it for the usual
	}
}

// IsRestByDesign tells a reserve, or someone waiting during a match, from an absence that costs nothing.
func (r *Round) IsRestByDesign(g *Game) bool {
	return g.IsRest() && (len(r.Ties) > 0 || r.hasMatches())
}

// usualWorth returns the seats of a game not played, as some settings would have them.
func (r *Round) usualWorth(g *Game, s *Settings) [2]Seat {
	seats := g.Seats
	switch tie, _, _ := r.boardOf(seats[0].Player); {
	case g.Outcome == Absent:
		return s.NewAbsence(seats[0].Player).Seats
	case g.Outcome == Bye && (tie == nil || tie.IsBye()):
		return s.NewBye(seats[0].Player).Seats
	}
	for i := range seats {
		seats[i].Score = map[Award]int{Win: s.ForfeitMargin, Loss: -s.ForfeitMargin}[seats[i].Award]
	}
	return seats
}
