package simulation

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// A typist is the director at the window's entry line.
type typist struct {
	line  *desk.Line
	shown model.DivisionID
	// hand is what they last saw of the rounds in hand, on moving them.
	hand desk.Hand
	// typed are the scores of the slips that are still to reach the file.
	typed [][2]int
}

func (t *typist) sitDown(v *venue) {
	t.line = &desk.Line{Hand: desk.Hand{}, Event: func() (*model.Tournament, model.DivisionID) { return v.event(), t.shown }}
	t.line.Moves = func() hall.Moves { return v.file.Hall().Moves }
	t.readHand(v)
}

func (t *typist) readHand(v *venue) {
	for _, d := range v.event().Divisions {
		t.line.Hand.Round(d)
	}
	t.hand = maps.Clone(t.line.Hand)
}

func (t *typist) checkHand(v *venue) {
	for _, d := range v.event().Divisions {
		if now := t.line.Hand.Round(d); now != t.hand[d.ID] {
			v.Fatalf("rule 3: the round in hand of %s went from %d to %d by itself", d.Name, t.hand[d.ID], now)
		}
	}
}

func (t *typist) press(v *venue, keys string) {
	v.note("the director types %s", keys)
	for _, r := range keys {
		key, named := map[rune]desk.Key{'⏎': desk.Enter, '⌫': desk.Erase}[r]
		if !named {
			key = desk.Key(r)
		}
		t.line.Press(key)
	}
}

// typing is a paper as someone types it, mistakes and all.
type typing struct {
	paper
	keys     string
	scores   [2]int
	forfeits [2]bool
	// second is the seat of the player who is typed second.
	second int
	// wrong is set if there is a mistake in it.
	wrong bool
}

// hurry types a paper with the kinds of mistake that a program can notice. hand is the round in hand.
func (v *venue) hurry(p paper, hand int) typing {
	t := typing{paper: p, keys: strconv.Itoa(p.Table), scores: seated(p.game, p.scores), forfeits: seated(p.game, p.forfeits), second: 1}
	if second := p.division.Player(p.Seats[1].Player); v.oneIn(3) {
		t.keys, t.second = pick(v, []string{given(second.Name), fmt.Sprint(p.division.Name, "#", second.Number)}), 0
		slices.Reverse(t.scores[:])
		slices.Reverse(t.forfeits[:])
	}
	// Without its round, a slip for another round is noticed only if the game in hand is over, or its own is an earlier open one.
	inHand := v.games(func(g game) bool { return g.division.ID == p.division.ID && g.round == hand && g.Table == p.Table })
	noticed := p.round < hand && p.Outcome == model.Pending || len(inHand) == 1 && inHand[0].Outcome == model.Played && p.round > hand
	switch {
	case p.division.DropsIn():
		v.inEvening(&t)
	case p.round != hand && (t.second == 0 || !noticed || v.oneIn(2)):
		t.keys = fmt.Sprint(p.round, "/", t.keys)
	case p.round != hand:
		t.wrong = true
	}
	switch mistake := v.rand.IntN(16); {
	case mistake == 0:
		t.keys, t.wrong = fmt.Sprint(p.Table, "22"), true
	case mistake == 1 && v.bothDivisionsHave(1, hand):
		t.keys, t.wrong = fmt.Sprint(hand, "/#1"), true
	case mistake == 2 && t.scores[0] >= 100:
		t.scores[0], t.wrong = t.scores[0]/10, true
	case mistake == 3 && t.scores[1] >= 200:
		t.scores[1], t.wrong = t.scores[1]*10+1, true
	}
	return t
}

func (v *venue) bothDivisionsHave(number, round int) bool {
	return len(v.games(func(g game) bool {
		return g.round == round && (g.division.Player(g.Seats[0].Player).Number == number || g.division.Player(g.Seats[1].Player).Number == number)
	})) == 2
}

