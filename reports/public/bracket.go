package public

import (
	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/reports"
)

// Bracket is a knock-out, to be drawn.
type Bracket struct {
	Subtitle string
	// Levels each have half as many bouts as the one before. Third is the match for third place, or nil.
	Levels []Level
	Third  *Level
}

// Level is the matches of one stage of a knock-out, from the top down.
type Level struct {
	Title  string
	InPlay bool
	Bouts  []Bout
}

// Bout is one match. Note has its games, or its table.
type Bout struct {
	Sides [2]Side
	Note  string
}

// Side is one player of a Bout. With no Player, the Name says why.
type Side struct {
	Player      PlayerID
	Name, Score string
	// Seed is 0 if it is not shown.
	Seed      int
	Won, Lost bool
}

// HasBracket reports whether the division has played a knock-out.
func (d *Division) HasBracket() bool {
	for i := range d.division.Rounds {
		if len(d.division.Rounds[i].Levels) > 0 {
			return true
		}
	}
	return false
}

// Bracket returns the latest knock-out of a division that HasBracket.
func (d *Division) Bracket() Bracket {
	from := standing.LatestBracket(d.division, d.Rounds)
	bracket := Bracket{Subtitle: reports.BracketSubtitle(from, d.players())}
	if levels := d.division.Round(d.Rounds).Levels; d.held && len(levels) > 0 {
		from, bracket.Subtitle = standing.BracketOf(d.division, levels, d.Ranked), "The result will appear after the prize-giving."
	}
	for i, bouts := range from {
		level := Level{Title: reports.LevelHeading(bouts[0]), InPlay: bouts[0].First > 0 && (i+1 == len(from) || from[i+1][0].First == 0)}
		for _, b := range bouts {
			if b.Third {
				bracket.Third = &Level{Title: reports.LevelHeading(b), Bouts: []Bout{d.bout(b)}}
			} else {
				level.Bouts = append(level.Bouts, d.bout(b))
			}
		}
		bracket.Levels = append(bracket.Levels, level)
	}
	return bracket
}

func (d *Division) bout(from model.Bout) Bout {
	bout := Bout{Note: reports.BoutNote(from)}
	for i, e := range from.Sides {
		side := Side{Name: "to be decided"}
		if decided := from.Decided && from.First > 0; e.Player != 0 {
			side = Side{Player: e.Player, Name: d.players()[e.Player].Name, Seed: e.Seed, Score: reports.BoutScore(from, i)}
			if top := d.topPlaces(); top > 0 && e.Seed > top { // a seed is a place in the standings
				side.Seed = 0
			}
			side.Won, side.Lost = decided && from.WinningSide() == i, decided && from.WinningSide() != i
		} else if from.First > 0 {
			side.Name = "bye"
		}
		bout.Sides[i] = side
	}
	return bout
}
