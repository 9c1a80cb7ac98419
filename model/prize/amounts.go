package prize

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/money"
)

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
	whole, wholeErr := money.Parse(text)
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
		amount, err := money.Parse(part)
		if err != nil || part == "" || len(part) > 1 && part[0] == '0' && part[1] != '.' {
			return nil, false
		}
		amounts = append(amounts, amount)
	}
	return amounts, len(amounts) > 1
}
