package golua

import (
	"reflect"
	"strings"
	"testing"

	lua "github.com/Shopify/go-lua"
)

func TestLayout(t *testing.T) {
	l := lua.NewState()
	l.NewTable()
	if err := l.Load(strings.NewReader(""), "", "t"); err != nil {
		t.Fatal(err)
	}
	seen := map[reflect.Type]bool{}
	sameLayout(t, seen, reflect.TypeFor[*State](), reflect.TypeOf(l))
	sameLayout(t, seen, reflect.TypeFor[*Table](), reflect.TypeOf(l.ToValue(1)))
	sameLayout(t, seen, reflect.TypeFor[*Closure](), reflect.TypeOf(l.ToValue(2)))
	l.PushNil()
	l.PushGoClosure(func(*API) int { return 0 }, 1)
	sameLayout(t, seen, reflect.TypeFor[*GoClosure](), reflect.TypeOf(l.ToValue(3)))

	// We allocate calls, so ours cannot stop short of go-lua's.
	call, _ := reflect.TypeOf(l).Elem().FieldByName("baseCallInfo")
	luaCall, _ := call.Type.FieldByName("luaCallInfo")
	if call.Type.Size() != reflect.TypeFor[CallInfo]().Size() || luaCall.Type.Elem().Size() != reflect.TypeFor[LuaCallInfo]().Size() {
		t.Error("a call's record has another size in go-lua")
	}
}

// sameLayout checks each named field of ours against theirs, and all that it points to.
func sameLayout(t *testing.T, seen map[reflect.Type]bool, ours, theirs reflect.Type) {
	if ours.Kind() != theirs.Kind() {
		t.Fatalf("%v is %v in go-lua", ours, theirs)
	}
	switch ours.Kind() {
	case reflect.Slice, reflect.Map:
		if ours.Elem().Size() != theirs.Elem().Size() {
			t.Errorf("the elements of %v and %v differ in size", ours, theirs)
		}
		sameLayout(t, seen, ours.Elem(), theirs.Elem())
	case reflect.Pointer:
		sameLayout(t, seen, ours.Elem(), theirs.Elem())
	case reflect.Struct:
		if seen[ours] {
			return
		}
		seen[ours] = true
		for field := range ours.Fields() {
			if field.Name == "_" || strings.HasPrefix(field.Name, "Spare") {
				continue
			}
			their, ok := theirs.FieldByName(strings.ToLower(field.Name[:1]) + field.Name[1:])
			if !ok || their.Offset != field.Offset {
				t.Fatalf("%v.%s is not at offset %d in go-lua", ours, field.Name, field.Offset)
			}
			sameLayout(t, seen, field.Type, their.Type)
		}
	}
}
