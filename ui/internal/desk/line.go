package desk

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallchart/model"
	"wallchart/model/hall"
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

// The steps. Every slip goes through the first three, whatever is wrong with it, so that a typist who does not
// look up stays in step with the line.
const (
	Finding Step = iota
	FirstScore
	SecondScore
)

// Prompt is a question that a key has opened among the scores. Enter ends it.
type Prompt int

// The prompts.
const (
	NoPrompt Prompt = iota
	WhoForfeits
	WhatWord
)

// Line turns keys into slips. Each key acts at once, on the slip being typed and no other.
type Line struct {
	// Event returns the tournament as saved, and the division on screen.
	Event func() (*model.Tournament, model.DivisionID)
	// Moves returns the hall's, as saved.
	Moves func() hall.Moves
	// NoShow is called for that key.
	NoShow func(model.Fixture)
	Hand   Hand
	// Unsent are the slips made and not yet Answered, oldest first.
	Unsent []hall.Slip
	// Question is the slip just made, if it is in doubt. It is in the inbox either way, and can be
	// confirmed only until the next slip is begun.
	Question *slips.Review
	Typing

	// last is the slip just made, until the next is begun.
	last hall.SlipID
	// previous is the same slip, until the next is made.
	previous hall.Slip
}

// Typing is the slip being typed.
type Typing struct {
	Step  Step
	Keys  string
	Found Found
	// Chosen counts from 1 among the games found. It is 0 while the typist has yet to choose.
	Chosen int
	Form
	Prompt Prompt
	Answer string
	// Kept marks, by step, the fields that were filled from a slip being changed. Typing replaces such a field.
	Kept    [3]bool
	amended hall.Slip
}

// Game returns the game that the slip is for, if it has one.
func (l *Line) Game() (model.Fixture, bool) {
	if l.Chosen == 0 {
		return model.Fixture{}, false
	}
	return l.Found.Games[l.Chosen-1], true
}

// Idle reports whether nothing has been typed since the last slip.
func (l *Line) Idle() bool { return l.Step == Finding && l.Keys == "" }

// Clear drops what is being typed.
func (l *Line) Clear() { l.Typing, l.Question, l.last = Typing{}, nil, "" }

// Load waits for the scores of a game that was picked from a list.
func (l *Line) Load(game model.Fixture) {
	l.Clear()
	l.Step, l.Found, l.Chosen = FirstScore, Found{Games: []model.Fixture{game}}, 1
}

// Reopen puts a slip from the inbox back on the line, to be changed: at its scores if they are in doubt, and
// otherwise at its table. It stays in the inbox until that is done.
func (l *Line) Reopen(r slips.Review) {
	l.Clear()
	l.Keys, l.Form, l.Kept, l.amended = r.Slip.Keys, FormOf(r.Slip.Entry), [3]bool{true, true, true}, r.Slip
	switch game := r.Slip.Game; {
	case r.Division.DropsIn() && r.Was.SeatOf(game.Players[0].ID) == 0:
		l.Keys = fmt.Sprint(r.Was.Table)
	case r.Division != nil && r.Was.Table > 0 && r.Was.SeatOf(game.Players[0].ID) == 0:
		l.Keys = fmt.Sprintf("%d/%d", game.Round, r.Was.Table)
	case r.Division != nil:
		l.Keys = fmt.Sprintf("%d/%s", game.Round, r.Names()[0])
	case game.Round > 0:
		l.Keys = r.Names()[0]
	}
	l.find()
	if i := slices.Index(l.Found.Games, r.Slip.Game); i >= 0 {
		l.Chosen = i + 1
	}
	if l.Chosen > 0 && (r.Has(model.Unusual) || r.Has(model.Unusable)) {
		l.Step = FirstScore
	}
}

// Refresh looks for the keys again after the tournament has changed. A game that is on show stays chosen.
func (l *Line) Refresh() {
	if shown, chosen := l.Game(); l.Step == Finding {
		l.find()
		if chosen {
			l.Chosen = slices.Index(l.Found.Games, shown) + 1
		}
	}
}

