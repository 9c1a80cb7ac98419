package director

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/exchange/tou"
	"wallchart/model/words"
	"wallchart/reports/public"
	"wallchart/reports/site"
	"wallchart/ui/internal/director/internal/change"
)

// Export writes divisions as the path's extension says, and returns what that
// format could not hold. A web page or a feed has the whole event, as the public may see it.
func Export(path string, t *model.Tournament, divisions []*model.Division, now time.Time) ([]flaw.Warning, error) {
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".html" || extension == ".htm" {
		var warnings []flaw.Warning
		if HoldsWinners(t) {
			warnings = []flaw.Warning{{Text: HeldWarning}}
		}
		view := public.Of(public.Source{Event: t, Updated: now})
		return warnings, exchange.WriteFile(path, func(w io.Writer) error { return site.WriteOneFile(w, view) })
	}
	if exchange.IsFeed(path) {
		var n flaw.Notes
		view := public.Of(public.Source{Event: t})
		if view.Mark.ShortNames || len(view.Mark.Veiled) > 0 {
			n.Add(0, "the feed is for the public, so it has the players' public names and no ratings")
		}
		err := exchange.WriteFile(path, func(w io.Writer) error { return view.WriteFeed(w, &n) })
		return n.List(), err
	}
	return exchange.WriteEvent(path, t, divisions, DateOf(now))
}

// ReadyToRate returns why the divisions cannot be sent for rating, given the problems found in them,
// or nil.
func ReadyToRate(divisions []*model.Division, problems []tou.Problem) error {
	if len(divisions) == 0 {
		return errors.New("tick at least one division that has played")
	}
	if slices.ContainsFunc(problems, func(p tou.Problem) bool { return p.Blocking }) {
		return errors.New("first deal with each line marked “Must mend”, or untick its division")
	}
	return nil
}

// RatingCheck is what the director should look at before sending a .TOU file.
type RatingCheck struct {
	Problems []tou.Problem
	// Unlisted are the questions about names that the rating list does not have.
	Unlisted []tou.Problem
	// Turned are the Problems of names written surname first, and Recased those of odd
	// capitals. Their suggestions are safe to take all at once.
	Turned, Recased []tou.Problem
}

// CheckForRating checks divisions, and their names against a rating list unless that is nil.
func CheckForRating(t *model.Tournament, divisions []*model.Division, list *ratinglist.List) RatingCheck {
	var c RatingCheck
	var problems []tou.Problem
	for _, part := range exchange.Parts(t, divisions, exchange.SeemsPlayoff) {
		found := tou.Check(part, part.Divisions)
		problems = append(problems, slices.DeleteFunc(found, func(p tou.Problem) bool { return slices.Contains(problems, p) })...)
	}
	for _, p := range problems {
		if p.Suggestion != "" {
			switch player := t.Division(p.Division).Player(p.Player); {
			case strings.Contains(cmp.Or(player.RatingsName, player.Name), ","):
				c.Turned = append(c.Turned, p)
			case list != nil:
				continue // the list itself says which capitals are right
			default:
				c.Recased = append(c.Recased, p)
			}
		}
		c.Problems = append(c.Problems, p)
	}
	if list != nil {
		c.Unlisted = list.CheckNames(divisions)
		slices.SortStableFunc(c.Unlisted, func(a, b tou.Problem) int { return min(len(b.Suggestion), 1) - min(len(a.Suggestion), 1) })
	}
	return c
}

// TakeSuggestions gives each problem's player its suggestion as a name for ratings.
func TakeSuggestions(seen *model.Tournament, problems ...tou.Problem) Change {
	changes := make([]Change, len(problems))
	for i, problem := range problems {
		d := seen.Division(problem.Division)
		p := *d.Player(problem.Player)
		p.RatingsName = problem.Suggestion
		changes[i] = EditPlayer(d, p)
	}
	return change.Together("Give "+words.Count(len(problems), "name")+" for ratings", changes...)
}
