package arcade

import (
	"context"
	"errors"
)

func nick(_ context.Context, v *visitor, c call) error {
	if name := c.args[0]; name != "" {
		if v.person.Guest {
			return errors.New("a guest's nickname lasts for one connection: choose it in the lobby or the pause menu")
		}
		if err := v.setNickname(name); err != nil {
			return err
		}
	}
	return v.print(v.nickname() + "\n")
}

// nickname returns what other people see of the visitor.
func (v *visitor) nickname() string { return v.arcade.nicknames.Of(v.person.ID) }

func (v *visitor) setNickname(name string) error {
	if err := v.arcade.nicknames.Set(v.person, name); err != nil {
		return err
	}
	v.session.Log.Info("chose a nickname", "nickname", name)
	return nil
}
