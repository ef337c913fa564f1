package include

import (
	"strings"

	"tty8/carts"
)

// A Part is consecutive whole lines of one file.
type Part struct {
	File        string
	Line        int // of its first in the file, from 1
	Text        string
	LinesBefore int // how many of the file's lines precede all of its code
}

// Parts is like [Expand], but keeps the text of each file apart, and carries on past an include that fails.
func Parts(cart *carts.Cart) (parts []Part, failures []error) {
	e := expander{cart: cart, skipFailures: true, linesBefore: map[string]int{cart.Name: cart.LinesBefore}}
	if err := e.add(cart.Name, cart.Folder.Subfolder, cart.LinesBefore+1, cart.Code); err != nil {
		e.failures = append(e.failures, err)
	}
	rest := e.text.String()
	for i, r := range e.runs {
		size := len(rest)
		if i+1 < len(e.runs) {
			size = 0
			for range e.runs[i+1].start - r.start {
				size += strings.IndexByte(rest[size:], '\n') + 1
			}
		}
		parts, rest = append(parts, Part{r.file, r.line, rest[:size], e.linesBefore[r.file]}), rest[size:]
	}
	return parts, e.failures
}
