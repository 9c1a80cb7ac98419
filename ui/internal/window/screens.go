package window

import (
	"path/filepath"
	"slices"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/hall"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/clubdialog"
	"wallchart/ui/internal/window/draweditor"
	"wallchart/ui/internal/window/entrylist"
	"wallchart/ui/internal/window/format"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/inbox"
	"wallchart/ui/internal/window/newevent"
	"wallchart/ui/internal/window/output"
	"wallchart/ui/internal/window/parts"
	"wallchart/ui/internal/window/phones"
	"wallchart/ui/internal/window/players"
	"wallchart/ui/internal/window/prizes"
	"wallchart/ui/internal/window/round"
	"wallchart/ui/internal/window/rulings"
	"wallchart/ui/internal/window/standings"
	"wallchart/ui/internal/window/stream"
	"wallchart/ui/internal/window/wordjudge"
)

// screens are the screens and dialogs. They are made again for each tournament, so that nothing carries over.
type screens struct {
	players   *players.Screen
	format    *format.Screen
	round     *round.Screen
	standings *standings.Screen
	wallChart *standings.WallChart
	prizes    *prizes.Screen
	phones    *phones.Screen
	inbox     *inbox.Screen
	entries   *entrylist.Screen
	draw      *draweditor.Dialogs
	output    *output.Dialogs
	rulings   *rulings.Dialogs
	newEvent  *newevent.Dialogs
	club      *clubdialog.Club
	judge     *wordjudge.Judge
	stream    *stream.Stream
}

// makeScreens makes them, and gives each what it needs of the others. A closure reaches one that is made later.
func (s *shell) makeScreens() {
	s.output = &output.Dialogs{
		Host: s, Reveal: s.revealWinners,
		JobInView:    func() paper.Job { return s.frame.screen().PrintJob() },
		RoundInView:  func(d *model.Division) int { return s.round.RoundToPrint(d) },
		RatingList:   func() *ratinglist.List { return s.players.RatingList() },
		QRLinks:      func() paper.Links { return s.phones.QRLinks() },
		OpenDocument: func(path string) error { return s.openDocument(path) },
		Progress:     s.startProgress, UpdateSite: func() { s.phones.UpdateClubSite() }, NextEvening: s.nextEvening,
	}
	s.rulings = &rulings.Dialogs{Host: s, Print: s.output.Offer, Changed: func(before *model.Division) { s.round.AfterRuling(before) }}
	s.club = &clubdialog.Club{Host: s, Print: s.output.PrintJob, Loaded: func() { s.frame.refresh() }}
	s.format, s.prizes = format.New(s), prizes.New(s, s.revealWinners)
	s.draw = &draweditor.Dialogs{
		Host: s, PrintRound: s.output.PrintRoundNumber, PrintDivisions: s.output.PrintRoundFor,
		SuggestPlan: s.format.Suggest, AddStage: s.format.AddStage,
		RoundInView: func(d *model.Division) int { return s.round.Round(d) },
		ShowRound:   func(id model.DivisionID, n int) { s.round.ShowPaired(id, n) },
	}
	hand := desk.Hand{}
	if s.file != nil {
		hand = desk.Resume(s.event, s.file.Hall().InHand)
	}
	s.round = round.New(s, hand, round.Links{
		ChangePairings: s.draw.ChangePairings, AskToPairAgain: s.draw.AskToPairAgain, DrawAfresh: s.draw.Afresh,
		PrintRound:       s.output.PrintRound,
		EditPlayer:       func(d *model.Division, p *model.Player) { s.players.Edit(d, p) },
		WithdrawOrReturn: func(d *model.Division, p *model.Player) { s.players.WithdrawOrReturn(d, p) },
		RuleOnPlayer:     s.rulings.OnPlayer, RuleOnGame: s.rulings.OnGame,
		Moves:        func() hall.Moves { return s.file.Hall().Moves },
		StreamOffers: func(game model.Fixture) []kit.Offer { return s.stream.Offers(game) },
		Finish:       s.output.FinishEvent, NextEvening: s.nextEvening, Club: s.club.Known, ReadClub: s.club.Read,
	})
	s.players = players.New(s, players.Links{
		FolderOf:  s.club.FolderOf,
		PairAgain: s.draw.PairAgain, DrawAfresh: s.draw.Afresh, Register: s.club.Register,
		ShowCard: s.round.ShowCard, Rule: s.rulings.OnPlayer, AskRemedy: s.round.AskRemedy, ImportResults: s.round.ImportResultsFile,
		Serve: func(who model.Identity) { s.entries.Serve(who) }, ShowPayments: func(who model.Identity) { s.entries.ShowPayments(who) },
	})
	s.entries = entrylist.New(s, entrylist.Links{
		Import: s.players.ImportRoster, SaveWorkbook: s.output.ExportTreasury, Print: s.output.Offer,
		Known: s.players.Known, Arrived: s.players.SeatLatecomer, AcceptArrival: s.players.AcceptArrival,
	})
	showCard := func(id model.PlayerID) { s.round.ShowCard(s.Division(), s.Division().Player(id)) }
	s.standings, s.wallChart = standings.New(s, showCard, s.projectRace), standings.NewWallChart(s, showCard)
	s.phones = phones.New(s, phones.Links{
		File: s.file, Print: s.output.Offer, ReadClub: s.club.Read, NextEvening: s.nextEvening,
		OpenDocument: func(path string) error { return s.openDocument(path) }, Changed: func() {
			s.frame.showHall()
			s.stayAwakeIfNeeded()
		},
	})
	s.judge = &wordjudge.Judge{Host: s, Hall: s.file.Hall, ShowStations: s.phones.ShowStations, Changed: s.stayAwakeIfNeeded, LeaveKey: judgeKey}
	s.stream = &stream.Stream{
		Host: s, Hall: s.file.Hall, Serving: s.phones.Serving, Serve: s.phones.Serve, SaveFeed: s.output.ExportFeed, Print: s.output.PrintRoundFor,
	}
	s.inbox = inbox.New(s, inbox.Links{Take: s.round.Take, Reopen: s.round.Reopen, BeginSlip: s.round.BeginSlip})
	s.newEvent = &newevent.Dialogs{
		Host: s, Folder: s.folder, PreviewRoster: func(path string) { s.players.PreviewRosterFile(path) },
		PreviewList: func(list *rosterfile.Roster) { s.players.PreviewPasted(list) },
		Create: func(path string, t *model.Tournament) *kit.Work {
			return s.create(path, t).Then(func() {
				if !t.Season.Kept { // an event that strayed into a club's folder would be on its site
					s.app.Preferences().SetString(prefFolder, filepath.Dir(path))
				}
			})
		},
		PairFree: func() { s.round.PairFree() },
	}
}