func (l *Line) find() {
	t, _ := l.Event()
	l.Found, l.Chosen = Find(t, l.Keys, l.Hand, l.Moves()), 0
	if l.Found.Sure {
		l.Chosen = 1
	}
}

// Press takes one key.
func (l *Line) Press(key Key) {
	// The keypad has no Backspace, so its decimal key stands in.
	if (key == '.' || key == ',') && l.Prompt != WhatWord && (l.Step != Finding || !strings.ContainsFunc(l.Keys, unicode.IsLetter)) {
		key = Erase
	}
	switch {
	case l.Prompt != NoPrompt:
		l.pressPrompt(key)
	case key == Escape:
		l.Clear()
	case l.Step != Finding:
		l.pressScore(key)
	case key == ']' || key == '[':
		l.turnRound(key == ']')
	case l.Idle():
		l.pressIdle(key)
	default:
		l.pressFinding(key)
	}
}

func (l *Line) turnRound(on bool) {
	t, shown := l.Event()
	if game, chosen := l.Game(); chosen {
		shown = game.Division
	}
	if d := t.Division(shown); d != nil && on {
		l.Hand.GoOn(d)
	} else if d != nil {
		l.Hand.GoBack(d)
	}
	l.find()
}

func (l *Line) pressIdle(key Key) {
	switch q := l.Question; {
	case key == '+' || key == '=':
		if q != nil && !q.Has(model.Unusable) {
			l.send(q.Confirmed())
		}
	case key == Erase && q != nil:
		l.Reopen(*q)
	case key > ' ':
		l.Question, l.last = nil, ""
		l.pressFinding(key)
	}
}

func (l *Line) pressFinding(key Key) {
	switch games := len(l.Found.Games); {
	case key == Enter && l.AddsWord():
		l.addWord()
	case key == Enter:
		l.Step = FirstScore
	case key == Next || key == '+':
		l.Chosen = min(games, l.Chosen%max(1, games)+1)
	case key == Previous && l.Chosen > 1:
		l.Chosen--
	case key == Previous:
		l.Chosen = games
	default:
		if key == '*' || key == '/' && (l.Keys == "" || l.Kept[Finding]) {
			key = '#'
		}
		l.edit(&l.Keys, key)
		l.find()
	}
}

// edit types a character into the field of this step, or erases one.
func (l *Line) edit(field *string, key Key) {
	if l.Kept[l.Step] && key != Erase {
		*field = ""
	}
	l.Kept[l.Step] = false
	*field = edited(*field, key)
}

func edited(text string, key Key) string {
	_, last := utf8.DecodeLastRuneInString(text)
	switch {
	case key == Erase:
		return text[:len(text)-last]
	case key < ' ' || utf8.RuneCountInString(text) >= LongestField:
		return text
	}
	return text + string(key)
}

func (l *Line) pressScore(key Key) {
	score := &l.Scores[l.Step-FirstScore]
	blank := *score == "" || l.Kept[l.Step]
	switch key = Key(unicode.ToLower(rune(key))); {
	case key == Erase && blank:
		l.Step--
		l.Refresh()
	case key == Erase, key >= '0' && key <= '9', key == '-' && blank:
		l.Forfeits = [2]bool{}
		l.edit(score, key)
	case key == Enter && *score != "" && l.Step == FirstScore:
		l.Step = SecondScore
	case key == Enter && (*score != "" || l.Step == FirstScore && l.Form != Form{}):
		l.finish()
	case key == 'w':
		l.Prompt = WhatWord
	case key == 's' || key == '*':
		l.switchStarter()
	case !blank || l.Step != FirstScore:
	case key == 'f' || key == '/':
		l.Prompt = WhoForfeits
	case key == 'x' || key == '+':
		l.swapScores()
	case key == 'n' && l.Chosen > 0:
		l.NoShow(l.Found.Games[l.Chosen-1])
	}
}

// saved returns the chosen game as it is saved, and the seat in it of the slip's first player.
func (l *Line) saved() (g *model.Game, first int) {
	t, _ := l.Event()
	game, _ := l.Game()
	if _, g, err := game.In(t); err == nil {
		return g, g.SeatOf(game.Players[0].ID)
	}
	return nil, 0
}

