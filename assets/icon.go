// Package assets holds what is built into the program: its icon and the sample tournament.
package assets

import _ "embed" // for the icon

//go:generate rsvg-convert --width 512 --output icon.png icon.svg
//go:generate convert icon.png -define icon:auto-resize=256,48,32,24,16 icon.ico

//go:embed icon.png
var icon []byte

// Icon returns the program's icon as a PNG image, 512 pixels square.
func Icon() []byte { return icon }
