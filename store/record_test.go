package store

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"kibitz/engine/rules"
)

// Records are written by one library and read by another.
func TestEveryFieldOfEveryRecordIsReadAsTheStandardLibraryReadsIt(t *testing.T) {
	for name, kind := range tables {
		record := reflect.ValueOf(kind.newRecord()).Elem()
		if strings.HasPrefix(record.Type().Name(), "Derived[") {
			record = record.FieldByName("Value")
		}
		if _, isBinary := record.Interface().(encoding.BinaryMarshaler); isBinary {
			continue
		}
		fill(record)
		text, err := encodeValue(record.Interface())
		if err != nil {
			t.Fatal(name, err)
		}
		got, want := reflect.New(record.Type()).Interface(), reflect.New(record.Type()).Interface()
		if err, stdErr := decodeValue(text, got), json.Unmarshal(text, want); err != nil || stdErr != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %s\nreads as %+v, %v\nand not %+v, %v", name, text, got, err, want, stdErr)
		}
	}
}

// fill gives every exported part of a value something other than zero.
func fill(v reflect.Value) {
	switch v.Interface().(type) {
	case time.Time:
		v.Set(reflect.ValueOf(time.Date(2026, 1, 2, 3, 4, 5, 6, time.UTC)))
		return
	case rules.Move:
		v.Set(reflect.ValueOf(rules.Move{From: 12, To: 28}))
		return
	case json.RawMessage:
		v.SetBytes([]byte("[1]"))
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() {
				fill(field)
			}
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i))
		}
	case reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key)
		fill(value)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.String:
		v.SetString("é<\"♞😀>")
	case reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(1.5).Convert(v.Type()))
	}
}
