package players

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// rosterPreview is the dialog shown before an import: what each column holds, what to check, and who would be added.
type rosterPreview struct {
	screen  *Screen
	review  *intake.Review
	found   intake.Findings
	grid    *kit.Grid
	report  *fyne.Container
	beside  *container.Scroll
	summary *kit.Text
	dialog  *kit.Dialog
	// ticks are kept from one refresh to the next, so that the keyboard stays on them.
	ticks map[intake.Topic]*kit.Check
}

func (s *Screen) previewRoster(source string, roster *rosterfile.Roster) {
	t := s.Event()
	p := &rosterPreview{
		screen: s, review: intake.New(t, roster), grid: kit.NewGrid(), report: kit.Tight(kit.Down()), ticks: map[intake.Topic]*kit.Check{},
		summary: kit.NewText("", kit.Style{Bold: true, Fit: kit.Wrap}),
	}
	p.grid.Empty = "No players were found. Choose which column holds the names."
	p.beside = container.NewVScroll(kit.Pad(0, 8, p.report))
	p.beside.SetMinSize(fyne.NewSize(470, 0))
	columns := parts.Columns{
		Headers: roster.Headers, Holds: roster.Columns, Offered: fieldsFor(t, roster), Sample: roster.Sample, Changed: p.refresh,
		Title: func(f headings.Field) string {
			if f == headings.Club {
				return director.ClubTitle(t)
			}
			return string(f)
		},
	}
	p.dialog = parts.Form{Title: "Players from " + source, Button: "Import", Width: 1240, Height: 720, Start: p.submit}.Show(s,
		columns.View(), kit.Grow(kit.Across(p.beside, kit.Grow(p.grid))), p.summary)
	p.refresh()
}

// fieldsFor leaves ratings out of an unrated event's choices, unless the file has them.
func fieldsFor(t *model.Tournament, roster *rosterfile.Roster) []headings.Field {
	plain := []headings.Field{
		headings.Ignored, headings.Name, headings.GivenName, headings.Surname, headings.Division,
		headings.Team, headings.Club, headings.Country, headings.Class, headings.Note, headings.Paid,
		headings.Sent, headings.Email, headings.Phone, headings.Status, headings.Due, headings.Rate, headings.Extras,
	}
	return slices.DeleteFunc(headings.RosterFields(), func(f headings.Field) bool {
		return t.Settings.Unrated && !slices.Contains(plain, f) && !slices.Contains(roster.Columns, f)
	})
}

func (p *rosterPreview) refresh() {
	p.found = p.review.Findings()
	distinct := slices.DeleteFunc(slices.Clone(p.found.Entries), func(e entrants.Entry) bool { return e.Duplicate })
	merged, err := entrants.Merge(p.screen.Event().Clone(), host.DivisionID(p.screen), distinct)
	p.found.Warnings = append(p.found.Warnings, merged.Notes...)
	p.showEntries()
	p.showReport()
	placeless := words.Join(" and ", words.When(merged.Waiting > 0, fmt.Sprint(merged.Waiting, " waiting")),
		words.When(merged.Cancelled > 0, fmt.Sprint(merged.Cancelled, " cancelled")))
	toAdd := " to add" + words.When(placeless != "", " ("+placeless+")")
	summary := words.Count(merged.Added+len(p.found.Entries)-len(distinct), "player") + toAdd + "."
	if merged.Updated+merged.Unchanged > 0 {
		summary = fmt.Sprintf("%d%s, %d to update, %d unchanged. Nobody is deleted, and every result is kept.",
			merged.Added, toAdd, merged.Updated, merged.Unchanged)
	}
	if n := p.review.Unanswered(p.found.Offers); n > 0 {
		summary += " Look first at the " + words.Count(n, "question") + " in bold on the left."
	}
	p.summary.Set(summary)
	p.dialog.Report(err)
}

func (p *rosterPreview) showEntries() {
	entries := p.found.Entries
	players, of := make([]*model.Player, len(entries)), make(map[*model.Player]*entrants.Entry, len(entries))
	for i := range entries {
		players[i], of[&entries[i].Player] = &entries[i].Player, &entries[i]
	}
	columns, rows := tabulate(players, nonEmpty(players, slices.Concat([]column{
		numberColumn("Line", func(p *model.Player) int { return of[p].Line }), nameColumn,
		textColumn("Division", false, func(p *model.Player) string { return of[p].Division }),
	}, signupColumns(of), detailColumns(p.screen.Event()), []column{paidColumn(nil), textColumn("Note", true, func(p *model.Player) string { return p.Note })})))
	for i, e := range entries {
		rows[i].Cells[0].Tone = kit.Muted
		if e.Duplicate {
			rows[i].Cells[1] = kit.Cell{Text: e.Player.Name + " (twice)", Tone: kit.Caution, Bold: true}
		}
	}
	p.grid.Set(columns, rows)
}

