package lua

import (
	"slices"

	"tty8/lua/golua"
	"tty8/lua/translate"
)

// constructor returns the function that a table constructor was translated to.
func constructor(layout translate.Constructor) Func {
	return func(t *Thread) int {
		list, keyed := constructorItems(t, layout)
		t.Work(len(list) + len(keyed))
		table := t.vm.NewList(list)
		for pair := range slices.Chunk(keyed, 2) {
			key, ok := t.vm.ToExact(pair[0])
			_, isString := pair[0].(string)
			if i, whole := key.ToInt(); isString || !ok || !whole || i < 1 || i > int64(len(list)) || list[i-1] == nil {
				t.RawSet(table, pair[0], pair[1]) // unless a positional value has that key
			}
		}
		return t.Return(table.Value())
	}
}

// constructorItems returns the positional values, and the other fields' keys and values in turn.
func constructorItems(t *Thread, layout translate.Constructor) (list, keyed []Value) {
	if layout.Packed {
		packed := golua.AsTable[golua.Table](t.Arg(1))
		for i, field := range layout.Fields {
			key := packed.Hash[translate.KeyKey(i)]
			if field.Kind == translate.Named {
				key = field.Name
			}
			keyed = append(keyed, key, packed.Hash[translate.ValueKey(i)])
		}
		return packed.Array, keyed
	}
	args := t.Args(1)
	for _, field := range layout.Fields {
		switch field.Kind {
		case translate.Positional:
			list = append(list, args[0])
		case translate.Named:
			keyed = append(keyed, field.Name, args[0])
		case translate.Computed:
			keyed, args = append(keyed, args[0], args[1]), args[1:]
		}
		args = args[1:]
	}
	return append(list, args...), keyed
}
