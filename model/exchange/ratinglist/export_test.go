package ratinglist

// All returns every player of the list.
func (l *List) All() []Rated { return l.players }
