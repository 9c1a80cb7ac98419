package public

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
)

// ForPress is the view for a newsletter. It has given names first and, like the printed prize list, does not wait for
// the prize-giving.
func ForPress(t *model.Tournament) *View {
	announced := t.WithDivisions(t.Divisions)
	announced.Settings.Privacy.HoldPrizes = model.RuledNo
	v := Of(Source{Event: announced})
	for p := range v.event.Everyone { // the view's own copies
		p.Name = words.GivenFirst(p.Name)
	}
	return v
}

// FrontPage is the story of an event, up to each division's last round that is all in. It leads with the first division.
type FrontPage struct {
	Headline, Story string
	// Over is false while any of its divisions has games to come.
	Over    bool
	Podiums []Podium
	// RecordsTitle says which games the Records are of.
	RecordsTitle string
	Records      []reports.Feat
	// Race is nil if there is none to show. Its Title names its division, if there are several.
	Race *reports.Plot
}

// Podium is the top of one division, with one line for those who share a place. Its Title is empty if the event has no other.
type Podium struct {
	Title   string
	Leaders []Competitor
}

// FrontPage tells of those of the divisions that have standings, with so many places of each. It is nil if none has.
func (v *View) FrontPage(divisions []*Division, places int) *FrontPage {
	page, players := &FrontPage{Over: true}, map[string]bool{}
	var feats []reports.Feat
	games, playoff, handicaps := 0, false, false
	for _, d := range divisions {
		page.Over = page.Over && d.over
		_, leaders := d.Leaders(model.MaxDivisionPlayers)
		if len(leaders) == 0 {
			continue
		}
		title, round := words.When(len(v.Divisions) > 1, d.Title), d.allIn()
		if page.Podiums == nil {
			page.Headline, page.Story = d.story(title, leaders)
			if page.Race = d.Race(0); page.Race != nil {
				page.Race.Title = words.Dotted(page.Race.Title, title, words.When(d.HasTies(), "the leading players"))
			}
		}
		page.Podiums = append(page.Podiums, Podium{title, podium(leaders, places)})
		for _, feat := range reports.Feats(d.division, round) {
			feat.When = words.Join(", ", words.When(len(divisions) > 1, title), feat.When)
			feats = append(feats, feat)
		}
		for n, g := range d.division.Games() {
			if n <= round && g.Outcome == model.Played {
				games++
				players[d.person(g.Seats[0].Player)], players[d.person(g.Seats[1].Player)] = true, true
			}
		}
		playoff = playoff || round > len(d.division.MainEvent(model.ForEverything).Rounds)
		handicaps = handicaps || d.division.HasHandicaps()
	}
	if page.Podiums == nil {
		return nil
	}
	page.Records = reports.BestFeats(feats)
	page.RecordsTitle = "The records" + words.When(playoff, " before the play-off") + words.When(handicaps, ", on scores without handicaps")
	page.Story = words.Join(" ", page.Story, words.When(handicaps, "Wins and spread include the handicaps."),
		fmt.Sprintf("In all, %s%s %splayed %s %s.", words.Count(len(players), "player"),
			words.When(len(page.Podiums) > 1, " in "+words.Count(len(page.Podiums), "division")), words.When(!page.Over, "had "),
			humanize.Comma(int64(games)), words.Plural(games, "game")))
	return page
}

// person is the same for a stand-by in every division.
func (d *Division) person(id PlayerID) string {
	if p := d.players()[id]; p.StandBy {
		return p.Name
	}
	return fmt.Sprint(id)
}

// podium has the lines of the top places.
func podium(all []Competitor, places int) (lines []Competitor) {
	for from := 0; from < min(places, len(all)); {
		line, names := all[from], sharing(all[from:])
		line.Name = words.ShortList(names)
		lines, from = append(lines, line), from+len(names)
	}
	return lines
}

// sharing names those who share the first of some places.
func sharing(leaders []Competitor) (names []string) {
	for _, c := range leaders {
		if c.Place == leaders[0].Place {
			names = append(names, c.Name)
		}
	}
	return names
}

// story says who is top of all the division's Leaders, and how they came there.
func (d *Division) story(title string, all []Competitor) (headline, story string) {
	names, round := sharing(all), d.allIn()
	who, singular := words.ShortList(names), words.When(!d.HasTies(), "s")
	switch {
	case len(names) > 1 && d.over:
		headline = who + " share first place" + words.When(title != "", " in "+title)
	case len(names) > 1:
		headline = who + " share the lead" + words.When(title != "", " in "+title)
	case d.over:
		headline = words.Join(" ", who, "win"+singular, title)
	default:
		headline = words.Join(" ", who, "lead"+singular, title)
	}
	story = who + " finished on "
	if !d.over {
		story = words.When(!d.DropsIn, fmt.Sprintf("After round %d, ", round)) + who + " stood on "
	}
	story += all[0].Record + " (" + all[0].TieBreak + ")"
	final := reports.FinalNote(d.division, round)
	switch {
	case standing.Groups(d.division, round) != nil:
		story += ", at the top of group 1. Places go by group"
	case len(names) == 1 && !d.HasTies() && final == "" && !d.HasBracket():
		story += d.comeback()
	}
	return headline, words.Join(" ", story+".", final, d.topTeam(round))
}

// comeback says when the leader took the lead for good.
func (d *Division) comeback() string {
	race := d.Race(0)
	if race == nil {
		return ""
	}
	places := race.Series[0].Values
	since := len(places)
	for since > 1 && places[since-2] == 1 {
		since--
	}
	if since == len(places) {
		return words.When(d.over, ", after taking the lead in the last round")
	}
	return fmt.Sprintf(", top of the table from round %d", since)
}

func (d *Division) topTeam(round int) string {
	if d.HasTies() {
		return "" // the headline has it
	}
	var names []string
	for _, team := range standing.Teams(d.division, round) {
		if team.Rank <= 1 {
			names = append(names, team.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "Top " + words.Plural(len(names), reports.TeamWord(d.division.Event())) + ": " + words.ShortList(names) + "."
}
