// Wallchart runs a Scrabble tournament, in a window or by commands.
package main

import (
	_ "embed"
	"os"

	"wallchart/ui"
)

//go:embed FyneApp.toml
var metadata string

func main() {
	os.Exit(ui.Main(os.Args[1:], metadata))
}
