package tsh

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// prize is one of ours, and what is given if that is not money.
type prize struct {
	model.Prize
	wording, gift string
}

var (
	prizeLine  = regexp.MustCompile(`(?i)^prize\s+(\w+)\s+(\d{1,4})\s+(\w+)\s+("[^"]*"|'[^']*'|\S+)\s*(?:class=['"]?([^'"\s]+)['"]?)?\s*(?:#.*)?$`)
	prizeMoney = regexp.MustCompile(`^(\pL{0,3}\p{Sc})? ?(\d{1,3}(?:,\d{3}){1,2}|\d{1,8})(?:\.(\d\d))?$`)
	prizeKinds = map[string]prize{
		"rank":     {Prize: model.Prize{Kind: model.PlacePrize}, wording: "place"},
		"highwin":  {Prize: model.Prize{Kind: model.HighGamePrize}, wording: "High game"},
		"highloss": {Prize: model.Prize{Kind: model.HighLossPrize}, wording: "High loss"},
		"upset":    {Prize: model.Prize{Kind: model.UpsetPrize}, wording: "Upset"},
	}
)

// readPrize reports whether the line is of a kind of prize that we work out too.
func (o *orders) readPrize(line string) bool {
	match := prizeLine.FindStringSubmatch(line)
	if match == nil {
		return false
	}
	p, known := prizeKinds[strings.ToLower(match[1])]
	p.Place, _ = strconv.Atoi(match[2])
	if p.Class = text.Cut(model.CleanText(match[5]), model.MaxNameLength); !known || p.Place == 0 || p.Class != "" && p.Kind != model.PlacePrize {
		return false
	} else if p.Class != "" {
		p.Kind, p.wording = model.ClassPrize, "in class "+p.Class
	}
	if p.Kind == model.PlacePrize || p.Kind == model.ClassPrize || p.Place > 1 {
		p.wording = words.Ordinal(p.Place) + " " + p.wording
	}
	p.gift = model.CleanText(strings.Trim(match[4], `"'`))
	key := strings.ToLower(match[3])
	o.prizes[key] = append(o.prizes[key], p)
	return true
}

// award gives a division its prizes. A gift that is not money joins the title.
func (o *orders) award(d *model.Division, key string) {
	t := d.Event()
	for _, p := range o.prizes[key] {
		if money := prizeMoney.FindStringSubmatch(strings.TrimPrefix(p.gift, `\`)); money != nil {
			cents, _ := strconv.Atoi(strings.ReplaceAll(money[2], ",", "") + cmp.Or(money[3], "00"))
			p.Amount, t.Settings.Currency = model.Cents(cents), cmp.Or(money[1], t.Settings.Currency)
		} else if p.gift != "" {
			p.Title = text.Cut(fmt.Sprintf("%s: %s (%s)", words.Division(d.Name), p.wording, p.gift), model.MaxNameLength)
		}
		p.Division = d.ID
		t.Prizes = append(t.Prizes, p.Prize)
	}
	if places := o.places[key]; places > 0 && places != d.PrizePlaceCount() {
		d.SetPrizePlaces(places)
	}
	delete(o.prizes, key)
}
