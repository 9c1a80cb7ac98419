package paper

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/reports"
	"wallchart/reports/internal/testevent"
)

func TestVietnameseNameIsIntact(t *testing.T) {
	const name = "Nguyễn Thị Ánh"
	// As some keyboards type it: each accent a character of its own.
	event, d := testevent.Full(t, []string{"Nguye\u0302\u0303n Thi\u0323 A\u0301nh", "Ada Quillby", "Bram Vowford", "Cleo Rackton"})
	if got := reports.Card(d, d.Players[0].ID).Title; got != name {
		t.Errorf("on screen: %q", got)
	}
	wantText(t, webPageOf(t, event), name)
	for _, sheet := range everySheet() {
		job := sheetJob(sheet)
		job.Certificates = Participants
		out := printAndRead(t, event, job)
		if listsEveryone(sheet) {
			wantText(t, out.text(), name)
		}
		if len(out.warnings) > 0 {
			t.Errorf("%s: %q", sheet, out.warnings)
		}
	}
}

func TestAnyTextPrints(t *testing.T) {
	wide := func(letter string) string { return strings.Repeat(letter, model.MaxNameLength) }
	event, d := testevent.Full(t, []string{
		wide("W"), "Maximiliana Wilhelmina Featherstonehaugh-Cholmondeley of Wick", wide("陈"), "Zoë 😀 𠮷",
		`(Ada) \ Quillby {nb} #`, "Ọláyẹ́mi", "שרה כהן", "\u0301\u200d\ufffd\uffff", "Иван", "Ωμέγα",
	})
	event.Name, event.Venue, d.Name = wide("M"), strings.Repeat("Hall ", 80), wide("D")
	event.Stationery.Footer, event.RuleBook = strings.Repeat("Thanks to all. ", 200)+"\xff\n", wide("R")
	event.Stationery.Logo = picture(t, 900, 100)
	p := &d.Players[0]
	p.Team, p.Club, p.Class, p.Country = wide("T"), wide("C"), wide("K"), wide("N")
	event.Prizes[0].Title, event.Settings.Currency = wide("P"), wide("$")
	modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: p.ID, Round: d.CurrentRound(), Spread: -50, Reason: strings.Repeat("late ", 100)}))
	for _, paper := range []model.Paper{model.A4, model.Letter} {
		for _, sheet := range everySheet() {
			t.Run(string(sheet)+"/"+string(paper), func(t *testing.T) {
				t.Parallel()
				job := sheetJob(sheet)
				job.Paper, job.NextOpponent = paper, true
				text := printAndRead(t, event, job).text()
				if !listsEveryone(sheet) {
					return
				}
				wantText(t, text, "Maximiliana", "Wick", "(Ada)", `\`, "{nb}", "😀", "Иван")
				if sheet != BadgesSheet && (strings.Count(text, "W") < model.MaxNameLength || strings.Count(text, "陈") < model.MaxNameLength) {
					t.Errorf("a long name is cut short: %s", text)
				}
			})
		}
	}
}

func TestLoneTallRowStaysOnThePage(t *testing.T) {
	event, d := testevent.Midway(t, []string{strings.Repeat("W", model.MaxNameLength), strings.Repeat("M", model.MaxNameLength)}, 1)
	event.Prizes = []model.Prize{{Kind: model.PlacePrize, Division: d.ID, Place: 1, Title: strings.Repeat("Cup ", 200)}}
	event.Name, event.Venue = d.Players[0].Name, strings.Repeat("Hall ", 200)
	job := Job{Sheets: []model.SheetName{PairingsSheet, AlphabeticalSheet, StandingsSheet, WallChartSheet, PrizesSheet}, PagePerClub: true}
	d.Players[0].Club = "North School"
	wantText(t, printAndRead(t, event, job).text(), "Cup", "North School")
}

func TestOneLongNameDoesNotShrinkTheRest(t *testing.T) {
	names := testevent.Names(12)
	sizeOfFirst := func() float64 {
		event, _ := testevent.Midway(t, names, 0)
		return printAndRead(t, event, sheetJob(StandingsSheet)).pages[0].find("Quillby")[0].size()
	}
	usual := sizeOfFirst()
	names[5] = "Maximiliana Wilhelmina Featherstonehaugh-Cholmondeley of Wick"
	if got := sizeOfFirst(); got < 0.85*usual {
		t.Errorf("the type fell from %.1f to %.1f pt", usual, got)
	}
}

func TestCharacterThatNoFontHasIsReported(t *testing.T) {
	const unassigned = "\U0005FFF0"
	event, _ := testevent.Midway(t, []string{"Ada " + unassigned, "Bram"}, 1)
	warnings := printAndRead(t, event, sheetJob(PairingsSheet, SlipsSheet)).warnings
	if len(warnings) != 1 {
		t.Fatalf("warnings: %q", warnings)
	}
	wantText(t, warnings[0], "no font for “"+unassigned+"”", "in Ada "+unassigned)
}

// A missing glyph still reads back as text, so this compares the ink: two names
// drawn as boxes, or not at all, would look the same.
func TestChineseAndThaiAreDrawn(t *testing.T) {
	for language, names := range map[string][2]string{"Chinese": {"陈美玲", "王大明"}, "Thai": {"สมชาย", "กนกพร"}} {
		t.Run(language, func(t *testing.T) {
			if fonts, _ := exec.Command("fc-list", fmt.Sprintf(":charset=%x", []rune(names[0])[0])).Output(); len(fonts) == 0 {
				t.Skip("this needs a font for the language: fonts-droid-fallback or fonts-tlwg-garuda-ttf")
			}
			var inks [2]int
			for i, name := range names {
				event, _ := testevent.New(t, name)
				out := printAndRead(t, event, sheetJob(RosterSheet))
				found := out.pages[0].find(name)
				if len(found) != 1 || len(out.warnings) > 0 {
					t.Fatalf("%s reads back as %q, with warnings %q", name, out.text(), out.warnings)
				}
				w := found[0]
				inks[i] = ink(t, out.pdf, image.Rect(int(w.left), int(w.top), int(w.right), int(w.bottom)))
			}
			if inks[0] == inks[1] || min(inks[0], inks[1]) < 200 {
				t.Errorf("the names have %v dark pixels", inks)
			}
		})
	}
}

// ink counts the dark pixels in part of the first page, at a pixel a point.
func ink(t *testing.T, pdf []byte, area image.Rectangle) (dark int) {
	t.Helper()
	page, err := png.Decode(bytes.NewReader(poppler(t, pdf, "pdftoppm", "-png", "-gray", "-r", "72", "-singlefile", "-")))
	modeltest.Must(t, err)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if grey, _, _, _ := page.At(x, y).RGBA(); grey < 0x8000 {
				dark++
			}
		}
	}
	return dark
}
