package club

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/words"
)

// night plays rounds among players such as "Ann_Lee:1500", on a day.
func night(t *testing.T, day model.Date, players string, rounds ...string) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, players)
	f.Event().Name, f.Event().Start = "Night "+string(day), day
	f.Pair(rounds...)
	return f
}

func clubOf(answers []Answer, fields ...modeltest.Field) *Club {
	var events []*Event
	for i, f := range fields {
		t := f.Event().Clone()
		for _, d := range t.Divisions {
			for p := range d.Players {
				d.Players[p].Name = strings.ReplaceAll(d.Players[p].Name, "_", " ")
			}
		}
		events = append(events, NewEvent(fmt.Sprint("file", i+1), t, true))
	}
	return New(events, answers)
}

func register(c *Club) string {
	var lines []string
	for _, p := range c.People {
		lines = append(lines, fmt.Sprint(p.Name, " ", len(p.Results)))
	}
	return strings.Join(lines, ", ")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func noted(t *testing.T, notes []string, want string) {
	t.Helper()
	if !strings.Contains(strings.Join(notes, "\n"), want) {
		t.Errorf("no note says %q: %q", want, notes)
	}
}

func TestRegisterKeepsLatestPeakAndCareer(t *testing.T) {
	march := night(t, "2027-03-01", "Ann:1500 Ben:1500 Cat", "Ann 400 Ben 300, Cat")
	march.P("Ann").Career, march.P("Ann").Club = model.Career{Games: 40, GamesKnown: true}, "Harbour"
	april := night(t, "2027-04-01", "ann:1510 Ben:1510", "ann 300 Ben 350")
	c := clubOf(nil, april, march)
	ann := c.People[0]
	expect(t, fmt.Sprintf("%s %d %d %d %s", ann.Club, ann.Rating.Value, ann.Peak.Value, ann.Games, ann.Last().Event.Date), "Harbour 1500 1510 42 2027-04-01")
	expect(t, register(c), "ann 2, Ben 2")
	next := model.New("May")
	expect(t, fmt.Sprint(c.Entrants(next)[1].Rating), "1520")
	next.Sanction.System = "absp"
	expect(t, fmt.Sprint(c.Entrants(next)[1].Rating), "0")
}

func TestAPersonIsTheirNumberElseTheirIdentityElseTheirName(t *testing.T) {
	first := night(t, "2027-01-01", "Ann_Lee Ben_Oak Cat_Fry Dan_Roe", "Ann_Lee 400 Ben_Oak 300, Cat_Fry 401 Dan_Roe 300")
	first.P("Ann_Lee").Membership, first.P("Dan_Roe").Membership = "A1", "D1"
	second := night(t, "2027-02-01", "Ann_Leigh Ben_Ash Cat_Fry Dan_Roe", "Ann_Leigh 410 Ben_Ash 300, Cat_Fry 411 Dan_Roe 300")
	second.P("Ann_Leigh").Membership, second.P("Ben_Ash").Person, second.P("Dan_Roe").Membership = "a1", "ben oak", "D2"
	second.P("Cat_Fry").Name = "Fry, Cat"
	third := night(t, "2027-03-01", "Ann_Lee Ben_Ash Cat_Fry Dan_Roe", "Ann_Lee 420 Ben_Ash 300, Cat_Fry 421 Dan_Roe 300")
	c := clubOf(nil, first, second, third)
	expect(t, register(c), "Ann Lee 3, Ben Ash 3, Cat Fry 3, Dan Roe 1, Dan Roe 1, Dan Roe 1")
	noted(t, c.Notes, "3 people are named Dan Roe")
	if len(c.Questions) != 2 {
		t.Fatalf("the Dan with no number may be either, but the questions are %v", c.Questions)
	}
	c = clubOf([]Answer{c.Questions[1].Answer(true)}, first, second, third)
	expect(t, fmt.Sprint(register(c), len(c.Questions)), "Ann Lee 3, Ben Ash 3, Cat Fry 3, Dan Roe 1, Dan Roe 20")
}

func TestNearMissIsAskedOnceAndNeverGuessed(t *testing.T) {
	first := night(t, "2027-01-01", "Jon_Smith Mei_Tan May_Tan", "Jon_Smith 400 Mei_Tan 300", "Jon_Smith 400 May_Tan 300")
	second := night(t, "2027-02-01", "John_Smith Mei_Tan", "John_Smith 410 Mei_Tan 300")
	c := clubOf(nil, first, second)
	expect(t, fmt.Sprint(register(c), " ", len(c.Questions)), "John Smith 1, Jon Smith 1, May Tan 1, Mei Tan 2 1")
	for same, want := range map[bool]string{true: "John Smith 2, May Tan 1, Mei Tan 2 0", false: "John Smith 1, Jon Smith 1, May Tan 1, Mei Tan 2 0"} {
		answer := c.Questions[0].Answer(same)
		after := clubOf([]Answer{answer}, first, second)
		expect(t, fmt.Sprint(register(after), " ", len(after.Questions)), want)
		if john := after.People[0]; !john.Answered || !answer.Concerns(john) {
			t.Error("the answer is not John's")
		}
	}
}

func TestNamesakesInOneEventStayTwo(t *testing.T) {
	first := night(t, "2027-01-01", "Ann Ben", "Ann 400 Ben 300")
	other := modeltest.NewIn(t, first.Event(), "Ann Cat")
	other.Pair("Ann 350 Cat 340")
	second := night(t, "2027-02-01", "Ann Ben", "Ann 410 Ben 300")
	c := clubOf(nil, first, second)
	expect(t, register(c), "Ann 2, Ann 1, Ben 2, Cat 1")
	noted(t, c.Notes, "has the name Ann in both Division A and Division B")
	other.P("Ann").Club, second.P("Ann").Club = "Hill", "hill"
	expect(t, register(clubOf(nil, first, second)), "Ann 1, Ann 2, Ben 2, Cat 1")
}

func TestCopiesAreNamedAndLeftOut(t *testing.T) {
	rounds := []string{"Ann 400 Ben 300", "Ann 380 Ben 390", "Ann 370 Ben 360"}
	whole := night(t, "2027-01-01", "Ann Ben", rounds...)
	c := clubOf(nil, night(t, "2027-01-01", "Ann Ben", rounds[0]), whole, night(t, "", "Ann Ben", rounds...),
		night(t, "2027-01-01", "Ann Ben", rounds[0], rounds[1], "Ann 371 Ben 360"),
		night(t, "2027-02-01", "Ann Ben", rounds...), night(t, "2027-01-01", "Cat Dan", "Cat 400 Dan 300"), night(t, "2027-03-01", "Eve"))
	expect(t, register(c), "Ann 1, Ben 1, Cat 1, Dan 1")
	for _, want := range []string{"file1 is a copy of file2", "file3 is a copy of file2", "file4 is a copy of file2, and is left out, but it differs in 1 game", "file5 is a copy of file2"} {
		noted(t, c.Notes, want)
	}
}

func TestTwoEventsOfOneDayAreNotCopies(t *testing.T) {
	morning := night(t, "2027-01-01", "Ann Ben", "Ann 400 Ben 300", "Ann 400 Ben 300", "Ann 400 Ben 300")
	evening := night(t, "2027-01-01", "Ann Ben", "Ann 400 Ben 300", "Ann 400 Ben 300", "Ann 300 Ben 400")
	evening.Event().Seed = 7
	expect(t, register(clubOf(nil, morning, evening)), "Ann 2, Ben 2")
}

func TestSeason(t *testing.T) {
	c := clubOf(nil,
		night(t, "2027-01-01", "Ann:1500 Ben:1500 Cat:1500", "Ann 400 Ben 300, Cat", "Ann 400 Cat 400, Ben"),
		night(t, "2027-02-01", "Ann:1510 Ben:1510", "Ben 420 Ann 300"),
		night(t, "2027-03-01", "Ben:1520 Cat:1520", "Cat 400 Ben 390"),
		night(t, "", "Dan Eve", "Dan 400 Eve 400"))
	for _, test := range []struct {
		rules model.Season
		want  string
	}{
		{model.Season{}, "1 Cat 2 2 2.5 60 2.5 1530 1530|2 Ben 3 3 2 60 2 1510 1520|3 Ann 2 3 1.5 -20 1.5 1500 1510|4 Dan 1 1 0.5 0 0.5 1000 1000|4 Eve 1 1 0.5 0 0.5 1000 1000"},
		{model.Season{From: "2027-01-01", Best: 2, Points: "10, 7.5"}, "1 Cat 2 2 2.5 60 17.5 1530 1530|2 Ben 3 3 2 60 17.5 1510 1520|3 Ann 2 3 1.5 -20 17.5 1500 1510"},
		{model.Season{From: "2027-02-01", To: "2027-02-01"}, "1 Ben 1 1 1 120 1 1520 1520|2 Ann 1 1 0 -120 0 1500 1510"},
		{model.Season{To: "2027-12-31", Best: 1}, "1 Cat 2 2 2.5 60 1.5 1530 1530|2 Ann 2 3 1.5 -20 1.5 1500 1510|3 Ben 3 3 2 60 1 1510 1520"},
	} {
		s, err := c.Season(test.rules, "")
		if err != nil {
			t.Fatal(err)
		}
		var lines []string
		for _, l := range s.Lines {
			lines = append(lines, strings.TrimSpace(fmt.Sprintln(l.Rank, l.Person.Name, l.Events, l.Games, l.Wins, l.Spread, l.Points, l.Rating.Value, l.Peak.Value)))
		}
		if expect(t, strings.Join(lines, "|"), test.want); test.rules != (model.Season{}) {
			noted(t, s.Notes, "want of a date: file4")
		}
	}
	for _, rules := range []model.Season{{Points: "10, x"}, {Points: "NaN"}, {Points: "-1"}, {From: "1/2/2027"}, {From: "2027-02-01", To: "2027-01-01"}} {
		if _, err := c.Season(rules, ""); err == nil {
			t.Errorf("%+v was accepted", rules)
		}
	}
}

func TestNearMissesAreThoseThatComparingEveryPairFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	names := make([]string, 400)
	for i := range names {
		letters := make([]byte, 4+random.IntN(3))
		for at := range letters {
			letters[at] = "abc "[random.IntN(4)]
		}
		names[i] = string(letters)
	}
	var want [][2]int
	for a := range names {
		for b := a + 1; b < len(names); b++ {
			if first, second := words.Spell(names[a]), words.Spell(names[b]); second.Distance(&first) <= words.OneTypo {
				want = append(want, [2]int{a, b})
			}
		}
	}
	if got := nearMisses(names); len(want) < 100 || !slices.Equal(got, want) {
		t.Errorf("found %d pairs, want %d", len(got), len(want))
	}
}

