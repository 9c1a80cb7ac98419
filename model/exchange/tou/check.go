package tou

import (
	"cmp"
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Problem is something that the ratings officer's program would refuse or misread.
type Problem struct {
	// Division is 0 for a problem of the whole event.
	Division model.DivisionID
	// Player is set when giving them a RatingsName would mend it.
	Player model.PlayerID
	// Suggestion is a RatingsName that would mend it, if there is an obvious one.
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
	if grid.HasSpreadCap(&t.Settings) {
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
		if d.HasHandicaps() {
			c.add(Problem{Division: d.ID}, "division %s: %s", d.Name, grid.WithoutHandicaps)
		}
		if d.DropsIn() {
			c.add(Problem{Division: d.ID}, "division %s had no rounds, so each game is put in the round after its players' last. "+
				"Only the games are rated, but WESPA's site ranks a round without one as a win", d.Name)
		} else {
			c.checkUnplayed(d, players)
		}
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

// ratingsKey returns the part of a name that the ratings program compares: its letters A to Z.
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
	suggest := func(name string) Problem { return Problem{Division: d.ID, Player: p.ID, Suggestion: name} }
	wanted, written := cmp.Or(p.RatingsName, p.Name), WrittenName(p)
	key := ratingsKey(written)
	switch {
	case key == "":
		c.add(fault, "%s has no letters from A to Z, and needs a name for ratings", p.Name)
		return
	case strings.Contains(wanted, ","):
		c.add(suggest(written), "%s is written as “%s”, since a comma would lose the event", p.Name, written)
	case len(wholeName(p)) > nameWidth:
		c.add(notice, "%s is shortened to “%s”", p.Name, written)
	case written != wanted:
		c.add(notice, "%s is written as “%s”", p.Name, written)
	}
	if strings.Contains(key, "BYE") {
		c.add(notice, "%s has the letters BYE, which the ratings program takes for a bye unless the name is changed",
			p.Name)
	}
	if mended := words.MendCase(written); mended != written && p.RatingsName == "" {
		c.add(suggest(mended), "%s will be rated as a new player if the rating list has “%s”, since capitals count",
			p.Name, mended)
	}
	first, collides := c.seen[key]
	switch {
	case !collides:
		c.seen[key] = entrant{d, p}
	case first.division == d || model.NameKey(first.player.Name) != model.NameKey(p.Name):
		c.add(fault, "%s and %s would be rated as one player, since only the letters A to Z in the first %d characters count: give one a name for ratings",
			first.player.Name, p.Name, nameWidth)
	case !p.StandBy || !first.player.StandBy:
		c.add(notice, "%s is in divisions %s and %s, and will be rated as one player", p.Name, first.division.Name, d.Name)
	}
}

// byeTieScore is the score of a tie that the ratings program takes for a bye.
const byeTieScore = 350

func (c *checker) checkGames(d *model.Division) {
	notice, players, last := Problem{Division: d.ID}, d.PlayersByID(), d.LatestResults()
	if last == 0 {
		c.add(notice, "division %s has no results", d.Name)
	} else if last < len(d.Rounds) {
		c.add(notice, "division %s has missing results: the rounds after round %d have none, and are left out", d.Name, last)
	}
	for n := 1; n <= last; n++ {
		games := d.Counted(n).Games
		for i := range games {
			g := &games[i]
			if flaw := gameFlaw(g); flaw != "" {
				game := g.Describe(func(id model.PlayerID) string { return players[id].Name })
				c.add(notice, "division %s, round %d, %s: %s", d.Name, n, game, flaw)
			}
		}
	}
}

func gameFlaw(g *model.Game) string {
	high, low := max(g.Seats[0].Score, g.Seats[1].Score), min(g.Seats[0].Score, g.Seats[1].Score)
	switch {
	case g.Outcome == model.Pending:
		return "the result is missing, so it is written as not played, which WESPA's site ranks as a win for both"
	case g.Outcome != model.Played:
		return ""
	case high+scoreRaise(g) >= tieFlag:
		return "the ratings program will misread a score of 1,000 or more"
	case low < 0:
		return fmt.Sprintf("a score below 0 would be read as a win, so both scores are written %d higher", scoreRaise(g))
	case high == byeTieScore && low == byeTieScore:
		return "the ratings program takes this tie for a bye"
	}
	return ""
}

// checkUnplayed warns of the byes, absences and adjustments that the ratings program will count differently.
func (c *checker) checkUnplayed(d *model.Division, players []*model.Player) {
	notice, usual := Problem{Division: d.ID}, model.New("").Settings
	assumed := map[model.Award]int{model.Win: usual.ByeMargin, model.Loss: -usual.AbsentMargin}
	cards, finals, last := standing.Cards(d), finalRounds(d), d.LatestResults()
	var margins, adjusted []string
	void := false
	for _, p := range players {
		var neutrals []int
		for r, line := range cards[p.ID][:last] {
			if line.Adjustment != 0 {
				adjusted = append(adjusted, fmt.Sprintf("%s (%+d)", p.Name, line.Adjustment))
			}
			if line.Game != nil && line.Game.IsMeeting() {
				continue
			}
			if line.Game != nil && line.Game.IsVoid() {
				void = true
				continue
			}
			award, margin := model.Neutral, 0
			if line.Counts {
				award, margin = line.Game.Result(line.Seat)
			}
			if margin != assumed[award] {
				margins = append(margins, fmt.Sprintf("%s (%+d in round %d)", p.Name, margin, r+1))
			}
			if award != model.Win && award != model.Loss && !excused(p, r, finals) {
				neutrals = append(neutrals, r+1)
			}
		}
		if neutrals != nil {
			c.add(notice, "%s, %s: WESPA's site ranks a round that is neither a win nor a loss as a whole win",
				p.Name, text.RoundList(neutrals))
		}
	}
	if void {
		c.add(notice, "division %s: a disqualified player's games are void, and WESPA's site ranks each as a win for the opponent", d.Name)
	}
	if margins != nil {
		c.add(notice, "division %s: a .TOU file holds no margin for a bye, a forfeit or an absence, so the spread will differ for %s",
			d.Name, words.ShortList(margins))
	}
	if adjusted != nil {
		c.add(notice, "division %s: a .TOU file holds no adjustments, so the spread will differ for %s",
			d.Name, words.ShortList(adjusted))
	}
}

// checkWinner warns if a final or a group puts first someone who does not have the best
// record, since the file cannot say so.
func (c *checker) checkWinner(d *model.Division) {
	last := d.LatestResults()
	placings, standings := standing.Placings(d, last), standing.Of(d, last)
	if last > 0 && len(placings) > 0 && placings[0].Player.ID != standings[0].Player.ID {
		c.add(Problem{Division: d.ID}, "division %s: the file is ranked on all games, which puts %s above %s, unlike the official places",
			d.Name, standings[0].Player.Name, placings[0].Player.Name)
	}
}
