package prize

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/currency"
	"golang.org/x/text/language"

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
	symbol := model.CleanText(t.Settings.Currency)
	if last, _ := utf8.DecodeLastRuneInString(symbol); symbol != "" && !unicode.Is(unicode.Sc, last) {
		symbol += " "
	}
	return symbol + text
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

// listBreak matches the separators that cannot be inside one amount.
var listBreak = regexp.MustCompile(`[,;] | ?; ?| ?/ ?| ,|,$`)

// parseAmounts reads a list such as "500, 300, 200" or "$1,000 $500".
func parseAmounts(list string) ([]model.Cents, error) {
	var amounts []model.Cents
	for _, item := range listBreak.Split(model.CleanText(list), -1) {
		parts, err := splitAmounts(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		amounts = append(amounts, parts...)
	}
	return amounts, nil
}

// splitAmounts reads text whose commas or spaces may be inside one amount, as in "1,250", or between several.
// Prizes get smaller down a list, so three or more falling numbers are read as a list. Two are refused as
// unclear.
func splitAmounts(text string) ([]model.Cents, error) {
	if text == "" {
		return nil, nil
	}
	whole, wholeErr := ParseMoney(text)
	for _, separator := range []string{" ", ","} {
		list, ok := amountsBetween(text, separator)
		switch falling := slices.IsSortedFunc(list, func(a, b model.Cents) int { return cmp.Compare(b, a) }); {
		case !ok || wholeErr == nil && !falling:
		case wholeErr == nil && len(list) == 2:
			return nil, fmt.Errorf("“%s” could be one amount or two: "+
				"put a comma and a space between amounts, or write one with neither, like 12500 or 50.25", text)
		default:
			return list, nil
		}
	}
	return []model.Cents{whole}, wholeErr
}

func amountsBetween(text, separator string) (amounts []model.Cents, ok bool) {
	for part := range strings.SplitSeq(text, separator) {
		amount, err := ParseMoney(part)
		if err != nil || part == "" || len(part) > 1 && part[0] == '0' && part[1] != '.' {
			return nil, false
		}
		amounts = append(amounts, amount)
	}
	return amounts, len(amounts) > 1
}

// CurrencyOf returns the sign of a region's money, such as "£" for "GB", or "$"
// for a region that is not known.
func CurrencyOf(region string) string {
	r, err := language.ParseRegion(region)
	unit, ok := currency.FromRegion(r)
	if err != nil || !ok || unit == currency.XXX {
		return "$"
	}
	return fmt.Sprint(currency.NarrowSymbol(unit))
}
