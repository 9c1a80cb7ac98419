package tou

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// Problem is something that the ratings officer's program would refuse or misread.
type Problem struct {
	// Division is 0 for a problem of the whole event.
	Division model.DivisionID
	// Player is set when giving them a RatingsName would mend it.
	Player model.PlayerID
	// Suggestion is a RatingsName that would mend it, if one is plain.
	Suggestion string
	Text       string
	// Blocking is set when the file must not be sent as it is.
	Blocking bool
}

// Check lists what a director should see before sending divisions for rating.
func Check(t *model.Tournament, divisions []*model.Division) []Problem {
	c := checker{seen: map[string]entrant{}}
	if t.Start == "" && t.End == "" {
		c.add(Problem{}, "the event has no date, so the file will carry today's")
	}
	if title := writtenTitle(t); title != t.Name {
		c.add(Problem{}, "the event's name is written as “%s”", title)
	}
	if slices.ContainsFunc(t.Settings.SpreadCaps, func(limit int) bool { return limit > 0 }) {
		c.add(Problem{}, "a .TOU file does not hold the spread cap, so spreads worked out from it may differ")
	}
	for _, d := range divisions {
		players := playersSent(d)
		if len(players) == 0 {
			c.add(Problem{Division: d.ID}, "division %s has no players, and is left out", d.Name)
			continue
		}
		if name := writtenDivision(d); name != d.Name {
			c.add(Problem{Division: d.ID}, "division %s is written as “%s”", d.Name, name)
		}
		for _, p := range players {
			c.checkName(d, p)
		}
		c.checkGames(d)
		c.checkUnplayed(d, players)
		c.checkWinner(d)
		c.players += len(players)
	}
	if c.players == 0 {
		c.add(Problem{Blocking: true}, "there are no players to send")
	}
	return c.problems
}

type checker struct {
	problems []Problem
	players  int
	// seen holds the first player with each ratingsKey.
	seen map[string]entrant
}

type entrant struct {
	division *model.Division
	player   *model.Player
}

func (c *checker) add(p Problem, format string, args ...any) {
	p.Text = fmt.Sprintf(format, args...)
	c.problems = append(c.problems, p)
}

// ratingsKey is all of a name that the ratings program compares.
func ratingsKey(written string) string {
	return strings.Map(func(r rune) rune {
		if r < 'A' || r > 'Z' {
			return -1
		}
		return r
	}, strings.ToUpper(written))
}

func (c *checker) checkName(d *model.Division, p *model.Player) {
	notice := Problem{Division: d.ID, Player: p.ID}
	fault := Problem{Division: d.ID, Player: p.ID, Blocking: true}
	wanted, written := cmp.Or(p.RatingsName, p.Name), WrittenName(p)
	key := ratingsKey(written)
	switch {
	case key == "":
		c.add(fault, "%s has no letters from A to Z, and needs a name for ratings", p.Name)
		return
	case strings.Contains(wanted, ","):
		c.add(Problem{Division: d.ID, Player: p.ID, Suggestion: written}, "%s is written as “%s”, since a comma would lose the event", p.Name, written)
	case len(wholeName(p)) > NameWidth:
		c.add(notice, "%s is shortened to “%s”", p.Name, written)
	case written != wanted:
		c.add(notice, "%s is written as “%s”", p.Name, written)
	}
	if strings.Contains(key, "BYE") {
		c.add(notice, "%s has the letters BYE, which the ratings program takes for a bye: tell the ratings officer, or give a name for ratings", p.Name)
	}
	if mended := words.MendCase(written); mended != written && p.RatingsName == "" {
		c.add(Problem{Division: d.ID, Player: p.ID, Suggestion: mended}, "%s will be rated as a new player if the rating list has “%s”, since capitals count", p.Name, mended)
	}
	first, collides := c.seen[key]
	switch {
	case !collides:
		c.seen[key] = entrant{d, p}
	case first.division == d || model.NameKey(first.player.Name) != model.NameKey(p.Name):
		c.add(fault, "%s and %s would be rated as one player, since only the letters A to Z in the first %d characters count: give one a name for ratings",
			first.player.Name, p.Name, NameWidth)
	case !p.StandBy || !first.player.StandBy:
		c.add(notice, "%s is in divisions %s and %s, and will be rated as one player", p.Name, first.division.Name, d.Name)
	}
}