func TestAPeakStaysProvisionalUntilARatedEventReachesIt(t *testing.T) {
	fields := []modeltest.Field{night(t, "2027-01-01", "Ann Ben:1500", "Ann 400 Ben 400")}
	for _, step := range [][3]string{
		{"Ann:1500 Ben:1500", "Ann 300 Ben 400", "1490 (1500)"},
		{"Ann:1490 Ben:1490", "Ann 410 Ben 300", "1500 1500"},
		{"Ann Ben:1600", "Ann 350 Ben 350", "1503 1503"}, // she carries the rating that she had
	} {
		fields = append(fields, night(t, model.Date(fmt.Sprintf("2027-0%d-01", len(fields)+1)), step[0], step[1]))
		ann := clubOf(nil, fields...).People[0]
		expect(t, fmt.Sprint(ann.Rating, ann.Peak), step[2])
	}
}

func TestASchoolsEventStaysOutOfTheSeasonUntilItIsPutIn(t *testing.T) {
	adults, schools := night(t, "2027-01-01", "Ann Ben", "Ann 400 Ben 300"), night(t, "2027-02-01", "Cat Dan", "Cat 300 Dan 200")
	schools.Event().Settings.Schools = true
	season := func(c *Club) *Season {
		s, err := c.Season(model.Season{}, "")
		modeltest.Must(t, err)
		return s
	}
	noted(t, season(clubOf(nil, adults, schools)).Notes, "Left out of the season: file2")
	modeltest.Equal(t, len(season(clubOf(nil, adults, schools)).Lines), 2)

	fuller := night(t, "2027-02-01", "Cat Dan", "Cat 300 Dan 200", "Cat 310 Dan 200")
	withExport := New([]*Event{NewEvent("a", schools.Event(), true), NewEvent("a.tou", fuller.Event(), false)}, nil)
	modeltest.Equal(t, len(season(withExport).Lines), 0)

	schools.Event().Settings.Privacy.InSeason = model.RuledYes
	modeltest.Equal(t, len(season(clubOf(nil, adults, schools)).Lines), 4)
}

