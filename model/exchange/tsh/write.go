package tsh

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// WriteDivision writes a .t file, in the ISO-8859-1 that tsh reads. It must be given one division.
func WriteDivision(w io.Writer, divisions []*model.Division, n *flaw.Notes) error {
	if len(divisions) != 1 {
		return fmt.Errorf("a .t file holds one division, not %d: choose one", len(divisions))
	}
	return writeDivision(w, divisions[0], "", n)
}

func encoder() *encoding.Encoder { return encoding.ReplaceUnsupported(charmap.ISO8859_1.NewEncoder()) }

// writeDivision writes names as the association lists them. Where that changes a name, the
// original goes in a fullname field.
func writeDivision(w io.Writer, d *model.Division, association model.Association, n *flaw.Notes) error {
	if len(d.Players) == 0 {
		return fmt.Errorf("division %s has no players", d.Name)
	}
	if d.HasHandicaps() {
		n.Once(grid.WithoutHandicaps)
	}
	d = d.WithRests()
	players, cards := grid.ByNumber(d), standing.Cards(d)
	numbers := grid.RowNumbers(players)
	names, err := writtenNames(players, n)
	if err != nil {
		return err
	}
	w = encoder().Writer(w)
	for _, p := range players {
		name, fullName := listedName(names[p.ID], p, association, n), ""
		if name != names[p.ID] {
			fullName = names[p.ID]
		}
		fields := listsOf(p, cards[p.ID], numbers, n).fields()
		fields[0] = strings.TrimSpace(fmt.Sprintf("%-22s  %d %s", name, d.SeedRating(p), fields[0]))
		for _, field := range [][2]string{{"team", p.Team}, {"class", p.Class}, {"fullname", fullName}, {"membership", p.Membership}} {
			value, whole := writtenText(field[1])
			if !whole {
				n.Once("the %s %s has letters that tsh cannot read, and is left out", field[0], text.Quoted(field[1]))
			} else if value != "" {
				fields = append(fields, field[0]+" "+value)
			}
		}
		if off := offSpread(d, p); off != nil {
			fields = append(fields, "off "+off.String())
		}
		if p.StandBy {
			fields = append(fields, "standby 1")
		}
		if career := d.SeedCareer(p); career.GamesKnown {
			fields = append(fields, fmt.Sprint("lifeg ", career.Games))
		}
		if _, err := fmt.Fprintln(w, strings.Join(fields, "; ")); err != nil {
			return err
		}
	}
	return nil
}

// writtenText spells a value in ISO-8859-1, without the semicolon that would end
// it. It reports whether every letter could be spelled.
func writtenText(value string) (written string, whole bool) {
	return latin1(strings.ReplaceAll(value, ";", ","))
}

func latin1(value string) (written string, whole bool) {
	beyond := func(r rune) bool { return r > unicode.MaxLatin1 }
	var out strings.Builder
	for _, r := range value {
		if beyond(r) {
			out.WriteString(words.WithoutAccents(string(r)))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String(), !strings.ContainsFunc(out.String(), beyond)
}

// writtenNames returns a name for each player that tsh can read and tell from the others,
// or an error that lists those who have none.
func writtenNames(players []*model.Player, n *flaw.Notes) (map[model.PlayerID]string, error) {
	names, owners := map[model.PlayerID]string{}, map[string]*model.Player{}
	var faults flaw.Faults
	for _, p := range players {
		name, whole := writtenText(p.Name)
		if !whole && p.RatingsName != "" {
			name, whole = writtenText(p.RatingsName)
		}
		name = bracketNumbers(strings.TrimLeft(name, "# "))
		switch other := owners[model.NameKey(name)]; {
		case !whole || name == "":
			faults.Add(0, fmt.Errorf("tsh cannot read the name %s: give a name for ratings in the letters A to Z", p.Name))
		case other != nil:
			faults.Add(0, fmt.Errorf("%s and %s would both be “%s” in tsh: add an initial to one", other.Name, p.Name, name))
		case name != p.Name:
			n.Add(0, "%s is written as “%s”", p.Name, name)
		}
		names[p.ID], owners[model.NameKey(name)] = name, p
	}
	return names, faults.Err()
}

// bracketNumbers puts brackets round the numbers in a name, which tsh would otherwise take for the rating.
func bracketNumbers(name string) string {
	parts := strings.Fields(name)
	for i, part := range parts {
		if text.IsSignedDigits(part) {
			parts[i] = "(" + part + ")"
		}
	}
	return strings.Join(parts, " ")
}

var (
	playerID   = regexp.MustCompile(`^[A-Z]{2}\d{6}$`)
	generation = regexp.MustCompile(`(?i),? (?:jr|sr|jnr|snr|ii|iii|iv|2nd|3rd|4th)\.?$`)
)

// hasNASPANumber is false for an ID at cross-tables, which has the same form.
func hasNASPANumber(p *model.Player) bool {
	id := strings.ToUpper(p.Membership)
	return playerID.MatchString(id) && !strings.HasPrefix(id, "XT")
}

// listedName writes a name as an association's list has it: surname first, and for ABSP with no other space.
// For others, an ID that tsh knows goes after a colon.
func listedName(name string, p *model.Player, association model.Association, n *flaw.Notes) string {
	if association == naspa || association == absp {
		if given, whole := writtenText(p.RatingsName); whole && given != "" {
			name = bracketNumbers(strings.TrimLeft(given, "# "))
		}
		name = surnameFirst(name, n)
	}
	if association == absp {
		return strings.ReplaceAll(strings.ReplaceAll(name, " ", "_"), ",_", ", ")
	}
	if id := strings.ToUpper(p.Membership); (hasNASPANumber(p) || association != naspa && playerID.MatchString(id)) && !strings.Contains(name, ":") {
		name += ":" + id
	}
	return name
}

// surnameFirst keeps a word such as "Jr" with the surname.
func surnameFirst(name string, n *flaw.Notes) string {
	suffix := generation.FindString(name)
	rest := strings.TrimSuffix(name, suffix)
	at := strings.LastIndexByte(rest, ' ')
	if at <= 0 || strings.Contains(rest, ",") || rest[at+1] == '#' {
		return name
	}
	n.Once("names are written with their last word as the surname: where that is wrong, give a name for ratings such as “Tan, Mei Ling”")
	return rest[at+1:] + strings.TrimPrefix(suffix, ",") + ", " + rest[:at]
}
