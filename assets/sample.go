package assets

import (
	"cmp"
	"math/rand/v2"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

// sampleRound is the round being played.
const sampleRound = 4

// Sample returns a new copy of a three-division event in mid-round, with
// fictional players. It is the same every time.
func Sample() *model.Tournament {
	t := model.New("Harbour Lights Open")
	t.Venue, t.Start, t.End = "The Old Customs House", "2027-03-13", "2027-03-14"
	t.RuleBook, t.WordList, t.Seed = "WESPA rules", "CSW24", 2027
	hall := sampleHall{dice: rand.NewPCG(uint64(t.Seed), 1)}
	for _, division := range sampleDivisions {
		hall.run(t, division)
	}
	t.Prizes = samplePrizes(t)
	return t
}

// sampleHall makes up the results.
type sampleHall struct {
	dice   *rand.PCG
	played int
}

// must panics on an error, which only a mistake in the sample itself can cause.
func must(err error) {
	if err != nil {
		panic("the sample: " + err.Error())
	}
}

func (h *sampleHall) run(t *model.Tournament, division sampleDivision) {
	d, err := t.AddDivision(division.name)
	must(err)
	for _, p := range division.players {
		player := model.Player{Name: p.name, Rating: p.rating, Class: p.class, Club: p.side.club, Team: p.side.team}
		_, err := d.AddPlayers(player)
		must(err)
	}
	d.Plan, err = planning.Parse(division.plan)
	must(err)
	for n := 1; n <= sampleRound; n++ {
		if d.Round(n) == nil {
			proposal, err := pairing.Propose(d, pairing.Request{})
			must(err)
			must(proposal.Apply(d))
		}
		// The last round has some tables open, scattered as they would be in a hall.
		for i := range d.Round(n).Games {
			switch g := &d.Round(n).Games[i]; {
			case g.Outcome != model.Pending:
			case n == sampleRound && division.open > 0 && i%3 == 1:
				division.open--
			default:
				h.play(d, g)
			}
		}
	}
}

// play gives stronger players higher scores, with luck enough for upsets, and
// every fifth winner a high word.
func (h *sampleHall) play(d *model.Division, g *model.Game) {
	var ratings, scores [2]int
	for i, seat := range g.Seats {
		ratings[i] = cmp.Or(d.Player(seat.Player).Rating, 950)
	}
	for i := range scores {
		scores[i] = 280 + ratings[i]/13 + (ratings[i]-ratings[1-i])/12 + h.luck() + h.luck() + h.luck()
	}
	h.played++
	if h.played%5 == 0 {
		winner, word := &g.Seats[0], sampleWords[(h.played/5-1)%len(sampleWords)]
		if scores[1] > scores[0] {
			winner = &g.Seats[1]
		}
		winner.Word, winner.WordScore = word.Word, word.WordScore
	}
	must(g.SetScores(scores[0], scores[1]))
}

func (h *sampleHall) luck() int { return int(h.dice.Uint64()%111) - 55 }

func samplePrizes(t *model.Tournament) []model.Prize {
	var prizes []model.Prize
	for i, d := range t.Divisions {
		first := model.Cents(30000 - 9000*i)
		for _, p := range prize.Usual(d) {
			p.Amount = 2000
			if p.Kind == model.PlacePrize {
				p.Amount = first / model.Cents(p.Place)
			}
			prizes = append(prizes, p)
		}
	}
	top := t.Divisions[0].ID
	return append(prizes,
		model.Prize{Kind: model.ClassPrize, Division: top, Class: "Senior", Place: 1, Amount: 4000},
		model.Prize{Kind: model.TeamPrize, Place: 1, Title: "The Lighthouse Shield, for the best team"},
		model.Prize{Kind: model.UpsetPrize, Place: 1, Amount: 2500},
		model.Prize{Kind: model.PerformancePrize, Place: 1, Amount: 2500},
		model.Prize{Kind: model.ChosenPrize, Place: 1, Title: "Best sport", Winner: "Gerry Und"})
}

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
