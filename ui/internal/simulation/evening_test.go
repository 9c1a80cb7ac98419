package simulation

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/ui/internal/director"
)

// pairFree checks that the key pairs all who are here and not playing, bar one, and nobody else.
func (v *venue) pairFree(d *model.Division) {
	free := slices.DeleteFunc(d.Seeded(), func(p *model.Player) bool {
		return p.Withdrawn || len(v.games(func(g game) bool { return g.Outcome == model.Pending && g.SeatOf(p.ID) >= 0 })) > 0
	})
	var started []model.Fixture
	v.save(director.PairFree(d, nil, &started))
	v.note("%v are paired", started)
	for _, game := range started {
		for _, who := range game.Players {
			if !slices.Contains(free, d.Player(who.ID)) {
				v.Fatalf("%s is paired, and was not free", who.Name)
			}
		}
	}
	if len(started) != len(free)/2 {
		v.Fatalf("%d were free, and %d games began", len(free), len(started))
	}
}

func (v *venue) someoneComesOrGoes() {
	if d := pick(v, v.event().Divisions); d.DropsIn() {
		v.windowSaves()
		p := pick(v, v.event().Division(d.ID).Seeded())
		v.note("%s comes or goes", p.Name)
		v.save(director.SetHere(d, p, p.Withdrawn || v.oneIn(2)))
	}
}

func (v *venue) twoArrangeAGame() {
	if d := pick(v, v.event().Divisions); d.DropsIn() {
		v.windowSaves()
		a, b := pick(v, d.Seeded()), pick(v, d.Seeded())
		if d = v.event().Division(d.ID); a != b && d.OpenRoundOf(a.ID, b.ID) == 0 {
			v.note("%s and %s arrange a game", a.Name, b.Name)
			v.save(director.ArrangeGame(d, a, b, new(model.Fixture)))
		}
	}
}

// inEvening has a paper found as people do with no rounds: by the game's number, or by the name of someone who
// has not begun another game since.
func (v *venue) inEvening(t *typing) {
	second := t.Seats[1].Player
	others := v.games(func(g game) bool {
		return g.SeatOf(second) >= 0 && g.round != t.round && (g.Outcome == model.Pending || t.Outcome != model.Pending && g.round > t.round)
	})
	if t.second == 0 && (len(others) > 0 || len(v.window.typed) > 0) {
		t.keys = fmt.Sprint(t.round, "/", t.keys)
	}
}