// newLike puts the new event beside the open one, unless that is a scratch copy of the sample.
func (s *shell) newLike() {
	folder := s.folder()
	if slices.Contains(s.recentFiles(), s.file.Path()) {
		folder = filepath.Dir(s.file.Path())
	}
	s.newEvent.NewLike(folder)
}

// nextEvening makes the club's next evening beside the open one, or opens it if that has been done already.
func (s *shell) nextEvening() {
	folder := filepath.Dir(s.file.Path())
	var c *club.Club
	host.Try(s, s.club.Read(func(read *club.Club) { c = read }).Chain(func() *kit.Work {
		t, err := setup.NextEvening(s.event, s.now())
		if err != nil {
			return kit.Ended(err)
		}
		if made := c.Named(t.Name, t.Start); made != nil {
			s.openTournament(filepath.Join(folder, made.File)).Then(func() { s.Say("The evening of " + reports.EventDates(t) + " had been started already") })
			return kit.Ended(nil)
		}
		return s.create(host.UnusedPath(folder, t.Name), t).Then(func() { s.Say("This is the evening of " + reports.EventDates(t)) })
	}))
}

func (s *shell) findPlayer() {
	anyone := func(*model.Division, *model.Player) bool { return true }
	parts.ChoosePlayer(s, "Find a player", s.event.Divisions, anyone, s.round.ShowCard)
}

func (s *shell) revealWinners() {
	s.showProjector()
	s.projector.Reveal()
	s.win.RequestFocus()
}

func (s *shell) projectRace(player model.PlayerID, round int) {
	s.showProjector()
	s.projector.ShowRace(s.Division(), player, round)
	s.win.RequestFocus()
	s.Say("The projector shows this for a minute")
}
