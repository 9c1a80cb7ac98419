package model_test

import (
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/model/internal/fixture"
)

// wantUnshared walks the exported fields, so that one added later must be cloned too.
func wantUnshared(t *testing.T, path string, a, b reflect.Value) {
	t.Helper()
	switch a.Kind() {
	case reflect.Pointer:
		wantUnshared(t, path, a.Elem(), b.Elem())
	case reflect.Struct:
		for i := range a.NumField() {
			if field := a.Type().Field(i); field.IsExported() && field.Name != "Logo" {
				wantUnshared(t, path+"."+field.Name, a.Field(i), b.Field(i))
			}
		}
	case reflect.Slice:
		if a.Len() == 0 {
			t.Fatalf("the test must fill %s", path)
		}
		wantUnshared(t, path, a.Index(0), b.Index(0))
	default:
		if a.Kind() == reflect.Map || a.UnsafeAddr() == b.UnsafeAddr() {
			t.Errorf("%s is shared", path)
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	f := roundRobinOfFive(t)
	f.Group(1, "Ann Ben Cat Dan Eve")
	f.Must(f.SetRoundsOff(f.Who("Ann"), []int{9}))
	f.Must(f.Adjust(f.Who("Ann"), 5, "Recount"))
	f.Plan = model.Plan{{Rounds: 5}}
	event := f.Event().Clone()
	event.Settings.SpreadCaps, event.Prizes = []int{100}, []model.Prize{{}}
	event.Stationery.RoundSheets = []model.SheetName{"slips"}
	event.Timetable = []model.RoundTime{{Start: "09:30"}}
	first := event.Divisions[0].Round(1)
	first.Levels, first.Ties = []model.Level{{Places: []model.Entrant{{}}}}, []model.TeamTie{{Boards: [][2]model.PlayerID{{}}}}
	clone := event.Clone()
	want(t, reflect.DeepEqual(event, clone), true)
	want(t, clone.Divisions[0].Event(), clone)
	wantUnshared(t, "Tournament", reflect.ValueOf(event), reflect.ValueOf(clone))
}

func TestRemovingARoundRestoresTheStateBeforeIt(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat")
	f.Beside("").Enter(model.Player{Name: "Sub", StandBy: true})
	for n := 1; n <= 3; n++ {
		before := f.Event().Clone()
		f.Pair("Ann 400 Ben 300, Cat")
		if n == 3 {
			f.Must(f.SeatStandBy(n, f.Who("Cat")))
		}
		f.Must(f.RemoveRoundsFrom(n))
		want(t, reflect.DeepEqual(f.Event(), before), true)
		f.Pair("Ann 400 Cat 300, Ben")
	}
	refused(t, f.RemoveRoundsFrom(4), "not paired")
}

func TestValidateNamesTheFault(t *testing.T) {
	for words, spoil := range map[string]func(*model.Tournament, *model.Division){
		"needs a name":      func(t *model.Tournament, _ *model.Division) { t.Name = "" },
		"is not a date":     func(t *model.Tournament, _ *model.Division) { t.Start = "2027-02-30" },
		"before the first":  func(t *model.Tournament, _ *model.Division) { t.Start, t.End = "2027-02-02", "2027-02-01" },
		"margin of -1":      func(t *model.Tournament, _ *model.Division) { t.Settings.SpreadCaps = []int{-1} },
		"rating scale":      func(t *model.Tournament, _ *model.Division) { t.Settings.RatingScale = 0 },
		"paper size":        func(t *model.Tournament, _ *model.Division) { t.Stationery.Paper = "a5" },
		"does not exist":    func(t *model.Tournament, _ *model.Division) { t.Prizes = []model.Prize{{Division: 9}} },
		"entered twice":     func(_ *model.Tournament, d *model.Division) { d.Players[1].ID = d.Players[0].ID },
		"at most 200":       func(_ *model.Tournament, d *model.Division) { d.Plan = model.Plan{{Rounds: 200}, {Rounds: 1}} },
		"Ann has two games": func(_ *model.Tournament, d *model.Division) { d.Round(1).Games[1].Seats[0].Player = 1 },
		"share an ID":       func(_ *model.Tournament, d *model.Division) { d.Round(1).Games[1].ID = 1 },
		"outcome “bye”":     func(_ *model.Tournament, d *model.Division) { d.Round(1).Games[1].Outcome = model.Bye },
		"group or final":    func(_ *model.Tournament, d *model.Division) { d.Round(1).Groups = [][]model.PlayerID{{9}} },
	} {
		event := base(t).Event().Clone()
		spoil(event, event.Divisions[0])
		refused(t, event.Validate(), words)
	}
}

func TestPlanFindsEachRoundsStage(t *testing.T) {
	plan := model.Plan{{Method: model.Method{Name: "swiss"}, Rounds: 1}, {Method: model.Method{Name: "australian", Options: "apart"}, Rounds: 6}}
	want(t, plan.String(), "swiss 1, australian 6 apart")
	stage, first, ok := plan.StageOf(7)
	want(t, ok && stage == plan[1] && first == 2, true)
	_, _, ok = plan.StageOf(8)
	want(t, ok, false)
}
