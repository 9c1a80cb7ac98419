// Package kit holds the window's shared widgets: the theme, text, a table, and
// dialogs whose every control works from the keyboard.
package kit

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Tone is a colour by its purpose.
type Tone = fyne.ThemeColorName

// The tones. The empty tone is ordinary text.
const (
	Muted          = theme.ColorNamePlaceHolder
	Accent         = theme.ColorNamePrimary
	Caution        = theme.ColorNameWarning
	Danger         = theme.ColorNameError
	Line           = theme.ColorNameSeparator
	Page           = theme.ColorNameBackground
	Surface   Tone = "surface"   // cards and tables
	stripe    Tone = "stripe"    // every other row of a table
	Alarm     Tone = "alarm"     // behind a warning
	Won       Tone = "won"       // behind a game won
	Honour    Tone = "honour"    // behind a prize place
	Side      Tone = "side"      // the sidebar and the top of the projector
	SideLit   Tone = "sideLit"   // what is selected on Side
	OnSide    Tone = "onSide"    // text on Side
	SideDim   Tone = "sideDim"   // quiet text on Side
	Tile      Tone = "tile"      // gold, for what stands out on Side
	SideTrack Tone = "sideTrack" // the empty part of a meter on Side
	scrim     Tone = "scrim"     // dims the window behind a dialog
)

// palette gives each tone in light and in dark, as RGBA.
var palette = map[Tone][2]uint32{
	Page:      {0xf5f3eeff, 0x171b1aff},
	Surface:   {0xffffffff, 0x202624ff},
	stripe:    {0xf8f7f3ff, 0x252c2aff},
	Line:      {0xdcd8ceff, 0x39423fff},
	Muted:     {0x626a66ff, 0xa0aba6ff},
	Accent:    {0x17694fff, 0x5cc79fff},
	Caution:   {0x965400ff, 0xf0b657ff},
	Danger:    {0xb3261eff, 0xff8f85ff},
	Alarm:     {0xfdeccfff, 0x46351aff},
	Won:       {0xdcefd5ff, 0x2a4230ff},
	Honour:    {0xf8e3a6ff, 0x5a4718ff},
	Side:      {0x15352cff, 0x0f211cff},
	SideLit:   {0x275447ff, 0x21443aff},
	OnSide:    {0xf7f4eaff, 0xf0eee6ff},
	SideDim:   {0xa9c4b9ff, 0x9ab5aaff},
	Tile:      {0xf0c975ff, 0xf0c975ff},
	SideTrack: {0xffffff28, 0xffffff22},
	scrim:     {0x10201b70, 0x000000a0},

	theme.ColorNameForeground:          {0x1c2321ff, 0xeceeeaff},
	theme.ColorNameForegroundOnPrimary: {0xffffffff, 0x0b1f18ff},
	theme.ColorNameButton:              {0xe7e4dbff, 0x333c39ff},
	theme.ColorNameDisabledButton:      {0xeeece6ff, 0x242a28ff},
	theme.ColorNameDisabled:            {0x8b908cff, 0x77817dff},
	theme.ColorNameInputBackground:     {0xffffffff, 0x171b1aff},
	theme.ColorNameInputBorder:         {0xa9aba2ff, 0x66726dff},
	theme.ColorNameHeaderBackground:    {0xeceae2ff, 0x2d3532ff},
	theme.ColorNameMenuBackground:      {0xffffffff, 0x2a312fff},
	theme.ColorNameOverlayBackground:   {0xfbfaf7ff, 0x242b29ff},
	theme.ColorNameSelection:           {0xcfe8dcff, 0x27503fff},
	theme.ColorNameFocus:               {0x2f9e7655, 0x5cc79f55},
	theme.ColorNameHyperlink:           {0x17694fff, 0x5cc79fff},
}

// Shade chooses between light and dark.
type Shade string

// The shades.
const (
	SystemShade Shade = ""
	LightShade  Shade = "light"
	DarkShade   Shade = "dark"
)

type wallchartTheme struct {
	fyne.Theme
	shade Shade
}

// NewTheme returns the program's theme.
func NewTheme(shade Shade) fyne.Theme { return wallchartTheme{theme.DefaultTheme(), shade} }

func (t wallchartTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	index, fallback := 0, theme.VariantLight
	if t.shade == DarkShade || t.shade == SystemShade && variant == theme.VariantDark {
		index, fallback = 1, theme.VariantDark
	}
	if pair, ok := palette[name]; ok {
		c := pair[index]
		return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
	}
	return t.Theme.Color(name, fallback)
}

func (t wallchartTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInnerPadding:
		return 7
	case theme.SizeNameScrollBarSmall:
		return 6
	}
	return t.Theme.Size(name)
}

func colorOf(tone Tone) color.Color { return theme.Color(cmp.Or(tone, theme.ColorNameForeground)) }

// IsDark reports whether the window is dark just now.
func IsDark() bool { return color.GrayModel.Convert(theme.Color(Page)).(color.Gray).Y < 128 }