func TestACopyMayHaveAnotherDateOrNone(t *testing.T) {
	rounds := []string{"Ann 400 Ben 300", "Ann 380 Ben 390", "Ann 370 Ben 360"}
	for want, events := range map[model.Date][]modeltest.Field{
		"2027-01-02": {night(t, "2027-01-01", "Ann Ben", rounds[:2]...), night(t, "2027-01-02", "Ann Ben", rounds...)},
		"2027-01-03": {night(t, "", "Ann Ben", rounds...), night(t, "2027-01-03", "Ann Ben", rounds...)},
		"2027-01-04": {night(t, "", "Ann Ben", rounds...), night(t, "2027-01-04", "Ann Ben", rounds[0])},
	} {
		c := clubOf(nil, events...)
		modeltest.Equal(t, len(c.Events), 1)
		modeltest.Equal(t, c.Events[0].Date, want)
		modeltest.Equal(t, c.People[0].Results[0].Games, len(rounds))
	}
	oneGameAlike := clubOf(nil, night(t, "2027-01-01", "Ann Ben", rounds[0]), night(t, "2027-01-08", "Ann Ben", rounds...))
	modeltest.Equal(t, len(oneGameAlike.Events), 2)
}

func TestTheLadderAndTheFiguresAgreeWithACountByHand(t *testing.T) {
	for seed := range uint64(20) {
		random, names := rand.New(rand.NewPCG(seed, 7)), strings.Fields("Ann Ben Cat Dan Eve Fay Gus Hal")
		var nights []modeltest.Field
		var ladder []string
		scores, bingos, wins := map[string][]int{}, map[string]int{}, map[[2]string]model.Halves{}
		for day := range 6 {
			random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
			f := modeltest.New(t, fmt.Sprintf("%s:1100 %s:1400 %s:1200 %s:1300", names[0], names[1], names[2], names[3]))
			f.Event().Start, f.Plan = model.Date(fmt.Sprint("2027-01-1", day)), model.Plan{{Method: model.Method{Name: model.DropIn}}}
			f.Event().Seed, f.Event().Settings.Handicap = int64(day+1), 10
			for _, i := range []int{1, 3, 2, 0} {
				if !slices.Contains(ladder, names[i]) {
					ladder = append(ladder, names[i])
				}
			}
			for _, pair := range [][2]int{{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 0}} {
				a, b, x, y := names[pair[0]], names[pair[1]], 350+10*random.IntN(5), 350+10*random.IntN(5)
				g := f.Game(fmt.Sprint(a, " ", x, " ", b, " ", y))
				g.Seats[0].Counted = random.IntN(3)
				_, err := f.StartGame(g)
				f.Must(err)
				scores[a], scores[b], bingos[a] = append(scores[a], x), append(scores[b], y), bingos[a]+g.Seats[0].Counted
				margin := x - y + (f.P(b).Rating-f.P(a).Rating)/10
				if margin < 0 {
					a, b = b, a
				}
				if wins[[2]string{a, b}]++; margin == 0 {
					wins[[2]string{b, a}]++
				} else if wins[[2]string{a, b}]++; slices.Index(ladder, a) > slices.Index(ladder, b) {
					ladder = slices.DeleteFunc(ladder, func(name string) bool { return name == a })
					ladder = slices.Insert(ladder, slices.Index(ladder, b), a)
				}
			}
			nights = append(nights, f)
		}
		c := clubOf(nil, nights...)
		for i, rung := range c.Ladder("") {
			expect(t, rung.Person.Name, ladder[i])
		}
		season, err := c.Season(model.Season{}, "")
		modeltest.Must(t, err)
		modeltest.Equal(t, len(season.Lines), len(ladder))
		for _, l := range season.Lines {
			own, total := scores[l.Person.Name], 0
			for _, score := range own {
				total += score
			}
			modeltest.Equal(t, l.Figures, Figures{Average: Average{total, len(own)}, HighGame: slices.Max(own), Bingos: bingos[l.Person.Name]})
			for _, r := range season.HeadToHead()[l.Person] {
				modeltest.Equal(t, [2]model.Halves{r.Wins, r.Losses},
					[2]model.Halves{wins[[2]string{l.Person.Name, r.Opponent.Name}], wins[[2]string{r.Opponent.Name, l.Person.Name}]})
			}
		}
	}
}

func TestRatingsStartFromNobodyAndCarryOnWithoutBeingTyped(t *testing.T) {
	ratings := func(c *Club) (all []int) {
		for _, p := range c.People {
			all = append(all, p.Rating.Value)
		}
		return all
	}
	first, second := night(t, "2027-01-01", "Ann Ben", "Ann 400 Ben 300"), night(t, "2027-01-08", "Cat Dan", "Cat 410 Dan 300")
	third := night(t, "2027-01-15", "Ann Dan", "Ann 300 Dan 420")
	// An even game is worth 10. Dan, 20 below Ann, was expected to win 47% of one.
	modeltest.Equal(t, ratings(clubOf(nil, first, second, third)), []int{999, 990, 1010, 1001})
	first.Event().Settings.StartingRating = 500
	modeltest.Equal(t, ratings(clubOf(nil, first, second, third)), []int{499, 490, 510, 501})
	rated := night(t, "2026-12-01", "Ann:1800 Ben:1800", "Ann 401 Ben 300")
	modeltest.Equal(t, ratings(clubOf(nil, rated, second))[2:], []int{0, 0})
}
