package prize

import (
	"fmt"

	"wallchart/model"
)

// merit orders contenders: more is better, the first number before the second.
type merit [2]int

// contender is someone in the running for a prize. Equal merits are level.
type contender struct {
	Winner
	merit merit
}

func playerContender(d *model.Division, p *model.Player, m merit, detail string) contender {
	return contender{Winner{Name: p.Name, Player: p.ID, Division: d.ID, Detail: detail}, m}
}

// recordMerit returns a record as the event ranks it, and in words.
func recordMerit(s *model.Settings, r model.Record) (merit, string) {
	if s.RankByPoints {
		return merit{int(r.Wins), r.Points}, fmt.Sprintf("%s–%s, %d points", r.Wins, r.Losses, r.Points)
	}
	return merit{int(r.Wins), r.Spread}, fmt.Sprintf("%s–%s, %+d", r.Wins, r.Losses, r.Spread)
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

// byTeam adds together a team's records in each of the divisions.
func byTeam(divisions []*model.Division, _ model.Prize) []contender {
	var teams []contender
	index := map[string]int{}
	totals := map[string]model.Record{}
	for _, d := range divisions {
		for _, team := range d.TeamStandings(d.LatestResults()) {
			key := model.NameKey(team.Name)
			if i, seen := index[key]; seen {
				teams[i].Division = 0
			} else {
				index[key] = len(teams)
				teams = append(teams, contender{Winner: Winner{Name: team.Name, Division: d.ID}})
			}
			sum := totals[key]
			totals[key] = model.Record{
				Wins: sum.Wins + team.Wins, Losses: sum.Losses + team.Losses,
				Spread: sum.Spread + team.Spread, Points: sum.Points + team.Points,
			}
			c := &teams[index[key]]
			c.merit, c.Detail = recordMerit(&d.Event().Settings, totals[key])
		}
	}
	return teams
}
