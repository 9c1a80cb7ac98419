package model_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

// seating lists a player at each table of a round.
func seating(d *model.Division, round int) string {
	var tables []string
	for _, g := range d.Round(round).Games {
		tables = append(tables, fmt.Sprint(g.Table, d.NameOf(min(g.Seats[0].Player, g.Seats[1].Player))))
	}
	return strings.Join(tables, " ")
}

func TestAGameChangesPlacesWithTheOneAtItsNewTable(t *testing.T) {
	a := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	event := a.Event()
	b := modeltest.NewIn(t, event, "Gus Hal")
	a.Schedule("Ann Ben, Cat Dan, Eve Fay", "Ann Cat, Ben Eve, Dan Fay")
	b.Pair("Gus Hal")
	move := func(f modeltest.Field, round int, name string, table int) error {
		return event.MoveToTable(f.Fixture(round, f.Round(round).GameOf(f.Who(name))), table)
	}
	second := seating(a.Division, 2)
	hall := func() string { return seating(a.Division, 1) + " | " + seating(b.Division, 1) }

	a.Must(move(a, 1, "Eve", 1))
	want(t, hall(), "1Eve 2Cat 3Ann | 4Gus")
	a.Must(move(b, 1, "Gus", 1))
	want(t, hall(), "2Cat 3Ann 4Eve | 1Gus")
	a.Must(move(a, 1, "Cat", 1))
	want(t, hall(), "1Cat 3Ann 4Eve | 2Gus")
	a.Must(move(a, 1, "Ann", 99))
	want(t, hall(), "1Cat 4Eve 99Ann | 2Gus")
	want(t, seating(a.Division, 2), second)
	a.Must(event.Validate())

	modeltest.Refused(t, move(a, 1, "Cat", 1), "at table 1 already")
	modeltest.Refused(t, move(a, 1, "Cat", 100000), "from 1 to 99999")
	a.P("Dan").FixedTable = 1
	modeltest.Refused(t, move(a, 1, "Cat", 4), "Dan always plays at table 1")
	modeltest.Refused(t, move(a, 1, "Eve", 1), "Dan always plays at table 1")
	a.Score(1, "Cat 400 Dan 300")
	modeltest.Refused(t, move(a, 1, "Cat", 4), "has its result")
	modeltest.Refused(t, move(a, 1, "Eve", 1), "the game at table 1 in round 1 has its result")
	want(t, hall(), "1Cat 4Eve 99Ann | 2Gus")
}

func TestDivisionsThatAreOneSlipApartChangeTablesInTheSameRound(t *testing.T) {
	for _, behind := range []int{0, 1} {
		a := modeltest.New(t, "Ann Ben Cat Dan")
		b := modeltest.NewIn(t, a.Event(), "Eve Fay Gus Hal")
		a.Schedule("Ann Ben, Cat Dan", "Ann Cat, Ben Dan", "Ann Dan, Ben Cat")
		b.Schedule("Eve Fay, Gus Hal", "Eve Gus, Fay Hal", "Eve Hal, Fay Gus")
		[]modeltest.Field{a, b}[1-behind].Finish(1)
		a.Must(a.Event().MoveToTable(b.Fixture(2, &b.Round(2).Games[1]), 1))
		table := func(f modeltest.Field, round int, name string) int { return f.Round(round).GameOf(f.Who(name)).Table }
		want(t, [4]int{table(b, 2, "Fay"), table(a, 1, "Ann"), table(a, 2, "Ann"), table(a, 3, "Ann")}, [4]int{1, 1, 4, 1})
	}
}
