package model

// The limits of a tournament. They may rise in a later release but never fall,
// since a saved file must stay valid.
const (
	MaxDivisionPlayers = 2000
	MaxPlayers         = 10000
	MaxDivisions       = 64
	MaxRounds          = 200
	MaxNameLength      = 100
	MaxNoteLength      = 500
	MinScore           = -500
	MaxScore           = 1999
	MaxRating          = 9999
)

const (
	maxMargin = MaxScore - MinScore
	maxTable  = 99999
)
