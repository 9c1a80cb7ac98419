// Package docs gives the window's Help the pages of the manual that it shows.
package docs

import _ "embed"

// Pairing is the page on pairing methods, in Markdown.
//
//go:embed pairing.md
var Pairing string
