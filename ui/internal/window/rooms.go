package window

import (
	"path/filepath"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/clubroom"
	"wallchart/ui/internal/window/draweditor"
	"wallchart/ui/internal/window/format"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/newevent"
	"wallchart/ui/internal/window/output"
	"wallchart/ui/internal/window/parts"
	"wallchart/ui/internal/window/phones"
	"wallchart/ui/internal/window/players"
	"wallchart/ui/internal/window/prizes"
	"wallchart/ui/internal/window/round"
	"wallchart/ui/internal/window/standings"
)

// rooms are made afresh for each tournament, so that nothing carries over.
type rooms struct {
	players   *players.Screen
	plan      *format.Screen
	round     *round.Screen
	standings *standings.Screen
	wallChart *standings.WallChart
	prizes    *prizes.Screen
	draw      *draweditor.Room
	output    *output.Room
	setup     *newevent.Room
	club      *clubroom.Room
	phones    *phones.Screen
}

// wire makes the rooms, and gives each its ways into the others.
func (s *shell) wire() {
	show := func(t tab) func() { return func() { s.frame.show(t) } }
	roundInView := func(d *model.Division) int { return s.round.Round(d) }
	s.output = &output.Room{Host: s, Links: output.Links{
		JobInView:   func() paper.Job { return s.frame.screen().PrintJob() },
		RoundInView: func(d *model.Division) int { return s.round.RoundToPrint(d) },
		RatingList:  func() *ratinglist.List { return s.players.RatingList() },
		Reveal:      s.revealWinners,
		QRLinks:     func() paper.Links { return s.phones.QRLinks() },
		ChooseNewFolder: func(title, name string, chosen func(string)) {
			s.pick(title, words.FileName(name), output.TshFiles, chosen)
		},
		OpenDocument: func(path string) error { return s.openDocument(path) },
		Progress: func(message string, cancel func()) (func(int, int), func()) {
			return s.frame.status.startProgress(message, cancel)
		},
	}}
	s.phones = phones.New(s, phones.Links{
		File: s.file, Show: show(phonesTab), Showing: s.showing(phonesTab), Print: s.output.Offer,
		Changed: func() { s.frame.showHall() },
		BeginSlip: func(key rune) {
			s.round.EnterResults()
			s.round.Keyboard().TypedRune(key)
		},
	})
	s.club = &clubroom.Room{Host: s, Links: clubroom.Links{Path: func() string { return s.file.Path() }, Print: s.output.PrintJob}}
	s.plan = format.New(s, format.Links{Show: show(planTab), ShowDivision: func(id model.DivisionID) {
		s.shown = id
		s.frame.show(playersTab)
	}})
	s.draw = &draweditor.Room{Host: s, Links: draweditor.Links{
		RoundInView: roundInView, PrintRound: s.output.PrintRoundNumber, ShowPlan: show(planTab), SuggestPlan: s.plan.Suggest, AddStage: s.plan.AddStage,
		ShowRound: func(id model.DivisionID, n int) {
			s.shown = id
			s.round.ShowPaired(s.Division(), n)
		},
	}}
	s.round = round.New(s, round.Links{
		Show: show(roundTab), ChangePairings: s.draw.ChangePairings, PrintRound: s.output.PrintRound,
		AskToPairAgain: s.draw.AskToPairAgain, DrawAfresh: s.draw.Afresh,
		EditPlayer:   func(d *model.Division, p *model.Player) { s.players.Edit(d, p) },
		AdjustSpread: func(d *model.Division, p *model.Player) { s.players.AdjustSpread(d, p) },
	})
	s.players = players.New(s, players.Links{
		PairAgain: s.draw.PairAgain, Register: s.club.Register,
		Show: show(playersTab), ShowCard: s.showCard, AskRemedy: s.round.AskRemedy, DrawAfresh: s.draw.Afresh, ImportResults: s.round.ImportResultsFile,
	})
	cardOf := func(id model.PlayerID) { s.round.ShowCard(s.shown, id) }
	s.standings = standings.New(s, standings.Links{Show: show(standingsTab), ShowCard: cardOf})
	s.wallChart = standings.NewWallChart(s, standings.Links{Show: show(wallChartTab), ShowCard: cardOf})
	s.prizes = prizes.New(s, prizes.Links{Reveal: s.revealWinners, Show: show(prizesTab)})
	s.setup = &newevent.Room{Host: s, Links: newevent.Links{
		Folder: s.folder, PreviewRoster: func(path string) { s.players.PreviewRosterFile(path) },
		PreviewList: func(list *rosterfile.Roster) { s.players.PreviewPasted(list) },
		ChoosePath:  func(title, name string, chosen func(string)) { s.pick(title, name, host.TournamentFiles, chosen) },
		Create: func(path string, t *model.Tournament) *kit.Work {
			return s.create(path, t).Then(func() { s.app.Preferences().SetString(prefFolder, filepath.Dir(path)) })
		},
	}}
}

// newLike puts the new event beside the open one, unless that is a scratch copy of the sample.
func (s *shell) newLike() {
	folder := s.folder()
	if slices.Contains(s.recentFiles(), s.file.Path()) {
		folder = filepath.Dir(s.file.Path())
	}
	s.setup.NewLike(folder)
}

func (s *shell) showCard(d *model.Division, p *model.Player) { s.round.ShowCard(d.ID, p.ID) }

func (s *shell) findPlayer() {
	parts.ChoosePlayer(s, "Find a player", s.event.Divisions, func(*model.Division, *model.Player) bool { return true }, s.showCard)
}

func (s *shell) revealWinners() {
	s.showProjector()
	s.projector.Reveal()
	s.win.RequestFocus()
}
