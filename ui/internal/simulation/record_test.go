package simulation

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/ui/internal/director/slips"
)

// A meeting is a game as its players know it. Their names are in the order of the alphabet.
type meeting struct {
	round int
	names [2]string
}

// A result is how a meeting went, in the order of its names.
type result struct {
	scores   [2]int
	forfeits [2]bool
}

// A paper is a result slip as it was written.
type paper struct {
	game
	result
	// word is the second seat's high word, if there is one.
	word string
}

// A game is one that is on the wall.
type game struct {
	model.Game
	division *model.Division
	meeting
	// flipped is set if the first seat is the second of the names.
	flipped bool
}

// record is what people meant, kept without any help from the code under test.
type record struct {
	// meant has each meeting's result, and then its corrections.
	meant map[meeting][]result
	words map[meeting]string
	// saved is the file as last checked. mayReplace is set by whoever is entitled to change a result in it.
	saved      map[meeting]result
	mayReplace bool
	// waiting are the scores that were typed and set aside, by who typed them.
	waiting map[[2]int]string
	// holders has everyone who was ever given each code, by the first word of their name.
	holders map[hall.Secret]string
	written int
}

func newRecord() record {
	return record{
		meant: map[meeting][]result{}, words: map[meeting]string{}, saved: map[meeting]result{},
		waiting: map[[2]int]string{}, holders: map[hall.Secret]string{},
	}
}

func given(name string) string { return strings.Fields(name)[0] }

func (v *venue) games(wanted func(game) bool) (all []game) {
	for _, d := range v.event().Divisions {
		for i, r := range d.Rounds {
			for _, g := range r.Games {
				names := [2]string{given(d.NameOf(g.Seats[0].Player)), given(d.NameOf(g.Seats[1].Player))}
				found := game{g, d, meeting{i + 1, names}, names[0] > names[1]}
				if slices.Sort(found.names[:]); g.Paired() && wanted(found) {
					all = append(all, found)
				}
			}
		}
	}
	return all
}

// seated turns something in the order of a game's names into the order of its seats, or back.
func seated[T any](g game, pair [2]T) [2]T {
	if g.flipped {
		slices.Reverse(pair[:])
	}
	return pair
}

func (g game) saved() result {
	if g.Outcome == model.Forfeit {
		return result{forfeits: seated(g, [2]bool{g.Seats[0].Award == model.Loss, g.Seats[1].Award == model.Loss})}
	}
	return result{scores: seated(g, [2]int{g.Seats[0].Score, g.Seats[1].Score})}
}

// newScores returns scores that no other slip has, so that wherever they turn up it is known whose they are.
func (v *venue) newScores() [2]int {
	v.written++
	return [2]int{200 + v.written%293, 500 + v.written%283}
}

// paperFor returns a game's slip, which is written when it is first asked for.
func (v *venue) paperFor(g game) paper {
	if len(v.meant[g.meeting]) == 0 {
		r := result{scores: v.newScores()}
		switch {
		case v.oneIn(10) && !g.division.DropsIn():
			r = result{forfeits: [2]bool{false, true}}
		case v.oneIn(8):
			r.scores[0] %= 100
		case v.oneIn(4):
			v.words[g.meeting] = strings.ToUpper(g.names[0] + g.names[1])
		}
		v.meant[g.meeting] = []result{r}
	}
	return paper{g, v.meant[g.meeting][len(v.meant[g.meeting])-1], v.words[g.meeting]}
}

// nextPaper returns a slip that someone brings: mostly a new one, and otherwise a repeat or a correction.
func (v *venue) nextPaper() (paper, bool) {
	again := v.oneIn(4)
	games := v.games(func(g game) bool {
		current := g.division.CurrentRound()
		near := g.round >= current-1 && g.round <= current+1 && (g.round <= current || v.oneIn(3))
		return (g.Outcome != model.Pending) == again && (near || g.division.DropsIn())
	})
	if len(games) == 0 {
		return paper{}, false
	}
	g := pick(v, games)
	if again && v.oneIn(2) {
		v.meant[g.meeting] = append(v.meant[g.meeting], result{scores: v.newScores()})
	}
	return v.paperFor(g), true
}

