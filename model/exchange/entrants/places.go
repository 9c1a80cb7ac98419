package entrants

import (
	"cmp"
	"net/url"
	"slices"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/flaw"
)

// A statusChange is one that a form asks for.
type statusChange struct {
	Entry
	who model.Identity
}

// takeStatus is takeDetail for a status, which changeStatuses will set. A cancellation is taken whatever the
// director has done, and so is a place for someone who waits.
func (m *merger) takeStatus(e Entry, b booking.Booking, last url.Values) bool {
	if e.Signup == nil || e.Signup.Status == "" {
		return false
	}
	was, says := model.EntryStatus(last.Get(statusDetail)), e.Signup.Status
	last.Set(statusDetail, string(says))
	switch moves := says == model.Cancelled || says == model.Entered && b.Status == model.Waiting; {
	case says == was || says == b.Status:
	case b.Seated && len(b.Division.Rounds) > 0:
		m.notes.Add(e.Line, "%s is %s in the file, but their division has been paired: make that change yourself", e.Player.Name, says)
	case b.Status == was || moves && e.Known != nil || e.Overrules:
		m.notes.Add(e.Line, "%s was %s, and the file now has them as %s", e.Player.Name, b.Status, says)
		m.statuses = append(m.statuses, statusChange{e, b.Player.Identity()})
		return true
	default:
		m.clash(e, statusDetail, string(says), string(b.Status))
		last.Set(statusDetail, string(was))
	}
	return false
}

// changeStatuses frees places before it gives any.
func (m *merger) changeStatuses() error {
	t := m.event
	slices.SortStableFunc(m.statuses, func(a, b statusChange) int {
		return cmp.Or(cmp.Compare(isEntered(a.Entry), isEntered(b.Entry)), cmp.Compare(a.Signup.Turn, b.Signup.Turn))
	})
	for _, c := range m.statuses {
		b, err := booking.Of(t, c.who)
		switch {
		case err != nil:
		case c.Signup.Status == model.Cancelled:
			err = b.Cancel(t)
		case c.Signup.Status == model.Entered && booking.Room(t) > 0:
			err = b.Admit(t)
		case c.Signup.Status == model.Entered:
			m.noteFull(c.Entry)
			if b.Status != model.Waiting {
				err = b.Wait(t)
			}
		default:
			err = b.Wait(t)
		}
		if err != nil {
			return flaw.AtLine(c.Line, err)
		}
	}
	return nil
}

func isEntered(e Entry) int {
	if e.Signup != nil && e.Signup.Status == model.Entered {
		return 1
	}
	return 0
}

func (m *merger) noteFull(e Entry) {
	m.notes.Add(e.Line, "%s has a place in the file, but waits their turn, since the limit is %d", e.Player.Name, m.event.Books.Limit)
}

// A newcomer is someone who is not yet in the event.
type newcomer struct {
	Entry
	division *model.Division
	status   model.EntryStatus
	person   person
	// says and paid are what paidIn gave.
	says string
	paid model.Cents
}

// queueNewcomers gives each their status, and returns them in turn. Free places go first to those already
// waiting, then to those whom the file has as entered, and then in the order of signing up. With no limit, a queue
// is joined by anyone whom the file does not say is entered.
func (m *merger) queueNewcomers() (queue []*newcomer) {
	for i := range m.newcomers {
		queue = append(queue, &m.newcomers[i])
	}
	signup := func(n *newcomer) *Signup { return cmp.Or(n.Signup, &Signup{}) }
	slices.SortStableFunc(queue, func(a, b *newcomer) int {
		return cmp.Or(cmp.Compare(isEntered(b.Entry), isEntered(a.Entry)), cmp.Compare(signup(a).Turn, signup(b).Turn))
	})
	waiting := booking.Count(m.event, model.Waiting)
	free := booking.Room(m.event) - waiting
	for _, n := range queue {
		says := signup(n).Status
		switch {
		case says == model.Cancelled:
			n.status = model.Cancelled
			m.counts.Cancelled++
		case free > 0 && (says == model.Entered || says == "" && (waiting == 0 || m.event.Books.Limit > 0)):
			n.status = model.Entered
			free--
		default:
			n.status = model.Waiting
			free--
			m.counts.Waiting++
		}
		if says == model.Entered && n.status == model.Waiting {
			m.noteFull(n.Entry)
		}
	}
	return queue
}

func (m *merger) addNewcomers() error {
	t, queue := m.event, m.queueNewcomers()
	m.counts.Added = len(queue)
	seated := map[*model.Division][]*model.Player{}
	for i := range m.newcomers {
		n := &m.newcomers[i]
		n.person = m.personIn(n.Entry)
		n.says, n.paid = m.paidIn(n.Entry, booking.Account(&t.Books, &n.person.Player, nil).Price)
		n.person.Paid = n.says == inFull && n.paid == 0
		t.Books.SetContact(&n.person.Contact, n.person.reach)
		if n.status == model.Entered {
			seated[n.division] = append(seated[n.division], &n.person.Player)
		}
	}
	for _, d := range t.Divisions {
		if err := seat(d, seated[d]); err != nil {
			return err
		}
	}
	if err := m.reserve(slices.DeleteFunc(queue, func(n *newcomer) bool { return n.status == model.Entered })); err != nil {
		return err
	}
	for i := range m.newcomers {
		m.openAccount(&m.newcomers[i])
	}
	return nil
}

// seat adds players to a division, and gives each its ID.
func seat(d *model.Division, newcomers []*model.Player) error {
	if newcomers == nil {
		return nil
	}
	players := make([]model.Player, len(newcomers))
	for i, p := range newcomers {
		players[i] = *p
	}
	d.RateAsSeeded(players)
	ids, err := d.AddPlayers(players...)
	for i, id := range ids {
		newcomers[i].ID = id
	}
	return err
}

func (m *merger) reserve(queue []*newcomer) error {
	reserves := make([]model.Reserve, len(queue))
	for i, n := range queue {
		reserves[i] = model.Reserve{Player: n.person.Player, Status: n.status}
		if n.Division != "" {
			reserves[i].Division = n.division.ID
		}
	}
	ids, err := m.event.AddReserves(reserves...)
	for i, id := range ids {
		queue[i].person.ID = id
	}
	return err
}

// openAccount records what a form says that a newcomer has paid, and all else that it says.
func (m *merger) openAccount(n *newcomer) {
	if n.Signup == nil {
		return
	}
	said := url.Values{}
	for _, d := range details {
		said.Set(d.name, d.text(&n.person))
	}
	said.Set(divisionDetail, n.Division)
	said.Set(statusDetail, string(n.Signup.Status))
	said.Set(paidDetail, n.says)
	if n.paid > 0 {
		m.event.Books.Payments = append(m.event.Books.Payments, model.Payment{Player: n.person.ID, Amount: n.paid, Imported: true})
	}
	m.remember(n.Entry, n.person.ID, said, n.person.reach)
}
