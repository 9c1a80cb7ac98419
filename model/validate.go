package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// The limits of a tournament. They may rise in a later release but never fall,
// since a saved file must stay valid.
const (
	MaxDivisionPlayers = 2000
	MaxPlayers         = 10000
	MaxDivisions       = 64
	MaxRounds          = 200
	MaxNameLength      = 100
	MaxNoteLength      = 500
	MinScore           = -500
	MaxScore           = 1999
	MaxRating          = 9999
	MaxCareerGames     = 99999
	MaxDeviation       = 1000
	maxMargin          = MaxScore - MinScore
	maxTable           = 99999
)

// CheckScore refuses a score outside the limits.
func CheckScore(score int) error {
	if score < MinScore || score > MaxScore {
		return fmt.Errorf("a score of %d is out of range: scores run from %d to %d", score, MinScore, MaxScore)
	}
	return nil
}

// Validate checks the whole tournament. It holds only what every saved file
// must satisfy for ever, so a check may be loosened but never tightened.
func (t *Tournament) Validate() error {
	if err := cmp.Or(t.validateDetails(), t.Settings.validate()); err != nil {
		return err
	}
	if len(t.Divisions) > MaxDivisions {
		return fmt.Errorf("a tournament holds at most %d divisions", MaxDivisions)
	}
	if t.playerCount() > MaxPlayers {
		return fmt.Errorf("a tournament holds at most %d players", MaxPlayers)
	}
	ids := make(map[PlayerID]bool, t.playerCount())
	for _, d := range t.Divisions {
		if t.DivisionNamed(d.Name) != d || t.Division(d.ID) != d {
			return fmt.Errorf("there is already a division named %s", d.Name)
		}
		for i := range d.Players {
			p := &d.Players[i]
			if p.ID < 1 || ids[p.ID] {
				return fmt.Errorf("%s is entered twice", p.Name)
			}
			ids[p.ID] = true
		}
		if err := d.validate(); err != nil {
			return err
		}
	}
	for _, p := range t.Prizes {
		if p.Division != 0 && t.Division(p.Division) == nil {
			return errors.New("a prize belongs to a division that does not exist")
		}
		if p.Amount < 0 || min(p.Place, p.Group, p.RatingFrom, p.RatingTo) < 0 {
			return errors.New("a prize cannot have a negative amount, place, group or rating")
		}
	}
	return t.Books.validate(ids)
}

func (t *Tournament) validateDetails() error {
	if err := checkName("the tournament", t.Name); err != nil {
		return err
	}
	if err := cmp.Or(t.Start.Check(), t.End.Check(), t.Season.From.Check(), t.Season.To.Check()); err != nil {
		return err
	}
	if t.End != "" && t.End < t.Start {
		return errors.New("the last day is before the first")
	}
	if !slices.Contains([]Paper{"", A4, A3, Letter}, t.Stationery.Paper) {
		return fmt.Errorf("“%s” is not a paper size: choose a4, a3 or letter", t.Stationery.Paper)
	}
	return nil
}

func (s *Settings) validate() error {
	m := s.RulingMargins
	margins := []int{s.ByeMargin, s.ForfeitMargin, s.AbsentMargin, s.GibsonSpread, m.Time, m.Resigned, m.Disqualified}
	for _, margin := range append(margins, s.SpreadCaps...) {
		if margin < 0 || margin > maxMargin {
			return fmt.Errorf("a margin of %d is out of range: margins run from 0 to %d", margin, maxMargin)
		}
	}
	if s.RatingScale < 1 {
		return errors.New("the rating scale must be at least 1")
	}
	if s.Handicap < 0 || s.Handicap > 100 {
		return fmt.Errorf("a handicap is from 0 to 100 percent of the gap in rating, not %d", s.Handicap)
	}
	if s.StartingRating < 0 || s.StartingRating > MaxRating {
		return fmt.Errorf("nobody can start at %d: ratings run up to %d", s.StartingRating, MaxRating)
	}
	return s.AbsentAward.validate()
}

func (a Award) validate() error {
	if a != Neutral && a != Win && a != Tie && a != Loss {
		return fmt.Errorf("“%s” is not a win, a tie or a loss", a)
	}
	return nil
}

