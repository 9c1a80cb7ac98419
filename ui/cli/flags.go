package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange/listings"
)

// A choice is a flag that takes one of a few words, in any letter case.
type choice[T ~string] struct {
	value T
	words []string
}

func (c *choice[T]) String() string { return string(c.value) }
func (c *choice[T]) Type() string   { return strings.Join(c.words, "|") }

func (c *choice[T]) Set(text string) error {
	text = strings.ToLower(text)
	if !slices.Contains(c.words, text) {
		return errors.New("choose from " + strings.Join(c.words, ", "))
	}
	c.value = T(text)
	return nil
}

// A number is a flag that is always decimal, so that 010 is ten.
type number struct {
	value *int
	least int
}

func (n number) String() string { return strconv.Itoa(*n.value) }
func (n number) Type() string   { return "N" }

func (n number) Set(text string) (err error) {
	*n.value, err = strconv.Atoi(text)
	if err != nil || *n.value < n.least {
		return fmt.Errorf("give a whole number from %d up", n.least)
	}
	return nil
}

// roundFlag leaves round 0 when the flag is not given.
func roundFlag(cmd *cobra.Command, round *int, usage string) {
	cmd.Flags().Var(number{round, 1}, "round", usage)
}

// A format is how a table is printed.
type format string

func formatFlag(cmd *cobra.Command, f *choice[format]) {
	*f = choice[format]{"text", []string{"text", "csv", "json"}}
	cmd.Flags().Var(f, "format", "how to print the table")
}

func (f format) write(w io.Writer, listing listings.Listing) error {
	switch f {
	case "csv":
		return listing.WriteCSV(w, false)
	case "json":
		return listing.WriteJSON(w)
	}
	return listing.WriteText(w)
}

func divisionFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "division", "", "only the division called `NAME`")
}

// chooseDivisions returns the division named, or with no name all of them.
func chooseDivisions(t *model.Tournament, name string) ([]*model.Division, error) {
	if name == "" {
		return t.Divisions, nil
	}
	if d := t.DivisionNamed(name); d != nil {
		return []*model.Division{d}, nil
	}
	return nil, fmt.Errorf("there is no division named “%s”: the tournament has %s", name, namesOf(t.Divisions))
}

func namesOf(divisions []*model.Division) string {
	if len(divisions) == 0 {
		return "none"
	}
	names := make([]string, len(divisions))
	for i, d := range divisions {
		names[i] = d.Name
	}
	return strings.Join(names, ", ")
}
