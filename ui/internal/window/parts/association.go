package parts

import (
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// AssociationChoice is the row of a form that chooses an association's preset, or none.
type AssociationChoice struct {
	Row     *fyne.Container
	list    *kit.Select
	presets []director.Association
}

// NewAssociationChoice returns the row. changed may be nil.
func NewAssociationChoice(current model.Association, changed func(director.Association)) *AssociationChoice {
	c := &AssociationChoice{presets: append([]director.Association{{Title: "None"}}, director.Associations()...)}
	at := max(0, slices.IndexFunc(c.presets, func(a director.Association) bool { return a.Name == current }))
	c.list = kit.NewSelect(kit.Titles(c.presets, func(a director.Association) string { return a.Title }), at, func(i int) {
		if changed != nil {
			changed(c.presets[i])
		}
	})
	c.Row = kit.Field("Association", c.list)
	return c
}

// Chosen returns the preset, whose Name is empty for none.
func (c *AssociationChoice) Chosen() director.Association { return c.presets[c.list.SelectedIndex()] }
