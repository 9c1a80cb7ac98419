package output

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/tsh"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

func fileType(description string, extensions ...string) desktop.Filter {
	return desktop.Filter{Description: description, Extensions: extensions}
}

// write runs an export off the window's thread, and then lists what the format could not hold.
func (s *Dialogs) write(path string, write func() ([]flaw.Warning, error)) *kit.Work {
	var warnings []flaw.Warning
	return kit.Wait(s.Window(), "Writing "+filepath.Base(path)+"…", func(context.Context) (err error) {
		warnings, err = write()
		return err
	}).Then(func() {
		s.Say("Saved " + path)
		parts.ShowWarnings(s, "Saved "+filepath.Base(path), "Know this before you send it.", warnings)
	})
}

// exportEvent asks where to write divisions, in the format that the filter's extension names.
func (s *Dialogs) exportEvent(title string, filter desktop.Filter, divisions []*model.Division) {
	s.exportEventAs(title, s.Event().Name, filter, divisions)
}

func (s *Dialogs) exportEventAs(title, name string, filter desktop.Filter, divisions []*model.Division) {
	t, now := s.Event(), s.Now()
	s.ChooseTarget(title, name, filter, func(path string) *kit.Work {
		export := func() ([]flaw.Warning, error) { return director.Export(path, t, divisions, now) }
		return s.write(path, export)
	})
}

// ExportHTML saves the event as one web page.
func (s *Dialogs) ExportHTML() {
	s.exportEvent("Export a web page", fileType("Web page", "html"), s.Event().Divisions)
}

// ExportFeed saves the event as tsh's live feed.
func (s *Dialogs) ExportFeed() {
	s.exportEventAs("Save the feed", "tourney", fileType("tsh feed", "js"), s.Event().Divisions)
}

// ExportCSV asks which list to save as a spreadsheet.
func (s *Dialogs) ExportCSV() {
	choice := func(what string, list func([]*model.Division) listings.Listing) kit.Action {
		return kit.Then(words.Capital(what), func() {
			t := s.Event()
			writeCSV := func(w io.Writer) error { return list(t.Divisions).WriteCSV(w, true) }
			s.ChooseTarget("Export "+what, t.Name+" "+what, fileType("Spreadsheet (CSV)", "csv"), func(path string) *kit.Work {
				return s.write(path, func() ([]flaw.Warning, error) { return nil, exchange.WriteFile(path, writeCSV) })
			})
		})
	}
	lists := []kit.Action{
		choice("players", listings.Players),
		choice("games", func(all []*model.Division) listings.Listing { return listings.Games(all, 1, 0) }),
		choice("standings", func(all []*model.Division) listings.Listing { return listings.Standings(all, 0) }),
	}
	if !s.Event().Settings.Unrated {
		lists = append(lists, choice("ratings", func(all []*model.Division) listings.Listing { return listings.Ratings(all, 0) }))
	}
	kit.Choose(s.Window(), "Export a spreadsheet", "The file covers every division, and opens in Excel.", lists...)
}

// ExportTreasury saves the treasurer's workbook.
func (s *Dialogs) ExportTreasury() {
	t := s.Event()
	s.ChooseTarget("Save the treasurer's workbook", t.Name+" accounts", fileType("Excel workbook", "xlsx"), func(path string) *kit.Work {
		return s.write(path, func() ([]flaw.Warning, error) { return nil, entries.WriteWorkbook(path, t) })
	})
}

// tshFiles is the type of the file that NASPA takes, and of the main file in a tsh folder.
var tshFiles = fileType("tsh event", "tsh")

// ExportNASPA asks for what NASPA knows the event by, and saves its one file.
func (s *Dialogs) ExportNASPA() {
	s.askNASPA("Save the file…", func() { s.exportEvent("Save for NASPA", tshFiles, s.Event().Divisions) })
}

func (s *Dialogs) askNASPA(button string, then func()) {
	form := parts.NewSettingsForm(s.Event(), setup.Named("director-id", "tournament-id", "word-list", "club-tournament"))
	save := func() (director.Change, error) { return setup.Set(form.Edited()), nil }
	parts.Form{Title: "Export for NASPA", Button: button, Width: 600, Change: save, Saved: then}.Show(s, form.View,
		kit.Field("", kit.Hint("NASPA takes one text file in tsh's form, and keeps a separate rating for games played to Collins (CSW).")))
}

// ExportTshFolder saves a folder that tsh opens and ABSP takes.
func (s *Dialogs) ExportTshFolder() {
	t, now := s.Event(), s.Now()
	s.ChoosePath("Name a folder for the tsh files", words.FileName(t.Name+" tsh"), tshFiles, func(folder string) {
		// A system's dialog may have added the extension, or been pointed at an earlier export's file.
		if strings.EqualFold(filepath.Base(folder), tsh.ConfigName) {
			folder = filepath.Dir(folder)
		}
		folder = strings.TrimSuffix(folder, ".tsh")
		s.write(folder, func() ([]flaw.Warning, error) {
			return director.Export(filepath.Join(folder, tsh.ConfigName), t, t.Divisions, now)
		}).Finally(func(err error) { s.Complain("Nothing was written", err) })
	})
}
