package store

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
)

var timetableTable = eventList(mapping[numbered[model.RoundTime]]{
	name: "timetable",
	columns: func(r *numbered[model.RoundTime]) []column {
		return []column{col("round", &r.n), col("day", &r.value.Day), col("start", &r.value.Start)}
	},
}, func(t *model.Tournament) *[]model.RoundTime { return &t.Timetable })

func (a *account) timetable(from, to *model.Tournament) {
	text := func(at model.RoundTime) string { return words.Join(" ", string(at.Day), string(at.Start)) }
	for n := 1; n <= max(len(from.Timetable), len(to.Timetable)); n++ {
		a.note(fmt.Sprint("Timetable, round ", n), text(from.RoundTime(n)), text(to.RoundTime(n)))
	}
}
