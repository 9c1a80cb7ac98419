package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
)

// buildLike makes an event like the one at path. With a roster, only those on it come.
func buildLike(cmd *cobra.Command, path, division string, event director.NewEvent) (*model.Tournament, error) {
	earlier, err := read(cmd, path)
	if err == nil {
		err = keepDivision(earlier, division)
	}
	if err != nil {
		return nil, err
	}
	coming, listed := director.ReturningPlayers(earlier), map[string]bool{}
	for _, e := range event.Entries {
		listed[model.NameKey(e.Player.Name)] = true
	}
	coming = slices.DeleteFunc(coming, func(r director.Returning) bool { return len(listed) > 0 && !listed[model.NameKey(r.Now.Name)] })
	t, err := director.Like(earlier, event.Name, director.DateOf(event.Now), coming)
	if err == nil {
		_, err = exchange.MergeRoster(t, 0, event.Entries)
	}
	for i := 0; err == nil && len(event.Plan) > 0 && i < len(t.Divisions); i++ {
		err = pairing.SetPlan(t.Divisions[i], event.Plan)
	}
	return t, err
}
