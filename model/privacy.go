package model

import (
	"cmp"
	"regexp"
	"strings"
)

// Privacy is what the director has chosen to keep from the public. Package public obeys it.
type Privacy struct {
	// Read these three through the Tournament's methods, which know their defaults.
	ShortNames, HoldPrizes, InSeason Override
	HideSchools                      bool
	// Places, unless it is 0, is how many places of each ranking are shown.
	Places  int
	Choices Choices
}

// Choices counts how often the director has set each part of the Privacy. That tells a choice to show more from
// an undo or an older copy of the file, which raise no count.
type Choices struct{ Names, Schools, Places, Prizes int }

// Or returns the ruling, or usual if there is none.
func (r Override) Or(usual bool) bool { return r == RuledYes || r == Computed && usual }

func (t *Tournament) isForChildren() bool {
	return t.Settings.Schools || t.Settings.Kind == SchoolsEvent
}

// HasShortNames reports whether the public sees no player's whole name.
func (t *Tournament) HasShortNames() bool {
	return t.Settings.Privacy.ShortNames.Or(t.isForChildren() || t.SeemsForChildren())
}

var ageGroup = regexp.MustCompile(`(?i)^(u|under|year|grade)[ -]?1?\d\b`)

// SeemsForChildren reports whether an event of no kind, from another program or an early release, has a division
// named for an age group, or most of its players from schools.
func (t *Tournament) SeemsForChildren() bool {
	if t.Settings.Kind != "" {
		return false
	}
	pupils := 0
	for _, d := range t.Divisions {
		if ageGroup.MatchString(d.Name) {
			return true
		}
		for i := range d.Players {
			from := strings.ToLower(d.Players[i].Club + d.Players[i].Team)
			if strings.Contains(from, "school") || strings.Contains(from, "primary") || strings.Contains(from, "academy") {
				pupils++
			}
		}
	}
	return 2*pupils > t.playerCount()
}

// HoldsPrizes reports whether the winners are being kept secret for the prize-giving.
func (t *Tournament) HoldsPrizes() bool { return t.Settings.Privacy.HoldPrizes.Or(t.isForChildren()) }

// IsInSeason reports whether the event counts in its club's season.
func (t *Tournament) IsInSeason() bool { return t.Settings.Privacy.InSeason.Or(!t.isForChildren()) }

// Billing is how one player is named in public.
type Billing struct {
	// GivenName is the part of their name that a roster showed to be the given one, or empty.
	GivenName string
	// PublicName is the director's choice, in place of the whole name or the short one.
	PublicName string
	// Hidden leaves the player unnamed.
	Hidden bool
	// NameChoices counts the changes to those two, as Choices does.
	NameChoices int
}

// And returns p, withholding as well the places and the schools that other does.
func (p Privacy) And(other Privacy) Privacy {
	p.Places = min(cmp.Or(p.Places, other.Places), cmp.Or(other.Places, p.Places))
	p.HideSchools = p.HideSchools || other.HideSchools
	return p
}
