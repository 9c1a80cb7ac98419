package tou

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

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
		for i := range d.Round(n).Games {
			g := &d.Round(n).Games[i]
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
	case high+lift(g) >= tieFlag:
		return "the ratings program will misread a score of 1,000 or more"
	case low < 0:
		return fmt.Sprintf("a score below 0 would be read as a win, so both scores are written %d higher", lift(g))
	case high == byeTieScore && low == byeTieScore:
		return "the ratings program takes this tie for a bye"
	}
	return ""
}

// checkUnplayed names the rounds not played that will count differently there.
func (c *checker) checkUnplayed(d *model.Division, players []*model.Player) {
	notice, usual := Problem{Division: d.ID}, model.New("").Settings
	assumed := map[model.Award]int{model.Win: usual.ByeMargin, model.Loss: -usual.AbsentMargin}
	cards, finals, last := d.Cards(), finalRounds(d), d.LatestResults()
	var margins, adjusted []string
	for _, p := range players {
		var neutrals []int
		for r, line := range cards[p.ID][:last] {
			if line.Adjustment != 0 {
				adjusted = append(adjusted, fmt.Sprintf("%s (%+d)", p.Name, line.Adjustment))
			}
			if line.Game != nil && line.Game.IsMeeting() {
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
			c.add(notice, "%s, %s: WESPA's site ranks a round that is neither a win nor a loss as a whole win", p.Name, text.RoundList(neutrals))
		}
	}
	if margins != nil {
		c.add(notice, "division %s: a .TOU file holds no margin for a bye, a forfeit or an absence, so the spread will differ for %s", d.Name, words.ShortList(margins))
	}
	if adjusted != nil {
		c.add(notice, "division %s: a .TOU file holds no adjustments, so the spread will differ for %s", d.Name, words.ShortList(adjusted))
	}
}

// checkWinner warns if a final or a group, of which the file knows nothing, puts
// first someone who does not have the best record.
func (c *checker) checkWinner(d *model.Division) {
	last := d.LatestResults()
	if placings, standings := d.Placings(last), d.Standings(last); last > 0 && len(placings) > 0 && placings[0].Player.ID != standings[0].Player.ID {
		c.add(Problem{Division: d.ID}, "division %s: the file is ranked on all games, which puts %s above %s, so tell the ratings officer who won", d.Name, standings[0].Player.Name, placings[0].Player.Name)
	}
}
