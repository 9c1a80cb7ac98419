package desk

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"wallchart/model"
	"wallchart/ui/internal/director/slips"
)

// Key is a typed character, or one of the constants.
type Key rune

// The keys that are not characters.
const (
	Enter Key = -1 - iota
	Erase
	Escape
	Previous
	Next
)

// Step is what the line is waiting for.
type Step int

// The steps. At Asking, the scores are typed but not saved: they are odd, they
// replace others, or saving failed.
const (
	Finding Step = iota
	FirstScore
	SecondScore
	Asking
)

// Command is a one-key action on the chosen game.
type Command int

// The commands.
const (
	Forfeit Command = iota
	SwitchStarter
	HighWord
	SwapScores
	NoShow
)

var commandKeys = map[Key]Command{
	'f': Forfeit, '/': Forfeit, 's': SwitchStarter, '*': SwitchStarter, 'w': HighWord, 'x': SwapScores, '+': SwapScores, 'n': NoShow,
}

// Line is the state of the entry line. Keys that come during a save are held
// for the next slip, so none typed ahead can be lost. As JSON it is what has been typed and asked.
type Line struct {
	// Event returns the tournament as saved, and the division on screen.
	Event func() (*model.Tournament, model.DivisionID) `json:"-"`
	// Save stores scores, given in the slip's order.
	Save func(slips.Slip, [2]int) error `json:"-"`
	// Do carries out a command.
	Do func(Command, slips.Slip) `json:"-"`

	Step    Step
	Query   string
	Matches []slips.Slip `json:"-"`
	Chosen  int
	Scores  [2]string
	// Problem is the question being asked, or what was wrong with the last key.
	Problem string
	// Asked is the last doubt shown, so that the same one is not raised twice.
	Asked string
	// Held are the keys typed during a save or a question. They are replayed for the next slip.
	Held []Key
	// failed is set when the line is Asking only because a save failed.
	failed bool
	saving bool
}

// Slip returns the game in view.
func (l *Line) Slip() (slips.Slip, bool) {
	if l.Chosen >= len(l.Matches) {
		return slips.Slip{}, false
	}
	return l.Matches[l.Chosen], true
}

// Load waits for the scores of a game that was picked from a list.
func (l *Line) Load(s slips.Slip) {
	l.Step, l.Query, l.Matches, l.Chosen, l.Scores, l.Problem = FirstScore, "", []slips.Slip{s}, 0, [2]string{}, ""
}

// Clear empties the line for the next slip, and replays the held keys.
func (l *Line) Clear() {
	held := l.Held
	*l = Line{Event: l.Event, Save: l.Save, Do: l.Do}
	for _, key := range held {
		l.press(key, true)
	}
}

// Refresh looks for the query again after the tournament has changed.
func (l *Line) Refresh() {
	if l.Step == Finding && l.Problem == "" {
		t, shown := l.Event()
		l.Matches = Find(t, l.Query, shown)
		l.Chosen = min(l.Chosen, max(0, len(l.Matches)-1))
	}
}

// Typed returns the two scores, if both are numbers.
func (l *Line) Typed() (scores [2]int, ok bool) {
	var first, second error
	scores[0], first = strconv.Atoi(l.Scores[0])
	scores[1], second = strconv.Atoi(l.Scores[1])
	return scores, first == nil && second == nil
}

// Press takes one key.
func (l *Line) Press(key Key) { l.press(key, false) }

func (l *Line) press(key Key, replayed bool) {
	// The keypad has no Backspace, so its decimal key stands in.
	if (key == '.' || key == ',') && !strings.ContainsFunc(l.Query, unicode.IsLetter) {
		key = Erase
	}
	switch {
	case l.saving:
		l.Held = append(l.Held, key)
	case l.Step == Finding:
		l.pressFinding(key)
	case l.Step != Asking:
		l.pressScore(key)
	case replayed:
		l.Held = append(l.Held, key)
	default:
		l.pressAsking(key)
	}
}