// switchStarter says that the second name on the printed slip started or, pressed again, the first. It does not
// depend on what is saved, so a slip that is typed twice says the same thing twice.
func (l *Line) switchStarter() {
	if _, first := l.saved(); l.Starts == model.Unsettled {
		l.Starts = model.SecondSeat - model.Starter(first)
	} else {
		l.Starts = model.FirstSeat + model.SecondSeat - l.Starts
	}
}

func (l *Line) swapScores() {
	if g, first := l.saved(); g != nil && g.Outcome == model.Played {
		l.Scores = [2]string{fmt.Sprint(g.Seats[1-first].Score), fmt.Sprint(g.Seats[first].Score)}
		l.finish()
	}
}

func (l *Line) pressPrompt(key Key) {
	switch {
	case key == Escape, key == Erase && l.Answer == "":
		l.Prompt, l.Answer = NoPrompt, ""
	case key != Enter:
		l.Answer = edited(l.Answer, key)
	case strings.TrimSpace(l.Answer) == "":
	case l.Prompt == WhoForfeits:
		l.takeForfeit(strings.TrimSpace(l.Answer))
	default:
		l.takeWord(strings.TrimSpace(l.Answer))
	}
}

func (l *Line) takeForfeit(who string) {
	l.Scores, l.Forfeits = [2]string{}, [2]bool{who == "1" || who == "3", who == "2" || who == "3"}
	if l.Forfeits == [2]bool{} {
		l.Stray = "forfeit " + who
	}
	l.finish()
}

// takeWord reads "2 JINX 74, RETAINS", or "2 3" for three bingos. After the second score, it ends the slip.
func (l *Line) takeWord(answer string) {
	if player := strings.IndexByte("12", answer[0]); player >= 0 {
		l.addWords(player, answer[1:])
	} else {
		l.Stray = answer
	}
	l.Prompt, l.Answer = NoPrompt, ""
	if l.Step == SecondScore && l.Scores[1] != "" && !l.Kept[SecondScore] {
		l.finish()
	}
}

var lateWord = regexp.MustCompile(`^[wW] *[12]( *\pL.*| +\d.*)?$`)

// AddsWord reports whether the keys are not a table, but words for the slip just made.
func (l *Line) AddsWord() bool {
	return l.Step == Finding && l.previous.ID != "" && lateWord.MatchString(l.Keys)
}

// addWord gives the slip just made again, with the word.
func (l *Line) addWord() {
	answer, old := strings.TrimSpace(l.Keys[1:]), l.previous
	form := FormOf(old.Entry)
	form.addWords(int(answer[0]-'1'), answer[1:])
	form.Stray = old.Unread
	l.send(hall.Slip{ID: hall.NewSlipID(), Game: old.Game, Keys: old.Keys, Entry: form.Entry(), Amends: old.ID})
}

func (l *Line) finish() {
	game, _ := l.Game()
	slip := hall.Slip{ID: hall.NewSlipID(), Game: game, Keys: model.CleanText(l.Keys), Entry: l.Entry()}
	if l.amended.ID != "" {
		slip = Amending(l.amended, slip)
	}
	l.send(slip)
}

func (l *Line) send(slip hall.Slip) {
	l.Clear()
	l.Unsent, l.last, l.previous = append(l.Unsent, slip), slip.ID, slip
	t, _ := l.Event()
	if r := slips.Check(t, slip); len(r.Doubts) > 0 {
		l.Question = &r
	}
}

// Answered tells the line what became of some of its Unsent slips.
func (l *Line) Answered(answers []slips.Answer) {
	for _, a := range answers {
		l.Unsent = slices.DeleteFunc(slices.Clone(l.Unsent), func(s hall.Slip) bool { return s.ID == a.Slip.ID })
		switch {
		case a.Slip.ID != l.last:
		case a.Verdict != slips.SetAside:
			l.Question = nil
		case l.Question == nil: // one that is on show must not change under the typist's finger
			l.Question = &a.Review
		}
	}
}
