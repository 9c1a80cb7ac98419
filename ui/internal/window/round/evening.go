package round

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// showEvening lists the games of a drop-in evening beside its people.
func (s *Screen) showEvening(d *model.Division) {
	s.eveningTitle.Set(words.Capital(reports.EveningStatus(d)))
	kit.SetVisible(s.finish, director.StatusOf(d).Phase != director.Finished) // it is then the window's next step
	s.grid.Empty = "No games yet. Once two people are here, press Space to pair them."
	lines := parts.ListGames(d, 0)
	rows := s.list(nil, d, 0, lines, false)
	const margin = 4 // the column that there is no room for
	for i, ref := range s.listed {
		if ref.game == nil {
			continue
		}
		rows[i].Cells = slices.Delete(rows[i].Cells, margin, margin+1)
		if ref.game.Outcome == model.Pending {
			rows[i].Cells[2] = kit.Cell{Text: "v", Tone: kit.Muted}
		}
		if ref.game.Outcome == model.Pending && slices.Contains(s.started, ref.fixture()) {
			rows[i].Cells[0].Fill = kit.Honour
		}
	}
	first, second := parts.SeatColumns(lines)
	s.grid.Set([]kit.Column{kit.NumberColumn("Game"), first, scoreColumn, second, notesColumn}, rows)
	s.people.refresh(d)
}

// PairLabel names the action of PairFree. It is empty while fewer than two are free.
func PairLabel(d *model.Division) string {
	if director.OnlyRematch(d) {
		return "Pair the same 2 again"
	}
	free := len(pairing.Pairable(d))
	return words.When(free >= 2, fmt.Sprintf("Pair the %d who are free", free))
}

// PairFree starts games for those who are free, with the results typed so far.
func (s *Screen) PairFree() { s.ifTonight(s.pairFree) }

// ifTonight asks, once, before anything is added to an evening that is long over.
func (s *Screen) ifTonight(add func()) {
	t := s.Event()
	if s.carriesOn || !director.IsPast(t, s.Now()) || s.Division().Count(model.Played) == 0 {
		add()
		return
	}
	kit.Ask(s.Window(), "This is the evening of "+reports.EventDates(t), "Tonight's games belong in an evening of their own.",
		kit.Then("Start the next evening", s.NextEvening), kit.Then("Add to this one", func() {
			s.carriesOn = true
			add()
		}))
}

func (s *Screen) pairFree() {
	d := s.Division()
	var c *club.Club
	read := kit.Ended(nil)
	if director.NeedsClub(d) {
		read = s.ReadClub(func(now *club.Club) { c = now })
	}
	var started []model.Fixture
	host.Try(s, read.Chain(func() *kit.Work { return s.Save(director.PairFree(d, c, &started)) })).Then(func() { s.announce(started...) })
}

// announce marks new games in the list, and says who is to play.
func (s *Screen) announce(games ...model.Fixture) {
	s.started = games
	s.Show()
	s.grid.Rewind()
	var calls []string
	for _, game := range games {
		if d, g, err := game.In(s.Event()); err == nil {
			calls = append(calls, words.Capital(d.Place(game.Round, g))+": "+g.Describe(d.NameOf))
		}
	}
	s.Say(strings.Join(calls, " · "))
}

// ArrangeGame asks which two people have arranged their own game.
func (s *Screen) ArrangeGame() { s.ifTonight(s.arrangeGame) }

func (s *Screen) arrangeGame() {
	d := s.Division()
	a := d.Attendance()
	people := slices.Concat(a.Free, a.Playing, a.Gone)
	if len(people) < 2 {
		kit.Tell(s.Window(), "A game needs two people", "Tick or type the names of those who have come first.")
		return
	}
	words.Sort(people, func(p *model.Player) string { return p.Name })
	titles := kit.Titles(people, func(p *model.Player) string { return words.Dotted(p.Name, parts.EveningState(d, p)) })
	var chosen [2]*kit.Select
	for i := range chosen {
		chosen[i] = kit.NewSelect(titles, -1, nil)
		chosen[i].PlaceHolder = "Choose, or type a first name"
	}
	var started model.Fixture
	parts.Form{Title: "Their own game", Button: "Start the game", Saved: func() { s.announce(started) }, Change: func() (director.Change, error) {
		if chosen[0].SelectedIndex() < 0 || chosen[1].SelectedIndex() < 0 {
			return director.Change{}, errors.New("choose both players")
		}
		return director.ArrangeGame(d, people[chosen[0].SelectedIndex()], people[chosen[1].SelectedIndex()], &started), nil
	}}.Show(s, kit.Field("Player", chosen[0]), kit.Field("Opponent", chosen[1]),
		kit.Hint("For a game that two people have arranged, or have already played. Someone who is playing can take a second board."))
}

func (s *Screen) cancelGame(ref gameRef) {
	host.Do(s, director.CancelGame(ref.division, ref.round, ref.game))
}

// TypeArrival moves the keyboard to the box for the name of someone who has come or gone.
func (s *Screen) TypeArrival() {
	s.Show()
	s.Window().Canvas().Focus(s.people.name)
}
