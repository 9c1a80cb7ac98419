package rosterfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

var (
	// eventWords are common in titles and rare in names.
	eventWords = regexp.MustCompile(`(?i)\b(?:open|cup|championships?|tournament|tourney|trophy|league|challenge|festival|classic|memorial|invitational|nationals|scrabble|club night|entries|entrants|roster|(?:entry|player|players) list|list of)\b`)
	dateWords  = regexp.MustCompile(`(?i)\b(?:\d\d?(?:st|nd|rd|th)? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?:$|,| \d)|\d\d?[-./]\d\d?[-./]\d{2,4}\b|20\d\d-\d\d-\d\d)`)
	yearAtEnd  = regexp.MustCompile(`(?:^| )20[0-4]\d$`)
	// labelledSection matches a heading such as "Division B" or "Juniors:", and captures the division's name.
	labelledSection = regexp.MustCompile(`(?i)^(?:(?:division|div\.?|section|group):? (\S{1,2}?):?|(?:division|section): (.+)|(.+ (?:division|section)|(?:division|section) .+?):?|([^:]+):)$`)
	sectionWords    = regexp.MustCompile(`(?i)^(?:[A-Z]|premier|open|masters?|experts?|advanced|intermediates?|beginners?|novices?|recreational|juniors|seniors|primary|secondary|youth|(?:u|under)[- ]?\d\d?s?|(?:year|grade) \d\d?)$`)
)

// dropTitles leaves out the titles and dates above a list that has no header.
func (r *Roster) dropTitles() {
	for len(r.rows) > 1 && r.beginsWithTitle() {
		r.notes.Add(r.rows[0].Line, "%s is taken for a title, and is left out",
			text.Quoted(words.Join(", ", r.rows[0].Cells...)))
		r.rows = r.rows[1:]
	}
	hasNumber := func(row sheet.Row) bool {
		return slices.ContainsFunc(row.Cells, text.IsLikelyRating) || trailingRating.MatchString(row.Cells[0])
	}
	if len(r.rows) < 3 || slices.ContainsFunc(r.rows[1:], hasNumber) {
		return
	}
	if line := strings.Join(r.rows[0].Cells, " "); yearAtEnd.MatchString(line) {
		r.notes.Add(r.rows[0].Line, "%s alone has a rating: check that it is a player, and not a title with its year",
			text.Quoted(line))
	}
}

func (r *Roster) beginsWithTitle() bool {
	row := r.rows[0]
	if isLabelled(row) { // as in "Players tonight:", when no other heading follows
		return strings.HasSuffix(loneCell(row), ":") && !slices.ContainsFunc(r.rows[1:], isLabelled)
	}
	for _, cell := range row.Cells[1:] {
		if cell != "" && !dateWords.MatchString(cell) && !yearAtEnd.MatchString(cell) {
			return false
		}
	}
	first := row.Cells[0]
	if len(splitListLine(first)) > 1 && !yearAtEnd.MatchString(first) {
		return false
	}
	return strings.Contains(first, " ") && eventWords.MatchString(first) || dateWords.MatchString(first)
}

// A candidate is a row of one cell that may be the heading of a division.
type candidate struct {
	row  int
	name string
	// labelled is set for a row such as "Division B", and likely for any that is worded or placed like a heading.
	labelled, likely bool
}

// readSections turns headings among the players, such as "Premier", into a
// Division column, and names the rows that it cannot tell from players.
func (r *Roster) readSections() {
	candidates := r.candidates()
	headsTop := len(candidates) > 1 && candidates[0].row == 0 && candidates[0].likely &&
		slices.ContainsFunc(candidates[1:], func(c candidate) bool { return c.likely })
	sections := map[int]string{}
	for _, c := range candidates {
		if c.labelled || c.likely && headsTop {
			sections[c.row] = c.name
		} else {
			r.notes.Add(r.rows[c.row].Line, "check that %s is a player, and not a heading", text.Quoted(c.name))
		}
	}
	if len(sections) == 0 {
		return
	}
	var players []sheet.Row
	division, hasColumn := "", slices.Contains(r.Columns, headings.Division)
	for i, row := range r.rows {
		if name, heads := sections[i]; heads {
			division = name
			r.notes.Add(row.Line, "%s is not a player's name, and is taken for the heading of a division",
				text.Quoted(loneCell(row)))
			continue
		}
		if !hasColumn {
			row.Cells = slices.Concat(row.Cells, make([]string, len(r.Columns)-len(row.Cells)), []string{division})
		}
		players = append(players, row)
	}
	r.rows = players
	if !hasColumn {
		r.Headers, r.Columns = append(r.Headers, "Heading above"), append(r.Columns, headings.Division)
	}
}

func (r *Roster) candidates() []candidate {
	detailed, fullNames, gaps := 0, 0, 0
	name := slices.Index(r.Columns, headings.Name)
	for i, row := range r.rows {
		if loneCell(row) == "" {
			detailed++
		}
		if name < 0 || strings.Contains(row.Cell(name), " ") {
			fullNames++
		}
		if i > 0 && row.Line > r.rows[i-1].Line+1 {
			gaps++
		}
	}
	most := func(count int) bool { return 2*count > len(r.rows) }
	var candidates []candidate
	for i, row := range r.rows[:max(0, len(r.rows)-1)] {
		cell := loneCell(row)
		if !strings.ContainsFunc(cell, unicode.IsLetter) || sheet.Total.MatchString(cell) || words.OnlyBye(cell) {
			continue
		}
		apart := i == 0 || row.Line > r.rows[i-1].Line+1 && !most(gaps)
		unlikeNames := !strings.Contains(cell, " ") && most(fullNames) && most(detailed)
		switch label := labelledSection.FindStringSubmatch(cell); {
		case label != nil:
			candidates = append(candidates, candidate{i, cmp.Or(label[1:]...), true, true})
		case sectionWords.MatchString(cell) && (len(cell) > 1 || most(fullNames)) || unlikeNames && apart:
			candidates = append(candidates, candidate{i, cell, false, true})
		case unlikeNames || (apart && i > 0 || len(candidates) > 0 && candidates[0].row == 0) && most(detailed):
			candidates = append(candidates, candidate{i, cell, false, false})
		}
	}
	return candidates
}

func isLabelled(row sheet.Row) bool { return labelledSection.MatchString(loneCell(row)) }

// loneCell returns the only cell that a row fills, or "" if it fills more than one.
func loneCell(row sheet.Row) string {
	last := len(row.Cells) - 1
	if slices.ContainsFunc(row.Cells[:last], func(cell string) bool { return cell != "" }) {
		return ""
	}
	return row.Cells[last]
}
