package tsh

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// ConfigName is the file that makes a folder a tsh event.
const ConfigName = "config.tsh"

// Signature is the first line of a configuration that Wallchart wrote, and may therefore replace.
const Signature = "# tsh event written by Wallchart\n"

// File is one file of a tsh folder.
type File struct {
	Name    string
	Content []byte
}

// Folder returns a .t file for each division, and then their config.tsh.
func Folder(divisions []*model.Division, n *flaw.Notes) ([]File, error) {
	return buildFiles(divisions, "", n)
}

// WriteSubmission writes the one file that NASPA takes: the configuration, with
// each division's file inside it.
func WriteSubmission(w io.Writer, divisions []*model.Division, n *flaw.Notes) error {
	files, err := buildFiles(divisions, naspa, n)
	if err != nil {
		return err
	}
	checkForNASPA(divisions, n)
	last := len(files) - 1
	all := files[last].Content
	for _, f := range files[:last] {
		all = fmt.Appendf(all, "#begin_file name=%s\n%s#end_file name=%[1]s\n", f.Name, f.Content)
	}
	_, err = w.Write(all)
	return err
}

// buildFiles writes for an association, or with "" for the event's own.
func buildFiles(divisions []*model.Division, association model.Association, n *flaw.Notes) ([]File, error) {
	if len(divisions) == 0 {
		return nil, errors.New("the event has no divisions")
	}
	t := divisions[0].Event()
	association = cmp.Or(association, t.Sanction.Association)
	var files []File
	config := bytes.NewBufferString(Signature)
	keys, most := divisionKeys(divisions), 0
	for i, d := range divisions {
		var content bytes.Buffer
		if err := writeDivision(&content, d, association, n); err != nil {
			return nil, err
		}
		files = append(files, File{strings.ToLower(keys[i]) + ".t", content.Bytes()})
		fmt.Fprintf(config, "division %s %s\n", keys[i], files[i].Name)
		most = max(most, d.TotalRounds())
		noteWhatIsLost(d, n)
	}
	set := func(key, value string) {
		if spelled, whole := latin1(value); whole && value != "" {
			fmt.Fprintf(config, "config %s = '%s'\n", key, perlQuotes.Replace(spelled))
		} else if !whole {
			n.Add(0, "%s has letters that tsh cannot read, and is left out", text.Quoted(value))
		}
	}
	set("event_name", t.Name)
	set("event_date", writtenDates(t.Start, t.End))
	set("realm", realmOf(t, association))
	set("rating_system", ratingSystemOf(t, association))
	set("director_id", t.Sanction.DirectorID)
	set("tournament_id", t.Sanction.TournamentID)
	writeRules(config, &t.Settings, most)
	for i, d := range divisions {
		if words.Capital(keys[i]) != d.Name {
			set(fmt.Sprintf("division_label{'%s'}", strings.ToUpper(keys[i])), d.Name)
		}
		if len(d.Rounds) < d.Plan.Rounds() && standing.LatestBracket(d, len(d.Rounds)) == nil {
			n.Add(0, "how division %s is to be paired from round %d on is left out: its plan is %s",
				d.Name, len(d.Rounds)+1, d.Plan)
		}
		if rounds := d.TotalRounds(); rounds != most && rounds > 0 {
			fmt.Fprintf(config, "config max_div_rounds{'%s'} = %d\n", strings.ToUpper(keys[i]), rounds)
		}
	}
	content, err := encoder().Bytes(config.Bytes())
	return append(files, File{ConfigName, content}), err
}

// perlQuotes keeps a value plain text between single quotes, since tsh runs the line.
var perlQuotes = strings.NewReplacer(`\`, `\\`, `'`, `\'`)

func writeRules(config *bytes.Buffer, s *model.Settings, rounds int) {
	if rounds > 0 {
		fmt.Fprintf(config, "config max_rounds = %d\n", rounds)
	}
	fmt.Fprintf(config, "config bye_spread = %d\nconfig track_firsts = 1\n", s.ByeMargin)
	switch {
	case !grid.HasSpreadCap(s):
	case len(s.SpreadCaps) == 1:
		fmt.Fprintf(config, "config spread_cap = %d\n", s.SpreadCaps[0])
	default:
		fmt.Fprintf(config, "config spread_cap = [%s]\n", words.Numbers(s.SpreadCaps))
	}
	if s.RankByPoints {
		config.WriteString("config sum_before_spread = 1\n")
	}
}

func noteOtherPlaces(d *model.Division, n *flaw.Notes) {
	if slices.ContainsFunc(standing.Placings(d, len(d.Rounds)), func(p standing.Placing) bool { return p.Place != p.Rank }) {
		n.Add(0, "tsh ranks division %s by wins and spread alone, so its places will not be the official ones", d.Name)
	}
}

func noteWhatIsLost(d *model.Division, n *flaw.Notes) {
	noteOtherPlaces(d, n)
	var open []int
	for i := range d.Rounds {
		if slices.ContainsFunc(d.Rounds[i].Games, func(g model.Game) bool { return g.Outcome == model.Pending }) {
			open = append(open, i+1)
		}
	}
	if open != nil {
		n.Add(0, "division %s still lacks results in %s", d.Name, text.RoundList(open))
	}
}

var plainKey = regexp.MustCompile(`^[A-Za-z0-9]{1,20}$`)

// divisionKeys returns a word for each division that tsh and every file system
// accept: its name where that will do, and otherwise a spare letter.
func divisionKeys(divisions []*model.Division) []string {
	keys, taken := make([]string, len(divisions)), map[string]bool{}
	for i, d := range divisions {
		if plainKey.MatchString(d.Name) && words.FileName(d.Name) == d.Name {
			keys[i], taken[strings.ToLower(d.Name)] = d.Name, true
		}
	}
	for i, spare := 0, 0; i < len(keys); i++ {
		for ; keys[i] == ""; spare++ {
			if key := strings.Repeat(string(rune('a'+spare%26)), 1+spare/26); !taken[key] {
				keys[i] = key
			}
		}
	}
	return keys
}

// writtenDates returns the first day, with the last if that is in the same month.
func writtenDates(first, last model.Date) string {
	from, _ := time.Parse(time.DateOnly, string(first))
	to, err := time.Parse(time.DateOnly, string(last))
	if first == "" || err != nil || first == last || first[:7] != last[:7] {
		return string(cmp.Or(first, last))
	}
	return fmt.Sprintf("%s %d-%d, %d", from.Month(), from.Day(), to.Day(), from.Year())
}
