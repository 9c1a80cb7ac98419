package public

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/words"
	"wallchart/reports"
)

// Club is what the public may see of a club's folder. In its tables, a row's Player is for Member.
type Club struct {
	// View has the club's name, logo, footer and Mark, and no divisions.
	*View
	// Evenings are its events, the latest first. There is at least one.
	Evenings []*Evening
	// Members are in order of name. Nobody who is unnamed in public is among them.
	Members                          []*Member
	Season, Figures, Records, Ladder reports.Table

	byNumber map[PlayerID]*Member
}

// Evening is one event of a Club.
type Evening struct {
	// ID lasts through a change of the event's name, date or file, and gives nothing away.
	ID, Name string
	Date     model.Date
	Players  int
	View     func() *View
	// Members are by their ID in the View.
	Members map[PlayerID]*Member

	exported bool
}

// Member is one person of a Club.
type Member struct {
	Name, Detail string
	// IDs has one for each event that they played in, the earliest first. Each goes on meaning them whatever
	// happens to their name.
	IDs  []string
	Page func() reports.Member
	// Evenings has the event of each row of their page's Events.
	Evenings []*Evening
}

// Member returns the person that a row is about, or nil if they have no page.
func (c *Club) Member(row PlayerID) *Member { return c.byNumber[row] }

// CheckClub returns the reason why OfClub would fail, if any, without the work.
func CheckClub(c *club.Club) error {
	if !slices.ContainsFunc(c.Events, (*club.Event).IsPublic) {
		return errors.New("the folder has no event to publish: one needs a played game, and must count in the club's season")
	}
	return club.CheckRules(c.Latest().Tournament.Season)
}

// OfClub returns what the public may see of a club. The latest event gives its name, in place of the one here, and the
// season's rules. What that event withholds, or a later one yet to be played, is withheld on every page.
func OfClub(from *club.Club, name string, updated time.Time) (*Club, error) {
	if err := CheckClub(from); err != nil {
		return nil, err
	}
	latest := from.Latest()
	t, today := latest.Tournament, []*model.Tournament{latest.Tournament}
	for _, e := range from.Unplayed {
		if e.IsPublic() && e.Date >= latest.Date {
			today = append(today, e.Tournament)
		}
	}
	names := namesInClub(from, today)
	shown, copies := names.publicCopy(from)
	season, err := publicSeason(shown, t.Season)
	if err != nil {
		return nil, err
	}
	asked := latest.Limits()
	for _, t := range today {
		name = cmp.Or(t.Season.Club, name)
		asked = asked.And(t.Settings.Privacy)
	}
	c := &Club{byNumber: map[PlayerID]*Member{}, View: &View{
		Name: names.Mask(name), Place: names.Mask(t.Venue), Footer: names.Mask(t.Stationery.Footer), Logo: t.Stationery.Logo, Updated: updated,
	}}
	places := asked.And(model.Privacy{Places: season.PublicPlaces}).Places
	c.addTables(shown, season, places)
	evenings := c.addEvenings(shown, names, asked)
	c.Mark = markOfClub(c, from, asked)
	page := reports.Members(season, func(r club.Result) bool {
		top := asked.And(r.Event.Limits()).Places
		return top == 0 || r.Place <= top
	})
	for original, p := range copies {
		c.addMember(p, names.people[original], evenings, page)
	}
	words.Sort(c.Members, func(m *Member) string { return m.Name + " " + m.IDs[0] })
	return c, nil
}

// publicSeason leaves out the notes, which are for the director.
func publicSeason(shown *club.Club, rules model.Season) (*club.Season, error) {
	season, err := shown.Season(rules, "")
	if err == nil {
		season.Notes = nil
	}
	return season, err
}

// seasonTable is the season for one event's own site. It is nil if nobody has played.
func seasonTable(from *club.Club, today *model.Tournament) *reports.Table {
	shown, _ := namesInClub(from, []*model.Tournament{today}).publicCopy(from)
	season, err := publicSeason(shown, today.Season)
	if err != nil || len(season.Lines) == 0 {
		return nil
	}
	table := topPlaces(topPlaces(reports.Season(season), season.PublicPlaces), today.Settings.Privacy.Places)
	for i := range table.Rows {
		table.Rows[i].Player = 0 // it is none of the event's
	}
	return &table
}

// addTables has no list of everyone in order of average if only the top places are shown.
func (c *Club) addTables(shown *club.Club, season *club.Season, places int) {
	c.Season, c.Records = topPlaces(reports.Season(season), places), reports.Records(season)
	c.Ladder = topPlaces(reports.Ladder(shown.Ladder("")), places)
	c.Ladder.UseArrows()
	if c.Figures = reports.Figures(season); places > 0 {
		c.Figures.Rows = c.Figures.Rows[:min(places, len(c.Figures.Rows))]
	}
}

func (c *Club) addEvenings(shown *club.Club, names *clubNames, asked model.Privacy) map[*club.Event]*Evening {
	evenings, taken := map[*club.Event]*Evening{}, map[string]bool{}
	for _, e := range shown.Events {
		t, id := e.Tournament, digest(e.Seed())
		if e.Seed() == 0 || taken[id] { // another program's file, or a copy that was used for another evening
			id = digest(fmt.Sprint(e.Seed(), e.Date, t.Name))
		}
		for taken[id] {
			id = digest(id)
		}
		taken[id] = true
		evenings[e] = &Evening{ID: id, Name: e.Name, Date: e.Date, Members: map[PlayerID]*Member{}, exported: e.Seed() == 0, View: sync.OnceValue(func() *View {
			copied := t.WithDivisions(t.Divisions)
			copied.Settings.Privacy = t.Settings.Privacy.And(asked).And(e.Limits())
			return Of(Source{Event: copied, Names: names.in(t, copied)})
		})}
		c.Evenings = append(c.Evenings, evenings[e])
	}
	slices.Reverse(c.Evenings)
	return evenings
}

func digest[T int64 | string](of T) string {
	return fmt.Sprintf("%.5x", sha256.Sum256(fmt.Append(nil, "evening ", of)))
}

func (c *Club) addMember(p *club.Person, named *person, evenings map[*club.Event]*Evening, page func(*club.Person) reports.Member) {
	m := &Member{Name: p.Name, Page: func() reports.Member { return page(p) }}
	m.Detail = words.Dotted(words.Count(p.Games, "game"), words.When(p.Rating.Value > 0, "rating "+p.Rating.String()))
	for _, r := range p.Results {
		e := evenings[r.Event]
		m.IDs, m.Evenings = append(m.IDs, fmt.Sprint(e.ID, "-", r.Player)), append(m.Evenings, e)
		if e.Players++; !named.Hidden {
			e.Members[r.Player] = m
		}
	}
	slices.Reverse(m.Evenings)
	c.Mark.addMember(m.IDs, named)
	if !named.Hidden {
		c.Members, c.byNumber[PlayerID(p.Number)] = append(c.Members, m), m
	}
}