func (v *venue) directorTypes() {
	p, brought := v.nextPaper()
	if !brought {
		return
	}
	w := &v.window
	t, enter := v.hurry(p, w.hand[p.division.ID]), pick(v, []string{"⏎", "⏎", "⏎", "⏎⏎"})
	word := ""
	if p.word != "" {
		word = fmt.Sprintf("w%d %s 74⏎", 1+t.second, p.word)
	}
	switch {
	case t.forfeits != [2]bool{}:
		w.press(v, fmt.Sprintf("%s⏎f%d%s", t.keys, 1+slices.Index(t.forfeits[:], true), enter))
	case word != "" && v.oneIn(2):
		w.press(v, fmt.Sprintf("%s⏎%d⏎%d%s", t.keys, t.scores[0], t.scores[1], word))
	default:
		w.press(v, fmt.Sprintf("%s⏎%s%d%s%d%s", t.keys, word, t.scores[0], enter, t.scores[1], enter))
	}
	w.typed = append(w.typed, t.scores)
	if v.oneIn(3) {
		return // the file is busy
	}
	v.windowSaves()
	v.check()
	// Someone who knows that the slip is right may press + without looking to see whether it was queried.
	if !t.wrong && v.oneIn(2) {
		w.press(v, "+")
		v.windowSaves()
		v.mayReplace = true
	}
}

func (t *typist) typeCarefully(v *venue, p paper) {
	scores := seated(p.game, p.scores)
	keys := fmt.Sprintf("%d⏎%d⏎", scores[0], scores[1])
	if forfeits := seated(p.game, p.forfeits); forfeits != [2]bool{} {
		keys = fmt.Sprintf("f%d⏎", 1+slices.Index(forfeits[:], true))
	}
	t.press(v, fmt.Sprintf("%d/%s⏎%s+", p.round, given(p.division.NameOf(p.Seats[0].Player)), keys))
	t.typed = append(t.typed, scores)
}

func (v *venue) windowSaves() {
	w := &v.window
	for _, slip := range slices.Clone(w.line.Unsent) {
		batch := slips.Batch{Slips: []hall.Slip{slip}}
		v.save(batch.Take())
		w.line.Answered(batch.Answers)
		if slip.Sure {
			continue
		}
		if len(w.typed) == 0 || sorted(w.typed[0]) != sorted(slip.Scores) {
			v.Fatalf("rule 1: the line made %v out of %v", slip.Scores, w.typed)
		}
		v.retyped("the director", w.typed[0])
		v.arrived("the director", w.typed[0])
		w.typed = w.typed[1:]
	}
	if len(w.typed) > 0 {
		v.Fatalf("rule 2: the line made no slip of %v", w.typed)
	}
}

func (v *venue) directorGoesOn() {
	d := pick(v, v.event().Divisions)
	if v.window.hand[d.ID] <= d.CurrentRound() {
		v.window.shown = d.ID
		v.window.press(v, "]")
		v.window.readHand(v)
	}
}

// directorChecksInbox holds a slip against the paper, and accepts or refuses it.
func (v *venue) directorChecksInbox() {
	v.windowSaves()
	inbox := v.inbox()
	if len(inbox) == 0 {
		return
	}
	item := pick(v, inbox)
	for _, r := range item.Choices() {
		right := v.games(func(g game) bool {
			if r.Has(model.Unusable) || g.division.ID != r.Division.ID || g.round != r.Slip.Game.Round || g.ID != r.Was.ID {
				return false
			}
			g.Game = r.Now
			word := g.Seats[0].Word + g.Seats[1].Word
			return slices.Contains(v.meant[g.meeting], g.saved()) && (word == "" || word == v.words[g.meeting])
		})
		if len(right) > 0 {
			v.note("the director accepts %s: %s", r.Place(), r.Says())
			v.save((&slips.Batch{Slips: []hall.Slip{r.Confirmed()}}).Take())
			v.mayReplace = true
			return
		}
	}
	v.note("the director refuses %s: %s", item[0].Place(), item[0].Says())
	v.save(item.Refuse())
	delete(v.waiting, sorted(item[0].Slip.Scores))
}

