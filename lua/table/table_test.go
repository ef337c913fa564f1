package table

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

// A table must act as a map whose traversal depends on its keys alone, however it came by them.
func TestTableAgainstAModel(t *testing.T) {
	heap := NewHeap(nil)
	keys := rapid.SampledFrom([]Value{1.0, 2.0, 3.0, 4.0, 5.0, 9.0, 0.0, -1.0, 0.5, "a", "b", "c", true, heap.New().Value(), heap.New().Value()})
	rapid.Check(t, func(t *rapid.T) {
		table, model := heap.New(), map[Value]Value{}
		sorted := func() []Value {
			return slices.SortedFunc(maps.Keys(model), func(a, b Value) int {
				return compareKeys(heap.sortKey(a), heap.sortKey(b))
			})
		}
		t.Repeat(map[string]func(*rapid.T){
			"set": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				table.Set(key, true)
				model[key] = true
			},
			"clear": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				table.Set(key, nil)
				delete(model, key)
			},
			"first": func(t *rapid.T) {
				if got, _ := table.Next(nil); got != append(sorted(), nil)[0] {
					t.Fatalf("the first key is %v, want that of %v", got, sorted())
				}
			},
			"traverse": func(t *rapid.T) {
				want := sorted()
				var got []Value
				for key, _ := table.Next(nil); key != nil; key, _ = table.Next(key) {
					got = append(got, key)
					if rapid.Bool().Draw(t, "clear") {
						table.Set(key, nil)
						delete(model, key)
						table.Next(nil)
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
	table := NewHeap(nil).New()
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
	queue := NewHeap(nil).New()
	for i := 1; i <= total; i++ {
		queue.SetAt(i, true)
		queue.SetAt(i-length, nil)
	}
	if slots := len(queue.Array()) + len(queue.extras.sparse); slots != length || queue.At(total-length+1) == nil {
		t.Errorf("a queue of %d takes %d slots", length, slots)
	}
}
