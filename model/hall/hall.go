// Package hall holds what a tournament keeps about the hall: codes, the slips in the inbox, the word judge's log,
// and the settings for phones and the web. It is saved in the tournament's file, but is no part of model.Tournament, so it is
// outside the history and can reach no export.
package hall

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"wallchart/model"
)

// Mode says when a claim becomes a result.
type Mode string

// Players cannot report results (Off), the director accepts each claim (Review), or a result is saved when
// both players report the same (Agree).
const (
	Off    Mode = "off"
	Review Mode = "review"
	Agree  Mode = "agree"
)

// State is everything that the hall keeps.
type State struct {
	Settings
	Codes []Code
	// Slips are the claims and the slips set aside, oldest first. A player has at most one claim for a game.
	Slips []Slip
	// InHand has the round of each division whose slips the director was last typing.
	InHand map[model.DivisionID]int
	Moves  Moves
	// Challenges are the word judge's log, oldest first.
	Challenges []Challenge
}

// Settings are the director's choices.
type Settings struct {
	Results Mode
	Notice  string
	// Host is the network address that the director chose for this computer. If empty, Wallchart chooses.
	Host string
	// Address is where the pages were last served, such as http://192.168.1.5:8015.
	Address    string
	Publishing Publishing
	WordList   WordList
	// StreamedTable is where the camera is, or 0.
	StreamedTable int
}

// WordList is the file that the word judge goes by.
type WordList struct {
	Path string
	// Digest is that of its words when it was chosen, so that no other list can take its place unnoticed.
	Digest string
}

// Publishing says where the read-only pages are copied.
type Publishing struct {
	// To is a folder, or an sftp:// or ftps:// address. It never holds a password.
	To string
	// Trusted is the fingerprint of the server's key or certificate, once accepted.
	Trusted string
	// KeyFile is a private key that SFTP signs in with.
	KeyFile string
	// Address is where readers find the published pages.
	Address string
	// Club is set if the site is the whole club's, and not this event's alone.
	Club bool
}

// Clone returns a copy that can be edited. It shares only the challenges logged so far, which never change.
func (s *State) Clone() *State {
	return &State{
		Settings: s.Settings, Codes: slices.Clone(s.Codes), Slips: slices.Clone(s.Slips), InHand: maps.Clone(s.InHand),
		Moves: slices.Clone(s.Moves), Challenges: slices.Clip(s.Challenges),
	}
}

// SetNotice sets the line shown on phones and the projector. Empty text removes it.
func (s *Settings) SetNotice(text string) error {
	const maxNotice = 300
	text = model.CleanText(text)
	if length := utf8.RuneCountInString(text); length > maxNotice {
		return fmt.Errorf("the notice has %d characters, and the limit is %d", length, maxNotice)
	}
	s.Notice = text
	return nil
}
