package entries

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/director/internal/change"
	"wallchart/ui/internal/director/setup"
)

// office is an event's file, with the form that its entries come from.
type office struct {
	*testing.T
	file *store.File
	form string
}

func newOffice(t *testing.T, settings setup.Values) *office {
	t.Setenv("WALLCHART_HOME", t.TempDir())
	event := model.New("Open")
	modeltest.Must(t, errors.Join(director.AddDivision("A").Apply(event), setup.Set(settings).Apply(event)))
	file, err := store.Create(filepath.Join(t.TempDir(), "Open"+store.Extension), event)
	modeltest.Must(t, err)
	return &office{t, file, "Name,Email,Rating,Fee paid\n"}
}

func (o *office) event() *model.Tournament    { return o.file.Tournament() }
func (o *office) try(c director.Change) error { return c.Save(o.Context(), o.file, store.Desk) }

func (o *office) do(c director.Change) {
	o.Helper()
	modeltest.Must(o, o.try(c))
}

func (o *office) imports() (merged entrants.Merged) {
	o.Helper()
	roster, err := rosterfile.Parse(o.form)
	modeltest.Must(o, err)
	o.do(director.ImportRoster(intake.New(o.event(), roster).Findings().Entries, 0, &merged))
	return merged
}

func (o *office) entry(name string) booking.Booking {
	o.Helper()
	b, err := booking.Of(o.event(), model.Identity{})
	for _, listed := range booking.List(o.event()) {
		if listed.Player.Identity().Name == name {
			b, err = listed, nil
		}
	}
	modeltest.Must(o, err)
	return b
}

// notebook keeps the same event as a director would on paper.
type notebook struct {
	limit                     int
	entered, queue, cancelled []string
	paid, kept                map[string]model.Cents
}

func (n *notebook) move(name string, to *[]string) {
	for _, list := range []*[]string{&n.entered, &n.queue, &n.cancelled} {
		*list = slices.DeleteFunc(*list, func(other string) bool { return other == name })
	}
	*to = append(*to, name)
	for len(n.entered) < n.limit && len(n.queue) > 0 {
		n.entered, n.queue = append(n.entered, n.queue[0]), n.queue[1:]
	}
}

func TestPlacesAndMoneyAgreeWithANotebook(t *testing.T) {
	const fee = 2550
	rapid.Check(t, func(r *rapid.T) {
		n := notebook{limit: rapid.IntRange(1, 4).Draw(r, "limit"), paid: map[string]model.Cents{}, kept: map[string]model.Cents{}}
		o := newOffice(t, setup.Values{"entry-limit": fmt.Sprint(n.limit), "entry-fee": "25,50", "costs": "Hall: 10"})
		var names []string
		for range 12 {
			act, amount := rapid.IntRange(0, 6).Draw(r, "act"), model.Cents(rapid.IntRange(0, 3000).Draw(r, "amount"))
			if act < 2 || names == nil {
				name := fmt.Sprintf("Player %c%[1]c%[1]c", 'a'+len(names))
				names, n.paid[name] = append(names, name), amount+200
				o.form += fmt.Sprintf("%s,family@example.org,1500,%s\n", name, n.paid[name])
				n.move(name, &n.queue)
				o.imports()
				continue
			}
			name := rapid.SampledFrom(names).Draw(r, "name")
			switch b, refund := o.entry(name), min(amount, n.paid[name]); {
			case act == 2 && amount > 0:
				o.do(Pay(o.event(), b, model.Payment{Amount: amount}))
				n.paid[name] += amount
			case act == 3:
				o.do(CancelAndRefund(b, model.Payment{Amount: refund}))
				n.paid[name] -= refund
				n.kept[name] = n.paid[name]
				n.move(name, &n.cancelled)
			case act == 4 && b.Status != model.Entered:
				o.do(Admit(b))
				n.move(name, &n.entered)
			case act == 5 && b.Status == model.Cancelled:
				o.do(Wait(b))
				n.move(name, &n.queue)
			case act == 6:
				edited := *b.Player
				edited.Name += "x"
				o.do(Edit(b, edited, b.Contact, 0))
			}
			modeltest.Equal(t, o.imports().Unchanged, len(names))
		}
		var due, taken model.Cents
		for _, name := range names {
			b, want := o.entry(name), model.Entered
			if slices.Contains(n.cancelled, name) {
				want, due = model.Cancelled, due+n.kept[name]
			} else if slices.Contains(n.queue, name) {
				want = model.Waiting
			}
			if taken += n.paid[name]; b.Status != want || b.Turn != slices.Index(n.queue, name)+1 || b.Paid() != n.paid[name] {
				r.Fatalf("%s is %s and has paid %s, but the notebook has %+v", name, b.Standing(), b.Paid(), n)
			}
		}
		due += fee * model.Cents(len(n.entered))
		if parts := reports.TreasuryOf(o.event()).Parts(); parts[0].Total.Amount != due || parts[1].Total.Amount != due || parts[2].Total.Amount != taken-1000 {
			r.Fatalf("%s is due and %s taken, but the accounts are %+v", due, taken, parts)
		}
	})
}

