package director_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director/internal/directortest"
)

func TestAWithdrawalShowsOnlyFromItsRound(t *testing.T) {
	h := directortest.New(t, "koth 4", 6)
	h.Play("A", 2)
	h.Edit("A", func(d *model.Division) error { return d.Withdraw(h.ID("A3")) })
	h.Play("A", 1)
	for round, withdrawn := range []bool{false, false, true, true} {
		modeltest.Equal(h, h.Div("A").WithdrawnBy(h.Div("A").PlayerNamed("A3"), round), withdrawn)
	}
}
