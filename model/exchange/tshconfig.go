package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallchart/model"
)

// carryOnMethod pairs the rounds that an imported event has still to play.
const carryOnMethod model.MethodName = "australian"

// tshConfig is what is used of a config.tsh.
type tshConfig struct {
	event     *model.Tournament
	files     []tshFile
	maxRounds int
	hasBye    bool
}

type tshFile struct {
	line           int
	division, name string
}

var (
	tshDivisionLine = regexp.MustCompile(`(?i)^division\s+(\S+)\s+([^#]*[^#\s])`)
	tshSettingLine  = regexp.MustCompile(`(?i)^config\s+(event_name|event_date|max_rounds|bye_spread|spread_cap)\s*=\s*(.*)`)
	perlText        = regexp.MustCompile(`^(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(\d+))\s*;?\s*(?:#.*)?$`)
	perlList        = regexp.MustCompile(`^[\[(]([\d\s,'"]*)[\])]\s*;?\s*(?:#.*)?$`)
	perlEscape      = regexp.MustCompile(`\\(.)`)
)

func readTSHConfig(path string, n *notes) (*model.Tournament, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	config, err := parseTSHConfig(text, filepath.Base(folder), n)
	if err != nil {
		return nil, err
	}
	divisions, fileNotes, err := config.readDivisions(folder)
	if err != nil {
		return nil, err
	}
	t := config.event
	if !config.hasBye {
		adoptByeMargin(&t.Settings, divisions, n)
	}
	adoptAbsenceCost(&t.Settings, divisions, n)
	for i, division := range divisions {
		division.settle(&t.Settings, &fileNotes[i])
		d, err := division.addTo(t, &fileNotes[i])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", config.files[i].name, err)
		}
		d.Plan = carryOnPlan(len(d.Rounds), config.maxRounds)
		for _, w := range fileNotes[i].list() {
			n.add(w.Line, "%s (in %s)", w.Text, config.files[i].name)
		}
	}
	return t, nil
}

func carryOnPlan(paired, total int) model.Plan {
	var plan model.Plan
	if paired > 0 && total > 0 {
		plan = append(plan, model.Stage{Method: model.Method{Name: model.Manual}, Rounds: paired})
	}
	if total > paired {
		plan = append(plan, model.Stage{Method: model.Method{Name: carryOnMethod}, Rounds: total - paired})
	}
	return plan
}

func (c *tshConfig) readDivisions(folder string) ([]*tshDivision, []notes, error) {
	divisions, fileNotes := make([]*tshDivision, len(c.files)), make([]notes, len(c.files))
	size, players := 0, 0
	for i, file := range c.files {
		path, found := findInFolder(folder, file.name)
		if !found {
			return nil, nil, atLine(file.line, fmt.Errorf("division %s needs the file %s in the same folder", file.division, quoted(file.name)))
		}
		text, err := readText(path)
		if size += len(text); size > maxFileBytes {
			return nil, nil, errTooLarge
		}
		switch {
		case err != nil:
		case strings.TrimSpace(text) == "":
			divisions[i] = &tshDivision{}
		default:
			divisions[i], err = scanTSH(text, &fileNotes[i])
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", file.name, plainFileError(err))
		}
		if players += len(divisions[i].rows); players > model.MaxPlayers {
			return nil, nil, errTooManyPlayers
		}
		initial, width := utf8.DecodeRuneInString(file.division)
		divisions[i].name = string(unicode.ToUpper(initial)) + file.division[width:]
	}
	return divisions, fileNotes, nil
}

// findInFolder finds a file in any letter case, as Windows and macOS would. It
// never looks outside the folder.
func findInFolder(folder, name string) (string, bool) {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if path := filepath.Join(folder, name); filepath.IsLocal(name) {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return path, true
		}
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) && entry.Type().IsRegular() {
			return filepath.Join(folder, entry.Name()), true
		}
	}
	return "", false
}

func parseTSHConfig(text, folderName string, n *notes) (*tshConfig, error) {
	c := &tshConfig{event: newEvent(folderName)}
	for number, line := range numberedLines(text) {
		line = strings.TrimSpace(line)
		if match := tshDivisionLine.FindStringSubmatch(line); match != nil {
			if len(c.files) == model.MaxDivisions {
				return nil, atLine(number, errTooManyDivisions)
			}
			c.files = append(c.files, tshFile{number, match[1], match[2]})
		} else if match := tshSettingLine.FindStringSubmatch(line); match != nil && !c.set(strings.ToLower(match[1]), match[2]) {
			n.add(number, "%s is left unset, since %s is not a plain value that it can take", match[1], quoted(match[2]))
		}
		if c.maxRounds > model.MaxRounds {
			return nil, atLine(number, errTooManyRounds)
		}
	}
	if c.files == nil {
		return nil, errors.New("it has no line such as “division a a.t”, so it is not a tsh configuration")
	}
	return c, nil
}

// set takes one setting. Its value is Perl, of which only literals are read.
func (c *tshConfig) set(key, value string) bool {
	text, numbers := perlLiteral(value)
	switch t := c.event; {
	case key == "event_name" && text != "":
		t.Name = cut(text, model.MaxNameLength)
	case key == "event_date":
		t.Start, t.End, _ = leadingDates(text)
		return t.Start != ""
	case key == "max_rounds" && len(numbers) == 1:
		c.maxRounds = numbers[0]
	case key == "bye_spread" && len(numbers) == 1:
		t.Settings.ByeMargin, c.hasBye = numbers[0], true
	case key == "spread_cap" && len(numbers) > 0:
		t.Settings.SpreadCaps = numbers[:min(len(numbers), model.MaxRounds)]
	default:
		return false
	}
	return true
}

// perlLiteral reads a string, a number or a list of numbers that could be margins.
func perlLiteral(value string) (text string, numbers []int) {
	list := ""
	if match := perlText.FindStringSubmatch(value); match != nil {
		text = model.CleanText(perlEscape.ReplaceAllString(cmp.Or(match[1:]...), "$1"))
		list = text
	} else if match := perlList.FindStringSubmatch(value); match != nil {
		list = match[1]
	}
	for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(", \t'\"", r) }) {
		number, err := strconv.Atoi(word)
		if err != nil || number < 0 || number > maxMargin {
			return text, nil
		}
		numbers = append(numbers, number)
	}
	return text, numbers
}
