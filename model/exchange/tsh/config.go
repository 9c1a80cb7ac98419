package tsh

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// configuration holds the parts of a config.tsh that Wallchart uses.
type configuration struct {
	event     *model.Tournament
	files     []divisionFile
	maxRounds int
	hasBye    bool
	gibson    bool
	// sanction has the lines that applyRealm reads, by key.
	sanction map[string]string

	// These maps are keyed by a division's name in lower case.
	labels   map[string]string
	rounds   map[string]int
	pairings map[string]map[int]autopair
	prizes   map[string][]prize
	places   map[string]int

	// attached holds the files inside a submission, by name in lower case. open is the one being read.
	attached map[string]*strings.Builder
	open     *strings.Builder
	// leftOut names the settings and commands that Wallchart does not have.
	leftOut []string
}

type divisionFile struct {
	line           int
	division, name string
}

var (
	divisionLine = regexp.MustCompile(`(?i)^division\s+(\S+)\s+([^#]*[^#\s])`)
	settingLine  = regexp.MustCompile(`(?i)^config\s+(event_name|event_date|max_rounds|bye_spread|spread_cap|gibson)\s*=\s*(.*)`)
	perlText     = regexp.MustCompile(`^(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(\d+))\s*;?\s*(?:#.*)?$`)
	perlList     = regexp.MustCompile(`^[\[(]([\d\s,'"]*)[\])]\s*;?\s*(?:#.*)?$`)
	perlEscape   = regexp.MustCompile(`\\(.)`)
)

// ReadConfig returns the event of a config.tsh and the .t files beside it.
func ReadConfig(path string, n *flaw.Notes) (*model.Tournament, error) {
	content, err := text.Read(path, n)
	if err != nil {
		return nil, err
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	config, err := parseConfig(content, filepath.Base(folder), n)
	if err != nil {
		return nil, err
	}
	divisions, fileNotes, err := config.readDivisions(folder)
	if err != nil {
		return nil, err
	}
	return config.build(divisions, fileNotes, n)
}

// build adds the divisions, one for each of the files, to the event. Each has its own notes so far.
func (c *configuration) build(divisions []*tshDivision, fileNotes []flaw.Notes, n *flaw.Notes) (*model.Tournament, error) {
	t := c.event
	if !c.hasBye {
		adoptByeMargin(&t.Settings, divisions, n)
	}
	adoptAbsenceCost(&t.Settings, divisions, n)
	for i, division := range divisions {
		key := strings.ToLower(c.files[i].division)
		division.Name = cmp.Or(c.labels[key], words.Capital(c.files[i].division))
		division.settle(&t.Settings, &fileNotes[i])
		d, err := division.AddTo(t, &fileNotes[i])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.files[i].name, err)
		}
		c.setPlan(d, key, cmp.Or(c.rounds[key], c.maxRounds), n)
		c.addPrizes(d, key)
		for _, w := range fileNotes[i].List() {
			n.Add(w.Line, "%s (in %s)", w.Text, c.files[i].name)
		}
	}
	c.noteLeftOut(n)
	return t, nil
}

func (c *configuration) readDivisions(folder string) ([]*tshDivision, []flaw.Notes, error) {
	divisions, fileNotes := make([]*tshDivision, len(c.files)), make([]flaw.Notes, len(c.files))
	size, players := 0, 0
	for i, file := range c.files {
		var content string
		var err error
		if attached := c.attached[strings.ToLower(file.name)]; attached != nil {
			content = attached.String()
		} else if path, found := FindInFolder(folder, file.name); found {
			content, err = text.Read(path, &fileNotes[i])
		} else {
			return nil, nil, flaw.AtLine(file.line, fmt.Errorf("division %s needs the file %s in the same folder",
				file.division, text.Quoted(file.name)))
		}
		size += len(content)
		if size > text.MaxFileBytes {
			return nil, nil, text.ErrTooLarge
		}
		switch {
		case err != nil:
		case strings.TrimSpace(content) == "":
			divisions[i] = &tshDivision{}
		default:
			divisions[i], err = scan(content, &fileNotes[i])
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", file.name, text.PlainFileError(err))
		}
		players += len(divisions[i].Rows)
		if players > model.MaxPlayers {
			return nil, nil, text.ErrTooManyPlayers
		}
	}
	return divisions, fileNotes, nil
}