// signupColumns show what a sign-up form says of each player.
func signupColumns(of map[*model.Player]*entrants.Entry) []column {
	signup := func(p *model.Player) *entrants.Signup { return cmp.Or(of[p].Signup, &entrants.Signup{}) }
	amount := func(title string, in func(*entrants.Signup) *model.Cents) column {
		c := textColumn(title, false, func(p *model.Player) string { return words.When(in(signup(p)) != nil, fmt.Sprint(in(signup(p)))) })
		c.Column = kit.NumberColumn(title)
		return c
	}
	return []column{
		textColumn("Status", false, func(p *model.Player) string { return string(signup(p).Status) }),
		amount("Due", func(s *entrants.Signup) *model.Cents { return s.Due }),
		amount("Has paid", func(s *entrants.Signup) *model.Cents { return s.Paid }),
	}
}

func (p *rosterPreview) showReport() {
	const most = 100
	p.report.Objects = nil
	add := func(o fyne.CanvasObject) { p.report.Objects = append(p.report.Objects, o) }
	heading := func(text string) { add(kit.Pad(4, 0, kit.NewText(text, kit.Style{Bold: true, Tone: kit.Accent}))) }
	tally := func(noun string, tallies []intake.Tally) {
		if len(tallies) > 0 {
			heading(words.Count(len(tallies), noun))
			add(kit.Paragraph(strings.Join(kit.Titles(tallies[:min(len(tallies), most)], func(t intake.Tally) string {
				return fmt.Sprintf("%s (%d)", t.Name, t.Players)
			}), ", ")))
		}
	}
	tally("division", p.found.Divisions)
	tally(reports.ClubWord(p.screen.Event()), p.found.Clubs)
	tally("team", p.found.Teams)
	if len(p.found.Offers) > 0 {
		heading("Mended if ticked")
	}
	for _, offer := range p.found.Offers[:min(len(p.found.Offers), most)] {
		add(p.offerRow(offer))
	}
	if len(p.found.Warnings) > 0 {
		heading("To check")
	}
	for _, w := range p.found.Warnings[:min(len(p.found.Warnings), most)] {
		add(kit.Pad(2, 0, kit.NewText(kit.Sentence(w.String()), kit.Style{Fit: kit.Wrap, Tone: kit.Caution})))
	}
	if more := max(0, len(p.found.Warnings)-most) + max(0, len(p.found.Offers)-most); more > 0 {
		add(kit.Hint(fmt.Sprintf("and %d more", more)))
	}
	kit.SetVisible(p.beside, len(p.report.Objects) > 0)
	p.beside.Refresh()
}

func (p *rosterPreview) offerRow(offer intake.Offer) fyne.CanvasObject {
	tick := p.ticks[offer.Topic]
	if tick == nil {
		tick = kit.NewCheck("", offer.Taken, func(on bool) {
			p.review.Choose(offer.Topic, on)
			p.refresh()
		})
		p.ticks[offer.Topic] = tick
	}
	if offer.Topic == intake.Overrule {
		offer.Text += " Yours stay, as listed below. Tick to take the file's"
	} else if offer.Question {
		offer.Text += " Tick to merge them"
	}
	text := kit.NewText(offer.Text, kit.Style{Fit: kit.Wrap, Bold: !offer.Taken})
	return kit.Tight(kit.Across(tick, kit.Grow(kit.NewTappable(3, text, func() { tick.SetChecked(!tick.Checked) }))))
}

func (p *rosterPreview) submit() *kit.Work {
	if len(p.found.Entries) == 0 {
		return kit.Ended(errors.New("there are no players to import"))
	}
	return p.importOrAsk(slices.Clone(p.found.Entries), kit.ErrStayOpen)
}

