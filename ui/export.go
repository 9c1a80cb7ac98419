package ui

import (
	"io"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/reports"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

func (s *shell) export(title, name string, filter desktop.Filter, write func(io.Writer) error) {
	s.chooseTarget(title, name, filter, func(path string) error {
		err := exchange.WriteFile(path, write)
		if err == nil {
			s.say("Saved " + path)
		}
		return err
	})
}

func (s *shell) exportHTML() {
	s.export("Export a web page", s.event().Name, desktop.Filter{Description: "Web page", Extensions: []string{"html"}},
		func(w io.Writer) error { return reports.WriteHTML(w, s.event(), s.now()) })
}

func (s *shell) exportCSV() {
	listing := func(what string, list func([]*model.Division) exchange.Listing) kit.Action {
		return kit.Action{Label: capital(what), Run: func() error {
			s.export("Export "+what, s.event().Name+" "+what, desktop.Filter{Description: "Spreadsheet (CSV)", Extensions: []string{"csv"}},
				func(w io.Writer) error { return list(s.event().Divisions).WriteCSV(w, true) })
			return nil
		}}
	}
	kit.Choose(s.win, "Export a spreadsheet", "The file covers every division, and opens in Excel.",
		listing("players", exchange.Players),
		listing("games", func(all []*model.Division) exchange.Listing { return exchange.Games(all, 1, 0) }),
		listing("standings", func(all []*model.Division) exchange.Listing { return exchange.Standings(all, 0) }),
		listing("ratings", func(all []*model.Division) exchange.Listing { return exchange.Ratings(all, 0) }))
}