// FindInFolder finds a file in any letter case, as Windows and macOS would. It
// never looks outside the folder.
func FindInFolder(folder, name string) (string, bool) {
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

func newConfiguration(eventName string) *configuration {
	return &configuration{
		event: text.NewEvent(eventName), labels: map[string]string{}, rounds: map[string]int{},
		pairings: map[string]map[int]autopair{}, prizes: map[string][]prize{}, places: map[string]int{},
		attached: map[string]*strings.Builder{}, sanction: map[string]string{},
	}
}

// parseConfig reads a configuration's text, and none of the files that it names.
func parseConfig(content, folderName string, n *flaw.Notes) (*configuration, error) {
	c := newConfiguration(folderName)
	for number, line := range text.NumberedLines(content) {
		line = strings.TrimSpace(line)
		if c.readEventLine(line) {
			continue
		}
		if match := divisionLine.FindStringSubmatch(line); match != nil {
			if len(c.files) == model.MaxDivisions {
				return nil, flaw.AtLine(number, text.ErrTooManyDivisions)
			}
			c.files = append(c.files, divisionFile{number, match[1], match[2]})
		} else if match := settingLine.FindStringSubmatch(line); match == nil {
			c.readPairingOrPrize(line)
		} else if content, numbers := perlLiteral(match[2]); !c.set(strings.ToLower(match[1]), content, numbers) {
			n.Add(number, "%s is left unset, since %s is not a plain value that it can take", match[1], text.Quoted(match[2]))
		}
		if c.maxRounds > model.MaxRounds {
			return nil, flaw.AtLine(number, text.ErrTooManyRounds)
		}
	}
	if c.open != nil {
		return nil, errors.New("it is cut short: a #begin_file line has no #end_file")
	}
	if c.files == nil {
		return nil, errors.New("it has no line such as “division a a.t”, so it is not a tsh configuration")
	}
	c.applyRealm()
	return c, nil
}

// Files returns a configuration's path, with those of the divisions that it names. It is nil if that is no configuration.
func Files(path string) (paths []string) {
	content, _ := text.Read(path, &flaw.Notes{})
	config, err := parseConfig(content, "", &flaw.Notes{})
	if err != nil {
		return nil
	}
	for _, file := range config.files {
		if found, ok := FindInFolder(filepath.Dir(path), file.name); ok && config.attached[strings.ToLower(file.name)] == nil {
			paths = append(paths, found)
		}
	}
	return append(paths, path)
}

// set takes one setting, as text and as the numbers in it, and reports whether it could.
func (c *configuration) set(key, content string, numbers []int) bool {
	switch t := c.event; {
	case key == "event_name" && content != "":
		t.Name = text.Cut(content, model.MaxNameLength)
	case key == "event_date":
		t.Start, t.End, _ = text.LeadingDates(content)
		return t.Start != ""
	case key == "max_rounds" && len(numbers) == 1:
		c.maxRounds = numbers[0]
	case key == "bye_spread" && len(numbers) == 1:
		t.Settings.ByeMargin, c.hasBye = numbers[0], true
	case key == "spread_cap" && len(numbers) > 0:
		t.Settings.SpreadCaps = numbers[:min(len(numbers), model.MaxRounds)]
	case key == "gibson":
		c.gibson = content != "" && content != "0"
	default:
		return false
	}
	return true
}

// perlLiteral reads a string, a number or a list of numbers that could be margins.
func perlLiteral(value string) (content string, numbers []int) {
	list := ""
	if match := perlText.FindStringSubmatch(value); match != nil {
		content = model.CleanText(perlEscape.ReplaceAllString(cmp.Or(match[1:]...), "$1"))
		list = content
	} else if match := perlList.FindStringSubmatch(value); match != nil {
		list = match[1]
	}
	return content, margins(strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(", \t'\"", r) }))
}

// margins reads a list of numbers. It is nil unless each could be a margin.
func margins(list []string) (numbers []int) {
	for _, word := range list {
		number, err := strconv.Atoi(word)
		if err != nil || number < 0 || number > maxMargin {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}
