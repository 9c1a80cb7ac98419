package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Section is the games of a round that are listed together: those of a
// progressive group, a tie or a level of a knock-out. Most rounds have one, with no heading.
type Section struct {
	Heading string
	Games   []Listed
}

// Listed is a game with the words that a list of its round puts beside it.
type Listed struct {
	*model.Game
	Round int
	// Part is its part in a tie or a match, such as "Board 2" or "Game 3, 1–1", or empty.
	Part string
	// Leader is who is ahead in a match. Part has their number.
	Leader *model.Player
	// Heading is that of its section, and Level names its level of a knock-out.
	Heading, Level string
	// Ruled says what a ruling has made of it, if anything.
	Ruled string
	// Instead stands in for a missing opponent.
	Instead string
	// Aside marks a round off for someone who is not in the final or the knock-out, and a finished game of
	// an evening. Wall sheets leave it out.
	Aside bool
}

// PartByName is Part for a page that has no player numbers.
func (g Listed) PartByName() string {
	if game, _, _ := strings.Cut(g.Part, ","); g.Leader == nil || g.Outcome != model.Pending {
		return game // how the match stood before it is old news
	}
	return strings.Replace(g.Part, Tag(g.Leader), g.Leader.Name, 1)
}

// Sections returns a round's games in the order in which to list them. An evening has all its games in any round.
func Sections(d *model.Division, round int) []Section {
	if d.DropsIn() {
		return eveningSections(d)
	}
	r := d.Round(round)
	if r == nil {
		return nil
	}
	s := sectioner{
		levels: map[model.PlayerID]string{}, sectionOf: map[model.PlayerID]int{},
		parts: map[model.PlayerID]string{}, instead: map[model.PlayerID]string{}, leaders: map[model.PlayerID]*model.Player{},
	}
	rest, bouts := "", boutsIn(d, round, round-1)
	switch ties := standing.Ties(d, round); {
	case len(ties) > 0:
		rest = "In no tie"
		s.addTies(d, ties)
	case len(bouts) > 0:
		rest = "The other players"
		s.addBouts(bouts, r, d.PlayersByID())
	case len(r.Groups) > 0:
		rest = groupTitle(0)
		for i, group := range r.Groups {
			s.add(groupTitle(i+1), group...)
		}
	}
	s.add(rest)
	counted := d.Counted(round).Games
	for i := range r.Games {
		g := &r.Games[i]
		a, b := g.Seats[0].Player, g.Seats[1].Player
		at, listed := cmp.Or(s.sectionOf[a], s.sectionOf[b], len(s.sections))-1, Listed{Game: g, Round: round, Instead: g.Label()}
		if len(bouts) > 0 && s.levels[a] == "" && g.Paired() {
			at = len(s.sections) - 1 // they are out, and have joined the others
		}
		if instead := s.instead[a]; instead != "" && (g.IsRest() || g.Outcome == model.Bye && len(bouts) == 0) {
			listed.Instead = instead
		} else if len(bouts) > 0 && !g.Paired() && s.levels[a] == "" {
			at, listed.Aside = len(s.sections)-1, g.IsRest()
		}
		listed.Part, listed.Heading, listed.Level = cmp.Or(s.parts[a], s.parts[b]), s.sections[at].Heading, s.levels[a]
		listed.Leader, listed.Ruled = s.leaders[a], rulingNote(d, &counted[i])
		s.sections[at].Games = append(s.sections[at].Games, listed)
	}
	return slices.DeleteFunc(s.sections, func(section Section) bool { return len(section.Games) == 0 })
}

// sectioner gathers each player's section, and the words that go beside their game.
type sectioner struct {
	sections []Section
	// sectionOf counts from 1.
	sectionOf      map[model.PlayerID]int
	levels         map[model.PlayerID]string
	parts, instead map[model.PlayerID]string
	leaders        map[model.PlayerID]*model.Player
}

func (s *sectioner) add(heading string, players ...model.PlayerID) {
	if n := len(s.sections); n == 0 || s.sections[n-1].Heading != heading {
		s.sections = append(s.sections, Section{Heading: heading})
	}
	for _, id := range players {
		if id != 0 {
			s.sectionOf[id] = len(s.sections)
		}
	}
}

