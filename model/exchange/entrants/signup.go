package entrants

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/flaw"
	"wallchart/model/words"
)

// Signup is what a row of a sign-up form has besides the player.
type Signup struct {
	// Name and Sent are as the file has them. Turn counts the rows in the order that they were sent.
	Name, Sent string
	Turn       int
	// Status is empty, and Due and Paid nil, where the row gives none.
	Status    model.EntryStatus
	Due, Paid *model.Cents
	// Currency is the sign that the file's amounts have, if any.
	Currency string
	Contact  model.Contact
	Rate     string
	// Extras is nil if the file has no column for them.
	Extras []string

	// division is the row's own, where Merge has put the one that the director chose in its place.
	division string
}

// Recognise finds each row of a form that has been imported before, and gives it the name that its player has now.
// An email address alone is never enough, since a parent gives theirs for each child.
func Recognise(t *model.Tournament, entries []Entry) {
	for i := range entries {
		entries[i].Known = nil
	}
	claimed := map[*model.Response]bool{}
	match := func(key func(name, sent, email string) string, fits func(*Entry, *model.Response) bool) {
		open := map[string][]*model.Response{}
		for i := range t.Books.Responses {
			if r := &t.Books.Responses[i]; !claimed[r] {
				k := key(Key(r.Name), r.Sent, strings.ToLower(t.Books.ContactOf(r.Contact).Email))
				open[k] = append(open[k], r)
			}
		}
		for i := 0; i < len(entries) && len(open) > 0; i++ {
			if e := &entries[i]; e.Signup != nil && e.Known == nil {
				k := key(Key(e.Signup.Name), e.Signup.Sent, strings.ToLower(e.Signup.Contact.Email))
				if at := slices.IndexFunc(open[k], func(r *model.Response) bool { return !claimed[r] && fits(e, r) }); at >= 0 && k != "" {
					e.Known, claimed[open[k][at]] = open[k][at], true
				}
			}
		}
	}
	always := func(*Entry, *model.Response) bool { return true }
	match(func(name, sent, email string) string { return name + "\n" + sent + "\n" + email }, always)
	match(func(name, _, email string) string { return words.When(email != "", name+"\n"+email) }, always)
	match(func(name, sent, _ string) string { return words.When(sent != "", name+"\n"+sent) }, always)
	// A file that has most of the earlier rows would have the others too, unless they had been changed.
	whole := 2*len(claimed) >= len(t.Books.Responses)
	match(func(name, _, _ string) string { return name }, func(e *Entry, r *model.Response) bool {
		return whole || e.Signup.Contact.Email == "" || t.Books.ContactOf(r.Contact).Email == "" || e.Signup.Sent == "" || r.Sent == ""
	})
	whole = 2*len(claimed) >= len(t.Books.Responses)
	match(func(_, sent, email string) string { return words.When(strings.Count(sent, ":") > 1, sent+"\n"+email) }, always)
	match(func(_, _, email string) string { return words.When(whole, email) }, isRespelled)
	names := map[model.PlayerID]string{}
	for p := range t.Everyone {
		names[p.ID] = p.Name
	}
	for i := range entries {
		if e := &entries[i]; e.Known != nil {
			e.Player.Name = cmp.Or(names[e.Known.Player], e.Player.Name)
		}
	}
}

// isRespelled reports whether a row with a response's address is that response, with its name put right.
func isRespelled(e *Entry, r *model.Response) bool {
	was, is := words.Spell(r.Name), words.Spell(e.Signup.Name)
	return e.Signup.Sent == r.Sent && r.Sent != "" || was.Distance(&is) <= words.OneTypo || is.MatchesWords(&was) || was.MatchesWords(&is)
}

