package model_test

import (
	"testing"

	"wallchart/model"
)

func TestPlanFindsEachRoundsStage(t *testing.T) {
	plan := model.Plan{{Method: model.Method{Name: "swiss"}, Rounds: 1}, {Method: model.Method{Name: "australian", Options: "apart"}, Rounds: 6}}
	want(t, plan.String(), "swiss 1, australian 6 apart")
	stage, first, ok := plan.StageOf(7)
	want(t, ok && stage == plan[1] && first == 2, true)
	_, _, ok = plan.StageOf(8)
	want(t, ok, false)
}
