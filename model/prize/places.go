package prize

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// merit orders contenders: more is better, the first number before the second.
type merit [2]int

// contender is someone in the running for a prize. Equal merits are level.
type contender struct {
	Winner
	merit merit
}

func playerContender(d *model.Division, p *model.Player, m merit, detail string) contender {
	return contender{Winner{Name: p.Name, PlaysFor: d.Event().PlaysFor(p), Player: p.ID, Division: d.ID, Detail: detail}, m}
}

// recordMerit returns a record as the event ranks it, and in words.
func recordMerit(s *model.Settings, r model.Record) (merit, string) {
	return merit{int(r.Wins), s.TieBreak(r)}, fmt.Sprintf("%s–%s, %s", r.Wins, r.Losses, tieBreakWords(s, r))
}

func tieBreakWords(s *model.Settings, r model.Record) string {
	if s.RankByPoints {
		return fmt.Sprintf("%d points", r.Points)
	}
	return words.Signed(r.Spread)
}

// placed returns the players whom pick accepts, with the record that it gives.
// Within a division the official places decide. Between divisions only records can.
func placed(divisions []*model.Division, pick func(model.Placing) (model.Record, bool)) []contender {
	var contenders []contender
	for _, d := range divisions {
		for _, placing := range d.Placings(d.LatestResults()) {
			record, ok := pick(placing)
			if !ok {
				continue
			}
			m, detail := recordMerit(&d.Event().Settings, record)
			if len(divisions) == 1 {
				m = merit{-placing.Place}
				if placing.Group > 0 {
					_, segment := recordMerit(&d.Event().Settings, placing.Segment.Record)
					detail = fmt.Sprintf("%s in group %d", segment, placing.Group)
				}
			}
			contenders = append(contenders, playerContender(d, placing.Player, m, detail))
		}
	}
	return contenders
}

func byPlace(divisions []*model.Division, _ model.Prize) []contender {
	return placed(divisions, func(p model.Placing) (model.Record, bool) { return p.Record, true })
}

func byClass(divisions []*model.Division, prize model.Prize) []contender {
	class := model.NameKey(prize.Class)
	return placed(divisions, func(p model.Placing) (model.Record, bool) {
		return p.Record, class != "" && model.NameKey(p.Player.Class) == class
	})
}

func byGroup(divisions []*model.Division, prize model.Prize) []contender {
	return placed(divisions, func(p model.Placing) (model.Record, bool) {
		return p.Segment.Record, p.Group == max(1, prize.Group)
	})
}

// byTeam ranks each team on its players in all the divisions.
func byTeam(divisions []*model.Division, _ model.Prize) []contender {
	if len(divisions) == 0 {
		return nil
	}
	t := divisions[0].Event()
	league := t.League(divisions, model.MaxRounds)
	var teams []contender
	for _, team := range league.Teams {
		c := contender{Winner{Name: team.Name}, merit{-team.Rank}}
		_, c.Detail = recordMerit(&t.Settings, team.Record)
		switch league.Rule {
		case model.ByAverage:
			c.Detail = fmt.Sprintf("%.2f wins and %s a player", team.AverageWins(), tieBreakWords(&t.Settings, team.AverageTieBreaks()))
		case model.ByMatches:
			c.Detail = fmt.Sprintf("match points %s; games %s", team.MatchPoints, c.Detail)
		case model.ByTotal, model.ByBest:
		}
		for _, d := range divisions {
			if !slices.ContainsFunc(team.Members, func(s model.Standing) bool { return d.Player(s.Player.ID) == nil }) {
				c.Division = d.ID
			}
		}
		teams = append(teams, c)
	}
	return teams
}
