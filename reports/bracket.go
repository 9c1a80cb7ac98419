package reports

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// Bracket lists a knock-out's matches as of a round, level by level. It has no rows if there is none.
func Bracket(d *model.Division, round int) Table {
	bracket, players := d.Bracket(round), d.PlayersByID()
	table := Table{
		Title: "Knock-out", Subtitle: bracketSubtitle(bracket, players),
		Columns: []Column{{Title: "Player", Wide: true, role: nameRole}, {Title: "Score", Align: Centre}, {Title: "Opponent", Wide: true}},
	}
	for _, bouts := range bracket {
		for i, b := range bouts {
			if i == 0 || b.Third {
				table.heading(dotted(levelTitle(b), bestOf(b)))
			}
			if b.First > 0 && !b.Contested() {
				continue
			}
			side := func(side int) Cell {
				if e := b.Sides[side]; e.Player != 0 {
					return Cell{Text: players[e.Player].Name, Detail: "seed " + words.Number(e.Seed), Strong: b.WinningSide() != 1-side}
				}
				return plain("to be decided")
			}
			score := when(boutScore(b, 0) != "", boutScore(b, 0)+"–"+boutScore(b, 1))
			table.add(b.Sides[0].Player, side(0), Cell{Text: cmp.Or(score, "v"), Detail: boutNote(b), Strong: score != ""}, side(1))
		}
	}
	return table
}

func bracketSubtitle(bracket model.Bracket, players map[model.PlayerID]*model.Player) string {
	if bracket == nil {
		return ""
	}
	size := words.Count(len(bracket.Order()), "player")
	if final := bracket[len(bracket)-1][0]; final.Decided && final.Players[0] != 0 {
		return dotted(size, "won by "+players[final.Players[0]].Name)
	}
	return dotted(size, strings.ToLower(levelTitle(bracket.InPlay()[0])))
}

// boutScore returns the games that a side has won or, in a match of one game, its score.
func boutScore(b model.Bout, side int) string {
	switch {
	case len(b.Games) == 0 || len(b.Games) == 1 && b.Games[0].Outcome == model.Pending:
		return ""
	case b.BestOf == 1 && b.Games[0].Outcome == model.Played:
		return words.Number(b.Games[0].Seats[b.Games[0].SeatOf(b.Sides[side].Player)].Score)
	}
	return b.RecordOf(side).Wins.String()
}

// boutNote gives a bout's games, top side first, where the one in play is, and what settled a level match.
func boutNote(b model.Bout) string {
	var games []string
	var after string
	for _, g := range b.Games {
		switch top := g.SeatOf(b.Sides[0].Player); {
		case g.Outcome == model.Pending:
			after = "table " + words.Number(g.Table)
		case g.Outcome != model.Played:
			games = append(games, "forfeit")
		case b.BestOf > 1:
			games = append(games, scoreLine(g, top))
		}
	}
	switch winner, loser := b.Records[0], b.Records[1]; {
	case !b.Decided || !b.Contested() || winner.Wins > loser.Wins:
	case winner.Wins < loser.Wins || winner.Spread < loser.Spread:
		after = "corrected later"
	case winner.Spread > loser.Spread:
		after = "on spread"
	default:
		after = "on seeding"
	}
	return dotted(strings.Join(games, ", "), after)
}

// BracketPart is as much of a bracket as fits one page or screen.
type BracketPart struct {
	// Title is empty for a whole bracket.
	Title string
	// InPlay marks a part that holds matches of the latest level.
	InPlay bool

	levels  model.Bracket
	players map[model.PlayerID]*model.Player
	// closing marks the part that ends with the final.
	closing bool
}

// The most levels on a screen or a turned page, and on an upright page.
const (
	levelsAcross  = 4
	levelsUpright = 5
)

// BracketParts cuts a knock-out, as of a round, into screens. It is nil if there is none.
func BracketParts(d *model.Division, round int) []BracketPart {
	return cutBracket(d, d.Bracket(round), levelsAcross)
}

// cutBracket makes parts of at most so many levels, ending with one from the quarter-finals or before.
func cutBracket(d *model.Division, bracket model.Bracket, most int) []BracketPart {
	const closingLevels = 3
	var parts []BracketPart
	players := d.PlayersByID()
	for from := 0; from < len(bracket); from = min(from+most, len(bracket)-closingLevels) {
		if len(bracket)-from <= most {
			parts = append(parts, BracketPart{Title: when(from > 0, "Last "+words.Number(bracket[from][0].Field)), levels: bracket[from:], players: players, closing: true})
			break
		}
		sections := len(bracket[from+most-1])
		for s := range sections {
			part := BracketPart{Title: fmt.Sprintf("%s, part %d of %d", levelTitle(bracket[from][0]), s+1, sections), players: players}
			if sections == 2 {
				part.Title = [...]string{"Top half", "Bottom half"}[s]
			}
			for _, bouts := range bracket[from : from+most] {
				size := len(bouts) / sections
				part.levels = append(part.levels, bouts[s*size:][:size])
			}
			parts = append(parts, part)
		}
	}
	if len(parts) > 0 {
		latest := bracket.InPlay()[0].Field
		holds := func(p BracketPart) bool {
			return slices.ContainsFunc(p.levels, func(bouts []model.Bout) bool { return bouts[0].Field == latest })
		}
		for i := range parts {
			parts[i].InPlay = holds(parts[i]) && (parts[i].closing || !holds(parts[len(parts)-1]))
		}
	}
	return parts
}

// Picture draws the part to fill so many pixels.
func (b BracketPart) Picture(width, height int) image.Image {
	const points, margin = 800, 12
	paper := layout.Size{W: points, H: points * float64(height) / float64(width)}
	// A squat screen gets more points, so that the first level still has room for its type.
	if least := float64(len(b.levels[0]))*leastPitch + 60; paper.H < least {
		paper = layout.Size{W: paper.W * least / paper.H, H: least}
	}
	doc := layout.New(layout.Stationery{Paper: paper})
	return doc.Picture([]layout.Page{doc.BarePage(false, func(c *layout.Canvas, _ layout.Box) {
		b.draw(c, layout.Box{W: paper.W, H: paper.H}.Inset(margin, margin/2))
	})}, 0, width, height)
}

func (p *printer) bracket(d *model.Division, round int) ([]layout.Page, error) {
	if p.Round == 0 || p.forPlay {
		round = cmp.Or(p.Round, len(d.Rounds)) // the newest matches are what the hall wants to see
	}
	bracket := d.Bracket(round)
	if bracket == nil {
		return nil, fmt.Errorf("division %s has no knock-out paired", d.Name)
	}
	var pages []layout.Page
	for _, part := range cutBracket(d, bracket, levelsUpright) {
		heading := layout.Heading{Title: dotted("Knock-out", part.Title), Division: divisionTitle(d), Subtitle: bracketSubtitle(bracket, part.players)}
		pages = append(pages, p.doc.Page(len(part.levels) <= levelsAcross, func(c *layout.Canvas, body layout.Box) {
			part.draw(c, c.Head(heading, body).Inset(0, 4))
		}))
	}
	return pages, nil
}

func hasKnockout(t *model.Tournament) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return d.Bracket(len(d.Rounds)) != nil })
}
