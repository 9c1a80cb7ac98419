package output

import (
	"context"
	"io"
	"path/filepath"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/listings"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// export asks where to write a file, writes it off the window's thread, and says what it could not hold.
func (s *Room) export(title, name string, filter desktop.Filter, write func(path string) ([]flaw.Warning, error)) {
	s.ChooseTarget(title, name, filter, func(path string) *kit.Work { return s.write(path, write) })
}

func (s *Room) write(path string, write func(path string) ([]flaw.Warning, error)) *kit.Work {
	var warnings []flaw.Warning
	return kit.Wait(s.Window(), "Writing "+filepath.Base(path)+"…", func(context.Context) (err error) {
		warnings, err = write(path)
		return err
	}).Then(func() {
		s.Say("Saved " + path)
		if len(warnings) > 0 {
			kit.ShowNotes(s.Window(), "Saved "+filepath.Base(path), "Know this before you send it.", kit.Titles(warnings, flaw.Warning.String))
		}
	})
}

// exportEvent writes the event in the format that the filter's extension names.
func (s *Room) exportEvent(title string, filter desktop.Filter) {
	t, now := s.Event(), s.Now()
	s.export(title, t.Name, filter, func(path string) ([]flaw.Warning, error) { return director.Export(path, t, t.Divisions, now) })
}

// ExportHTML saves the event as one web page.
func (s *Room) ExportHTML() {
	s.exportEvent("Export a web page", desktop.Filter{Description: "Web page", Extensions: []string{"html"}})
}

// ExportCSV asks which list to save as a spreadsheet.
func (s *Room) ExportCSV() {
	listing := func(what string, list func([]*model.Division) listings.Listing) kit.Action {
		return kit.Action{Label: words.Capital(what), Run: func() error {
			t := s.Event()
			s.export("Export "+what, t.Name+" "+what, desktop.Filter{Description: "Spreadsheet (CSV)", Extensions: []string{"csv"}},
				func(path string) ([]flaw.Warning, error) {
					return nil, exchange.WriteFile(path, func(w io.Writer) error { return list(t.Divisions).WriteCSV(w, true) })
				})
			return nil
		}}
	}
	lists := []kit.Action{
		listing("players", listings.Players),
		listing("games", func(all []*model.Division) listings.Listing { return listings.Games(all, 1, 0) }),
		listing("standings", func(all []*model.Division) listings.Listing { return listings.Standings(all, 0) }),
	}
	if !s.Event().Settings.Unrated {
		lists = append(lists, listing("ratings", func(all []*model.Division) listings.Listing { return listings.Ratings(all, 0) }))
	}
	kit.Choose(s.Window(), "Export a spreadsheet", "The file covers every division, and opens in Excel.", lists...)
}
