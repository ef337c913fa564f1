package arcade

import (
	"context"
	"fmt"

	"tty8/tui/editor/pane"
)

func unpublish(_ context.Context, v *visitor, c call) error {
	message, err := v.unpublish(c.args[0])
	if err != nil {
		return err
	}
	return v.print(message + "\n")
}

func (v *visitor) unpublish(name string) (message string, err error) {
	if err := v.person.Unpublish(name); err != nil {
		return "", err
	}
	v.arcade.published.Refresh()
	v.session.Log.Info("unpublished", "name", name)
	return fmt.Sprintf("Took %s out of the lobby.", name), nil
}

func (v *visitor) askToUnpublish(env pane.Env) {
	var choices []pane.Choice
	for _, name := range v.person.Published() {
		choices = append(choices, pane.Choice{Label: name, Do: func() {
			if message, err := v.unpublish(name); err != nil {
				env.Warn(err)
			} else {
				env.Say(message)
			}
		}})
	}
	if len(choices) == 0 {
		env.Say("You have published nothing")
		return
	}
	env.Choose("Unpublish", choices)
}
