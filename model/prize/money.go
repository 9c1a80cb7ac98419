package prize

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallchart/model"
)

// Money writes an amount in the event's currency, such as "$1,250" or
// "RM 12.50". It is empty for 0.
func Money(t *model.Tournament, amount model.Cents) string {
	if amount == 0 {
		return ""
	}
	if amount < 0 {
		return "-" + Money(t, -amount)
	}
	text := strconv.Itoa(int(amount / 100))
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if amount%100 != 0 {
		text += fmt.Sprintf(".%02d", amount%100)
	}
	currency := model.CleanText(t.Settings.Currency)
	if last, _ := utf8.DecodeLastRuneInString(currency); currency != "" && !unicode.Is(unicode.Sc, last) {
		currency += " "
	}
	return currency + text
}

const maxMoneyDigits = 12

var (
	// currencyMarks matches "$", "S$", "RM " or "Rs. " before an amount, and "€" after.
	currencyMarks = regexp.MustCompile(`^(?:[\pL\pM]+[./]*|\p{Sc}| )+| ?\p{Sc}$`)
	// amountForms capture the whole part and the cents. "1.250" fits none, since
	// it is a different sum in different countries.
	amountForms = []*regexp.Regexp{
		regexp.MustCompile(`^(\d*)[.,](\d\d?)$`),
		regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:(?:,\d\d)*,\d{3}| \d{3})+)(?:\.(\d\d?))?$`),
		regexp.MustCompile(`^([1-9]\d{0,2}(?:[. ]\d{3})+),(\d\d?)$`),
	}
	separators = strings.NewReplacer(",", "", ".", "", " ", "")
)

// ParseMoney reads an amount such as "50", "$1,250.50" or "12,50 €". Empty text is 0.
func ParseMoney(text string) (model.Cents, error) {
	text = model.CleanText(text)
	if text == "" {
		return 0, nil
	}
	number := currencyMarks.ReplaceAllString(text, "")
	for _, form := range amountForms {
		parts := form.FindStringSubmatch(number)
		if parts == nil {
			continue
		}
		whole := separators.Replace(parts[1])
		cents, err := strconv.Atoi(whole + (parts[2] + "00")[:2])
		if err != nil || len(whole) > maxMoneyDigits {
			return 0, fmt.Errorf("“%s” is too large for a prize: an amount has at most %d digits", text, maxMoneyDigits)
		}
		return model.Cents(cents), nil
	}
	return 0, fmt.Errorf("“%s” is not an amount of money: write it like 50, 12.50 or 1,250", text)
}
