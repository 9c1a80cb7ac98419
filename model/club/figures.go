package club

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Figures are what members talk about, from one event or many. They use the scores as played.
type Figures struct {
	Average          Average
	HighGame, Bingos int
	HighWord         model.Play
}

// Average is the points scored in some games.
type Average struct{ Points, Games int }

// Value returns the points a game, or 0 with no games.
func (a Average) Value() float64 { return float64(a.Points) / float64(max(1, a.Games)) }

// String returns the average to one decimal place, and is empty with no games.
func (a Average) String() string {
	return words.When(a.Games > 0, strconv.FormatFloat(a.Value(), 'f', 1, 64))
}

// Plus returns the average over the games of both.
func (a Average) Plus(other Average) Average {
	return Average{a.Points + other.Points, a.Games + other.Games}
}

func (f Figures) plus(other Figures) Figures {
	if other.HighWord.Score > f.HighWord.Score {
		f.HighWord = other.HighWord
	}
	return Figures{f.Average.Plus(other.Average), max(f.HighGame, other.HighGame), f.Bingos + other.Bingos, f.HighWord}
}

func figuresOf(d *model.Division) map[model.PlayerID]Figures {
	figures := map[model.PlayerID]Figures{}
	for _, o := range standing.Outings(d, len(d.Rounds)) {
		game := Figures{Bingos: o.Own.Bingos(), HighWord: model.Play{Word: o.Own.Word, Score: o.Own.WordScore}}
		if o.OwnStands {
			game.Average, game.HighGame = Average{o.Own.Score, 1}, o.Own.Score
		}
		figures[o.Own.Player] = figures[o.Own.Player].plus(game)
	}
	return figures
}

// meeting is a played game between two people of the register.
type meeting struct {
	people [2]*Person
	// gains are what it added to each one's record.
	gains [2]model.Record
}

// meetings yields an event's in the order of its rounds, from the division named or with no name from all.
func (e *Event) meetings(division string) iter.Seq[meeting] {
	return func(yield func(meeting) bool) {
		for _, d := range e.Tournament.Divisions {
			for n := 1; n <= len(d.Rounds) && isChosen(d.Name, division); n++ {
				games, spreadCap := d.Counted(n).Games, e.Tournament.Settings.SpreadCap(n)
				for i := range games {
					g := &games[i]
					a, b := e.Person(g.Seats[0].Player), e.Person(g.Seats[1].Player)
					if g.Outcome == model.Played && a != nil && b != nil && a != b &&
						!yield(meeting{[2]*Person{a, b}, [2]model.Record{g.Gain(0, spreadCap), g.Gain(1, spreadCap)}}) {
						return
					}
				}
			}
		}
	}
}

func isChosen(division, chosen string) bool {
	return chosen == "" || model.NameKey(division) == model.NameKey(chosen)
}

// Rivalry is one person's games against another.
type Rivalry struct {
	Opponent *Person
	Games    int
	model.Record
}

// HeadToHead returns each person's rivalries in the season, the most played first.
func (s *Season) HeadToHead() map[*Person][]Rivalry {
	pairs := map[[2]*Person]*Rivalry{}
	for _, e := range s.Events {
		for m := range e.meetings(s.Division) {
			for side, p := range m.people {
				pair := [2]*Person{p, m.people[1-side]}
				if pairs[pair] == nil {
					pairs[pair] = &Rivalry{Opponent: pair[1]}
				}
				pairs[pair].Games++
				pairs[pair].Add(m.gains[side])
			}
		}
	}
	all := map[*Person][]Rivalry{}
	for pair, rivalry := range pairs {
		all[pair[0]] = append(all[pair[0]], *rivalry)
	}
	for _, rivalries := range all {
		slices.SortFunc(rivalries, func(a, b Rivalry) int { return cmp.Or(b.Games-a.Games, a.Opponent.Number-b.Opponent.Number) })
	}
	return all
}

// Feat is one score, and who made it where.
type Feat struct {
	Person *Person
	Event  *Event
	// Play has no word for the score of a whole game.
	model.Play
}

// Feats returns every game's score and every scored word of the season, each the highest and then the earliest first.
func (s *Season) Feats() (games, plays []Feat) {
	for _, e := range s.Events {
		for _, d := range e.Tournament.Divisions {
			for _, o := range standing.Outings(d, len(d.Rounds)) {
				p := e.Person(o.Own.Player)
				if p == nil || !isChosen(d.Name, s.Division) {
					continue
				}
				if o.OwnStands {
					games = append(games, Feat{p, e, model.Play{Score: o.Own.Score}})
				}
				for _, play := range o.Own.Words() {
					if play.Score > 0 {
						plays = append(plays, Feat{p, e, play})
					}
				}
			}
		}
	}
	higher := func(a, b Feat) int { return b.Score - a.Score }
	slices.SortStableFunc(games, higher)
	slices.SortStableFunc(plays, higher)
	return games, plays
}
