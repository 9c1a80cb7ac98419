package standings

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model/standing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// editTeamRule asks how teams of unequal size are ranked, in every division.
func editTeamRule(h host.Host) {
	d := h.Division()
	rules := []standing.TeamRule{standing.ByAverage, standing.ByBest, standing.ByTotal}
	hints := []string{
		"Size makes no difference, and every player matters.",
		"A weak player costs nothing, but a larger team has more to choose from.",
		"Fair only when all are the same size.",
	}
	smallest, largest := standing.LeagueOf(d, 0).Sizes()
	best, hint := kit.NewNumberEntry(cmp.Or(d.TeamBest, smallest), ""), kit.Hint("")
	bestRow := kit.NumberField("How many", best, fmt.Sprintf("Here they have from %d to %d players.", smallest, largest))
	var dialog *kit.Dialog
	show := func(i int) {
		hint.Set(hints[i])
		kit.SetVisible(bestRow, rules[i] == standing.ByBest)
		dialog.Refit()
	}
	choice := kit.NewSelect([]string{"The average of all the players", "The best few players", "The total of all the players"}, slices.Index(rules, director.TeamRuleOf(d)), show)
	save := func() *kit.Work {
		counted, _ := best.Number("the number of players") // text that is no number gives 0, which is refused
		return h.Save(director.SetTeamRule(rules[choice.SelectedIndex()], counted))
	}
	dialog = kit.Show(h.Window(), kit.Spec{
		Title: "Who counts", Width: 620, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(kit.Field("Rank on", choice), kit.Field("", hint), bestRow),
	})
	show(choice.SelectedIndex())
}
