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
	// Class goes with a ClassPrize and Group, counted from 1, with a GroupPrize.
	Class  string
	Group  int
	Amount Cents
	// Winner is the name the director gave for a ChosenPrize.
	Winner string
}
