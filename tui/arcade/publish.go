package arcade

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"tty8/carts/cartfile"
	"tty8/console/machines"
	"tty8/tui/arcade/store"
	"tty8/tui/editor/pane"
	"tty8/tui/shelf"
)

func publishCommand() command {
	return command{name: "publish", args: "NAME [AS]", help: "Put a copy of your cart in everyone's lobby", run: publish}
}

func publish(_ context.Context, v *visitor, c call) error {
	if v.person.Guest {
		return store.ErrGuest
	}
	file, err := v.ownFile(c.args[0])
	if err != nil {
		return err
	}
	data, err := v.folder.Read(file)
	if err != nil {
		return err
	}
	news, err := v.publish(file, c.args[1], data)
	if err != nil {
		return err
	}
	return v.print(news + "\n")
}

// splitName returns the name that a cart's file would be published under, and its ending.
func splitName(file string) (name, ending string) {
	file = strings.ToLower(path.Base(file))
	if name, ok := shelf.CartName(file); ok {
		return name, file[len(name):]
	}
	return file, cartEnding
}

// publish publishes the contents of a file, under its own name unless given another.
func (v *visitor) publish(file, as string, data []byte) (news string, err error) {
	_, ending := splitName(file)
	name, _ := splitName(cmp.Or(as, file))
	if strings.Contains(as, "/") {
		name = as // to be refused, rather than quietly cut short
	}
	cart, err := cartfile.Decode(name+ending, data)
	if err == nil {
		_, err = machines.For(cart)
	}
	if err != nil {
		return "", err
	}
	if hosted := v.arcade.hosted; hosted != nil {
		if _, err := (shelf.Set{{Folder: hosted}}).Find(name); err == nil {
			return "", fmt.Errorf("%s is the name of one of the host's carts: choose another", name)
		}
	}
	if err := v.person.Publish(name+ending, data); err != nil {
		return "", err
	}
	v.arcade.published.Refresh()
	v.session.Log.Info("published", "name", name)
	return fmt.Sprintf("Published. Anyone can play it: ssh -t %v play %s", v.address, name), nil
}

// askToPublish publishes the editor's cart as it is now, saved or not.
func (v *visitor) askToPublish(env pane.Env) {
	if v.person.Guest {
		env.Warn(store.ErrGuest)
		return
	}
	publishAs := func(name string) error {
		data, err := cartfile.Encode(env.Doc.Cart())
		if err != nil {
			return err
		}
		news, err := v.publish(env.Doc.Name(), name, data)
		env.Say(news)
		return err
	}
	own, _ := splitName(env.Doc.Name())
	env.Ask(pane.Question{Label: "Publish as", Initial: own, Answered: func(answer string) error {
		answer = strings.TrimSpace(answer)
		if name, _ := splitName(answer); !slices.Contains(v.person.Published(), name) {
			return publishAs(answer)
		}
		env.Choose("You have published "+answer+" already", []pane.Choice{
			{Label: "Replace it", Do: func() {
				if err := publishAs(answer); err != nil {
					env.Warn(err)
				}
			}},
			{Label: "Choose another name", Do: func() { v.askToPublish(env) }},
		})
		return nil
	}})
}
