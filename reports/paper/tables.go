package paper

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
)

// roomyRows is the most rows of two lines that a page holds in large type.
const roomyRows = 16

// list plans a table's pages, under the name of its division if that is not empty. Columns with
// the given roles go under their neighbours where that saves pages or gives larger type.
func (p *printer) list(division string, t reports.Table, large bool, stackable ...reports.Role) []layout.Page {
	// Side by side, a player's number and a table's must look different.
	for _, row := range t.Rows {
		for i := range row.Cells {
			if cell := &row.Cells[i]; t.Columns[i].Role == reports.NumberRole && cell.Text != "" {
				cell.Text = "#" + cell.Text
			}
		}
	}
	forms := []*reports.Table{&t}
	if slices.ContainsFunc(stackable, func(r reports.Role) bool { return t.Column(r) > 0 }) {
		stacked := t.Clone()
		for _, r := range stackable {
			stacked.Stack(r)
		}
		forms = append(forms, &stacked)
	}
	heading := layout.Heading{Title: t.Title, Division: division, Subtitle: t.Subtitle, Caution: t.Caution}
	return p.doc.Table(heading, large, forms...)
}

// tableSheet makes a sheet of a table that is printed as it is, in large type if the job asks for that.
func tableSheet(build func(d *model.Division, round int) (reports.Table, error)) divisionPages {
	return func(p *printer, d *model.Division, round int) ([]layout.Page, error) {
		table, err := build(d, round)
		if err != nil {
			return nil, err
		}
		return p.list(divisionTitle(d), table, p.LargeType), nil
	}
}

// perClub is list with each club on pages of its own, if the job asks for that.
func (p *printer) perClub(d *model.Division, whole reports.Table, large bool) (pages []layout.Page) {
	tables := []reports.Table{whole}
	if p.PagePerClub {
		tables = reports.ByClub(d, whole)
	}
	for _, table := range tables {
		pages = append(pages, p.list(divisionTitle(d), table, large, reports.PlaysForRole)...)
	}
	return pages
}

func (p *printer) pairings(d *model.Division, round int) ([]layout.Page, error) {
	table := reports.Pairings(d, round)
	if len(table.Rows) == 0 {
		return nil, noGames(d, round)
	}
	// A short list, or one with schools, has each player's number and record under
	// the name. Any other has one line for each table.
	roomy := len(table.Rows) <= roomyRows ||
		slices.ContainsFunc(d.Players, func(player model.Player) bool { return p.event.PlaysFor(&player) != "" })
	for i := len(table.Columns) - 1; i > 0; i-- {
		if table.Columns[i-1].Role != reports.NumberRole {
			continue
		}
		for _, row := range table.Rows {
			if row.Cells != nil && row.Cells[i-1].Text != "" {
				row.Cells[i].Detail = words.When(roomy, words.Dotted("#"+row.Cells[i-1].Text, row.Cells[i].Detail))
			}
		}
		if roomy || p.LargeType {
			table.DropColumn(i - 1)
		}
	}
	return p.list(divisionTitle(d), table, p.LargeType), nil
}

func noGames(d *model.Division, round int) error {
	if d.DropsIn() {
		return fmt.Errorf("no game of division %s is being played", d.Name)
	}
	return fmt.Errorf("round %d of division %s has no games to play", round, d.Name)
}

func (p *printer) alphabetical(d *model.Division, round int) ([]layout.Page, error) {
	table := reports.PairingsByName(d, round)
	if p.LargeType {
		table.DropMinorColumns(reports.OpponentRole, reports.PlaysForRole)
	}
	if school := table.Column(reports.PlaysForRole); school >= 0 && p.PagePerClub {
		table.DropColumn(school)
	}
	return p.perClub(d, table, p.LargeType), nil
}

func (p *printer) standings(d *model.Division, round int) ([]layout.Page, error) {
	isRated := func(p *model.Player) bool { return d.SeedRating(p) > 0 }
	if s := &p.event.Settings; round == 0 && p.forPlay && (s.Schools || s.Unrated || s.Kind == model.ClubNight || !slices.ContainsFunc(d.Seeded(), isRated)) {
		return nil, nil // A list of everyone on 0–0 is of use only to show the seeding of a rated event.
	}
	build := reports.Standings
	if p.NextOpponent {
		build = reports.StandingsWithNext
	}
	table := build(d, round)
	table.UseArrows()
	if p.LargeType {
		table.DropMinorColumns(reports.PlaysForRole, reports.GroupMoveRole, reports.NextRoundRole)
	}
	stackable := []reports.Role{reports.PlaysForRole, reports.OpponentRole}
	if !reports.IsOver(d, round) {
		// It goes under the overall rank, which the final standings do not have.
		stackable = append(stackable, reports.AllGamesRole)
	}
	return p.list(divisionTitle(d), table, p.LargeType, stackable...), nil
}

func (p *printer) wallChart(d *model.Division, round int) ([]layout.Page, error) {
	if round == 0 {
		return p.list(divisionTitle(d), reports.BlankWallChart(d), false), nil
	}
	return p.list(divisionTitle(d), reports.SplitWallChart(d, round, p.ByRank), p.LargeType), nil
}

