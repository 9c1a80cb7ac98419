package players

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/reports/public"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Edit edits a player's details.
func (s *Screen) Edit(d *model.Division, p *model.Player) {
	name, ratingsName := kit.NewEntry(p.Name, ""), kit.NewEntry(p.RatingsName, "Only if the ratings officer knows another")
	rating, wespa := kit.NewNumberEntry(p.Rating, "None"), kit.NewNumberEntry(p.WESPARating, "None")
	table, handicap := kit.NewNumberEntry(p.FixedTable, "None"), kit.NewNumberEntry(p.Handicap, "None")
	team, club, country, class := kit.NewEntry(p.Team, ""), kit.NewEntry(p.Club, ""), kit.NewEntry(p.Country, ""), kit.NewEntry(p.Class, "Such as Senior, Novice")
	note, paid := kit.NewEntry(p.Note, "For you alone: it is never printed or published"), kit.NewCheck("Paid", p.Paid, nil)
	standBy := kit.NewCheck("Stand-by: plays only in place of a bye, and is not ranked", p.StandBy, nil)
	rulings := []model.Override{model.Computed, model.RuledYes, model.RuledNo}
	clinched := kit.NewSelect([]string{"As the games say", "Treat as having clinched", "Treat as not having clinched"},
		slices.Index(rulings, p.Clinched), nil)
	career := newCareerFields(d, p)
	publicName, hidden := kit.NewEntry(p.PublicName, public.NamesOf(s.Event()).Usual(p.ID)), kit.NewCheck("Unnamed in public", p.Hidden, nil)
	kit.SetVisible(paid, !booking.InUse(s.Event()) && len(booking.AccountOf(s.Event(), p).Payments) == 0)
	var before *model.Tournament
	save := func() (director.Change, error) {
		edited, errs := *p, make([]error, 5)
		edited.Name, edited.RatingsName, edited.Note, edited.Paid = name.Text, ratingsName.Text, note.Text, paid.Checked
		edited.Team, edited.Club, edited.Country, edited.Class = team.Text, club.Text, country.Text, class.Text
		edited.StandBy, edited.Clinched = standBy.Checked, rulings[clinched.SelectedIndex()]
		edited.PublicName, edited.Hidden = model.CleanText(publicName.Text), hidden.Checked
		edited.Rating, errs[0] = rating.Number("the rating")
		edited.WESPARating, errs[1] = wespa.Number("the WESPA rating")
		edited.FixedTable, errs[2] = table.Number("the table")
		edited.Handicap, errs[4] = handicap.Number("the start")
		errs[3] = career.read(d, &edited)
		before = s.Event()
		return director.EditPlayer(d, edited), errors.Join(errs...)
	}
	saved := func() {
		s.Notify(host.Notice{Topic: "tables", Text: draw.TablesMoved(before, s.Event()), Offers: []kit.Offer{{Label: "OK"}}})
	}
	beside := func(first *kit.Entry, label string, second *kit.Entry) *fyne.Container {
		return kit.Across(kit.Grow(first),
			kit.AtLeast(110, 0, kit.NewText(label, kit.Style{Align: fyne.TextAlignTrailing})), kit.Grow(second))
	}
	t := s.Event()
	ratings, forRatings := kit.Field(ownRatingLabel(t), beside(rating, "WESPA rating", wespa)), kit.Field("Name for ratings", ratingsName)
	kit.SetVisible(ratings, !t.Settings.Unrated || p.Rating+p.WESPARating > 0)
	kit.SetVisible(career.row, !t.Settings.Unrated && (t.Sanction != model.Sanction{} || t.Season.Kept || p.Membership != ""))
	kit.SetVisible(forRatings, !t.Settings.Unrated)
	tableRow := kit.NumberField("Fixed table", table, "For a player who cannot move about. It applies to rounds not yet begun.")
	startRow := kit.NumberField("Fixed start", handicap, "A handicap in points, in place of any by rating, for games not yet played.")
	firstPlace := kit.Field("First place", clinched)
	kit.SetVisible(tableRow, !d.DropsIn())
	kit.SetVisible(firstPlace, !d.DropsIn())
	kit.SetVisible(startRow, t.Settings.Kind == model.ClubNight || t.Settings.Handicap+p.Handicap > 0)
	parts.Form{Title: "Edit player", Width: 660, Change: save, Saved: saved}.Show(s, kit.Field("Name", name),
		kit.Field("Public name", kit.Across(kit.Grow(publicName), hidden)), ratings, career.row, kit.Field(director.ClubTitle(t), beside(club, "Team", team)),
		kit.Field("Class", beside(class, "Country", country)), kit.Field("Note", kit.Across(kit.Grow(note), paid)),
		tableRow, startRow, forRatings, firstPlace, kit.Field("", standBy))
}

// AddStandBy enters someone who plays whoever would have had the bye, in any division.
func (s *Screen) AddStandBy() {
	name, rating := kit.NewEntry("", ""), kit.NewEntry("", "None")
	add := func() (director.Change, error) {
		n, err := rating.Number("the rating")
		return director.AddPlayer(s.Event(), s.Division().ID, model.Player{Name: name.Text, StandBy: true}, n), err
	}
	ratingRow := kit.NumberField(seedRatingLabel(s.Division()), rating, "")
	kit.SetVisible(ratingRow, !s.Event().Settings.Unrated)
	parts.Form{Title: "Add a stand-by", Button: "Add", Change: add}.Show(s, kit.Field("Name", name), ratingRow,
		kit.Hint("A stand-by plays whoever would have had the bye, in any division, one game a round. They take no rank or prize."))
}

// careerFields edit a player's membership number, and the games and deviation of the rating that seeds them.
type careerFields struct {
	row                          fyne.CanvasObject
	membership, games, deviation *kit.Entry
}

func newCareerFields(d *model.Division, p *model.Player) *careerFields {
	career := d.SeedCareer(p)
	f := &careerFields{membership: kit.NewEntry(p.Membership, "None"),
		games: kit.NewEntry("", "Unknown"), deviation: kit.NewEntry("", "Unknown")}
	if career.GamesKnown {
		f.games.Replace(strconv.Itoa(career.Games))
	}
	if career.Deviation != 0 {
		f.deviation.Replace(strconv.FormatFloat(career.Deviation, 'f', -1, 64))
	}
	f.row = kit.Field("Member number", kit.Across(kit.Grow(f.membership),
		parts.Label("Games"), kit.AtLeast(90, 0, f.games), parts.Label("Deviation"), kit.AtLeast(90, 0, f.deviation)))
	return f
}

func (f *careerFields) read(d *model.Division, p *model.Player) (err error) {
	career := d.SeedCareer(p)
	p.Membership, career.GamesKnown, career.Deviation = model.CleanText(f.membership.Text), strings.TrimSpace(f.games.Text) != "", 0
	if text := strings.TrimSpace(f.deviation.Text); text != "" {
		if career.Deviation, err = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err != nil {
			return errors.New("the deviation must be a number, not “" + text + "”")
		}
	}
	career.Games, err = f.games.Number("the career games")
	return err
}
