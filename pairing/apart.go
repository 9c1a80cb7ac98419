package pairing

import (
	"slices"

	"wallchart/model"
)

// keepApart turns the option on where the event asks for it everywhere. The
// round records it if its method takes it; otherwise it serves those whom a
// playoff leaves to another method.
func (j *job) keepApart() {
	if !j.settings.KeepApart || j.options.has(apartOption) {
		return
	}
	j.options[apartOption.Name] = ""
	if m, err := ParseMethod(j.method.String() + " " + apartOption.Name); err == nil {
		j.method = m
	}
}

// apartWarnings says where teams and clubs are to be kept apart and will not be.
func (s stageCheck) apartWarnings(everywhere bool) []string {
	shared := sharedBond(s.players)
	switch {
	case s.options.has(apartOption) && !slices.ContainsFunc(s.players, func(p *model.Player) bool { return p.Team+p.Club != "" }):
		return []string{"no player has a team or club to be kept apart from"}
	case everywhere && s.method.Scheduled && !s.method.ByTeams && shared != "":
		return []string{"the schedule is fixed, so it cannot keep apart players from " + shared + " or any other team or club"}
	}
	return nil
}

// sharedBond returns the first team or club that two of the players share, if any.
func sharedBond(players []*model.Player) string {
	for _, b := range allBonds() {
		seen := map[string]bool{}
		for _, p := range players {
			key := model.NameKey(b.of(p))
			if key != "" && seen[key] {
				return b.of(p)
			}
			seen[key] = true
		}
	}
	return ""
}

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
