package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/words"
)

// Member is one person's page of a club.
type Member struct {
	Name string
	// Facts are their headline figures, of the season apart from the rating.
	Facts []Fact
	// Plots cover all their events.
	Plots []Plot
	// HeadToHead is of the season, and has no rows if they have not played in it.
	HeadToHead Table
	// Events has a row for each of their Results, the latest first.
	Events Table
}

// Fact is a figure with its name.
type Fact struct{ Label, Value string }

// Members returns a function that makes any person's page. shownPlace says whether to give their place in an event.
func Members(s *club.Season, shownPlace func(club.Result) bool) func(*club.Person) Member {
	rivalries, lines := s.HeadToHead(), map[*club.Person]club.Line{}
	for _, l := range s.Lines {
		lines[l.Person] = l
	}
	return func(p *club.Person) Member {
		l := lines[p]
		return Member{
			Name: p.Name, HeadToHead: headToHead(s, rivalries[p]), Events: memberEvents(p, shownPlace),
			Plots: slices.DeleteFunc([]Plot{ratingPlot(p), averagePlot(p)}, func(plot Plot) bool { return len(plot.Steps) < 2 }),
			Facts: slices.DeleteFunc([]Fact{
				{"Rating", p.Rating.String()}, {"Won–lost", words.When(l.Games > 0, WonLost(model.Record{Wins: l.Wins, Losses: l.Losses}))},
				{"Average", l.Average.String()}, {"High game", words.UnlessZero(l.HighGame)}, {"Bingos", words.UnlessZero(l.Bingos)},
				{"Attended", words.When(l.Events > 0, fmt.Sprintf("%d of %d", l.Events, len(s.Events)))}, {"High word", l.HighWord.String()},
			}, func(f Fact) bool { return f.Value == "" }),
		}
	}
}

func headToHead(s *club.Season, rivalries []club.Rivalry) Table {
	table := seasonTable("Head to head", s)
	table.Columns = []Column{{Title: "Opponent", Wide: true, Role: NameRole}, {Title: "Won–lost", Align: Centre}, {Title: "Spread", Align: Right}}
	for _, r := range rivalries {
		table.add(rowOf(r.Opponent), plain(r.Opponent.Name), strong(WonLost(r.Record)), plain(words.Signed(r.Spread)))
	}
	return table
}

func memberEvents(p *club.Person, shownPlace func(club.Result) bool) Table {
	table := Table{Title: "Events", Subtitle: words.Dotted(words.Count(len(p.Results), "event"), words.Count(p.Games, "career game")),
		Columns: []Column{
			{Title: "Date", Role: EventRole}, detailColumn("Event"), {Title: "Division", Minor: true}, {Title: "Place", Align: Right},
			{Title: "Won–lost", Align: Centre}, figureColumn("Spread"), figureColumn("Average"), {Title: "Rating", Align: Right},
			figureColumn("Change"), {Title: "System", Minor: true},
		}}
	for _, r := range slices.Backward(p.Results) {
		change := words.When(r.Old != 0, words.Signed(r.New-r.Old)) + words.When(r.After().Provisional, "provisional")
		place := Cell{Text: words.When(shownPlace(r), fmt.Sprintf("%s of %d", words.Ordinal(r.Place), r.Of)), Strong: r.Place == 1}
		table.add(0, plain(cmp.Or(Day(r.Event.Date), "No date")), plain(r.Event.Name), plain(words.When(len(r.Event.Tournament.Divisions) > 1, r.Division)), place,
			plain(WonLost(r.Record)), plain(words.Signed(r.Spread)), plain(r.Average.String()), strong(r.After().String()),
			plain(change), plain(words.When(r.New != 0 && r.Kind != p.Kind, string(r.Kind))))
	}
	table.DropEmptyColumns()
	return table
}

// ratingPlot has the rating that the person first came with, and the one after each event in the same system.
func ratingPlot(p *club.Person) Plot {
	plot := Plot{Title: "Rating"}
	for _, r := range p.Results {
		if r.Kind != p.Kind || r.New == 0 {
			continue
		}
		if plot.Steps == nil && r.Old != 0 {
			plot.add(r.Old, "Start")
		}
		plot.add(r.New, Day(r.Event.Date))
	}
	return plot
}

// averagePlot takes a few events at a time, since one evening's average is mostly luck.
func averagePlot(p *club.Person) Plot {
	const span = 5
	plot := Plot{Title: fmt.Sprintf("Average score, over %d events at a time", span)}
	for i, r := range p.Results {
		var average club.Average
		for _, recent := range p.Results[max(0, i+1-span) : i+1] {
			average = average.Plus(recent.Average)
		}
		if average.Games > 0 {
			plot.add(int(math.Round(average.Value())), Day(r.Event.Date))
		}
	}
	return plot
}
