package exchange

import (
	"cmp"
	"fmt"
	"strings"

	"wallchart/model"
)

// Problem is something that the ratings officer's program would refuse or misread.
type Problem struct {
	// Division is 0 for a problem of the whole event.
	Division model.DivisionID
	// Player is set when giving them a RatingsName would mend it.
	Player model.PlayerID
	Text   string
	// Blocking is set when the file must not be sent as it is.
	Blocking bool
}

// byeTieScore is the score of a tie that the ratings program takes for a bye.
const byeTieScore = 350

// CheckTOU lists what a director should see before sending divisions for rating.
func CheckTOU(t *model.Tournament, divisions []*model.Division) []Problem {
	c := touCheck{seen: map[string]touEntrant{}}
	if t.Start == "" && t.End == "" {
		c.add(Problem{}, "the event has no date, so the file will carry today's")
	}
	for _, d := range divisions {
		players := touPlayers(d)
		if len(players) == 0 {
			c.add(Problem{Division: d.ID}, "division %s has no players, and is left out", d.Name)
			continue
		}
		if name := touDivisionName(d); name != d.Name {
			c.add(Problem{Division: d.ID}, "division %s is written as “%s”", d.Name, name)
		}
		for _, p := range players {
			c.checkName(d, p)
		}
		c.checkGames(d)
		c.players += len(players)
	}
	if c.players == 0 {
		c.add(Problem{Blocking: true}, "there are no players to send")
	}
	return c.problems
}

type touCheck struct {
	problems []Problem
	players  int
	// seen holds the first player with each ratingsKey.
	seen map[string]touEntrant
}

type touEntrant struct {
	division *model.Division
	player   *model.Player
}

func (c *touCheck) add(p Problem, format string, args ...any) {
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

func (c *touCheck) checkName(d *model.Division, p *model.Player) {
	notice := Problem{Division: d.ID, Player: p.ID}
	fault := Problem{Division: d.ID, Player: p.ID, Blocking: true}
	wanted, written := cmp.Or(p.RatingsName, p.Name), touName(p)
	key := ratingsKey(written)
	switch {
	case key == "":
		c.add(fault, "%s has no letters from A to Z, and needs a name for ratings", p.Name)
		return
	case len(touText(wanted)) > touNameWidth:
		c.add(notice, "%s is shortened to “%s”", p.Name, written)
	case written != wanted:
		c.add(notice, "%s is written as “%s”", p.Name, written)
	}
	if strings.Contains(key, "BYE") {
		c.add(notice, "%s has the letters BYE, which the ratings program takes for a bye: tell the ratings officer, or give a name for ratings", p.Name)
	}
	if surname, given, found := strings.Cut(written, ", "); found && given != "" {
		c.add(notice, "%s seems to have the surname first: the rating list may have “%s %s”", p.Name, given, surname)
	}
	first, collides := c.seen[key]
	switch {
	case !collides:
		c.seen[key] = touEntrant{d, p}
	case first.division == d || model.NameKey(first.player.Name) != model.NameKey(p.Name):
		c.add(fault, "%s and %s would be rated as one player, since only the letters A to Z in the first %d characters count: give one a name for ratings",
			first.player.Name, p.Name, touNameWidth)
	case !p.StandBy || !first.player.StandBy:
		c.add(notice, "%s is in divisions %s and %s, and will be rated as one player", p.Name, first.division.Name, d.Name)
	}
}

func (c *touCheck) checkGames(d *model.Division) {
	notice, players, last := Problem{Division: d.ID}, d.PlayersByID(), d.LatestResults()
	if last == 0 {
		c.add(notice, "division %s has no results", d.Name)
	} else if last < len(d.Rounds) {
		c.add(notice, "division %s has missing results: the rounds after round %d have none, and are left out", d.Name, last)
	}
	for n := 1; n <= last; n++ {
		for i := range d.Round(n).Games {
			g := &d.Round(n).Games[i]
			if flaw := touGameFlaw(g); flaw != "" {
				game := g.Describe(func(id model.PlayerID) string { return players[id].Name })
				c.add(notice, "division %s, round %d, %s: %s", d.Name, n, game, flaw)
			}
		}
	}
}

func touGameFlaw(g *model.Game) string {
	high, low := max(g.Seats[0].Score, g.Seats[1].Score), min(g.Seats[0].Score, g.Seats[1].Score)
	switch {
	case g.Outcome == model.Pending:
		return "the result is missing, so it is written as not played"
	case g.Outcome != model.Played:
		return ""
	case high >= touTie:
		return "the ratings program will misread a score of 1,000 or more"
	case high < 0:
		return "the ratings program will misread a winning or tied score below 0"
	case high == byeTieScore && low == byeTieScore:
		return "the ratings program takes this tie for a bye"
	}
	return ""
}
