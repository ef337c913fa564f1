package arcade

import (
	"context"

	"tty8/carts/format"
	"tty8/console"
	"tty8/console/export"
	"tty8/tui/session"
	"tty8/tui/widget"
)

func getStored(ctx context.Context, v *visitor, c call) error {
	item, err := v.catalog().Find(c.args[0])
	if err != nil {
		return err
	}
	cart, machine, err := item.Open()
	if err != nil {
		return err
	}
	game, err := session.LoadGame(cart, v.person.Progress(item.Owner))
	if err != nil {
		return err
	}
	job := &export.Job{Machine: machine, Lossy: true}
	job.Cart, err = console.Stored(machine, console.Setup{Cart: cart, Saves: game.Saves}, c.args[1])
	if err != nil {
		return err
	}
	job.Name = "stored" + format.Ending(job.Cart)
	format, err := export.For(job.Name, machine)
	if err != nil {
		return err
	}
	text, err := format.Encode(ctx, job)
	if err != nil {
		return err
	}
	if !item.Section.Own { // the output may well be the visitor's terminal
		text = []byte(widget.Printable(string(text)))
	}
	_, err = v.session.Write(text)
	return err
}
