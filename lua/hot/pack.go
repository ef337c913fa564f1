package hot

// This file fills the plain go-lua table that holds the values of a large constructor, until the
// helper makes a real table of it. See [translate.Constructor].

import "tty8/lua/golua"

func (c *compiler) packField(i golua.Instruction) statement {
	operands := c.operands(i.B(), i.C())
	a, key, value, to := uint8(i.A()), c.kept(operands[0]), c.kept(operands[1]), c.exits()
	return func(t *Thread) *node {
		k, v := key(t), value(t)
		if t.failed {
			return t.fallBack(to.slow)
		}
		golua.AsTable[golua.Table](t.registers[a]).Hash[k] = v
		return to.next
	}
}

func (c *compiler) packList(i golua.Instruction) statement {
	a, b := i.A(), i.B()
	if i.Op() == golua.OpNewTable {
		next := c.exits().next
		return func(t *Thread) *node {
			t.registers[a] = golua.TableValue(&golua.Table{Array: make([]Value, golua.TableSize(b)), Hash: map[Value]Value{}})
			return next
		}
	}
	batch, after := i.C(), c.pc+1
	if batch == 0 {
		batch, after = c.Code[after].Ax(), after+1
	}
	start, next := (batch-1)*golua.ListBatch, c.at(after)
	return func(t *Thread) *node {
		first, end := t.base+a+1, t.state.Top
		if b > 0 {
			end = first + b
		}
		t.KeepAll(first, end)
		packed := golua.AsTable[golua.Table](t.registers[a])
		if missing := start + end - first - len(packed.Array); missing > 0 {
			packed.Array = append(packed.Array, make([]Value, missing)...)
		}
		copy(packed.Array[start:], t.state.Stack[first:end])
		return next
	}
}