func TestTwoDesksCannotBothTakeOneFee(t *testing.T) {
	o := newOffice(t, setup.Values{"entry-fee": "60"})
	o.form += "Ann Agram,,1500,20\n"
	o.imports()
	take := TakeAtDesk(o.event(), o.entry("Ann Agram"), model.Payment{Amount: 4000})
	o.do(take)
	modeltest.Equal(t, errors.Is(o.try(take), change.ErrStale), true)
	modeltest.Equal(t, o.entry("Ann Agram").Paid(), 6000)
}

func TestMoneyStaysInTheAccountsAndARemovedRowStaysOut(t *testing.T) {
	o := newOffice(t, setup.Values{"entry-fee": "60"})
	o.form += "Ann Agram,,1500,20\nTest Row,,1500,0\n"
	o.imports()
	d := o.event().Divisions[0]
	modeltest.Refused(t, o.try(director.RemovePlayer(d, o.entry("Ann Agram").Player)), "must stay in the accounts")
	modeltest.Refused(t, o.try(director.RemoveDivision(d)), "must stay in the accounts")
	o.do(director.RemovePlayer(d, o.entry("Test Row").Player))
	o.do(director.AddPlayer(o.event(), d.ID, model.Player{Name: "Ben Bingo"}, 0))
	modeltest.Equal(t, o.imports().Added, 0)
	modeltest.Equal(t, o.entry("Ben Bingo").Player.Rating, 0)
	o.do(director.AddPlayer(o.event(), d.ID, model.Player{Name: "Test Row"}, 0))
	modeltest.Equal(t, o.imports().Added, 0)
	modeltest.Equal(t, o.entry("Test Row").Player.Rating, 1500)
}

func TestRatesAndExtrasComeFromAFormAndSurviveRenaming(t *testing.T) {
	o := newOffice(t, setup.Values{"entry-fee": "60", "rates": "Youth 30; Senior 45", "extras": "Banquet 20; Lunch 8.50"})
	o.form = "Name,Category,Entry type,Coming to the banquet?,Extras\nAnn Agram,\"Senior, Youth\",,Yes,\nBen Bingo,,Senior (£45),No,lunch\n"
	o.imports()
	o.do(setup.Set(setup.Values{"extras": "Dinner 20; Lunch 9"}))
	modeltest.Equal(t, []model.Cents{o.entry("Ann Agram").Due(), o.entry("Ben Bingo").Due()}, []model.Cents{5000, 5400})
	modeltest.Refused(t, o.try(setup.Set(setup.Values{"rates": "Youth 30"})), "Ben Bingo has it")
	for _, unclear := range []string{"Hall 1 250", "Hall: 500, Tea: 40", "Hall 500, Tea 40", "Under 18"} {
		modeltest.Refused(t, o.try(setup.Set(setup.Values{"costs": unclear})), "a name, a colon and an amount")
	}
	modeltest.Refused(t, o.try(setup.Set(setup.Values{"currency": "90"})), "only the sign")
}

func TestOnceItIsOverTheAccountsHaveThePrizesWonAndThoseWhoPlayed(t *testing.T) {
	f := modeltest.TwoRounds(t)
	event := f.Event()
	event.Books.Levy = 100
	event.Prizes = []model.Prize{{Kind: model.PlacePrize, Place: 1, Amount: 5000}, {Kind: model.HighWordPrize, Amount: 700}}
	players := model.Cents(len(f.Players))
	f.Enter(model.Player{Name: "Never Came"})
	modeltest.Equal(t, booking.TreasuryOf(event, false).Balance(), -5700-100*(players+1))
	modeltest.Equal(t, booking.TreasuryOf(event, true).Balance(), -5000-100*players)
}