// scoreCards fills the cards in up to a round. If the job names none it takes every
// round paired, so that a round robin's cards name the opponents to come.
func (p *printer) scoreCards(d *model.Division, round int) ([]layout.Page, error) {
	title := "Score card" + words.When(round > 0 && !d.DropsIn(), fmt.Sprintf(" after round %d", round))
	if !p.Blank {
		round = cmp.Or(p.Round, len(d.Rounds))
	}
	var cards []layout.Card
	for _, t := range reports.ScoreCards(d, round) {
		link := p.Links.Players[t.Rows[0].Player]
		t.Notes = append(t.Notes, link.instructions())
		cards = append(cards, layout.Card{Table: &t, Heading: layout.Heading{
			Title: t.Title, Division: divisionTitle(d), Subtitle: words.Dotted(title, t.Subtitle), QR: link.Address,
		}})
	}
	return p.doc.Cards(cards), nil
}

func (p *printer) roster(d *model.Division, _ int) ([]layout.Page, error) {
	return p.perClub(d, reports.Roster(d), false), nil
}

func (p *printer) schedule(d *model.Division, _ int) ([]layout.Page, error) {
	table, err := reports.Schedule(d, cmp.Or(p.Round, d.CurrentRound()))
	if err != nil {
		return nil, err
	}
	return p.list(divisionTitle(d), table, p.LargeType && table.GridFrom > 0), nil
}

// teams puts the league table on a page of its own, for the wall, unless the whole list is short.
func (p *printer) teams(d *model.Division, round int) ([]layout.Page, error) {
	switch whole := reports.Teams(d, round); {
	case len(whole.Rows) == 0:
		return nil, fmt.Errorf("division %s has no %ss", d.Name, reports.TeamWord(p.event))
	case round == 0 && p.forPlay:
		return nil, nil
	case len(whole.Rows) <= 2*roomyRows && !p.LargeType:
		return p.list(divisionTitle(d), whole, false), nil
	}
	league, members := reports.TeamsApart(d, round)
	return append(p.list(divisionTitle(d), league, p.LargeType), p.list(divisionTitle(d), members, false)...), nil
}

func (p *printer) overallTeams(divisions []*model.Division) ([]layout.Page, error) {
	table := reports.OverallTeams(p.event, cmp.Or(p.Round, model.MaxRounds))
	if len(table.Rows) == 0 || len(divisions) < len(p.event.Divisions) || p.forPlay {
		return nil, nil
	}
	return p.list(p.divisionsTitle(divisions), table, p.LargeType), nil
}

func (p *printer) prizes(divisions []*model.Division) ([]layout.Page, error) {
	table := reports.Prizes(p.event, divisions)
	if len(table.Rows) == 0 {
		return nil, errors.New("no prizes are listed")
	}
	return p.list(p.divisionsTitle(divisions), table, false, reports.PlaysForRole, reports.WonForRole), nil
}

func (p *printer) incidents(divisions []*model.Division) ([]layout.Page, error) {
	return p.list(p.divisionsTitle(divisions), reports.Incidents(p.event, divisions), false), nil
}

func (p *printer) entryList([]*model.Division) ([]layout.Page, error) {
	return p.list(p.divisionsTitle(p.event.Divisions), reports.EntryList(p.event), false), nil
}

func (p *printer) treasurer([]*model.Division) ([]layout.Page, error) {
	whole := p.divisionsTitle(p.event.Divisions)
	return append(p.list(whole, reports.Treasury(p.event), false), p.list(whole, reports.Accounts(p.event), false)...), nil
}

func (p *printer) ratings(d *model.Division, round int) ([]layout.Page, error) {
	if p.event.Settings.Unrated {
		return nil, errors.New("this event is not rated")
	}
	table := reports.Ratings(d, round)
	table.DropEmptyColumns()
	return p.list(divisionTitle(d), table, false), nil
}

func (p *printer) clubResults(divisions []*model.Division) (pages []layout.Page, err error) {
	for _, table := range reports.ClubResults(p.event, divisions) {
		pages = append(pages, p.list("", *table, false)...)
	}
	if pages == nil {
		return nil, fmt.Errorf("no player with a %s has a result yet", reports.ClubWord(p.event))
	}
	return pages, nil
}

func (p *printer) statistics(d *model.Division, _ int) ([]layout.Page, error) {
	table := reports.Statistics(d, cmp.Or(p.Round, d.LatestResults()))
	if len(table.Rows) == 0 {
		return nil, fmt.Errorf("division %s has played no game yet", d.Name)
	}
	return p.list(divisionTitle(d), table, false), nil
}

func (p *printer) club([]*model.Division) ([]layout.Page, error) {
	if p.Club == nil || len(p.Club.Rows) == 0 {
		return nil, errors.New("no event of the club has a game in the season")
	}
	table := p.Club.Clone()
	table.UseArrows()
	return p.list("", table, false), nil
}
