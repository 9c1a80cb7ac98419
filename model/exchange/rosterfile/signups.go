package rosterfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/money"
	"wallchart/model/words"
)

// signupFields make a roster a sign-up form. Each has a test of what its column may hold.
var signupFields = map[headings.Field]func(cell string) bool{
	headings.Sent:   hasDigit.MatchString,
	headings.Email:  func(cell string) bool { return strings.Contains(cell, "@") },
	headings.Phone:  regexp.MustCompile(`(?:\d\D*){6}`).MatchString,
	headings.Status: func(cell string) bool { return statusIn(cell) != "" },
	headings.Due:    hasDigit.MatchString,
	headings.Rate: func(cell string) bool {
		return !text.IsLikelyRating(cell) && !saysYes.MatchString(cell) && !saysNo.MatchString(cell)
	},
	headings.Extras: func(string) bool { return true },
}

var (
	hasDigit = regexp.MustCompile(`\d`)
	isZero   = regexp.MustCompile(`^\D*0(?:[.,]00?)?\D*$`)
	isFree   = regexp.MustCompile(`(?i)^(?:free|waived|exempt|comp(?:limentary)?)$`)
	isOwed   = regexp.MustCompile(`(?i)^(?:unpaid|not paid|not yet|pending|due|owes|owing)$`)
	// paidWords may stand alone for a tick, or around an amount.
	paidWords = regexp.MustCompile(`(?i)\b(?:paid|pd|in full|received|(?:by |in )?(?:cash|card|cheque|check|(?:bank )?transfer|bacs|paypal|paynow|online))\b`)
	saysPaid  = regexp.MustCompile(`(?i)\b(?:paid|pd|received)\b`)
	statuses  = map[model.EntryStatus]*regexp.Regexp{
		model.Entered:   regexp.MustCompile(`^(?:entered|confirmed|accepted|registered|active|paid|booked|playing|in|yes|ok)$`),
		model.Waiting:   regexp.MustCompile(`^(?:on )?(?:the )?(?:wait|reserve)`),
		model.Cancelled: regexp.MustCompile(`^(?:cancel|withdr|refunded|dropped out|not (?:coming|playing|attending))`),
	}
)

func statusIn(cell string) model.EntryStatus {
	for status, wording := range statuses {
		if wording.MatchString(strings.Join(words.Fold(cell), " ")) {
			return status
		}
	}
	return ""
}

// checkSignupColumns ignores one that has only other things in it, such as "May we email you?".
func (r *Roster) checkSignupColumns() {
	for c, field := range r.Columns {
		if fits := signupFields[field]; fits != nil && r.Sample(c) != "" &&
			!slices.ContainsFunc(r.rows, func(row sheet.Row) bool { return !text.IsNothing(row.Cell(c)) && fits(row.Cell(c)) }) {
			r.Columns[c] = headings.Ignored
		}
	}
}

// A signupReader reads the money in any roster, and the rest of a sign-up form's columns.
type signupReader struct {
	*Roster
	isForm bool
	// currency is the sign that most of the amounts have.
	currency string
	// dueIsBalance is set if the column of fees due has only what is left to pay.
	dueIsBalance bool
	notes        *flaw.Notes
}

func (r *Roster) signupReader(n *flaw.Notes) signupReader {
	s := signupReader{Roster: r, notes: n, isForm: slices.ContainsFunc(r.Columns, func(f headings.Field) bool { return signupFields[f] != nil })}
	signs := map[string]int{}
	read := func(cell string) model.Cents {
		amount, sign, _ := money.Read(cell, "")
		s.isForm = s.isForm || amount > 0 && cell != "1"
		if signs[sign]++; sign != "" && (s.currency == "" || signs[sign] > signs[s.currency]) {
			s.currency = sign
		}
		return amount
	}
	cleared, matched := false, false
	for _, row := range r.rows {
		paid, due := read(amountPaidIn(r.value(row, headings.Paid))), read(r.value(row, headings.Due))
		cleared = cleared || paid > 0 && isZero.MatchString(r.value(row, headings.Due)) && statusIn(r.value(row, headings.Status)) != model.Cancelled
		matched = matched || paid > 0 && due == paid
	}
	if s.dueIsBalance = cleared && !matched; s.dueIsBalance {
		n.Add(0, "%s is 0 for those who have paid, so is taken as what is left to pay, and not the whole fee", text.Quoted(r.Headers[r.columnsOf(headings.Due)[0]]))
	}
	return s
}

func amountPaidIn(cell string) string {
	return strings.Trim(strings.ReplaceAll(paidWords.ReplaceAllString(cell, ""), "()", ""), " ,:")
}

// amount returns nil for a cell that is empty or in doubt.
func (s signupReader) amount(e *entrants.Entry, what, cell, number string) *model.Cents {
	amount, sign, err := money.Read(number, "")
	switch {
	case number == "":
	case err != nil:
		s.notes.Add(e.Line, "the %s of %s is not taken, since %s is in doubt: write it like 50, 12.50 or 1,250", what, e.Player.Name, text.Quoted(cell))
	case !money.SameSign(sign, s.currency):
		s.notes.Add(e.Line, "the %s of %s is not taken, since it is %s and the other amounts are in %s", what, e.Player.Name, text.Quoted(cell), s.currency)
	default:
		return &amount
	}
	return nil
}

