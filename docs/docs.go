// Package docs gives the window's Help the pages of the manual that it shows.
package docs

import _ "embed"

// Pairing is the page on pairing methods, in Markdown.
//
//go:embed pairing.md
var Pairing string

// GettingStarted is the page that takes a director through a first tournament.
//
//go:embed first-tournament.md
var GettingStarted string

// Glossary explains the words of a tournament.
//
//go:embed glossary.md
var Glossary string