func (d *Division) validate() error {
	if err := checkName("a division", d.Name); err != nil {
		return err
	}
	if d.FirstTable < 0 || d.FirstTable > maxTable-MaxPlayers || d.PrizePlaces < 0 || d.TeamBest < 0 {
		return fmt.Errorf("division %s has a first table, prize places or team size out of range", d.Name)
	}
	for _, s := range d.Plan {
		if s.Rounds < 1 && !d.DropsIn() || s.Rounds > MaxRounds {
			return fmt.Errorf("a stage has from 1 to %d rounds, not %d", MaxRounds, s.Rounds)
		}
	}
	if d.TotalRounds() > MaxRounds {
		return fmt.Errorf("a division plays at most %d rounds", MaxRounds)
	}
	if err := d.validatePlayers(d.Players); err != nil {
		return err
	}
	seatedIn := make(map[PlayerID]int, len(d.Players))
	for i := range d.Players {
		seatedIn[d.Players[i].ID] = 0
	}
	known := func(id PlayerID) bool { _, ok := seatedIn[id]; return ok }
	for _, a := range d.Adjustments {
		if !known(a.Player) || a.Spread < -MaxRounds*maxMargin || a.Spread > MaxRounds*maxMargin {
			return fmt.Errorf("the adjustment of %d is out of range, or for a player not in division %s", a.Spread, d.Name)
		}
	}
	for n := 1; n <= len(d.Rounds); n++ {
		if err := d.validateRound(n, known, seatedIn); err != nil {
			return fmt.Errorf("division %s, round %d: %w", d.Name, n, err)
		}
	}
	return nil
}

func (d *Division) validatePlayers(players []Player) error {
	if len(players) > MaxDivisionPlayers {
		return fmt.Errorf("a division holds at most %d players", MaxDivisionPlayers)
	}
	names := make(map[string]string, len(players))
	for i := range players {
		p := &players[i]
		if err := p.validate(); err != nil {
			return err
		}
		key := NameKey(p.Name)
		if first, seen := names[key]; seen {
			return d.duplicateNameError(first)
		}
		names[key] = p.Name
	}
	return nil
}

func (d *Division) duplicateNameError(name string) error {
	return fmt.Errorf("division %s already has a player named %s: "+
		"if this is someone else, add an initial or a number to tell them apart", d.Name, name)
}

func (d *Division) validateRound(n int, known func(PlayerID) bool, seatedIn map[PlayerID]int) error {
	r := d.Round(n)
	if b := r.Block; b != (Block{}) && (b.First < 1 || b.First > n) {
		return errors.New("it belongs to a stage that starts after it")
	}
	named := slices.Concat(r.Groups...)
	if r.Block.Finalists != [2]PlayerID{} {
		named = append(named, r.Block.Finalists[:]...)
	}
	if slices.ContainsFunc(named, func(id PlayerID) bool { return !known(id) }) {
		return errors.New("a group or final has a player who is not in the division")
	}
	if !d.levelsAreValid(n, known) || !tiesAreValid(r.Ties, known) {
		return errors.New("its bracket or its ties do not fit the division")
	}
	ids := make(map[GameID]bool, len(r.Games))
	for i := range r.Games {
		g := &r.Games[i]
		if err := d.validateGame(g, known); err != nil {
			return err
		}
		if g.ID < 1 || ids[g.ID] {
			return errors.New("two games share an ID")
		}
		ids[g.ID] = true
		for _, seat := range g.Seats {
			if seat.Player == 0 {
				continue
			}
			if seatedIn[seat.Player] == n {
				return fmt.Errorf("%s has two games", d.NameOf(seat.Player))
			}
			seatedIn[seat.Player] = n
		}
	}
	return nil
}

func (d *Division) validateGame(g *Game, known func(PlayerID) bool) error {
	a, b := g.Seats[0].Player, g.Seats[1].Player
	switch {
	case !known(a) || b != 0 && !known(b):
		return errors.New("a game has a player who is not in the division")
	case a == b:
		return fmt.Errorf("%s cannot be their own opponent", d.NameOf(a))
	case g.Paired() && !g.IsMeeting() && g.Outcome != Forfeit, !g.Paired() && g.Outcome != Bye && g.Outcome != Absent:
		return fmt.Errorf("the game of %s cannot have the outcome “%s”", d.NameOf(a), g.Outcome)
	case g.Starts < Unsettled || g.Starts > SecondSeat || g.Table < 0 || g.Table > maxTable:
		return fmt.Errorf("the game of %s has a table or a starter out of range", d.NameOf(a))
	case g.Handicap < -MaxRating || g.Handicap > MaxRating:
		return fmt.Errorf("the game of %s has a handicap out of range", d.NameOf(a))
	case g.Ruling.Against < 0 || g.Ruling.Against > 1 || g.Ruling.Kind != "" && !g.Paired():
		return fmt.Errorf("the game of %s has a ruling against nobody", d.NameOf(a))
	}
	for i := range g.Seats {
		if err := g.Seats[i].validate(g.Outcome); err != nil {
			return err
		}
	}
	return nil
}