func (s *sectioner) addTies(d *model.Division, ties []standing.TieScore) {
	teams := map[string]model.Team{}
	for _, team := range d.Teams() {
		teams[model.NameKey(team.Name)] = team
	}
	onBoard := map[model.PlayerID]bool{0: true}
	for _, t := range ties {
		heading := tieLine(t)
		for _, p := range slices.Concat(teams[model.NameKey(t.Teams[0])].Players, teams[model.NameKey(t.Teams[1])].Players) {
			if !onBoard[p.ID] {
				s.add(heading, p.ID)
				s.instead[p.ID] = words.When(!p.Withdrawn, "reserve")
			}
		}
		for b, board := range t.Boards {
			s.add(heading, board[:]...)
			won := !t.IsBye() && t.Games[b] != nil && t.Games[b].Outcome == model.Bye
			for _, id := range board {
				if id != 0 {
					onBoard[id], s.parts[id], s.instead[id] = true, fmt.Sprintf("Board %d", b+1), words.When(won, "wins by forfeit")
				}
			}
		}
	}
}

func (s *sectioner) addBouts(bouts []model.Bout, r *model.Round, players map[model.PlayerID]*model.Player) {
	for _, b := range bouts {
		heading := LevelHeading(b)
		for side, e := range b.Sides {
			switch {
			case e.Player == 0:
			case !b.Decided:
				s.add(heading, e.Player)
				s.levels[e.Player], s.parts[e.Player] = b.Title(), gameOfMatch(b, players)
				s.leaders[e.Player] = players[b.Players[0]]
			case side == b.WinningSide() && b.Field > 2:
				s.add(heading, e.Player)
				s.instead[e.Player] = "through"
			case r.GameOf(e.Player) != nil && r.GameOf(e.Player).Opponent(e.Player) == b.Sides[1-side].Player:
				s.add(heading, e.Player) // a ruling has since decided the match
			}
		}
	}
}

// gameOfMatch names the next game of a bout of several, and how the bout stands.
func gameOfMatch(b model.Bout, players map[model.PlayerID]*model.Player) string {
	game, score := fmt.Sprintf("Game %d", len(b.Games)+1), b.Records[0].Wins.String()+"–"+b.Records[1].Wins.String()
	switch {
	case b.BestOf == 1:
		return ""
	case len(b.Games) == 0:
		return game
	case b.Records[0].Wins == b.Records[1].Wins:
		return game + ", level at " + score
	}
	return game + ", " + Tag(players[b.Players[0]]) + " leads " + score
}

// ListedByPlayer indexes a round of ties or of matches. It is nil for any other.
func ListedByPlayer(d *model.Division, round int) map[model.PlayerID]Listed {
	if r := d.Round(round); r == nil || len(r.Ties)+len(r.Rivals()) == 0 {
		return nil
	}
	index := map[model.PlayerID]Listed{}
	for _, section := range Sections(d, round) {
		for _, g := range section.Games {
			index[g.Seats[0].Player], index[g.Seats[1].Player] = g, g
		}
	}
	return index
}

// tieLine returns "Owls v Larks", or once a board has been played "Owls 2–1 Larks · 1 to come".
func tieLine(t standing.TieScore) string {
	if t.IsBye() {
		return t.Teams[0] + ": bye"
	}
	return words.Dotted(t.Teams[0]+" "+cmp.Or(tieScore(t, 0), "v")+" "+t.Teams[1], toCome(t))
}

// toCome says how many boards of a tie that has begun are still being played.
func toCome(t standing.TieScore) string {
	open := 0
	for _, g := range t.Games {
		if g != nil && g.Outcome == model.Pending {
			open++
		}
	}
	return words.When(open > 0 && tieScore(t, 0) != "", words.Number(open)+" to come")
}

// tieScore returns the games won, one side's first. It is empty until the tie has a played game or is over.
func tieScore(t standing.TieScore, side int) string {
	begun := t.Over || slices.ContainsFunc(t.Games, func(g *model.Game) bool { return g != nil && g.Outcome == model.Played })
	return words.When(begun, t.Records[side].Wins.String()+"–"+t.Records[1-side].Wins.String())
}
