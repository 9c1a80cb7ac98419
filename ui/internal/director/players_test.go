package director_test

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
	"wallchart/ui/internal/director/internal/directortest"
)

func TestADialogWritesOnlyWhatWasEdited(t *testing.T) {
	h := directortest.New(t, "koth 3", 4)
	seen := h.Div("A")
	club, rating := seen.Players[0], seen.Players[0]
	club.Club, rating.Rating = "Rackets", 1500
	h.Do(director.EditPlayer(seen, club))
	h.Do(director.EditPlayer(seen, rating))
	p := h.Div("A").Players[0]
	modeltest.Equal(h, p.Club == "Rackets" && p.Rating == 1500, true)
}

func TestNobodyIsCalledBye(t *testing.T) {
	h := directortest.New(t, "koth 3", 3)
	for _, name := range []string{"Bye", " (BYE) ", "n/a", "-"} {
		_, err := change.Scratch(h.Div("A")).AddPlayers(model.Player{Name: name})
		h.WantIn(err, "means no opponent")
		p := h.Div("A").Players[0]
		p.Name = name
		h.WantIn(h.Try(director.EditPlayer(h.Div("A"), p)), "means no opponent")
	}
	h.Add("A", model.Player{Name: "Bea Bye"})
}

func TestSomeoneAddedIsSeededOnTheirRatingAndIsHere(t *testing.T) {
	h := directortest.New(t, "koth 3", 3)
	h.Edit("A", func(d *model.Division) error {
		d.Players[0].WESPARating, d.CheckIn = 1500, true
		d.SetSeedByWESPA(true)
		return nil
	})
	h.Do(director.AddPlayer(h.Event, h.Div("A").ID, model.Player{Name: "Top"}, 1900))
	top := h.Div("A").Seeded()[0]
	modeltest.Equal(h, fmt.Sprint(top.Name, top.WESPARating, top.CheckedIn), "Top1900 true")
}
