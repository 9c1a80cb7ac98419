package pairing

import "wallchart/model"

// NextGroups returns the groups, top first, of the progressive segment that is to
// be paired next, as the results stand. It is nil if the next round starts none.
func NextGroups(d *model.Division) (groups [][]model.PlayerID, segment model.Block) {
	j, err := jobFor(d, len(d.Rounds)+1, nil)
	if err != nil || !Info(j.method.Name).Grouped {
		return nil, segment
	}
	segment, start := j.segment()
	if segment.First != j.round || len(j.attending(segment.Last())) < 2 {
		return nil, segment
	}
	groups, _ = j.groupsFor(segment, start)
	return groups, segment
}
