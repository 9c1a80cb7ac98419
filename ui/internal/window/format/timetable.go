package format

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
)

// dayRow is the fields of one day of play.
type dayRow struct{ date, rounds, times *kit.Entry }

// EditTimetable gives the rounds their days and start times.
func (s *Screen) EditTimetable() {
	t := s.Event()
	var rows []dayRow
	list, preview := kit.Down(), kit.Paragraph("")
	read := func() (days []setup.Day, err error) {
		for _, row := range rows {
			rounds, problem := row.rounds.Number("a day's rounds")
			days = append(days, setup.Day{Date: model.Date(model.CleanText(row.date.Text)), Rounds: rounds, Times: row.times.Text})
			err = cmp.Or(err, problem)
		}
		return days, err
	}
	save := func() *kit.Work {
		days, err := read()
		return kit.Ended(err).Chain(func() *kit.Work { return s.Save(setup.SetDays(days)) })
	}
	describe := func(string) {
		days, err := read()
		trial := model.New("")
		if err := cmp.Or(err, setup.SetDays(days).Apply(trial)); err != nil {
			preview.SetToned(kit.Sentence(err.Error()), kit.Caution)
		} else {
			preview.SetToned(cmp.Or(describeTimetable(trial), "No timetable."), kit.Accent)
		}
	}
	add := func(day setup.Day) {
		row := dayRow{kit.NewEntry(string(day.Date), "Year-month-day"),
			kit.NewNumberEntry(day.Rounds, "Auto"), kit.NewEntry(day.Times, "Such as 9:30, 10:45, 12, 2pm")}
		row.date.OnChanged, row.rounds.OnChanged, row.times.OnChanged = describe, describe, describe
		rows = append(rows, row)
		list.Add(kit.Across(kit.AtLeast(130, 0, row.date), kit.Grow(row.times), kit.AtLeast(70, 0, row.rounds)))
	}
	for _, day := range setup.Days(t) {
		add(day)
	}
	if len(rows) == 0 {
		add(setup.Day{Date: t.Start})
	}
	describe("")
	heading := func(title string) *kit.Text {
		return kit.NewText(title, kit.Style{Size: kit.SmallSize, Tone: kit.Muted})
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Timetable", Width: 760, Height: 440, Focus: rows[0].times,
		Content: kit.Down(
			kit.Hint("Times appear on the sheets, the projector and phones. "+
				"Lag is skipped in the first round of each day. For a day without times, give its number of rounds."),
			kit.Across(kit.AtLeast(130, 0, heading("Day")),
				kit.Grow(heading("Start of each round")), kit.AtLeast(70, 0, heading("Rounds"))),
			kit.Grow(container.NewVScroll(list)), preview),
		Tools: []fyne.CanvasObject{kit.NewButton("Add a day", nil, func() {
			add(setup.Day{Date: setup.DayAfter(model.Date(rows[len(rows)-1].date.Text))})
			s.Window().Canvas().Focus(rows[len(rows)-1].times)
		})},
		Actions: []kit.Action{{Label: "Save", Start: save}},
	})
}

// describeTimetable lists each day's rounds, with the start of its first and last. It is empty with no timetable.
func describeTimetable(t *model.Tournament) string {
	var days []string
	for first, last := 1, 1; last <= len(t.Timetable); last++ {
		if last < len(t.Timetable) && !t.StartsDay(last+1) {
			continue
		}
		day := words.Join(": ", words.Capital(words.Span("round", first, last)), t.When(first))
		if start := t.RoundTime(last).Start; last > first && start != "" {
			day += fmt.Sprint(" to ", start)
		}
		days, first = append(days, day), last+1
	}
	return words.Dotted(days...)
}
