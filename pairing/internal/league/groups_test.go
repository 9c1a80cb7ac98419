package league

import (
	"fmt"
	"testing"

	"wallchart/model"
)

func TestGroupsFollowTheGamesThatWerePlayed(t *testing.T) {
	expected := Cut([]model.PlayerID{1, 2, 3, 4}, 2)
	for want, games := range map[string][]model.Game{
		"[[1 2] [3 4]]": {model.NewGame(2, 1), model.NewGame(4, 3)},
		"[[1 3] [2 4]]": {model.NewGame(1, 3), model.NewGame(4, 2)},
	} {
		if got := fmt.Sprint(asPlayed(expected, []model.Round{{Games: games}})); got != want {
			t.Errorf("the groups are %s, want %s", got, want)
		}
	}
}
