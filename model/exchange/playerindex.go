package exchange

import (
	"cmp"
	"strings"

	"wallchart/model"
)

// placedName is a typedKey within a division.
type placedName struct {
	division *model.Division
	key      string
}

// playerIndex finds players by name. It holds until players are added or removed.
type playerIndex map[placedName]*model.Player

func indexPlayers(t *model.Tournament) playerIndex {
	index := playerIndex{}
	for _, d := range t.Divisions {
		for i := range d.Players {
			index[placedName{d, typedKey(d.Players[i].Name)}] = &d.Players[i]
		}
	}
	return index
}

// keyboardMarks undoes what phones and word processors do to a typed name.
var keyboardMarks = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "`", "'", "´", "'", "‐", "-", "‑", "-", "–", "-", "“", `"`, "”", `"`)

// typedKey is equal for names that differ only by case, spacing, or the shape of
// an apostrophe or a hyphen.
func typedKey(name string) string { return model.NameKey(keyboardMarks.Replace(name)) }

// find prefers the exact name, since a tournament may hold two with one typedKey.
func (index playerIndex) find(d *model.Division, name string) *model.Player {
	p := index[placedName{d, typedKey(name)}]
	if p != nil && p.Name != name && model.NameKey(p.Name) != model.NameKey(name) {
		return cmp.Or(d.PlayerNamed(name), p)
	}
	return p
}
