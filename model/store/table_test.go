package store

import (
	"database/sql"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"wallchart/model"
)

// eachField visits every exported number, text, flag and picture under v, giving
// each empty list two members on the way.
func eachField(t *testing.T, v reflect.Value, name string, visit func(string, reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		eachField(t, v.Elem(), name, visit)
	case reflect.Struct:
		for i := range v.NumField() {
			if f := v.Type().Field(i); f.Name == "RoundsOff" && strings.Contains(name, "Reserves") {
				continue // a reserve has none
			} else if f.IsExported() {
				eachField(t, v.Field(i), name+"."+f.Name, visit)
			} else if f.Name != "event" {
				t.Fatalf("%s.%s is not exported, so it cannot be saved", name, f.Name)
			}
		}
	case reflect.Slice, reflect.Array:
		if v.Type() == reflect.TypeFor[[]byte]() {
			visit(name, v)
			return
		}
		if v.Len() == 0 {
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		}
		for i := range v.Len() {
			eachField(t, v.Index(i), fmt.Sprintf("%s[%d]", name, i), visit)
		}
	default:
		visit(name, v)
	}
}

// alter gives a field a value that it has not had, chosen to be awkward.
func alter(t *testing.T, v reflect.Value, serial int) {
	switch {
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(math.MaxInt32 - int64(serial)) // falling, so that order is not that of the IDs
		if v.Kind() == reflect.Int64 {
			v.SetInt(math.MaxInt64 - int64(serial))
		}
	case v.CanFloat():
		v.SetFloat(float64(serial) / 3)
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprint(serial, []string{"", "'); DROP TABLE games; --", "\x00\"杯\n", "\xff\xfe"}[serial%4]))
	case v.Kind() == reflect.Slice:
		v.SetBytes(fmt.Append([]byte{0, 0xff}, serial))
	default:
		t.Fatalf("the store cannot save a %s", v.Type())
	}
}

// The tournament here is nonsense, so it goes to the tables without Validate.
func TestEveryFieldIsSavedAndUndone(t *testing.T) {
	full, serial, fields := &model.Tournament{}, 0, 0
	eachField(t, reflect.ValueOf(full), "Tournament", func(_ string, v reflect.Value) {
		serial++
		fields++
		alter(t, v, serial)
	})
	full = full.Clone()
	check(t, withDatabase(":memory:", func(db *sql.DB) error {
		return inTransaction(db, func(tx *sql.Tx) error {
			wantTables := func(want *model.Tournament) {
				t.Helper()
				got := &model.Tournament{}
				for _, tb := range tables {
					check(t, tb.load(tx, got))
				}
				wantSame(t, want, got.Clone())
			}
			check(t, createSchema(tx))
			check(t, apply(tx, diff(nil, full)))
			wantTables(full)
			for step := 1; step <= fields; step++ {
				edited, at := full.Clone(), 0
				eachField(t, reflect.ValueOf(edited), "Tournament", func(_ string, v reflect.Value) {
					if at++; at == step {
						alter(t, v, serial+step)
					}
				})
				saved, err := encodeRows(diff(full, edited))
				check(t, err)
				b := newBatch(tx)
				saveStepRows(b, StepID(step), saved)
				check(t, b.err)
				rows, err := loadStepRows(tx, StepID(step))
				check(t, err)
				check(t, apply(tx, rows))
				wantTables(edited)
				check(t, apply(tx, inverse(rows)))
				wantTables(full)
			}
			return nil
		})
	}))
}