func (v *venue) inbox() slips.Inbox { return slips.InboxOf(v.file.State()) }

func sorted(scores [2]int) [2]int {
	return [2]int{min(scores[0], scores[1]), max(scores[0], scores[1])}
}

// whereIs says whether some scores are saved, are in the inbox, or neither.
func (v *venue) whereIs(scores [2]int) (saved, waiting bool) {
	saved = len(v.games(func(g game) bool { return sorted(g.saved().scores) == sorted(scores) })) > 0
	return saved, slices.ContainsFunc(v.inbox(), func(item slips.Item) bool {
		return !item[0].Slip.Claim && sorted(item[0].Slip.Scores) == sorted(scores)
	})
}

// arrived checks rule 2 for a slip that has reached the file: it is saved or in the inbox.
func (v *venue) arrived(who string, typed [2]int) {
	saved, waiting := v.whereIs(typed)
	if typed != [2]int{} && !saved && !waiting {
		v.Fatalf("rule 2: the %v that %s typed is neither saved nor in the inbox", typed, who)
	}
	if typed != [2]int{} && waiting {
		v.waiting[sorted(typed)] = who
	}
}

// retyped notes that someone has typed a slip again, which may take the place of one with a score in common.
func (v *venue) retyped(who string, typed [2]int) {
	maps.DeleteFunc(v.waiting, func(old [2]int, author string) bool {
		return author == who && (slices.Contains(old[:], typed[0]) || slices.Contains(old[:], typed[1]))
	})
}

// check holds the file against the record, after each thing that happens.
func (v *venue) check() {
	now := map[meeting]result{}
	for _, g := range v.games(func(game) bool { return true }) {
		if word := g.Seats[0].Word + g.Seats[1].Word; word != "" && word != v.words[g.meeting] {
			v.Fatalf("rule 1: %v has the word %s", g.meeting, word)
		}
		if g.division.DropsIn() && g.Outcome == model.Forfeit {
			v.Fatalf("%v is a forfeit, in an evening", g.meeting)
		}
		if g.Outcome == model.Pending {
			continue
		}
		now[g.meeting] = g.saved()
		if !slices.Contains(v.meant[g.meeting], g.saved()) {
			v.Fatalf("rule 1: %v is saved as %v, and its players meant %v", g.meeting, g.saved(), v.meant[g.meeting])
		}
	}
	for m, was := range v.saved {
		if now[m] != was && !v.mayReplace {
			v.Fatalf("rule 3: %v went from %v to %v without the director's word", m, was, now[m])
		}
	}
	v.saved, v.mayReplace = now, false
	for scores, who := range v.waiting {
		if saved, waiting := v.whereIs(scores); saved {
			delete(v.waiting, scores)
		} else if !waiting {
			v.Fatalf("rule 2: the %v that %s typed has left the inbox", scores, who)
		}
	}
	v.window.checkHand(v)
}

func (v *venue) noteCodes() {
	secrets := v.file.Hall().Secrets(v.event())
	for _, d := range v.event().Divisions {
		for _, p := range d.Players {
			if holder, known := v.holders[secrets[p.ID]]; known && holder != given(p.Name) {
				v.Fatalf("rule 6: %s has the code of %s", p.Name, holder)
			}
			v.holders[secrets[p.ID]] = given(p.Name)
		}
	}
}

// checkCodes checks rule 6: each code opens its own holder's page, for as long as they are entered, and no other.
func (v *venue) checkCodes() {
	v.noteCodes()
	entered := map[string]bool{}
	for _, d := range v.event().Divisions {
		for _, p := range d.Players {
			entered[given(p.Name)] = true
		}
	}
	for secret, holder := range v.holders {
		if !entered[holder] {
			if code, _ := v.file.Hall().Find(string(secret)); len(v.event().Entries(code.Holder())) > 0 {
				v.Fatalf("rule 6: the code of %s, who has gone, opens a page", holder)
			}
		} else if page := v.ask(request{path: "/p/" + string(secret)}); !strings.Contains(page.body, fmt.Sprintf("<title>%s ", holder)) {
			v.Fatalf("rule 6: the code of %s gives %s", holder, http.StatusText(page.status))
		}
	}
}
