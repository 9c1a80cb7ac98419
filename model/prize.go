package model

// PrizeKind is what a prize is given for.
type PrizeKind string

// The kinds of prize.
const (
	PlacePrize       PrizeKind = "place"
	ClassPrize       PrizeKind = "class"
	GroupPrize       PrizeKind = "group"
	TeamPrize        PrizeKind = "team"
	HighGamePrize    PrizeKind = "high-game"
	HighLossPrize    PrizeKind = "high-loss"
	HighWordPrize    PrizeKind = "high-word"
	UpsetPrize       PrizeKind = "upset"
	PerformancePrize PrizeKind = "performance"
	ChosenPrize      PrizeKind = "chosen"
)

// Cents is money in hundredths of the event's currency.
type Cents int

// Prize is one line of the director's prize list. Its winners follow from the games.
type Prize struct {
	Kind PrizeKind
	// Title replaces the usual wording when it is not empty.
	Title string
	// Division is 0 for a prize open to the whole tournament.
	Division DivisionID
	// Place counts from 1.
	Place int
	// Class is for a ClassPrize. Group is for a GroupPrize, and counts from 1.
	Class  string
	Group  int
	Amount Cents
	// Winner is the name the director gave for a ChosenPrize.
	Winner string
}

// usualPrizePlaces is how many a division has until its prize list or the director says otherwise.
const usualPrizePlaces = 3

// PrizePlaceCount returns how many places win a prize: the director's own number if set, or else the lowest
// place on the prize list, or else 3.
func (d *Division) PrizePlaceCount() int {
	listed := 0
	for _, p := range d.event.Prizes {
		if p.Kind == PlacePrize && (p.Division == 0 || p.Division == d.ID) {
			listed = max(listed, p.Place, 1)
		}
	}
	if listed == 0 || d.HasOwnPrizePlaces() {
		return d.PrizePlaces
	}
	return listed
}

// HasOwnPrizePlaces reports whether the director has overruled the prize list.
func (d *Division) HasOwnPrizePlaces() bool {
	return d.FixedPrizePlaces || d.PrizePlaces != usualPrizePlaces
}

// SetPrizePlaces overrules the prize list with a number of places.
func (d *Division) SetPrizePlaces(n int) {
	d.PrizePlaces, d.FixedPrizePlaces = n, n == usualPrizePlaces
}

// FollowPrizeList undoes SetPrizePlaces.
func (d *Division) FollowPrizeList() { d.PrizePlaces, d.FixedPrizePlaces = usualPrizePlaces, false }