func (s signupReader) read(row sheet.Row, e *entrants.Entry) {
	var paid *model.Cents
	switch cell := s.value(row, headings.Paid); {
	case cell == "":
	case saysNo.MatchString(cell) || isOwed.MatchString(cell):
		paid = new(model.Cents)
	case saysYes.MatchString(cell) || cell == "1",
		// Under “Payment”, “cash” may be only how they mean to pay.
		amountPaidIn(cell) == "" && saysPaid.MatchString(cell+" "+s.Headers[s.columnsOf(headings.Paid)[0]]):
		e.Player.Paid = true
	case hasDigit.MatchString(cell):
		paid = s.amount(e, "amount paid", cell, amountPaidIn(cell))
	default:
		s.notes.Add(row.Line, "%s is neither yes nor no, so %s is not ticked as paid", text.Quoted(cell), e.Player.Name)
	}
	if !s.isForm {
		return
	}
	due, status := s.value(row, headings.Due), s.value(row, headings.Status)
	e.Signup = &entrants.Signup{
		Name: e.Player.Name, Sent: text.Cut(s.value(row, headings.Sent), model.MaxNameLength), Status: statusIn(status),
		Due: s.amount(e, "fee due", due, isFree.ReplaceAllString(due, "0")), Paid: paid, Currency: s.currency,
		Contact: model.Contact{Email: s.joined(row, headings.Email), Phone: s.joined(row, headings.Phone)},
		Rate:    s.value(row, headings.Rate), Extras: s.extrasIn(row),
	}
	if due := e.Signup.Due; s.dueIsBalance && e.Player.Paid {
		e.Signup.Due = nil
	} else if s.dueIsBalance && due != nil && paid != nil {
		*due += *paid
	}
	if strings.Contains(strings.ToLower(status), "refunded") && (e.Player.Paid || paid != nil && *paid > 0) {
		s.notes.Add(row.Line, "%s is refunded, but the file does not say how much: record that refund, or it will seem to be due", e.Player.Name)
	}
	if status != "" && e.Signup.Status == "" {
		s.notes.Add(row.Line, "%s is not entered, waiting or cancelled, so %s is taken as an ordinary entry", text.Quoted(status), e.Player.Name)
	}
	if email := e.Signup.Contact.Email; email != "" && booking.Emails(email) == nil {
		s.notes.Add(row.Line, "check the email address of %s, which is %s", e.Player.Name, text.Quoted(email))
	}
}

// joined lists what a row has in all the columns of a field.
func (r *Roster) joined(row sheet.Row, field headings.Field) string {
	var cells []string
	for _, c := range r.columnsOf(field) {
		if cell := row.Cell(c); !text.IsNothing(cell) && !saysNo.MatchString(cell) && !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	return text.Cut(strings.Join(cells, ", "), model.MaxNoteLength)
}

var (
	extraBreak = regexp.MustCompile(`, | ?[;+&] ?| and `)
	beginsYes  = regexp.MustCompile(`(?i)^(?:yes\b|1$)`)
	beginsNo   = regexp.MustCompile(`(?i)^no\b`)
)

// extrasIn reads columns that list extras, and columns of yes and no that are headed with one.
func (r *Roster) extrasIn(row sheet.Row) (extras []string) {
	for _, c := range r.columnsOf(headings.Extras) {
		switch cell := row.Cell(c); {
		case text.IsNothing(cell) || saysNo.MatchString(cell) || beginsNo.MatchString(cell):
			extras = append([]string{}, extras...)
		case saysYes.MatchString(cell) || beginsYes.MatchString(cell):
			extras = append(extras, r.Headers[c])
		default:
			extras = append(extras, extraBreak.Split(cell, -1)...)
		}
	}
	return extras
}

// giveTurns numbers a form's rows in the order that they were sent. If the times leave that in doubt, it goes by
// the order of the file.
func giveTurns(entries []entrants.Entry, n *flaw.Notes) {
	inFile := make([]int, len(entries))
	for i := range inFile {
		inFile[i] = i
	}
	var orders [][]int
	for _, dayFirst := range []bool{true, false} {
		moments, readable := make([]string, len(entries)), true
		for i, e := range entries {
			moments[i] = text.SortableMoment(e.Signup.Sent, dayFirst)
			readable = readable && (moments[i] != "" || e.Signup.Sent == "")
			if moments[i] == "" && i > 0 { // a row typed in by hand comes after the one above it
				moments[i] = moments[i-1]
			}
		}
		if order := slices.Clone(inFile); readable {
			slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(moments[a], moments[b]) })
			orders = append(orders, order)
		}
	}
	order := inFile
	if orders = slices.CompactFunc(orders, slices.Equal); len(orders) == 1 {
		order = orders[0]
	} else if !slices.ContainsFunc(orders, func(order []int) bool { return slices.Equal(order, inFile) }) {
		n.Add(0, "the times of signing up cannot all be read in only one way, so places go in the order of the rows")
	}
	for turn, i := range order {
		entries[i].Signup.Turn = turn
	}
}
