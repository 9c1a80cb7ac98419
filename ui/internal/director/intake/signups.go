package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/words"
)

// Overrule is the offer to take a form's changes in place of the director's own.
const Overrule Topic = "overrule"

// IsForm reports whether entries come from a sign-up form.
func IsForm(entries []entrants.Entry) bool { return len(entries) > 0 && entries[0].Signup != nil }

// findExtras reads as an extra each unused column that is headed with one.
func findExtras(t *model.Tournament, roster *rosterfile.Roster) {
	for c, heading := range roster.Headers {
		if roster.Columns[c] == headings.Ignored && entrants.ItemIn(t.Books.Extras, heading).Name != "" {
			roster.Columns[c] = headings.Extras
		}
	}
}

// joinResponses offers to make one entry of the rows that one person sent. It keeps the turn of the first, and
// the answers of the last.
func (f *finder) joinResponses() {
	joined, earlier := slices.Clone(f.Entries), map[string][]*entrants.Entry{}
	inTurn := make([]*entrants.Entry, len(joined))
	for i := range joined {
		inTurn[i] = &joined[i]
	}
	slices.SortStableFunc(inTurn, func(a, b *entrants.Entry) int { return a.Signup.Turn - b.Signup.Turn })
	var names []string
	repeats := map[int]bool{}
	for _, e := range inTurn {
		key := entrants.Key(e.Signup.Name)
		at := slices.IndexFunc(earlier[key], func(first *entrants.Entry) bool { return fromOnePerson(first, e) })
		if at < 0 {
			earlier[key] = append(earlier[key], e)
			continue
		}
		first := earlier[key][at]
		repeats[e.Line], names = true, append(names, fmt.Sprintf("%s (lines %d and %d)", e.Signup.Name, first.Line, e.Line))
		f.noteRepeat(first, e)
		*first = answeredAgain(*first, *e)
	}
	if names != nil && f.offer("repeats", true, "Make one entry, with the later answers, for each who signed up twice: "+words.ShortList(names)) {
		f.Entries = slices.DeleteFunc(joined, func(e entrants.Entry) bool { return repeats[e.Line] })
	}
}

// fromOnePerson reports whether two rows of one name have the same email address, but for a slip after the @,
// or have none and are alike.
func fromOnePerson(a, b *entrants.Entry) bool {
	if a.Known != nil && b.Known != nil {
		return false
	}
	if x, y := a.Signup.Contact.Email, b.Signup.Contact.Email; x != "" || y != "" {
		mailbox, _, _ := strings.Cut(strings.ToLower(x), "@")
		first, second := words.Spell(x), words.Spell(y)
		return strings.EqualFold(x, y) || strings.HasPrefix(strings.ToLower(y), mailbox+"@") && first.Distance(&second) <= words.OneTypo
	}
	return placeOf(a) == placeOf(b) && repeatsDetails(a.Player, b.Player) && a.Signup.Contact == b.Signup.Contact
}

func (f *finder) noteRepeat(first, again *entrants.Entry) {
	if a, b := first.Signup.Paid, again.Signup.Paid; a != nil && b != nil && *a > 0 && *b > 0 {
		f.warn(again.Line, "%s has an amount paid on line %d too, and as one entry has only the later", again.Signup.Name, first.Line)
	}
	if again.Signup.Status == model.Cancelled && first.Signup.Status != model.Cancelled {
		f.warn(again.Line, "%s is cancelled here but not on line %d, so keeps that entry", again.Signup.Name, first.Line)
	}
	if first.Known != nil && again.Signup.Status == "" {
		if r := f.event.Reserve(first.Known.Player); r != nil && r.Status == model.Cancelled {
			f.warn(again.Line, "%s has signed up twice, and stays cancelled until you give them a place", again.Signup.Name)
		}
	}
}

func answeredAgain(first, again entrants.Entry) entrants.Entry {
	if again.Signup.Status == model.Cancelled {
		return first
	}
	p, q, s, later := &first.Player, &again.Player, *first.Signup, again.Signup
	p.Rating, p.WESPARating, p.Paid = cmp.Or(q.Rating, p.Rating), cmp.Or(q.WESPARating, p.WESPARating), p.Paid || q.Paid
	p.Team, p.Club, p.Country, p.Class = cmp.Or(q.Team, p.Team), cmp.Or(q.Club, p.Club), cmp.Or(q.Country, p.Country), cmp.Or(q.Class, p.Class)
	p.Membership, p.Note = cmp.Or(q.Membership, p.Membership), cmp.Or(q.Note, p.Note)
	if s.Status == model.Cancelled { // they join the queue afresh
		s.Status, s.Turn = "", later.Turn
	}
	s.Status, s.Due, s.Rate, s.Extras = cmp.Or(later.Status, s.Status), cmp.Or(later.Due, s.Due), cmp.Or(later.Rate, s.Rate), later.Extras
	s.Contact = model.Contact{Email: later.Contact.Email, Phone: cmp.Or(later.Contact.Phone, s.Contact.Phone)}
	if later.Paid != nil && *later.Paid > 0 {
		s.Paid = later.Paid
	}
	if again.Known != nil { // it must be recognised again
		s.Sent, p.Name, first.Known = later.Sent, q.Name, again.Known
	}
	first.Signup, first.Division = &s, cmp.Or(again.Division, first.Division)
	return first
}

// noteSharedAddresses names each newcomer who has the address of an earlier row that the file no longer has.
func (f *finder) noteSharedAddresses() {
	books, listed, gone := &f.event.Books, map[*model.Response]bool{}, map[string]string{}
	for _, e := range f.Entries {
		listed[e.Known] = true
	}
	for i, r := range books.Responses {
		if !listed[&books.Responses[i]] && r.Player != 0 {
			gone[strings.ToLower(books.ContactOf(r.Contact).Email)] = r.Name
		}
	}
	for _, e := range f.Entries {
		if other := gone[strings.ToLower(e.Signup.Contact.Email)]; other != "" && e.Known == nil && e.Signup.Contact.Email != "" {
			f.warn(e.Line, "%s has the email address of %s, and will be added as someone else", e.Player.Name, other)
		}
	}
}

// offerToOverrule lists where the form and the director disagree. The director's way holds unless they say so.
func (f *finder) offerToOverrule() {
	distinct := slices.DeleteFunc(slices.Clone(f.Entries), func(e entrants.Entry) bool { return e.Duplicate })
	merged, _ := entrants.Merge(f.event.Clone(), 0, distinct) // the import itself reports an error
	if len(merged.Clashes) == 0 {
		return
	}
	if f.offer(Overrule, false, "The file differs from what you have in "+words.Count(len(merged.Clashes), "detail")+".") {
		for i := range f.Entries {
			f.Entries[i].Overrules = true
		}
	} else {
		f.Warnings = append(f.Warnings, merged.Clashes...)
	}
}