func (l *Line) pressFinding(key Key) {
	refused := l.Problem != ""
	l.Problem = ""
	switch {
	case key == Escape:
		l.Query = ""
	case key == Erase:
		l.Query = dropLast(l.Query)
	case key == Next || key == '+' || key == Previous:
		step := 1
		if key == Previous {
			step = len(l.Matches) - 1
		}
		l.Chosen = (l.Chosen + step) % max(1, len(l.Matches))
		return
	case key == Enter && len(l.Matches) > 0:
		l.Step = FirstScore
		return
	case key == Enter:
		if l.Query != "" {
			l.Problem = fmt.Sprintf("No game matches “%s”.", l.Query)
		}
		return
	default:
		if refused {
			l.Query = ""
		}
		if l.Query == "" && (key == '*' || key == '/') {
			key = '#'
		}
		l.Query = strings.TrimLeft(l.Query+string(key), " ")
	}
	l.Chosen = 0
	l.Refresh()
}

func (l *Line) pressScore(key Key) {
	score := &l.Scores[l.Step-FirstScore]
	l.Problem = ""
	command, isCommand := commandKeys[Key(unicode.ToLower(rune(key)))]
	switch {
	case key == Escape:
		l.Clear()
	case key == Erase && *score == "":
		l.Step--
		l.Refresh()
	case key == Erase:
		*score = dropLast(*score)
	case key >= '0' && key <= '9', key == '-' && *score == "":
		*score += string(key)
	case key == Enter:
		l.finishScore(score)
	case isCommand:
		l.command(command)
	}
}

// command carries out a one-key action. If the round is in doubt, the key must be pressed twice.
func (l *Line) command(command Command) {
	t, _ := l.Event()
	if doubt := l.roundDoubt(t); doubt != "" && doubt != l.Asked {
		l.Problem, l.Asked = doubt+" Press the key again to go on.", doubt
		return
	}
	l.Do(command, l.Matches[l.Chosen])
}

func (l *Line) finishScore(text *string) {
	score, notNumber := strconv.Atoi(*text)
	switch refused := model.CheckScore(score); {
	case notNumber != nil:
		l.Problem, *text = "Type a score, or press Esc to start again.", ""
	case refused != nil:
		l.Problem, *text = refused.Error(), ""
	case l.Step == FirstScore:
		l.Step = SecondScore
	default:
		l.Asked = ""
		l.confirm()
	}
}

func dropLast(text string) string {
	runes := []rune(text)
	return string(runes[:max(0, len(runes)-1)])
}

// ErrSaving is returned by a Save that finishes in the background. It must call Saved when it does.
var ErrSaving = errors.New("still saving")

// pressAsking answers a question. Once keys are held, Enter belongs to the next slip, and only + saves.
func (l *Line) pressAsking(key Key) {
	switch {
	case key == '+', key == Enter && len(l.Held) == 0:
		l.confirm()
	case (key == Next || key == Previous) && l.OtherRound() >= 0:
		l.moveRound()
	case key == Escape, key == Erase && len(l.Held) == 0:
		l.Step, l.Scores, l.Problem = FirstScore, [2]string{}, ""
	case key == Erase:
		l.Held = l.Held[:len(l.Held)-1]
	default:
		l.Held = append(l.Held, key)
	}
}

// Retry saves again the scores that could not be saved, if there are any.
func (l *Line) Retry() {
	if l.Step == Asking && l.failed {
		l.confirm()
	}
}

func (l *Line) save() {
	scores, _ := l.Typed()
	if err := l.Save(l.Matches[l.Chosen], scores); errors.Is(err, ErrSaving) {
		l.saving = true
	} else {
		l.Saved(err)
	}
}

// Saved tells the line how a save ended.
func (l *Line) Saved(err error) {
	l.saving = false
	if err != nil {
		l.Step, l.Problem, l.failed = Asking, "Not saved: "+err.Error(), true
		return
	}
	l.Clear()
}
