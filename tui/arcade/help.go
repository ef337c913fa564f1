package arcade

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"text/tabwriter"
)

func helpCommand() command { return command{name: "help", help: "Show this", run: help} }

func help(_ context.Context, v *visitor, _ call) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	section := func(heading string, terminal bool) {
		fmt.Fprintf(table, heading+"\n", v.address)
		for _, c := range commands() {
			if (c.terminal == needsTerminal) == terminal {
				fmt.Fprintf(table, "  %s\t%s\n", cmp.Or(c.usage(), "(nothing)"), c.help)
			}
		}
		fmt.Fprintln(table)
	}
	section("This is a tty8 arcade.\n\nssh -t %v ...", true)
	section("ssh %v ...", false)
	table.Flush()
	if v.person.Guest {
		return v.print(text.String() + guestNotice + "\n")
	}
	return v.print(text.String() + "You are known by your key, as " + v.person.ID + ".\n")
}
