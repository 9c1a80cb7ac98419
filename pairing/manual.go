package pairing

import "wallchart/model"

// pairManual makes no games. The round still belongs to any stage that is under way.
func pairManual(j *job) ([]model.Round, error) {
	var r model.Round
	if before := j.d.Round(j.round - 1); before != nil && before.Block.Last() >= j.round {
		r.Block, r.Groups, r.Levels = before.Block, before.Clone().Groups, j.d.LevelsFor(j.round, before.Levels)
	}
	return []model.Round{r}, j.needPlayers(len(j.attending(j.round)))
}