func (s *Seat) validate(outcome Outcome) error {
	switch {
	case outcome == Played && CheckScore(s.Score) != nil:
		return CheckScore(s.Score)
	case s.Score < -maxMargin || s.Score > maxMargin:
		return fmt.Errorf("a margin of %d is out of range: margins run from %d to %d", s.Score, -maxMargin, maxMargin)
	case s.WordScore < 0 || s.WordScore > MaxScore:
		return fmt.Errorf("a word cannot score %d", s.WordScore)
	case len(s.Word) > MaxNameLength:
		return fmt.Errorf("a word has at most %d letters", MaxNameLength)
	}
	return s.Award.validate()
}

func (p *Player) validate() error {
	if err := checkName("a player", p.Name); err != nil {
		return err
	}
	for _, text := range []string{p.Team, p.Club, p.Country, p.Class, p.RatingsName, p.GivenName, p.PublicName} {
		if err := checkLength("the text", text); err != nil {
			return fmt.Errorf("%s: %w", p.Name, err)
		}
	}
	for _, rating := range []int{p.Rating, p.WESPARating} {
		if rating < 0 || rating > MaxRating {
			return fmt.Errorf("%s has a rating of %d, but ratings run from 0 to %d", p.Name, rating, MaxRating)
		}
	}
	err := cmp.Or(p.Career.validate(), p.WESPACareer.validate(), checkLength("the membership number", p.Membership))
	if err != nil {
		return fmt.Errorf("%s: %w", p.Name, err)
	}
	if utf8.RuneCountInString(p.Note) > MaxNoteLength {
		return fmt.Errorf("the note on %s is longer than the limit of %d characters", p.Name, MaxNoteLength)
	}
	if p.FixedTable < 0 || p.FixedTable > maxTable {
		return fmt.Errorf("%s cannot keep table %d: tables run from 1 to %d", p.Name, p.FixedTable, maxTable)
	}
	if p.Handicap < 0 || p.Handicap > MaxScore {
		return fmt.Errorf("%s cannot have a start of %d: it is from 0 to %d points", p.Name, p.Handicap, MaxScore)
	}
	for _, round := range p.RoundsOff {
		if round < 1 || round > MaxRounds {
			return fmt.Errorf("%s cannot miss round %d: rounds run from 1 to %d", p.Name, round, MaxRounds)
		}
	}
	return nil
}

func (c *Career) validate() error {
	if c.Games < 0 || c.Games > MaxCareerGames {
		return fmt.Errorf("career games run from 0 to %d, not %d", MaxCareerGames, c.Games)
	}
	if !(c.Deviation >= 0 && c.Deviation <= MaxDeviation) {
		return fmt.Errorf("a deviation runs from 0 to %d, not %v", MaxDeviation, c.Deviation)
	}
	return c.LastPlayed.Check()
}

func (d *Division) levelsAreValid(n int, known func(PlayerID) bool) bool {
	levels, begun := d.Round(n).Levels, 0
	for i, l := range levels {
		places := 0
		if l.First > 0 {
			places = 1 << min(len(levels)-i, 30)
			if l.Third {
				places *= 2
			}
			begun++
		}
		if l.BestOf < 1 || l.First < 0 || l.First > n || l.First > 0 && begun != i+1 || len(l.Places) != places ||
			l.Third && (i == 0 || i < len(levels)-1) ||
			slices.ContainsFunc(l.Places, func(e Entrant) bool { return e.Player != 0 && !known(e.Player) }) {
			return false
		}
	}
	return begun > 0 || len(levels) == 0
}

func tiesAreValid(ties []TeamTie, known func(PlayerID) bool) bool {
	for _, t := range ties {
		for _, board := range t.Boards {
			if board[0] != 0 && !known(board[0]) || board[1] != 0 && !known(board[1]) {
				return false
			}
		}
	}
	return true
}
