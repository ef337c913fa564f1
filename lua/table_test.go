package lua

import (
	"flag"
	"maps"
	"slices"
	"testing"
	"time"

	"tty8/lua/syntax"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

// A table must act as a map whose traversal depends on its keys alone, however it came by them.
func TestTableAgainstAModel(t *testing.T) {
	vm := New(syntax.Dialect{}, Limits{Time: time.Hour, Memory: 1 << 40})
	defer vm.Close()
	thread := vm.main
	keys := rapid.SampledFrom([]Value{1.0, 2.0, 3.0, 4.0, 5.0, 9.0, 0.0, -1.0, 0.5, "a", "b", "c", true, NewTable().Value(), NewTable().Value()})
	rapid.Check(t, func(t *rapid.T) {
		table, model := NewTable(), map[Value]Value{}
		sorted := func() []Value {
			return slices.SortedFunc(maps.Keys(model), func(a, b Value) int {
				return compareKeys(sortKeyOf(&vm.ids, a), sortKeyOf(&vm.ids, b))
			})
		}
		t.Repeat(map[string]func(*rapid.T){
			"set": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				thread.RawSet(table, key, true)
				model[key] = true
			},
			"clear": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				thread.RawSet(table, key, nil)
				delete(model, key)
			},
			"first": func(t *rapid.T) {
				if got, _ := thread.Next(table, nil); got != append(sorted(), nil)[0] {
					t.Fatalf("the first key is %v, want that of %v", got, sorted())
				}
			},
			"traverse": func(t *rapid.T) {
				want := sorted()
				var got []Value
				for key, _ := thread.Next(table, nil); key != nil; key, _ = thread.Next(table, key) {
					got = append(got, key)
					if rapid.Bool().Draw(t, "clear") {
						thread.RawSet(table, key, nil)
						delete(model, key)
						thread.Next(table, nil)
					}
				}
				if !slices.Equal(got, want) {
					t.Fatalf("the keys are %v, want %v", got, want)
				}
			},
			"": func(t *rapid.T) {
				if n := float64(table.Len()); n > 0 && model[n] == nil || model[n+1] != nil {
					t.Fatalf("%v is not a border of %v", n, sorted())
				}
			},
		})
	})
}

func TestInsertAndRemoveMoveElements(t *testing.T) {
	table := NewTable()
	for _, step := range []struct {
		at int
		v  string
	}{{1, "c"}, {1, "a"}, {3, "d"}, {2, "b"}} {
		table.Insert(step.at, step.v)
	}
	got := []Value{table.Remove(2), table.Remove(3), table.Remove(1), table.Remove(1), table.At(1)}
	if want := []Value{"b", "d", "a", "c", nil}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAQueueKeepsNoSlotsForWhatHasLeftIt(t *testing.T) {
	const length, total = 10, 100_000
	queue := NewTable()
	for i := 1; i <= total; i++ {
		queue.SetAt(i, true)
		queue.SetAt(i-length, nil)
	}
	if slots := len(queue.Array) + len(queue.Hash); slots != length || queue.At(total-length+1) == nil {
		t.Errorf("a queue of %d takes %d slots", length, slots)
	}
}