func (v *venue) directorPairs() {
	v.windowSaves()
	for _, d := range v.event().Divisions {
		if director.StatusOf(d).Phase != director.ReadyToPair {
			continue
		}
		held := slices.ContainsFunc(v.inbox(), func(item slips.Item) bool {
			game := item[0].Slip.Game
			r := d.Round(game.Round)
			return game.Division == d.ID && r != nil && r.Count(model.Pending) == 0
		})
		if n := v.pair(d.ID); n > 0 && held {
			v.Fatalf("round %d of %s was paired while a slip of a finished round waits", n, d.Name)
		} else if n > 0 {
			v.window.line.Hand.Paired(v.event().Division(d.ID), n)
			v.window.readHand(v)
		}
	}
}

func (v *venue) directorUndoes() {
	v.windowSaves()
	v.check()
	author := pick(v, []store.Author{store.Desk, store.Anyone})
	if label := v.file.UndoLabel(author); strings.Contains(label, "air round") && slices.ContainsFunc(v.event().Divisions,
		func(d *model.Division) bool { return len(d.Rounds) == 1 || d.Rounds[0].Block.Scheduled }) || strings.Contains(label, "Late") ||
		strings.Contains(label, "are free") && len(v.games(func(game) bool { return true })) <= 8 {
		return // nobody undoes the start of the event
	}
	label, err := v.file.Undo(author)
	v.note("undo: %s %v", label, err)
	v.mayReplace = true
	v.window.readHand(v)
}

// latecomersComeAndGo gives one ID to two people on two branches of the history, and jumps between them.
func (v *venue) latecomersComeAndGo() {
	v.windowSaves()
	current := func() store.StepID {
		steps, err := v.file.History()
		modeltest.Must(v, err)
		return steps[slices.IndexFunc(steps, func(s store.Step) bool { return s.Current })].ID
	}
	start, branches := current(), []store.StepID{}
	for range 2 {
		v.written++
		name := fmt.Sprintf("Late%d Comer", v.written)
		modeltest.Must(v, v.file.ReturnTo(start))
		v.save(director.AddPlayer(v.event(), v.event().Divisions[0].ID, model.Player{Name: name, StandBy: true}, 0))
		v.noteCodes()
		branches = append(branches, current())
	}
	v.note("two latecomers come and go")
	for _, step := range []store.StepID{branches[0], branches[1], start} {
		modeltest.Must(v, v.file.ReturnTo(step))
		v.noteCodes()
		if step == branches[0] {
			v.checkCodes()
		}
	}
}

// fileIsImported brings some open games in a file, which may be labelled with the next round by mistake.
func (v *venue) fileIsImported() {
	v.windowSaves()
	d := pick(v, v.event().Divisions)
	label := d.CurrentRound()
	if label == len(d.Rounds) && v.oneIn(2) {
		label++
	}
	text, written := "round,player1,score1,player2,score2\n", [][2]int{}
	for _, g := range v.games(func(g game) bool { return g.division == d && g.round == d.CurrentRound() && g.Outcome == model.Pending }) {
		if p := v.paperFor(g); p.forfeits == [2]bool{} && len(written) < 2 {
			scores := seated(g, p.scores)
			text += fmt.Sprintf("%d,%s,%d,%s,%d\n", label, d.NameOf(g.Seats[0].Player), scores[0], d.NameOf(g.Seats[1].Player), scores[1])
			written = append(written, scores)
		}
	}
	if len(written) == 0 {
		return
	}
	v.note("a file is imported: %q", text)
	path := filepath.Join(v.TempDir(), "results.csv")
	modeltest.Must(v, os.WriteFile(path, []byte(text), 0o600))
	file, err := resultfile.Read(path)
	modeltest.Must(v, err)
	v.save(slips.Import("results.csv", file, "", false, &slips.Imported{}))
	for _, scores := range written {
		v.retyped("the director", scores)
		v.arrived("the director", scores)
	}
}
