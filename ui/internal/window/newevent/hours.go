package newevent

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// hoursForm asks for the number of rounds, or the time available for them.
type hoursForm struct {
	view                                      fyne.CanvasObject
	rounds, hours, minutes, days, start, date *kit.Entry
	daysRow                                   *fyne.Container
	// ofRounds are the parts that an evening without rounds has no use for.
	ofRounds []fyne.CanvasObject
	// offered is what the kind of event filled in. A field that differs has been typed by the director.
	offered map[*kit.Entry]string
}

func newHoursForm(today model.Date, changed func()) *hoursForm {
	f := &hoursForm{
		rounds: kit.NewEntry("", ""), hours: kit.NewEntry("", "Any"), minutes: kit.NewEntry("", ""), days: kit.NewEntry("", "1"),
		start: kit.NewEntry("", "Optional"), date: kit.NewEntry(string(today), ""), offered: map[*kit.Entry]string{},
	}
	for _, entry := range []*kit.Entry{f.rounds, f.hours, f.minutes, f.days, f.start, f.date} {
		entry.OnChanged = func(string) { changed() }
	}
	short := func(entry *kit.Entry) fyne.CanvasObject { return kit.AtLeast(56, 0, entry) }
	label := parts.Label
	f.daysRow = kit.Across(label("on each of"), short(f.days), label("days,"))
	f.ofRounds = []fyne.CanvasObject{
		kit.NumberField("Rounds", f.rounds, "Leave it blank for as many as fit in the time."),
		kit.Field("Time available", kit.Across(kit.AtLeast(84, 0, f.hours), label("hours,"),
			f.daysRow, label("at"), short(f.minutes), label("minutes a round"))),
		kit.Across(label("at"), kit.AtLeast(84, 0, f.start), label("on")),
		kit.Grow(kit.Hint("With a time, such as 9:30 or 7pm, the sheets show when each round starts.")),
	}
	f.view = kit.Down(f.ofRounds[0], f.ofRounds[1], kit.Field("Starting", kit.Across(f.ofRounds[2], kit.AtLeast(110, 0, f.date), f.ofRounds[3])))
	return f
}

// showRounds shows the whole form, or only the date.
func (f *hoursForm) showRounds(shown bool) {
	for _, part := range f.ofRounds {
		kit.SetVisible(part, shown)
	}
}

// offer fills in a kind's usual times, except where the director has typed their own.
func (f *hoursForm) offer(kind setup.Kind) {
	kit.SetVisible(f.daysRow, kind.SeveralDays)
	for entry, value := range map[*kit.Entry]float64{f.hours: kind.Hours.Length.Hours(), f.minutes: kind.Hours.Round.Minutes()} {
		if entry.Text == f.offered[entry] {
			f.offered[entry] = fmt.Sprint(value)
			entry.Replace(f.offered[entry])
		}
	}
}

// read returns the hours, and the rounds if the director has given their number.
func (f *hoursForm) read() (h setup.Hours, rounds int, err error) {
	rounds, roundsErr := parts.RoundsIn(f.rounds)
	minutes, minutesErr := f.minutes.Number("the minutes")
	h = setup.Hours{Days: 1, Round: time.Duration(min(minutes, 9999)) * time.Minute, Start: f.start.Text}
	if days, err := f.days.Number("the days"); err != nil && f.daysRow.Visible() {
		return h, 0, err
	} else if f.daysRow.Visible() {
		h.Days = cmp.Or(days, 1)
	}
	if typed := strings.TrimSpace(f.hours.Text); typed != "" {
		typed = strings.Replace(typed, ",", ".", 1) + "h"
		if hours, minutes, cut := strings.Cut(strings.TrimSpace(f.hours.Text), ":"); cut {
			typed = hours + "h" + minutes + "m"
		}
		if h.Length, err = time.ParseDuration(typed); err != nil {
			err = fmt.Errorf("“%s” is not a number of hours, such as 3, 2.5 or 2:30", f.hours.Text)
		}
	}
	return h, rounds, cmp.Or(roundsErr, minutesErr, err)
}

// describeDay says when so many rounds would finish.
func describeDay(h setup.Hours, rounds int, now time.Time) string {
	daily := h.Daily(rounds)
	begins, err := h.Begins(now)
	if len(daily) == 0 || err != nil {
		return ""
	}
	text, playing := words.Count(rounds, "round"), h.Playing(daily[0])
	if len(daily) > 1 {
		text += fmt.Sprintf(" over %d days (%s)", len(daily), words.Numbers(daily))
	}
	if h.HasBreak(daily[0]) {
		text += fmt.Sprintf(", with a break of %.0f minutes", setup.Break.Minutes())
	}
	ends := begins.Add(playing).Format("15:04")
	if strings.TrimSpace(h.Start) != "" {
		return fmt.Sprintf("%s: from %s to about %s.", text, begins.Format("15:04"), ends)
	}
	length := words.Join(" ", parts.CountIfAny(int(playing.Hours()), "hour"),
		parts.CountIfAny(int(playing.Minutes())%60, "minute"))
	return fmt.Sprintf("%s: about %s, so until %s if you start now.", text, length, ends)
}

// firstDay returns now, moved to the date typed.
func (f *hoursForm) firstDay(now time.Time) (time.Time, error) {
	day, err := time.Parse("2006-1-2", strings.TrimSpace(f.date.Text))
	if err != nil {
		return now, fmt.Errorf("“%s” is not a date: write it as year-month-day, such as 2027-03-14", f.date.Text)
	}
	return time.Date(day.Year(), day.Month(), day.Day(), now.Hour(), now.Minute(), 0, 0, now.Location()), nil
}
