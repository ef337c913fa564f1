package arcade

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

func help(_ context.Context, v *visitor, _ call) error {
	text := "This is a tty8 arcade.\n\n" + v.commandTable(commands())
	if v.person.Guest {
		return v.printTable(text + guestNotice + "\n")
	}
	return v.printTable(text + "You are known by your key, as " + v.person.ID + ".\n")
}

// commandTable lists the commands that need a terminal, and then the rest.
func (v *visitor) commandTable(commands []command) string {
	var table strings.Builder
	section := func(heading string, terminal bool) {
		fmt.Fprintf(&table, heading+"\n", v.address)
		for _, c := range commands {
			if (c.terminal == needsTerminal) == terminal {
				fmt.Fprintf(&table, "  %s\t%s\n", cmp.Or(c.usage(), "(nothing)"), c.help)
			}
		}
		fmt.Fprintln(&table)
	}
	section("ssh -t %v ...", true)
	section("ssh %v ...", false)
	return table.String()
}