// mergeKnown deals with the rows of reserves and of those whom the director removed, and returns the rest. A row
// that is known stays in the division where the director has it, unless the form has moved it since.
func (m *merger) mergeKnown(entries []Entry) (rest []Entry, err error) {
	t := m.event
	if len(entries) > 0 && entries[0].Signup != nil {
		if err := m.adoptCurrency(entries[0].Signup.Currency); err != nil {
			return nil, err
		}
	}
	Recognise(t, entries)
	byID, byName := map[model.PlayerID]booking.Booking{}, map[string]booking.Booking{}
	for _, b := range booking.List(t) {
		byID[b.Player.ID] = b
		if key := Key(b.Player.Name); !byName[key].Seated {
			byName[key] = b
		}
	}
	var skipped []Entry
	inFile := map[model.PlayerID]bool{}
	for _, e := range entries {
		inFile[cmp.Or(e.Known, &model.Response{}).Player] = true
	}
	for _, e := range entries {
		b, listed := byName[Key(e.Player.Name)]
		if e.Known != nil && e.Known.Player != 0 {
			b, listed = byID[e.Known.Player]
		}
		if listed && e.Signup != nil {
			m.keepDivision(&e, b)
		}
		switch {
		case e.Skipped:
			skipped = append(skipped, e)
		case e.Known != nil && e.Known.Player == 0 && (!listed || m.hasResponse(b.Player.ID)):
			m.notes.Add(e.Line, "%s was left out or removed before, so is not added again", e.Player.Name)
		case listed && e.Signup != nil && m.hasResponse(b.Player.ID) && !inFile[b.Player.ID]:
			m.notes.Add(e.Line, "%s is left out, since someone of that name signed up at another time from another address: "+
				"if they are two people, add an initial", e.Player.Name)
		case listed && !b.Seated:
			if b.Status == model.Cancelled && e.Known == nil && (e.Signup == nil || e.Signup.Status == "") {
				m.notes.Add(e.Line, "%s has cancelled, and stays so until you give them a place", e.Player.Name)
			}
			err = cmp.Or(m.listOnce(e, placedName{b.Division, fmt.Sprint(b.Player.ID)}), m.update(e, b))
		default:
			rest = append(rest, e)
		}
		if err != nil {
			return nil, flaw.AtLine(e.Line, err)
		}
	}
	for _, e := range skipped {
		if e.Signup != nil && e.Known == nil {
			m.remember(e, 0, url.Values{}, e.Signup.Contact)
		}
	}
	return rest, nil
}

func (m *merger) adoptCurrency(sign string) error {
	was := m.event.Settings.Currency
	err := booking.AdoptCurrency(m.event, sign)
	if now := m.event.Settings.Currency; now != was {
		m.notes.Add(0, "the amounts are in %s, which becomes the event's currency", now)
	}
	return err
}

func (m *merger) hasResponse(id model.PlayerID) bool {
	_, has := m.responses[id]
	return has
}

// lastImport returns what a player's row said before, which is nothing if they have had none.
func (m *merger) lastImport(id model.PlayerID) (last model.Response, answers url.Values) {
	if m.hasResponse(id) {
		last = m.event.Books.Responses[m.responses[id]]
	}
	answers, _ = url.ParseQuery(last.Answers) // what cannot be read was never said
	contact := m.event.Books.ContactOf(last.Contact)
	answers.Set(emailDetail, contact.Email)
	answers.Set(phoneDetail, contact.Phone)
	return last, answers
}

func (m *merger) keepDivision(e *Entry, b booking.Booking) {
	if e.Known == nil || b.Division == nil {
		return
	}
	signup := *e.Signup
	signup.division, e.Signup = e.Division, &signup
	_, last := m.lastImport(b.Player.ID)
	given, was, is := Key(e.Division), Key(last.Get(divisionDetail)), Key(b.Division.Name)
	switch {
	case given == "" || given == was || given == is:
	case was == is || e.Overrules:
		return
	default:
		m.clash(*e, divisionDetail, e.Division, b.Division.Name)
		signup.division = ""
	}
	e.Division = b.Division.Name
}

func (m *merger) clash(e Entry, detail, given, kept string) {
	m.clashes.Add(e.Line, "the %s of %s is “%s” in the file, but stays as you have it: %s", detail, e.Player.Name, given, cmp.Or(kept, "none"))
}

// remember keeps what a form's row has said, for the next import. The contact details go where they can be erased.
func (m *merger) remember(e Entry, id model.PlayerID, answers url.Values, contact model.Contact) {
	books := &m.event.Books
	at := -1
	if id != 0 && m.hasResponse(id) {
		at = m.responses[id]
	} else if e.Known != nil { // they were removed, and have been added again by hand
		at = slices.Index(books.Responses, *e.Known)
	}
	if at < 0 {
		at, books.Responses = len(books.Responses), append(books.Responses, model.Response{})
	}
	maps.DeleteFunc(answers, func(detail string, _ []string) bool {
		return detail == emailDetail || detail == phoneDetail || answers.Get(detail) == ""
	})
	r := &books.Responses[at]
	r.Player, r.Name, r.Sent, r.Answers = id, e.Signup.Name, cmp.Or(e.Signup.Sent, r.Sent), answers.Encode()
	books.SetContact(&r.Contact, contact)
}
