package reports

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

// planned has teams of two, and so many rounds of a plan played.
func planned(t *testing.T, players int, plan string, played int) (*model.Tournament, *model.Division) {
	t.Helper()
	event, d := newEvent(t, fictionalNames(players)...)
	for i := range d.Players {
		d.Players[i].Team = fmt.Sprint("Team ", string(rune('A'+i/2)))
	}
	stages, err := planning.Parse(plan)
	must(t, err)
	must(t, planning.Set(d, stages))
	for n := 1; n <= played && !pairing.Finished(d); n++ {
		if n > len(d.Rounds) {
			proposal, err := pairing.Propose(d, pairing.Request{})
			must(t, err)
			must(t, proposal.Apply(d))
		}
		playRound(t, d, n)
	}
	return event, d
}

func TestABracketOfAnySizePrintsEveryEntrantAtEveryLevel(t *testing.T) {
	for players, levels := range map[int]int{2: 1, 5: 3, 16: 4, 40: 6} {
		for _, played := range []int{1, levels} {
			event, d := planned(t, players, fmt.Sprint("knockout ", levels), played)
			text := printAndRead(t, event, sheetJob(BracketSheet)).text()
			for _, p := range d.Players {
				wantText(t, text, surname(p.Name))
			}
		}
	}
}

func TestTeamNamesGoWithTheirGames(t *testing.T) {
	event, _ := planned(t, 8, "team-matches 3", 2)
	for _, sheet := range []model.SheetName{PairingsSheet, AlphabeticalSheet, SlipsSheet, TeamsSheet} {
		job := sheetJob(sheet)
		job.Round = 2
		wantText(t, printAndRead(t, event, job).text(), "Team A", "Team D")
	}
}
