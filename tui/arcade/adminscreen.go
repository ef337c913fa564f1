package arcade

import (
	"cmp"
	"context"
	"fmt"

	"tty8/console/catalog"
	"tty8/tui/arcade/hostscreen"
	"tty8/tui/session"
	"tty8/tui/widget"
)

func hostScreen(ctx context.Context, v *visitor, _ call) error {
	return v.runSession(ctx, func(ctx context.Context, s session.Config) error {
		return hostscreen.Run(v.whileHost(ctx, s), hostscreen.Config{
			Terminal: s.Terminal, Headings: whoHeadings(), Tools: v.hostTools(),
			Rows: func() []hostscreen.Row { return v.hostRows(s) },
		})
	})
}

// hostRows returns a row for each session but this one, and then for each listed person who is away.
func (v *visitor) hostRows(s session.Config) []hostscreen.Row {
	var present, away []hostscreen.Row
	for _, m := range v.arcade.roster() {
		if len(m.sessions) == 0 && !m.isHost {
			away = append(away, hostscreen.Row{Key: m.id, ID: m.id, Name: m.label(), Away: true, Cells: []string{m.shortID(), m.label(), "", "", "", "not connected"}})
		}
		for _, other := range m.sessions {
			row := hostscreen.Row{Key: fmt.Sprintf("%p", other), ID: m.id, Name: m.label(), Cells: m.row(other)}
			if other.canBeLookedAt() {
				row.Look = func(ctx context.Context) error { return v.lookAt(ctx, s, other, m.label()) }
			}
			if other != v {
				present = append(present, row)
			}
		}
	}
	return append(present, away...)
}

func (v *visitor) hostTools() []hostscreen.Tool {
	handOut := func(name string) (string, error) { return v.handOut(name, "") }
	setDaily := func(text string) (string, error) { return v.motd(cmp.Or(text, "off")) }
	tools := []hostscreen.Tool{
		{Key: 'm', Name: "message", Prompt: "Message to everyone", Use: v.say},
		{Key: 'd', Name: "motd", Prompt: "Message of the day (empty for none)", Initial: v.arcade.rules.Message, Use: setDaily},
		{Key: 'h', Name: "hand out", Prompt: "Hand a cart to everyone", Choices: v.cartChoices(func(catalog.Item) bool { return true }), Use: handOut},
		{Key: 'c', Name: "collect", Prompt: "Cart to collect (empty for all files)", Use: v.collect},
		{Key: 'k', Name: "kick", Prompt: "Kick", OnPerson: true, Use: v.kick},
		{Key: 'b', Name: "ban", Prompt: "Ban", OnPerson: true, Use: v.ban},
		{Key: 'u', Name: "unban", Prompt: "Lift a ban", Choices: v.banChoices, Use: v.unban},
		{Key: 't', Name: "take down", Prompt: "Take down a published cart", Choices: v.cartChoices(func(item catalog.Item) bool { return item.Publisher != "" }), Use: v.takeDown},
		{Key: 's', Name: "strike out", Prompt: "Score to remove (a cart, then a place or a name)", Use: v.strike},
	}
	for i, tool := range tools {
		tools[i].Use = func(argument string) (string, error) {
			if err := v.checkHost(); err != nil {
				return "", err
			}
			return tool.Use(argument)
		}
	}
	return tools
}

// cartChoices returns a function that lists some of the carts, the visitor's own first.
func (v *visitor) cartChoices(wanted func(catalog.Item) bool) func() []widget.ListItem {
	return func() []widget.ListItem {
		var own, others []widget.ListItem
		items, _ := v.catalog().Items() // A folder that cannot be read leaves the rest to choose from.
		for _, item := range items {
			switch choice := (widget.ListItem{Group: item.Section.Label, Label: item.Name, Detail: item.Title}); {
			case !wanted(item):
			case item.Section.Own:
				own = append(own, choice)
			default:
				others = append(others, choice)
			}
		}
		return append(own, others...)
	}
}

func (v *visitor) banChoices() (choices []widget.ListItem) {
	for _, b := range v.arcade.rules.Bans() {
		choices = append(choices, widget.ListItem{Group: b.Name, Label: banTarget(b)})
	}
	return choices
}
