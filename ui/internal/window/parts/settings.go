package parts

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// manySettings is how many need a wide form, with its tick boxes side by side, to fit a laptop's screen.
const manySettings = 13

// SettingsForm has a control for each setting that it is given.
type SettingsForm struct {
	View *fyne.Container
	// OnChanged, if set, is called after each edit.
	OnChanged func()
	seen      *model.Tournament
	controls  map[setup.Key]control
	// presets are the values last chosen for the settings that fill in others.
	presets setup.Values
	// shown has each setting as seen, or as a preset fills it in. A control that differs has been edited.
	shown setup.Values
}

type control struct {
	widget fyne.CanvasObject
	read   func() string
	show   func(string)
}

// NewSettingsForm returns a form of the settings as they are in seen.
func NewSettingsForm(seen *model.Tournament, settings []setup.Setting) *SettingsForm {
	f := &SettingsForm{
		View: kit.Down(), seen: seen, controls: map[setup.Key]control{}, presets: setup.Values{}, shown: setup.ValuesOf(seen),
	}
	var ticks *fyne.Container
	for _, s := range settings {
		switch {
		case s.RatedOnly && seen.Settings.Unrated:
		case s.Type == setup.YesOrNo:
			if ticks == nil {
				ticks = kit.Tight(kit.Down())
				if len(settings) >= manySettings {
					ticks = container.NewGridWithColumns(2)
				}
				f.View.Add(kit.Field("", ticks))
			}
			ticks.Add(f.addTick(s))
		case s.Type == setup.Items:
			f.View.Add(f.addItems(s))
			ticks = nil
		case s.Type == setup.OneOf:
			f.View.Add(f.addList(s))
			ticks = nil
		default:
			f.View.Add(f.addEntry(s))
			ticks = nil
		}
	}
	return f
}

// EditSettings opens the dialog of a group of settings, with anything more below them.
func EditSettings(h host.Host, group setup.Group, more ...fyne.CanvasObject) {
	form := NewSettingsForm(h.Event(), group.Settings())
	save := func() (director.Change, error) { return setup.Set(form.Edited()), nil }
	width := float32(680)
	if len(group.Settings()) >= manySettings {
		width = 1020
	}
	Form{Title: string(group), Width: width, Change: save}.Show(h, append([]fyne.CanvasObject{form.View}, more...)...)
}

// NewSettingTick returns a tick box that saves a setting at once.
func NewSettingTick(h host.Host, key setup.Key) *kit.Check {
	return kit.NewCheck(setup.Named(key)[0].Label, false, func(on bool) { host.Do(h, setup.Set(setup.Values{key: setup.YesIf(on)})) })
}

// Control returns a setting's control, to be laid out in place of View.
func (f *SettingsForm) Control(key setup.Key) fyne.CanvasObject { return f.controls[key].widget }

// Suggest fills in a setting that is blank.
func (f *SettingsForm) Suggest(key setup.Key, value string) {
	if c := f.controls[key]; c.read() == "" {
		c.show(value)
	}
}

// Edited returns the values that the director has changed, so that saving them
// leaves alone what others changed meanwhile.
func (f *SettingsForm) Edited() setup.Values {
	edited := setup.Values{}
	for key, c := range f.controls {
		if value := c.read(); value != f.shown[key] {
			edited[key] = value
		}
	}
	return edited
}

func (f *SettingsForm) addTick(s setup.Setting) fyne.CanvasObject {
	tick := kit.NewCheck(s.Label, f.shown[s.Key] == setup.Yes, func(bool) { kit.Guard(f.OnChanged) })
	f.controls[s.Key] = control{tick, func() string { return setup.YesIf(tick.Checked) }, func(v string) { tick.ShowChecked(v == setup.Yes) }}
	return tick
}

func (f *SettingsForm) addEntry(s setup.Setting) fyne.CanvasObject {
	entry := kit.NewEntry(f.shown[s.Key], s.Blank)
	entry.OnChanged = func(string) { kit.Guard(f.OnChanged) }
	f.controls[s.Key] = control{entry, func() string { return entry.Text }, entry.Replace}
	if s.Type == setup.Text {
		return kit.Field(s.Label, entry)
	}
	widths := map[setup.Type]float32{setup.Number: 84, setup.Amount: 110, setup.Date: 130, setup.Numbers: 170}
	return kit.HintedField(s.Label, widths[s.Type], entry, s.Help)
}

// addItems puts each item of a list on a line of its own.
func (f *SettingsForm) addItems(s setup.Setting) fyne.CanvasObject {
	area := kit.NewTextArea(s.Blank, 4)
	show := func(value string) { area.SetText(strings.ReplaceAll(value, model.ItemSeparator, "\n")) }
	show(f.shown[s.Key])
	f.controls[s.Key] = control{area, func() string { return strings.ReplaceAll(area.Text, "\n", model.ItemSeparator) }, show}
	return kit.HintedField(s.Label, 260, area, s.Help)
}

func (f *SettingsForm) addList(s setup.Setting) fyne.CanvasObject {
	position := func(value string) int {
		return slices.IndexFunc(s.Choices, func(c setup.Choice) bool { return c.Value == value })
	}
	at := position(f.shown[s.Key])
	help := kit.Hint(cmp.Or(s.Choices[at].Help, s.Help))
	list := kit.NewSelect(kit.Titles(s.Choices, func(c setup.Choice) string { return c.Title }), at, func(i int) {
		help.Set(cmp.Or(s.Choices[i].Help, s.Help))
		if s.Preset {
			f.followPreset(s.Key, s.Choices[i].Value)
		}
		kit.Guard(f.OnChanged)
	})
	read := func() string { return s.Choices[list.SelectedIndex()].Value }
	f.controls[s.Key] = control{list, read, func(value string) { list.SetSelectedIndex(position(value)) }}
	if s.Choices[len(s.Choices)-1].Help == "" {
		return kit.HintedField(s.Label, 220, list, s.Help)
	}
	return kit.Down(kit.Field(s.Label, list), kit.Field("", kit.AtLeast(0, 36, help)))
}

// followPreset shows what a preset fills in, in the controls that have not been edited.
func (f *SettingsForm) followPreset(preset setup.Key, value string) {
	f.presets[preset] = value
	filled, _ := setup.With(f.seen, f.presets) // a value from a list is always valid
	for key, value := range setup.ValuesOf(filled) {
		if c, ok := f.controls[key]; ok && f.presets[key] == "" && value != f.shown[key] {
			untouched := c.read() == f.shown[key]
			f.shown[key] = value
			if untouched {
				c.show(value)
			}
		}
	}
}

// ShowWinners ends the secret of the winners, and says so.
func ShowWinners(h host.Host) {
	host.Do(h, director.ShowWinners()).Then(func() { h.Say("Phones, the web and the projector now show the winners") })
}
