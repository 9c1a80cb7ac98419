package pairing

import (
	"wallchart/model"
	"wallchart/pairing/internal/input"
)

var manual = MethodInfo{
	Name: model.Manual, Title: "Manual", Summary: "The director makes the pairs by hand.",
	pair: pairManual, roundsRead: noRounds,
}

// pairManual makes no games. The round still belongs to any stage that is under way.
func pairManual(in *input.Input) ([]model.Round, error) {
	if _, err := in.NeedPlayers(in.Round); err != nil && len(in.Keep) == 0 {
		return nil, err
	}
	var r model.Round
	if before := in.Div.Round(in.Round - 1); before != nil && before.Block.Last() >= in.Round {
		r.Block, r.Groups, r.Levels = before.Block, before.Clone().Groups, in.Div.LevelsFor(in.Round, before.Levels)
	}
	return []model.Round{r}, nil
}