// importOrAsk imports the entries, unless a question about them is left. Then it asks that, and returns ifAsked: nil
// closes the dialog that called it, and kit.ErrStayOpen keeps it.
func (p *rosterPreview) importOrAsk(entries []entrants.Entry, ifAsked error) *kit.Work {
	s := p.screen
	if i := slices.IndexFunc(entries, func(e entrants.Entry) bool { return e.Duplicate }); i >= 0 {
		p.askAboutNamesake(entries, i)
	} else if unplaced := intake.WithoutDivision(s.Event(), entries); len(unplaced) > 0 &&
		(intake.NamesDivisions(entries) || intake.IsForm(entries) && len(s.Event().Divisions) > 1) {
		p.askForDivisions(entries, unplaced)
	} else {
		var merged entrants.Merged
		enter, seen, folder := director.ImportRoster(entries, host.DivisionID(s), &merged), s.Event(), s.FolderOf(s.Path())
		return kit.Wait(s.Window(), "Reading the club's ratings…", func(context.Context) (err error) {
			enter, err = setup.AsMembers(enter, seen, folder)
			return err
		}).Chain(func() *kit.Work { return s.Save(enter) }).Then(func() {
			p.dialog.Close()
			if intake.IsForm(entries) && booking.InUse(s.Event()) || s.CurrentTab() == host.EntriesTab {
				s.ShowTab(host.EntriesTab)
			} else {
				s.Show()
			}
			s.Say(fmt.Sprintf("Added %s and updated %d", words.Count(merged.Added, "player"), merged.Updated))
		})
	}
	return kit.Ended(ifAsked)
}

func describeEntry(e entrants.Entry) string {
	p := &e.Player
	return fmt.Sprintf("Line %d: %s", e.Line,
		words.Dotted(p.Name, words.UnlessZero(p.Rating), e.Division, p.Team, p.Club, p.Class, p.Note))
}

func (p *rosterPreview) askAboutNamesake(entries []entrants.Entry, i int) {
	twin := entries[i]
	first, distinct := intake.Namesake(entries, i)
	name := kit.NewEntry(distinct, "")
	rename := func() *kit.Work {
		if model.NameKey(name.Text) == model.NameKey(twin.Player.Name) {
			return kit.Ended(errors.New("add an initial or a number to tell them apart"))
		}
		renamed := slices.Clone(entries)
		renamed[i].Player.Name, renamed[i].Duplicate = name.Text, false
		return p.importOrAsk(renamed, nil)
	}
	skip := func() *kit.Work {
		skipped := slices.Clone(entries)
		skipped[i].Skipped, skipped[i].Duplicate = true, false
		return p.importOrAsk(skipped, nil)
	}
	parts.Form{
		Title: "Two players named " + twin.Player.Name, Button: "Someone else", Width: 660, Start: rename,
		Others: []kit.Action{{Label: "Same person: skip the line", Start: skip}},
	}.Show(p.screen, kit.Paragraph(describeEntry(first)), kit.Paragraph(describeEntry(twin)),
		kit.Hint("If the second is someone else, give them a name of their own."), kit.Field("Name", name))
}

// askForDivisions asks where to put the players whose row names no division: one by one or, if many, together.
func (p *rosterPreview) askForDivisions(entries []entrants.Entry, unplaced []int) {
	const mostAlone = 8
	names := kit.Titles(p.found.Divisions, func(t intake.Tally) string { return t.Name })
	for _, d := range p.screen.Event().Divisions {
		if (len(d.Players) > 0 || len(p.found.Divisions) == 0) && !slices.Contains(names, d.Name) {
			names = append(names, d.Name)
		}
	}
	placed, form := slices.Clone(entries), kit.Down()
	byRating := len(p.found.Divisions) == 0
	if byRating {
		names = slices.Insert(names, 0, "As their rating fits")
	}
	ask := func(label string, positions ...int) {
		place := func(chosen int) {
			for _, i := range positions {
				if placed[i].Division = names[chosen]; byRating && chosen == 0 {
					placed[i].Division = booking.DivisionFor(p.screen.Event(), &placed[i].Player).Name
				}
			}
		}
		place(0)
		form.Add(kit.Across(kit.Grow(kit.Paragraph(label)), kit.AtLeast(180, 0, kit.NewSelect(names, 0, place))))
	}
	if len(unplaced) > mostAlone {
		ask(words.Count(len(unplaced), "player")+", who can be moved afterwards", unplaced...)
	} else {
		for _, i := range unplaced {
			ask(describeEntry(entries[i]), i)
		}
	}
	start := func() *kit.Work { return p.importOrAsk(placed, nil) }
	parts.Form{Title: "Which division?", Button: "Import", Width: 660, Start: start}.Show(p.screen,
		kit.Hint("The file gives no division for these."), form)
}
