package ui

import (
	"fmt"
	"strconv"
	"strings"

	"wallchart/model"
)

// count returns "1 result" or "3 results".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// span returns "round 3" or "rounds 3–5".
func span(noun string, first, last int) string {
	if first >= last {
		return fmt.Sprintf("%s %d", noun, first)
	}
	return fmt.Sprintf("%ss %d–%d", noun, first, last)
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func blankIfZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func commaList(numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, ", ")
}

// clip shortens a name for a button or a menu, which would otherwise widen to fit it.
func clip(text string) string {
	const most = 26
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

func numbered(p *model.Player) string {
	if p.StandBy {
		return p.Name + ", stand-by"
	}
	return fmt.Sprintf("%s  #%d", p.Name, p.Number)
}

// signed writes a spread as the sheets do.
func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", n), "-", "–", 1)
}

// divisionTitle returns "Division A" for a short name and a longer name as it is.
func divisionTitle(d *model.Division) string {
	if len([]rune(d.Name)) <= 2 {
		return "Division " + d.Name
	}
	return d.Name
}

func namesIn(d *model.Division) func(model.PlayerID) string {
	return func(id model.PlayerID) string {
		if p := d.Player(id); p != nil {
			return p.Name
		}
		return "nobody"
	}
}

// gamePlace returns "round 3, table 7".
func gamePlace(round int, g *model.Game) string {
	if g.Table == 0 {
		return fmt.Sprintf("round %d", round)
	}
	return fmt.Sprintf("round %d, table %d", round, g.Table)
}
