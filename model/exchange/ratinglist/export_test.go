package ratinglist

// All returns every player of the list.
func (l *List) All() []Rated { return l.players }

// IsWESPA reports whether the highest rating is WESPA's, and not a local one.
func (l *List) IsWESPA() bool { return l.players[0].Rating == l.known[l.players[0]].WESPARating }
