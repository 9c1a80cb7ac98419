package submit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/tou"
	"wallchart/model/rating"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
)

// newcomers returns, once each, those of them who have played a game.
func (s Submission) newcomers() (players []*model.Player) {
	onWESPA := map[*model.Division]bool{}
	for _, d := range s.Divisions {
		onWESPA[d] = rating.Of(s.Event).OnWESPARatings(d) || booking.GoesToWESPA(s.Event) && d.HasWESPARatings()
	}
	for _, e := range booking.Played(s.Divisions) {
		p, wespa := e.Player, onWESPA[e.Division]
		if (s.Newcomers[p.ID] || wespa && p.WESPARating == 0 || !wespa && p.Rating == 0) && !p.IsDisqualified() {
			players = append(players, p)
		}
	}
	return players
}

// note is the letter to the ratings officer. It has the rulings that bear on ratings, but never their reasons.
func (s Submission) note(files []string, warnings []flaw.Warning) string {
	t := s.Event
	var text strings.Builder
	section := func(title string, lines ...string) {
		if lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" }); len(lines) > 0 {
			text.WriteString("\n" + title + "\n  " + strings.Join(lines, "\n  ") + "\n")
		}
	}
	field := func(name, value string) string { return words.When(value != "", name+": "+value) }
	text.WriteString("Results for rating: " + t.Name + "\n")
	players := len(booking.Played(s.Divisions))
	section("The event", field("Date", reports.EventDates(t)), field("Venue", t.Venue), field("Rules", t.RuleBook),
		field("Word list", t.WordList), field("Director", t.Stationery.Signatory), field("Director's ID", t.Sanction.DirectorID),
		field("Tournament's ID", t.Sanction.TournamentID), field("Players who played", fmt.Sprint(players)),
		field("Levy", booking.WESPALevy(t, players)))
	section("Attached", files[0], words.When(len(files) > 1, files[len(files)-1]+", the play-off, to be rated after the main event"))
	var results, newcomers, rulings, cautions []string
	for _, d := range s.Divisions {
		results, rulings = append(results, resultOf(d)), append(rulings, rulingsOf(d)...)
	}
	for _, p := range s.newcomers() {
		newcomers = append(newcomers, tou.WrittenName(p)+": "+cmp.Or(p.Country, "nationality not given"))
	}
	if newcomers == nil {
		newcomers = []string{"None"}
	}
	for _, w := range warnings {
		cautions = append(cautions, words.Capital(w.Text)+".")
	}
	section("Results", results...)
	section("Newcomers, with their nationality", newcomers...)
	section("Rulings that bear on the ratings", rulings...)
	section("Where the files differ from the event", cautions...)
	return text.String()
}

func resultOf(d *model.Division) string {
	var winners []string
	for _, p := range standing.Placings(d, d.LatestResults()) {
		if p.Place == 1 {
			winners = append(winners, p.Player.Name)
		}
	}
	rounds, playoff := pairing.MainRounds(d)
	length := words.Join(" and a ", words.Count(min(rounds, d.LatestResults()), "round"), words.When(d.LatestResults() > rounds, playoff))
	return fmt.Sprintf("%s: %s, %s, %s %s", words.Division(d.Name), words.Count(len(d.Seeded()), "player"), length,
		map[bool]string{true: "won by", false: "led by"}[pairing.Finished(d)], words.List(winners, "and"))
}

func rulingsOf(d *model.Division) (lines []string) {
	for _, r := range d.Rulings() {
		if r.Kind != model.Warned {
			when := words.When(r.Kind.OnGame(), fmt.Sprint(" in round ", r.Round))
			lines = append(lines, fmt.Sprintf("%s %s%s. %s", d.NameOf(r.Player), r.Kind.Past(), when, reports.RulingEffect(d, r)))
		}
	}
	return lines
}
