package director

import (
	"context"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange"
)

// ReadSeason reads a club's folder and returns its season, with the club for its notes and questions.
func ReadSeason(ctx context.Context, folder *exchange.ClubFolder, rules model.Season, division string) (*club.Club, *club.Season, error) {
	if err := club.CheckRules(rules); err != nil {
		return nil, nil, err
	}
	c, err := folder.Read(ctx)
	if err != nil {
		return nil, nil, err
	}
	season, err := c.Season(rules, division)
	return c, season, err
}
