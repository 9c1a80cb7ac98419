package booking

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/money"
	"wallchart/model/words"
)

// ItemsText writes a list as ParseItems reads it.
func ItemsText(items []model.Item) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, model.ItemSeparator)
}

var (
	withColon = regexp.MustCompile(`^(.*)[:=](.*)$`)
	// withoutColon takes the last word for the amount, with any currency sign that stands apart from it.
	withoutColon = regexp.MustCompile(`^(.*?),? ((?:\p{Sc} )?\S*\d(?: ?\p{Sc})?)$`)
	// noName matches what is left of "Under 18", or of two items run together.
	noName       = regexp.MustCompile(`(?i)^(?:|under|over|year)$|\d ?, ?\pL|: ?\p{Sc}?\d`)
	groupedAtEnd = regexp.MustCompile(`\d \d{3}(?:[.,]\d\d?)?(?: ?\p{Sc})?$`)
)

// ParseItems reads a list such as "Youth: 45; Senior £60".
func ParseItems(t *model.Tournament, text string) (items []model.Item, err error) {
	for line := range strings.SplitSeq(text, strings.TrimSpace(model.ItemSeparator)) {
		if line = model.CleanText(line); line == "" {
			continue
		}
		parts := withColon.FindStringSubmatch(line)
		if parts == nil && !groupedAtEnd.MatchString(line) {
			parts = withoutColon.FindStringSubmatch(line)
		}
		if parts == nil || noName.MatchString(model.CleanText(parts[1])) || model.CleanText(parts[2]) == "" {
			return nil, fmt.Errorf("write “%s” as a name, a colon and an amount, such as Lunch: 12.50, "+
				"with each on its own line or after a semicolon", line)
		}
		item := model.Item{Name: model.CleanText(parts[1])}
		if item.Amount, err = money.ReadIn(t, parts[2]); err != nil {
			return nil, err
		}
		if _, twice := Named(items, item.Name); twice {
			return nil, fmt.Errorf("%s is listed twice", item.Name)
		}
		items = append(items, item)
	}
	return items, nil
}

// Named returns the item of that name, in any letter case.
func Named(items []model.Item, name string) (model.Item, bool) {
	for _, item := range items {
		if model.NameKey(item.Name) == model.NameKey(name) {
			return item, true
		}
	}
	return model.Item{}, false
}

// Offers reports whether the books have the rate and the extras that some charges name.
func Offers(books *model.Books, c model.Charges) bool {
	has := func(items []model.Item, names string) bool {
		return !slices.ContainsFunc(strings.Split(names, model.ItemSeparator), func(name string) bool {
			item, _ := Named(items, name)
			return item.Name != name
		})
	}
	return has(books.Rates, c.Rate) && has(books.Extras, c.Extras)
}

// FollowItems keeps each player's rate and extras after the lists have changed from those of before. An item is
// renamed if it keeps its place and its amount. One that anybody has cannot be removed.
func FollowItems(before *model.Books, t *model.Tournament) error {
	for p := range t.Everyone {
		if err := follow(&p.Rate, p, before.Rates, t.Books.Rates); err != nil {
			return err
		}
		if err := follow(&p.Extras, p, before.Extras, t.Books.Extras); err != nil {
			return err
		}
	}
	return nil
}

func follow(list *string, p *model.Player, before, now []model.Item) error {
	if *list == "" {
		return nil
	}
	names := strings.Split(*list, model.ItemSeparator)
	for i, name := range names {
		item, kept := Named(now, name)
		if at := slices.IndexFunc(before, func(old model.Item) bool { return old.Name == name }); !kept && at >= 0 && at < len(now) {
			_, known := Named(before, now[at].Name)
			item, kept = now[at], !known && now[at].Amount == before[at].Amount
		}
		if !kept {
			return fmt.Errorf("%s cannot be removed, since %s has it: change their entry first", name, p.Name)
		}
		names[i] = item.Name
	}
	*list = words.Join(model.ItemSeparator, names...)
	return nil
}
