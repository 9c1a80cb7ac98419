// Package money reads amounts as people type them, and writes them in an event's currency.
package money

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/currency"
	"golang.org/x/text/language"

	"wallchart/model"
	"wallchart/model/words"
)

// UnlessZero is Text, but empty for 0.
func UnlessZero(t *model.Tournament, amount model.Cents) string {
	return words.When(amount != 0, Text(t, amount))
}

// Text writes an amount in the event's currency, such as "$1,250" or "RM 12.50".
func Text(t *model.Tournament, amount model.Cents) string {
	if amount < 0 {
		return "-" + Text(t, -amount)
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

const maxDigits = 12

var (
	// signed cuts an amount from the "$", "S$", "RM " or "Rs. " before it, and the "€", "kr" or "GBP" after.
	signed = regexp.MustCompile(`^((?:[\pL\pM]+[./]*|\p{Sc}| )*)(.*?) ?(\p{Sc}|\pL{2,3}\.?)?$`)
	// amountForms capture the whole part and the cents. "1.250" fits none, since
	// it is a different sum in different countries.
	amountForms = []*regexp.Regexp{
		regexp.MustCompile(`^(\d*)[.,](\d\d?)$`),
		regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:(?:,\d\d)*,\d{3}| \d{3})+)(?:\.(\d\d?))?$`),
		regexp.MustCompile(`^([1-9]\d{0,2}(?:[. ]\d{3})+),(\d\d?)$`),
	}
	separators = strings.NewReplacer(",", "", ".", "", " ", "")
	// stored is how a workbook holds 19.99: as 19.989999999999998.
	stored = regexp.MustCompile(`^\d{1,12}\.\d\d(?:0{6}|9{6})\d*$`)
)

// Parse reads an amount such as "50", "$1,250.50" or "12,50 €", whatever its sign. Empty text is 0.
func Parse(text string) (model.Cents, error) {
	amount, _, err := parse(text)
	return amount, err
}

func parse(text string) (amount model.Cents, sign string, err error) {
	text = model.CleanText(text)
	if text == "" {
		return 0, "", nil
	}
	cut := signed.FindStringSubmatch(text)
	number, sign := cut[2], cmp.Or(strings.TrimSpace(cut[1]), cut[3])
	if stored.MatchString(number) {
		exact, _ := new(big.Rat).SetString(number)
		number = exact.FloatString(2)
	}
	for _, form := range amountForms {
		parts := form.FindStringSubmatch(number)
		if parts == nil || cut[3] != "" && !isSign(cut[3]) {
			continue
		}
		whole := separators.Replace(parts[1])
		cents, err := strconv.Atoi(whole + (parts[2] + "00")[:2])
		if err != nil || len(whole) > maxDigits {
			return 0, "", fmt.Errorf("“%s” is too large: an amount has at most %d digits", text, maxDigits)
		}
		return model.Cents(cents), sign, nil
	}
	return 0, "", notAnAmount(text)
}

func notAnAmount(text string) error {
	return fmt.Errorf("“%s” is not an amount of money: write it like 50, 12.50 or 1,250", text)
}

// Read is Parse for money that changes hands. It returns the currency's sign too, if one is written, and refuses
// any other word, as in "owes 40", unless that is the usual currency.
func Read(text, usual string) (amount model.Cents, sign string, err error) {
	amount, sign, err = parse(text)
	if err == nil && sign != "" && !isSign(sign) && !strings.EqualFold(sign, usual) {
		return 0, "", notAnAmount(model.CleanText(text))
	}
	return amount, sign, err
}

// ReadIn is Read for an amount that must be in an event's currency.
func ReadIn(t *model.Tournament, text string) (model.Cents, error) {
	amount, sign, err := Read(text, t.Settings.Currency)
	if err == nil && !SameSign(sign, t.Settings.Currency) {
		return 0, fmt.Errorf("“%s” is not in this event's currency, which is %s", model.CleanText(text), t.Settings.Currency)
	}
	return amount, err
}

// writtenSign matches the signs that have a symbol, and the commonest of those that are only letters.
var writtenSign = regexp.MustCompile(`(?i)^(?:\pL{0,3} ?\p{Sc}|rm|rs|rp|r|n|kr|ksh|sh|zł|kč|ft|fr)\.?$`)

func isSign(text string) bool {
	_, err := currency.ParseISO(text)
	return err == nil || writtenSign.MatchString(text)
}

// SameSign reports whether two signs may mean one currency, as "GBP" and "£" or "S$" and "$" do. No sign fits any.
func SameSign(a, b string) bool {
	narrow := func(sign string) string {
		if unit, err := currency.ParseISO(sign); err == nil {
			sign = fmt.Sprint(currency.NarrowSymbol(unit))
		}
		return strings.ToLower(strings.TrimSuffix(sign, "."))
	}
	x, y := narrow(a), narrow(b)
	return a == "" || b == "" || x == y || x == "$" && strings.HasSuffix(y, x) || y == "$" && strings.HasSuffix(x, y)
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
