package standings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// editTeamRule asks how teams of unequal size are ranked, in every division.
func editTeamRule(h host.Host) {
	t, d := h.Event(), h.Division()
	rules := []model.TeamRule{model.ByAverage, model.ByBest, model.ByTotal}
	hints := []string{
		"Size makes no difference, and every player matters.",
		"A weak player costs nothing, but a larger team has more to choose from.",
		"Fair only when all are the same size.",
	}
	current := model.ByTotal
	if d.TeamBest > 0 {
		current = model.ByBest
	} else if t.Settings.TeamAverage {
		current = model.ByAverage
	}
	smallest, largest := d.League(0).Sizes()
	best, hint := kit.NewNumberEntry(cmp.Or(d.TeamBest, smallest), ""), kit.Hint("")
	bestRow := kit.NumberField("How many", best, fmt.Sprintf("Here they have from %d to %d players.", smallest, largest))
	var dialog *kit.Dialog
	show := func(i int) {
		hint.Set(hints[i])
		kit.SetVisible(bestRow, rules[i] == model.ByBest)
		dialog.Refit()
	}
	choice := kit.NewSelect([]string{"The average of all the players", "The best few players", "The total of all the players"}, slices.Index(rules, current), show)
	save := func() *kit.Work {
		rule, counted := rules[choice.SelectedIndex()], 0
		if rule == model.ByBest {
			var err error
			if counted, err = best.Number("the number of players"); err != nil || counted < 1 {
				return kit.Ended(cmp.Or(err, errors.New("say how many players count")))
			}
		}
		return h.Update("Who counts", func(t *model.Tournament) error {
			t.Settings.TeamAverage = rule != model.ByTotal
			for _, d := range t.Divisions {
				d.TeamBest = counted
			}
			return nil
		})
	}
	dialog = kit.Show(h.Window(), kit.Spec{
		Title: "Who counts", Width: 620, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(kit.Field("Rank on", choice), kit.Field("", hint), bestRow),
	})
	show(choice.SelectedIndex())
}
