package model

import (
	"fmt"
	"strings"

	"wallchart/model/words"
)

// MethodName names a pairing method. Package pairing owns the list.
type MethodName string

// Manual is the method of a round paired by hand or brought in from a file.
const Manual MethodName = "manual"

// MethodOptions are a method's options as words, such as "lookahead repeats=1".
type MethodOptions string

// Method is a pairing method with its options.
type Method struct {
	Name    MethodName
	Options MethodOptions
}

// String returns the method as the commands take it.
func (m Method) String() string {
	return strings.TrimSpace(string(m.Name) + " " + string(m.Options))
}

// Stage is a run of rounds paired by one method. That of DropIn has 0.
type Stage struct {
	Method Method
	Rounds int
}

// Plan is a division's stages in order.
type Plan []Stage

// String returns the plan as the commands take it.
func (p Plan) String() string {
	stages := make([]string, len(p))
	for i, s := range p {
		stages[i] = strings.TrimSpace(fmt.Sprintf("%s %s %s", s.Method.Name, words.UnlessZero(s.Rounds), s.Method.Options))
	}
	return strings.Join(stages, ", ")
}

// Rounds returns the length of the plan.
func (p Plan) Rounds() int {
	n := 0
	for _, s := range p {
		n += s.Rounds
	}
	return n
}

// StageOf returns the stage that holds a round and that stage's first round.
// Past the end of the plan, ok is false.
func (p Plan) StageOf(round int) (stage Stage, first int, ok bool) {
	first = 1
	for _, s := range p {
		if round < first+s.Rounds {
			return s, first, true
		}
		first += s.Rounds
	}
	return Stage{}, first, false
}

// TotalRounds returns the rounds planned, or those paired if they are more.
func (d *Division) TotalRounds() int { return max(d.Plan.Rounds(), len(d.Rounds)) }
