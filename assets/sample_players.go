package assets

import "wallchart/model"

// sampleDivision is a division of the sample, and how many games of its round are open.
type sampleDivision struct {
	name, plan string
	open       int
	players    []samplePlayer
}

type samplePlayer struct {
	name   string
	rating int
	class  string
	side   sampleSide
}

// sampleSide is a club and the team that it fields.
type sampleSide struct{ club, team string }

var (
	harbour   = sampleSide{"Harbour Club", "Harbour Hooks"}
	hillside  = sampleSide{"Hillside Club", "Hillside Blanks"}
	oldTown   = sampleSide{"Old Town Club", "Old Town Tiles"}
	riverside = sampleSide{"Riverside Club", "Riverside Racks"}
	school    = sampleSide{club: "Lantern School"}
)

var sampleDivisions = []sampleDivision{
	{"A", "swiss 1, australian 6, koth 2", 3, []samplePlayer{
		{"Anna Gramm", 2064, "", harbour},
		{"Lex Icon", 2011, "", hillside},
		{"Zoë Zyzzyva", 1978, "", oldTown},
		{"Quentin Qat", 1942, "Senior", riverside},
		{"Bea Ingo", 1915, "", hillside},
		{"René Rackwell", 1889, "", harbour},
		{"Polly Glott", 1860, "Senior", riverside},
		{"Trip Elword", 1837, "", oldTown},
		{"Val Dump", 1812, "", oldTown},
		{"Con Sonant", 1794, "Senior", harbour},
		{"Inés Infix", 1771, "Junior", riverside},
		{"Al Fabet", 1748, "", hillside},
		{"Syl Lable", 1726, "", riverside},
		{"Björn Blanksson", 1703, "", oldTown},
		{"Pan Graham", 1685, "Junior", harbour},
		{"Dee Finition", 1660, "Senior", hillside},
	}},
	{"B", "progressive 9", 2, []samplePlayer{
		{"Tess Aurus", 1622, "", harbour},
		{"Paul Indrome", 1590, "Senior", oldTown},
		{"Chloé Crossword", 1561, "", hillside},
		{"Ed Verb", 1534, "", riverside},
		{"Sue Fix", 1502, "Senior", hillside},
		{"Ty Lebag", 1477, "Junior", harbour},
		{"Rhoda Dendron", 1440, "", riverside},
		{"André Acrostic", 1418, "", oldTown},
		{"Ellie Psis", 1383, "Junior", oldTown},
		{"Hy Phen", 1351, "", riverside},
		{"Cy Nonym", 1316, "Senior", harbour},
		{"Meta Four", 1290, "", hillside},
	}},
	{"C", "round-robin 7, koth 2", 1, []samplePlayer{
		{"Di Graph", 1204, "Junior", school},
		{"Gerry Und", 1150, "Senior", sampleSide{club: harbour.club}},
		{"Noël Nounce", 1093, "Junior", school},
		{"Prue Nown", 1021, "", sampleSide{club: riverside.club}},
		{"Amber Sand", 968, "Junior", school},
		{"Ray Bus", 905, "", sampleSide{club: oldTown.club}},
		{"Minnie Scule", 0, "Junior", school},
	}},
}

var sampleWords = []model.Seat{
	{Word: "QUIXOTIC", WordScore: 131}, {Word: "JONQUILS", WordScore: 122}, {Word: "ZEPHYRS", WordScore: 110},
	{Word: "WHEEZING", WordScore: 116}, {Word: "OXIDANT", WordScore: 98}, {Word: "JUKEBOX", WordScore: 104},
	{Word: "MARZIPAN", WordScore: 107}, {Word: "EQUATOR", WordScore: 92}, {Word: "BLANKETS", WordScore: 89},
	{Word: "FOXHOLE", WordScore: 95}, {Word: "WALTZED", WordScore: 101}, {Word: "RETAINS", WordScore: 74},
}

func (p samplePlayer) entry() model.Player {
	return model.Player{Name: p.name, Rating: p.rating, Class: p.class, Club: p.side.club, Team: p.side.team}
}
