package paper

import (
	"bytes"
	"cmp"
	"html"
	"image"
	"image/png"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/reports/public"
	"wallchart/reports/site"
)

var printTime = time.Date(2031, time.March, 8, 14, 5, 0, 0, time.UTC)

// word is a word of a PDF as poppler finds it, in points from the top left.
type word struct {
	text                     string
	left, top, right, bottom float64
}

// size is the size of the word's type. The font's line is 1.362 ems.
func (w word) size() float64 { return (w.bottom - w.top) / 1.362 }

type printedPage struct {
	width, height float64
	words         []word
}

func (p printedPage) text() string {
	texts := make([]string, len(p.words))
	for i, w := range p.words {
		texts[i] = w.text
	}
	return strings.Join(texts, " ")
}

func (p printedPage) find(text string) []word {
	return slices.DeleteFunc(slices.Clone(p.words), func(w word) bool { return w.text != text })
}

type printout struct {
	pdf      []byte
	pages    []printedPage
	warnings []string
}

func (p printout) text() string {
	var all strings.Builder
	for _, page := range p.pages {
		all.WriteString(page.text() + "\n")
	}
	return all.String()
}

func sheetJob(names ...model.SheetName) Job {
	return Job{Sheets: names, Links: Links{Hall: "http://192.168.1.5:8015"}}
}

// poppler runs one of poppler's tools on a PDF, and fails if it finds any fault in it.
func poppler(t *testing.T, pdf []byte, tool string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("reading a PDF back needs %s, from poppler-utils", tool)
	}
	var complaints bytes.Buffer
	command := exec.Command(tool, args...)
	command.Stdin, command.Stderr = bytes.NewReader(pdf), &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", tool, err, &complaints)
	}
	return out
}

var quoted = regexp.MustCompile(`"([^"]*)"`)

// printAndRead prints a job, reads it back and checks what must hold of every page.
func printAndRead(t *testing.T, event *model.Tournament, job Job) printout {
	t.Helper()
	var pdf bytes.Buffer
	job.Now = printTime
	warnings, err := WritePDF(&pdf, event, job)
	modeltest.Must(t, err)
	out := printout{pdf: pdf.Bytes(), warnings: warnings}
	for line := range strings.Lines(string(poppler(t, out.pdf, "pdftotext", "-bbox", "-enc", "UTF-8", "-", "-"))) {
		tag, rest, _ := strings.Cut(strings.TrimSpace(line), ">")
		var n []float64
		for _, match := range quoted.FindAllStringSubmatch(tag, -1) {
			value, _ := strconv.ParseFloat(match[1], 64)
			n = append(n, value)
		}
		if strings.HasPrefix(tag, "<page ") {
			out.pages = append(out.pages, printedPage{width: n[0], height: n[1]})
		} else if strings.HasPrefix(tag, "<word ") {
			page := &out.pages[len(out.pages)-1]
			page.words = append(page.words, word{html.UnescapeString(strings.TrimSuffix(rest, "</word>")), n[0], n[1], n[2], n[3]})
		}
	}
	if len(out.pages) == 0 {
		t.Fatal("the PDF has no pages")
	}
	for i, page := range out.pages {
		if !slices.ContainsFunc(job.Sheets, isBare) && !stampPattern.MatchString(page.text()) {
			t.Fatalf("page %d lacks the time and its number", i+1)
		}
		checkPage(t, i+1, page)
	}
	return out
}

// isBare reports whether a sheet is to be framed, worn, folded or sent to a newsletter, and so has no footer.
func isBare(name model.SheetName) bool {
	return name == CertificatesSheet || name == BadgesSheet || name == TableNumbersSheet || name == FrontPageSheet
}

var stampPattern = regexp.MustCompile(`Printed 8 Mar 2031 14:05 · page \d+ of \d+`)

func checkPage(t *testing.T, number int, page printedPage) {
	t.Helper()
	const edge, slack = 8 * 72 / 25.4, 0.1
	words := slices.SortedFunc(slices.Values(page.words), func(a, b word) int { return cmp.Compare(a.top, b.top) })
	for i, w := range words {
		if w.left < edge || w.top < edge || w.right > page.width-edge || w.bottom > page.height-edge {
			t.Fatalf("page %d: %v is within 8 mm of the edge", number, w)
		}
		if w.size() < 8-slack {
			t.Fatalf("page %d: %v is in %.1f pt", number, w, w.size())
		}
		for _, other := range words[i+1:] {
			if other.top > w.bottom-slack {
				break
			}
			if other.left < w.right-slack && w.left < other.right-slack {
				t.Fatalf("page %d: %v overlaps %v", number, w, other)
			}
		}
	}
}

func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %.600q", want, text)
		}
	}
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// everySheet leaves out the bracket, which needs a knock-out and has tests of its own.
func everySheet() []model.SheetName {
	var names []model.SheetName
	for _, s := range Sheets() {
		if s.Name != BracketSheet {
			names = append(names, s.Name)
		}
	}
	return names
}

func listsEveryone(name model.SheetName) bool {
	return !slices.Contains([]model.SheetName{StatisticsSheet, IncidentsSheet, TableNumbersSheet, PosterSheet, RaceSheet, FrontPageSheet}, name)
}

func surname(name string) string { return name[strings.LastIndex(name, " ")+1:] }

// picture is a 16-bit PNG, which gofpdf would refuse: black on the left, and
// transparent on the right.
func picture(t *testing.T, width, height int) []byte {
	t.Helper()
	img := image.NewNRGBA64(image.Rect(0, 0, width, height))
	draw.Draw(img, image.Rect(0, 0, width/2, height), image.Black, image.Point{}, draw.Src)
	var out bytes.Buffer
	modeltest.Must(t, png.Encode(&out, img))
	return out.Bytes()
}

func webPageOf(t *testing.T, event *model.Tournament) string {
	t.Helper()
	var page strings.Builder
	modeltest.Must(t, site.WriteOneFile(&page, public.Of(public.Source{Event: event, Updated: printTime})))
	return page.String()
}
