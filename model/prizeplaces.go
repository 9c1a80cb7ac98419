package model

// usualPrizePlaces is how many a division has until its prize list or the director says otherwise.
const usualPrizePlaces = 3

// PrizePlaceCount returns how many places of the standings win a prize: the
// director's own number, or else down to the lowest on the prize list, or else 3.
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

// FollowPrizeList takes back SetPrizePlaces.
func (d *Division) FollowPrizeList() { d.PrizePlaces, d.FixedPrizePlaces = usualPrizePlaces, false }
