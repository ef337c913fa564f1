package arcade

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

func help(_ context.Context, v *visitor, _ call) error {
	var table strings.Builder
	section := func(heading string, terminal bool) {
		fmt.Fprintf(&table, heading+"\n", v.address)
		for _, c := range commands() {
			if (c.terminal == needsTerminal) == terminal {
				fmt.Fprintf(&table, "  %s\t%s\n", cmp.Or(c.usage(), "(nothing)"), c.help)
			}
		}
		fmt.Fprintln(&table)
	}
	section("This is a tty8 arcade.\n\nssh -t %v ...", true)
	section("ssh %v ...", false)
	if v.person.Guest {
		return v.printTable(table.String() + guestNotice + "\n")
	}
	return v.printTable(table.String() + "You are known by your key, as " + v.person.ID + ".\n")
}
