package players

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/reports/public"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// column is one detail of a list of players.
type column struct {
	kit.Column
	cell func(*model.Player) kit.Cell
	// key orders the players, and is empty for one who has nothing here.
	key func(*model.Player) string
	// always is false for a column shown only when some player has a value in it.
	always bool
}

const hereTitle, paidTitle, nameTitle = "Here", "Paid", "Name"

var nameColumn = textColumn(nameTitle, true, func(p *model.Player) string { return p.Name })

// accounts are an event's entries, by player. A stand-by has none.
type accounts = map[model.PlayerID]booking.Booking

func isPaid(all accounts, p *model.Player) bool {
	return p.Paid || all[p.ID].Player != nil && all[p.ID].IsPaid()
}

func paidColumn(all accounts) column {
	return tickColumn(paidTitle, func(p *model.Player) bool { return isPaid(all, p) })
}

func textColumn(title string, grow bool, text func(*model.Player) string) column {
	cell := func(p *model.Player) kit.Cell { return kit.Cell{Text: text(p)} }
	return column{Column: kit.Column{Title: title, Grow: grow}, key: text, cell: cell}
}

func numberColumn(title string, number func(*model.Player) int) column {
	c := textColumn(title, false, func(p *model.Player) string { return words.UnlessZero(number(p)) })
	c.Column = kit.NumberColumn(title)
	return c
}

func tickColumn(title string, ticked func(*model.Player) bool) column {
	keys := map[bool]string{true: title}
	c := textColumn(title, false, func(p *model.Player) string { return keys[ticked(p)] })
	c.cell = func(p *model.Player) kit.Cell { return kit.TickCell(ticked(p)) }
	return c
}

func (c column) shownIfEmpty(always bool) column {
	c.always = always
	return c
}

func detailColumns(t *model.Tournament) []column {
	own := "Rating"
	if kind := rating.OwnKind(t); kind != rating.Local {
		own = string(kind)
	}
	return []column{
		numberColumn(own, func(p *model.Player) int { return p.Rating }),
		numberColumn("WESPA", func(p *model.Player) int { return p.WESPARating }),
		textColumn(director.ClubTitle(t), true, func(p *model.Player) string { return p.Club }),
		textColumn("Team", true, func(p *model.Player) string { return p.Team }),
		textColumn("Class", false, func(p *model.Player) string { return p.Class }),
		textColumn("Country", false, func(p *model.Player) string { return p.Country }),
	}
}

// rosterColumns are those of the Players screen.
func rosterColumns(d *model.Division, players []*model.Player, all accounts) []column {
	var columns []column
	if d.CheckIn {
		columns = append(columns, tickColumn(hereTitle, func(p *model.Player) bool { return p.CheckedIn }).shownIfEmpty(true))
	}
	t := d.Event()
	details := detailColumns(t)
	details[0].always = !t.Settings.Unrated && !d.SeedByWESPA
	anyPaid := slices.ContainsFunc(slices.Collect(t.Everyone), func(p *model.Player) bool { return isPaid(all, p) })
	notes := textColumn("Notes", true, func(p *model.Player) string { return playerNotes(d, p) })
	names := public.NamesOf(t)
	publicName := textColumn("Public name", true, func(p *model.Player) string { return words.When(names.Of(p.ID) != p.Name, names.Of(p.ID)) })
	return nonEmpty(players, slices.Concat(columns,
		[]column{numberColumn("No.", func(p *model.Player) int { return p.Number }), nameColumn, publicName}, details,
		[]column{paidColumn(all).shownIfEmpty(anyPaid), notes.shownIfEmpty(true)}))
}

// nonEmpty leaves out the columns that nobody has a value in.
func nonEmpty(players []*model.Player, columns []column) []column {
	return slices.DeleteFunc(columns, func(c column) bool {
		return !c.always && !slices.ContainsFunc(players, func(p *model.Player) bool { return c.key(p) != "" })
	})
}

func tabulate(players []*model.Player, columns []column) ([]kit.Column, []kit.Row) {
	heads, rows := make([]kit.Column, len(columns)), make([]kit.Row, len(players))
	for c, column := range columns {
		heads[c] = column.Column
		for i, p := range players {
			cell := column.cell(p)
			if p.Withdrawn {
				cell.Tone = kit.Muted
			}
			rows[i].Cells = append(rows[i].Cells, cell)
		}
	}
	return heads, rows
}

// order is the column that a list is sorted by. The zero value leaves it as it is.
type order struct {
	title    string
	reversed bool
}

// after returns the order that a click on a column's title asks for.
func (o order) after(title string) order { return order{title, title == o.title && !o.reversed} }

// sort orders the players, those with nothing in the column last, and marks its title.
func (o order) sort(players []*model.Player, columns []column) {
	at := slices.IndexFunc(columns, func(c column) bool { return c.Title == o.title })
	if at < 0 || o.title == "" {
		return
	}
	c := &columns[at]
	c.Icon = theme.MenuDropUpIcon()
	if o.reversed {
		c.Icon = theme.MenuDropDownIcon()
		slices.Reverse(players)
	}
	words.Sort(players, c.key)
	if o.reversed {
		slices.Reverse(players)
	}
	// A reversed column of ticks puts the unticked first, since they are the ones being looked for.
	if len(players) > 0 && (c.cell(players[0]).Icon == nil || !o.reversed) {
		slices.SortStableFunc(players, func(a, b *model.Player) int { return min(len(c.key(b)), 1) - min(len(c.key(a)), 1) })
	} else {
		slices.SortStableFunc(players, func(a, b *model.Player) int { return len(c.key(a)) - len(c.key(b)) })
	}
}

func playerNotes(d *model.Division, p *model.Player) string {
	var notes []string
	note := func(when bool, text string) {
		if when {
			notes = append(notes, text)
		}
	}
	note(p.Note != "", p.Note)
	note(p.IsDisqualified(), "disqualified")
	note(p.Withdrawn && !p.IsDisqualified(), cmp.Or(words.When(d.DropsIn(), "gone"), "withdrawn"))
	note(p.Handicap != 0, fmt.Sprint("a start of ", p.Handicap))
	note(p.StandBy, "stand-by")
	note(d.CheckIn && !p.CheckedIn && !p.StandBy && !p.Withdrawn, "not checked in")
	note(len(p.RoundsOff) > 0, "misses round "+words.Numbers(p.RoundsOff))
	note(p.FixedTable != 0, fmt.Sprintf("stays at table %d", p.FixedTable))
	for _, a := range d.Adjustments {
		note(a.Player == p.ID && a.Spread == 0, "warned")
		note(a.Player == p.ID && a.Spread != 0, fmt.Sprintf("%+d spread", a.Spread))
	}
	return strings.Join(notes, " · ")
}
