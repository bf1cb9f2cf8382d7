package web_test

import (
	"encoding"
	"encoding/json"
	"path"
	"reflect"
	"strings"
)

type object = map[string]any

// schemas holds the JSON Schema of each named struct, as encoding/json reads or writes it.
type schemas object

// of describes a type. An answer always has the fields that are not omitted when empty,
// and null for a nil one, but a request need have only those that are marked as required.
func (s schemas) of(t reflect.Type, request bool) object {
	nullable := func(schema object) object { return object{"anyOf": []object{schema, {"type": "null"}}} }
	switch kind := t.Kind(); {
	case t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) && kind != reflect.Pointer:
		return object{"type": "string"}
	case kind == reflect.Interface || t.Implements(reflect.TypeFor[json.Marshaler]()) && kind != reflect.Pointer:
		return object{}
	case kind == reflect.Pointer:
		return nullable(s.of(t.Elem(), request))
	case kind == reflect.Bool:
		return object{"type": "boolean"}
	case kind == reflect.String:
		return object{"type": "string"}
	case kind == reflect.Float32 || kind == reflect.Float64:
		return object{"type": "number"}
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return object{"type": "string", "contentEncoding": "base64"}
	case kind == reflect.Slice || kind == reflect.Array:
		return object{"type": []string{"array", "null"}, "items": s.of(t.Elem(), request)}
	case kind == reflect.Map:
		return object{"type": []string{"object", "null"}, "additionalProperties": s.of(t.Elem(), request)}
	case kind != reflect.Struct:
		return object{"type": "integer"}
	case t.Name() == "" || strings.Contains(t.Name(), "["):
		return s.ofStruct(t, request)
	}
	name := path.Base(t.PkgPath()) + "." + t.Name()
	if request {
		name = "given." + name
	}
	if _, known := s[name]; !known {
		s[name] = nil // it may hold itself
		s[name] = s.ofStruct(t, request)
	}
	return object{"$ref": schemaPrefix + name}
}

const schemaPrefix = "#/components/schemas/"

func (s schemas) ofStruct(t reflect.Type, request bool) object {
	properties, required := object{}, []string{}
	var add func(t reflect.Type, always bool)
	add = func(t reflect.Type, always bool) {
		var embedded []reflect.Type
		for field := range t.Fields() {
			name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
			switch {
			case field.Anonymous && name == "":
				embedded = append(embedded, field.Type)
				continue
			case name == "":
				name = field.Name
			}
			if name == "-" || !field.IsExported() || properties[name] != nil {
				continue
			}
			schema := s.of(field.Type, request)
			if choices, limited := field.Tag.Lookup("enum"); limited {
				schema["enum"] = strings.Split(choices, ",")
			}
			if properties[name] = schema; field.Tag.Get("required") == "true" || always && !strings.Contains(options, "omit") {
				required = append(required, name)
			}
		}
		for _, inner := range embedded {
			if inner.Kind() == reflect.Pointer {
				add(inner.Elem(), false)
			} else {
				add(inner, always)
			}
		}
	}
	add(t, !request)
	return object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}
