package paper

import (
	"fmt"
	"testing"

	"wallchart/reports/internal/testevent"
)

func TestABracketOfAnySizePrintsEveryEntrantAtEveryLevel(t *testing.T) {
	for players, levels := range map[int]int{2: 1, 5: 3, 16: 4, 40: 6} {
		for _, played := range []int{1, levels} {
			event, d := testevent.Planned(t, players, fmt.Sprint("knockout ", levels), played)
			text := printAndRead(t, event, sheetJob(BracketSheet)).text()
			for _, p := range d.Players {
				wantText(t, text, surname(p.Name))
			}
		}
	}
}
