package pairing

import "wallchart/model"

// bond is something that players share and that the option apart respects.
type bond struct {
	mates string
	of    func(*model.Player) string
}

func allBonds() []bond {
	return []bond{
		{"team-mates", func(p *model.Player) string { return p.Team }},
		{"club-mates", func(p *model.Player) string { return p.Club }},
	}
}

func (b bond) joins(p, q *model.Player) bool {
	return b.of(p) != "" && b.of(q) != "" && (b.of(p) == b.of(q) || model.NameKey(b.of(p)) == model.NameKey(b.of(q)))
}

func (b bond) holdsEveryone(d *model.Division) bool {
	var first *model.Player
	for i := range d.Players {
		p := &d.Players[i]
		if p.StandBy {
			continue
		}
		if first == nil {
			first = p
		}
		if !b.joins(first, p) {
			return false
		}
	}
	return true
}
