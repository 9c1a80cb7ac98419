package setup

import (
	"cmp"
	"context"
	"slices"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/rating"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// JoinClub gives the players of a new event their ratings and public names in the club whose folder it is going in, if it is part of a club.
func JoinClub(t *model.Tournament, folder *clubfolder.Folder) error {
	c, err := clubOf(t, folder)
	if c == nil {
		return err
	}
	if rating.OwnKind(t) == rating.Local && !t.Settings.Unrated {
		t.Settings.StartingRating = cmp.Or(t.Settings.StartingRating, c.StartingRating)
	}
	return carryOver(c, t, nil)
}

// AsMembers returns a change that also does that for the players whom enter adds.
func AsMembers(enter director.Change, seen *model.Tournament, folder *clubfolder.Folder) (director.Change, error) {
	c, err := clubOf(seen, folder)
	if c == nil {
		return enter, err
	}
	return change.New(enter.Label(), func(t *model.Tournament) error {
		entered := map[model.PlayerID]bool{}
		for p := range t.Everyone {
			entered[p.ID] = true
		}
		if err := enter.Apply(t); err != nil {
			return err
		}
		return carryOver(c, t, entered)
	}), nil
}

// clubOf returns nil unless the event is part of a club.
func clubOf(t *model.Tournament, folder *clubfolder.Folder) (*club.Club, error) {
	if !t.Season.Kept {
		return nil, nil
	}
	return folder.Read(context.Background())
}

func carryOver(c *club.Club, t *model.Tournament, except map[model.PlayerID]bool) error {
	carry := c.Carrier(t)
	for _, d := range t.Divisions {
		for _, p := range slices.Clone(d.Players) {
			if except[p.ID] {
				continue
			}
			carry(&p)
			if err := d.EditPlayer(p); err != nil {
				return err
			}
		}
	}
	for i := range t.Books.Reserves {
		if r := &t.Books.Reserves[i]; !except[r.ID] {
			carry(&r.Player)
		}
	}
	return nil
}
