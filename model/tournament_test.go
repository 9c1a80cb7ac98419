package model_test

import (
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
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
	f := modeltest.RoundRobinOfFive(t)
	f.Group(1, "Ann Ben Cat Dan Eve")
	f.Must(f.SetRoundsOff(f.Who("Ann"), []int{9}))
	f.Must(f.Rule(model.Ruling{Kind: model.Warned, Player: f.Who("Ann"), Round: f.CurrentRound(), Spread: 5, Reason: "Recount"}))
	f.Plan = model.Plan{{Rounds: 5}}
	event := f.Event().Clone()
	event.Settings.SpreadCaps, event.Prizes = []int{100}, []model.Prize{{}}
	event.Stationery.RoundSheets = []model.SheetName{"slips"}
	event.Timetable = []model.RoundTime{{Start: "09:30"}}
	items := []model.Item{{}}
	event.Books = model.Books{
		Rates: items, Extras: items, Costs: items, Income: items, Payments: []model.Payment{{}},
		Reserves: []model.Reserve{{Player: model.Player{RoundsOff: []int{1}}}}, Responses: []model.Response{{}}, Contacts: []model.Contact{{}},
	}
	first := event.Divisions[0].Round(1)
	first.Levels, first.Ties = []model.Level{{Places: []model.Entrant{{}}}}, []model.TeamTie{{Boards: [][2]model.PlayerID{{}}}}
	clone := event.Clone()
	want(t, reflect.DeepEqual(event, clone), true)
	want(t, clone.Divisions[0].Event(), clone)
	wantUnshared(t, "Tournament", reflect.ValueOf(event), reflect.ValueOf(clone))
}
