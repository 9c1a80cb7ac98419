package headings

import (
	"slices"
	"strings"

	"wallchart/model/exchange/internal/sheet"
)

// The fields of a results file. It may also have a Division.
const (
	Round   Field = "Round"
	Table   Field = "Table"
	Starts  Field = "Who started"
	Outcome Field = "Outcome"
	Winner  Field = "Winner"
)

// The fields that a results file has for each of the two seats.
var (
	Player     = [2]Field{"Player 1", "Player 2"}
	Score      = [2]Field{"Score 1", "Score 2"}
	Award      = [2]Field{"Award 1", "Award 2"}
	Word       = [2]Field{"High word 1", "High word 2"}
	WordScore  = [2]Field{"Word score 1", "Word score 2"}
	Bingos     = [2]Field{"Bingos 1", "Bingos 2"}
	Handicap   = [2]Field{"Handicap 1", "Handicap 2"}
	Adjustment = [2]Field{"Adjustment 1", "Adjustment 2"}
	Side       = [2]Field{"Team 1", "Team 2"}
	Reason     = [2]Field{"Reason 1", "Reason 2"}
)

// resultHeadings has the fields of a results file, in the order to offer them.
// Each column is taken once, so "Score" twice is the two scores in order.
var resultHeadings = []wordings{
	{Round, strings.Fields("round rd rnd roundno roundnumber game")},
	{Player[0], strings.Fields("player1 playerone playera playeraname namea name1 player1name p1 firstplayer player name yourname")},
	{Score[0], strings.Fields(`score1 player1score scoreone scorea ascore playerascore playeronescore firstscore p1score points1 playerscore yourscore
		winnerscore winnersscore winningscore score`)},
	{Player[1], strings.Fields(`player2 playertwo playerb playerbname nameb name2 player2name p2 secondplayer opponent opponentname
		opponentsname loser losername losersname player name`)},
	{Score[1], strings.Fields(`score2 player2score scoretwo scoreb bscore playerbscore playertwoscore secondscore p2score points2 opponentscore opponentsscore
		oppscore loserscore losersscore losingscore score`)},
	{Winner, strings.Fields("winner winnername winnersname")},
	{Division, strings.Fields("division div section")},
	{Table, strings.Fields("table board tableno")},
	{Starts, []string{"starts"}}, {Outcome, []string{"outcome"}},
	{Award[0], []string{"award1"}}, {Award[1], []string{"award2"}},
	{Word[0], []string{"word1"}}, {WordScore[0], []string{"wordscore1"}},
	{Word[1], []string{"word2"}}, {WordScore[1], []string{"wordscore2"}},
	{Bingos[0], strings.Fields("bingos1 bingo1 bingosa player1bingos")}, {Bingos[1], strings.Fields("bingos2 bingo2 bingosb player2bingos")},
	{Handicap[0], []string{"handicap1"}}, {Handicap[1], []string{"handicap2"}},
	{Adjustment[0], []string{"adjustment1"}}, {Reason[0], []string{"adjustmentreason1"}},
	{Adjustment[1], []string{"adjustment2"}}, {Reason[1], []string{"adjustmentreason2"}},
	{Side[0], strings.Fields("team1 teama")}, {Side[1], strings.Fields("team2 teamb")},
}

// ResultFields returns what a column of results can hold, in the order to offer them.
func ResultFields() []Field { return fieldsOf(resultHeadings) }

// OfResults says what each column of a results file holds.
func OfResults(headings []string) []Field {
	keys, columns := make([]string, len(headings)), slices.Repeat([]Field{Ignored}, len(headings))
	for i, heading := range headings {
		keys[i] = sheet.HeadingKey(heading)
	}
	for _, h := range resultHeadings {
		for _, wording := range h.keys {
			if at := slices.Index(keys, wording); at >= 0 {
				keys[at], columns[at] = "", h.field
				break
			}
		}
	}
	// A form may have both a winner and a column such as "Your name". Only one can be the first player.
	first, second := slices.Index(columns, Player[0]), slices.Index(columns, Player[1])
	winner := slices.Index(columns, Winner)
	headed := func(column int, start string) bool {
		return column >= 0 && strings.HasPrefix(sheet.HeadingKey(headings[column]), start)
	}
	switch score := slices.Index(columns, Score[0]); {
	case first >= 0 && winner >= 0 && (headed(second, "loser") || headed(score, "winn") && headed(second, "opp")):
		columns[first] = Ignored
	case first >= 0 && headed(score, "winn"): // nothing says whose score it is
		columns[score] = Ignored
	case first >= 0 && winner >= 0:
		columns[winner] = Ignored
	}
	// Scores that are headed alike come in the order of their players.
	first = max(slices.Index(columns, Player[0]), slices.Index(columns, Winner))
	if a, b := slices.Index(columns, Score[0]), slices.Index(columns, Score[1]); a >= 0 && b >= 0 && second >= 0 && second < first &&
		sheet.HeadingKey(headings[a]) == sheet.HeadingKey(headings[b]) {
		columns[a], columns[b] = Score[1], Score[0]
	}
	return columns
}

// ScoreResults is 0 unless a row can be the header of a results file: it names both players, and the round or a score.
func ScoreResults(cells []string) int {
	columns := OfResults(cells)
	has := func(field Field) bool { return slices.Contains(columns, field) }
	if (has(Player[0]) || has(Winner)) && has(Player[1]) && (has(Round) || has(Score[1])) {
		return 2
	}
	return 0
}
