package tsh

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/token"

	"wallchart/model/exchange/flaw"
)

// literal is a value in a script that is parsed and never run. The zero literal is a value that is missing.
type literal struct{ ast.Expression }

// firstObject returns the first object that a script assigns, or the one that it consists of.
func firstObject(script string) (literal, error) {
	if strings.HasPrefix(strings.TrimSpace(script), "{") {
		script = "newt=" + script
	}
	// A source map would be read from whatever file the script named.
	program, err := parser.ParseFile(nil, "", script, parser.IgnoreRegExpErrors, parser.WithDisableSourceMaps)
	if faults, ok := errors.AsType[parser.ErrorList](err); ok {
		at := faults[0].File.Position(faults[0].Offset)
		return literal{}, flaw.AtLine(at.Line, fmt.Errorf("it is damaged, cut short or not JavaScript, at character %d", at.Column))
	} else if err != nil {
		return literal{}, err
	}
	for _, statement := range program.Body {
		var value ast.Expression
		switch s := statement.(type) {
		case *ast.VariableStatement:
			value = s.List[0].Initializer
		case *ast.LexicalDeclaration:
			value = s.List[0].Initializer
		case *ast.ExpressionStatement:
			if assignment, ok := s.Expression.(*ast.AssignExpression); ok {
				value = assignment.Right
			}
		}
		if _, ok := value.(*ast.ObjectLiteral); ok {
			return literal{value}, nil
		}
	}
	return literal{}, nil
}

// field returns the value of one of an object's keys.
func (l literal) field(key string) (value literal) {
	if object, ok := l.Expression.(*ast.ObjectLiteral); ok {
		for _, property := range object.Value {
			if p, ok := property.(*ast.PropertyKeyed); ok && (literal{p.Key}).text() == key {
				value = literal{p.Value}
			}
		}
	}
	return value
}

func (l literal) isMissing() bool {
	name, isName := l.Expression.(*ast.Identifier)
	_, isNull := l.Expression.(*ast.NullLiteral)
	return l.Expression == nil || isNull || isName && name.Name == "undefined"
}

// items returns what a list holds. Any other value is a list of one.
func (l literal) items() (items []literal) {
	array, ok := l.Expression.(*ast.ArrayLiteral)
	if !ok && !l.isMissing() {
		return []literal{l}
	}
	for i := 0; ok && i < len(array.Value); i++ {
		items = append(items, literal{array.Value[i]})
	}
	return items
}

// notPlain is the text of whatever would have to be run.
const notPlain = "(not a plain value)"

// text returns a string or a number as it is written, or nothing if the value is missing.
func (l literal) text() string {
	switch e := l.Expression.(type) {
	case *ast.StringLiteral:
		return e.Value.String()
	case *ast.NumberLiteral:
		return e.Literal
	case *ast.UnaryExpression:
		if number, ok := e.Operand.(*ast.NumberLiteral); ok && (e.Operator == token.MINUS || e.Operator == token.PLUS) {
			return e.Operator.String() + number.Literal
		}
	}
	if l.isMissing() {
		return ""
	}
	return notPlain
}

// words returns a list as a .t file would have it.
func (l literal) words() (words []string) {
	for _, item := range l.items() {
		if word := strings.TrimSpace(item.text()); word != "" {
			words = append(words, word)
		} else {
			words = append(words, unknown)
		}
	}
	return words
}
