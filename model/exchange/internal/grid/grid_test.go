package grid_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/modeltest"
)

func row(name string, cells ...grid.Cell) grid.Row {
	return grid.Row{Player: model.Player{Name: name}, Cells: cells}
}

func scored(score, opponent int) grid.Cell {
	return grid.Cell{Kind: grid.Scored, Score: score, Opponent: opponent}
}

func TestAGridBecomesADivision(t *testing.T) {
	g := grid.Grid{Name: "A", Rows: []grid.Row{
		row("Ann", scored(400, 2), scored(150, 4)),
		row("ann", scored(300, 1), scored(410, 1)), // the first Ann names another in round 2
		row("Cat", scored(160, 4), grid.Cell{}, grid.Cell{}),
		row("Zz Bye", scored(100, 3), scored(100, 1)),
	}}
	modeltest.Equal(t, g.MutualCells(), 6)
	var n flaw.Notes
	g.MarkDummies()
	g.SettleOneSided(&n, func(grid.Cell) grid.Cell { return grid.Unplayed(model.Loss, -50) })
	modeltest.Equal(t, g.Square(), 2)
	d, err := g.AddTo(model.New("Cup"), &n)
	modeltest.Must(t, err)
	modeltest.Equal(t, filetest.Story(d), "Ann 400–300 ann (2); Cat: bye, win +60 | Ann: bye, win +50; ann (2): absent, loss -50")
	modeltest.Equal(t, d.Phantom, true)
	for _, want := range []string{"round 2: the pairing is not mutual", "two players named ann", "stands for the bye"} {
		filetest.Warned(t, n.List(), want)
	}
}

func TestCommonestPrefersTheLowest(t *testing.T) {
	modeltest.Equal(t, grid.Commonest(map[int]int{75: 2, 50: 2, 10: 1}), 50)
	modeltest.Equal(t, grid.Commonest(nil), 0)
}
