// Package ratinglist reads an association's list of ratings, and finds players in it by name.
package ratinglist

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/tou"
	"wallchart/model/words"
)

// Rated is one player of a rating list.
type Rated struct {
	Name, Country string
	Rating        int
}

// List finds players in an association's list of ratings, or a club's register.
type List struct {
	// players are in order of rating, highest first.
	players   []Rated
	spellings []words.Spelling
	byKey     map[string][]int
	// known has every detail that the list gives for each player.
	known map[Rated]*model.Player
}

// New lists players by their local ratings or, if none has one, by WESPA's.
func New(players []model.Player) *List {
	l := &List{
		players: make([]Rated, len(players)), spellings: make([]words.Spelling, len(players)),
		byKey: make(map[string][]int, len(players)), known: make(map[Rated]*model.Player, len(players)),
	}
	wespa := !slices.ContainsFunc(players, func(p model.Player) bool { return p.Rating != 0 })
	for i, p := range players {
		l.players[i] = Rated{Name: p.Name, Country: p.Country, Rating: p.Rating}
		if wespa {
			l.players[i].Rating = p.WESPARating
		}
		l.known[l.players[i]] = &players[i]
	}
	slices.SortStableFunc(l.players, func(a, b Rated) int { return cmp.Compare(b.Rating, a.Rating) })
	for i, p := range l.players {
		key := model.NameKey(p.Name)
		l.spellings[i], l.byKey[key] = words.Spell(p.Name), append(l.byKey[key], i)
	}
	return l
}

// Len returns the number of players.
func (l *List) Len() int { return len(l.players) }

// Give copies to p the ratings and careers that the list has for rated, and any other
// detail that p lacks. It never replaces a value with a blank.
func (l *List) Give(p *model.Player, rated Rated) {
	known := l.known[rated]
	if known == nil {
		return
	}
	p.Rating, p.WESPARating = cmp.Or(known.Rating, p.Rating), cmp.Or(known.WESPARating, p.WESPARating)
	p.Career.Fill(known.Career)
	p.WESPACareer.Fill(known.WESPACareer)
	p.Membership, p.Person = cmp.Or(p.Membership, known.Membership), cmp.Or(p.Person, known.Person)
	p.RatingsName, p.FixedTable = cmp.Or(p.RatingsName, known.RatingsName), cmp.Or(p.FixedTable, known.FixedTable)
	p.Country, p.Club = cmp.Or(p.Country, known.Country), cmp.Or(p.Club, known.Club)
}

// Particulars returns a listed player's club, country and number, to tell them from a namesake.
func (l *List) Particulars(rated Rated) string {
	if known := l.known[rated]; known != nil {
		return words.Dotted(known.Club, known.Country, known.Membership)
	}
	return ""
}

// Complete returns up to most players in whose names each typed word begins a
// word. Names that begin as typed come first, then the higher rated.
func (l *List) Complete(typed string, most int) []Rated {
	wanted := words.Spell(typed)
	if len(words.Fold(typed)) == 0 || most < 1 {
		return nil
	}
	var leading, others []Rated
	for i := 0; i < len(l.players) && len(leading) < most; i++ {
		name := &l.spellings[i]
		switch {
		case name.Begins(&wanted):
			leading = append(leading, l.players[i])
		case len(others) < most && name.MatchesWords(&wanted):
			others = append(others, l.players[i])
		}
	}
	return append(leading, others...)[:min(most, len(leading)+len(others))]
}

// maxNearMatches limits the similar names that Match offers.
const maxNearMatches = 8

// Match returns the one player with that name, whatever its case or spacing.
// Failing that it returns those who may be meant, likeliest first: namesakes,
// then names that differ by accents, word order, the list's cut at 20 characters
// or a typing slip. These are for the director to choose from.
func (l *List) Match(name string) (exact *Rated, near []Rated) {
	namesakes := l.byKey[model.NameKey(name)]
	if len(namesakes) == 1 {
		found := l.players[namesakes[0]]
		return &found, nil
	}
	wanted := words.Spell(name)
	var byDistance [words.Unrelated][]Rated
	for i := range l.players {
		if slices.Contains(namesakes, i) {
			near = append(near, l.players[i])
		} else if distance := wanted.Distance(&l.spellings[i]); distance < words.Unrelated {
			byDistance[distance] = append(byDistance[distance], l.players[i])
		}
	}
	near = append(near, slices.Concat(byDistance[:]...)...)
	return nil, near[:min(len(near), max(maxNearMatches, len(namesakes)))]
}

// CheckNames lists the players who would be rated as new, because the list does
// not have their name exactly as a .TOU file would write it.
func (l *List) CheckNames(divisions []*model.Division) []tou.Problem {
	var problems []tou.Problem
	for _, d := range divisions {
		for _, p := range grid.ByNumber(d) {
			written := tou.WrittenName(p)
			exact, near := l.Match(written)
			if exact != nil {
				near = []Rated{*exact}
			}
			isWritten := func(r Rated) bool { return tou.WrittenName(&model.Player{Name: r.Name}) == written }
			if written == "" || p.Visitor || p.StandBy && !d.HasPlayed(p.ID) || slices.ContainsFunc(near, isWritten) {
				continue
			}
			problem := tou.Problem{Division: d.ID, Player: p.ID}
			problem.Text = p.Name + " is not in the rating list, and will be rated as a new player"
			if len(near) > 0 {
				problem.Suggestion = near[0].Name
				problem.Text = fmt.Sprintf("%s is not in the rating list: a new player, or %s?", p.Name, near[0].Name)
			}
			problems = append(problems, problem)
		}
	}
	return problems
}
