package store

import (
	"bytes"
	"fmt"
	"reflect"
)

// A cell is what SQLite holds in one column of one row: nil, an int64, a float64,
// a string or a []byte.
type cell = any

func sameCell(a, b cell) bool {
	if blob, ok := a.([]byte); ok {
		other, ok := b.([]byte)
		return ok && bytes.Equal(blob, other)
	}
	return a == b
}

// A column ties a column of a table to a field, for both saving and loading.
type column struct {
	name  string
	field reflect.Value
	// optional marks a reference whose 0, nobody or nothing, is saved as NULL.
	optional bool
}

func col[T ~int | ~int64 | ~float64 | ~string | ~bool | ~[]byte](name string, field *T) column {
	return column{name: name, field: reflect.ValueOf(field).Elem()}
}

func optional[T ~int](name string, field *T) column {
	c := col(name, field)
	c.optional = true
	return c
}

func (c column) get() cell {
	switch kind := c.field.Kind(); {
	case c.optional && c.field.IsZero():
		return nil
	case kind == reflect.String:
		return c.field.String()
	case kind == reflect.Slice:
		return c.field.Bytes()
	case kind == reflect.Float64:
		return c.field.Float()
	case kind != reflect.Bool:
		return c.field.Int()
	case c.field.Bool():
		return int64(1)
	}
	return int64(0)
}

// Scan sets the field from a cell, and refuses one of the wrong type.
func (c *column) Scan(value cell) error {
	kind := c.field.Kind()
	switch v := value.(type) {
	case nil:
		if c.optional {
			c.field.SetZero()
			return nil
		}
	case int64:
		if c.field.CanInt() {
			c.field.SetInt(v)
			return nil
		}
		if kind == reflect.Bool && (v == 0 || v == 1) {
			c.field.SetBool(v == 1)
			return nil
		}
	case float64:
		if kind == reflect.Float64 {
			c.field.SetFloat(v)
			return nil
		}
	case string:
		if kind == reflect.String {
			c.field.SetString(v)
			return nil
		}
	case []byte:
		if kind == reflect.Slice {
			c.field.SetBytes(bytes.Clone(v))
			return nil
		}
	}
	return damage{fmt.Errorf("the column %s holds a value of the wrong kind", c.name)}
}
