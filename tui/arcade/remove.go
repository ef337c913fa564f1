package arcade

import "context"

func removeCommand() command {
	return command{name: "rm", args: "NAME", help: "Remove a file from your folder", run: remove}
}

func remove(_ context.Context, v *visitor, c call) error {
	name, err := v.ownFile(c.args[0])
	if err == nil {
		err = v.folder.Remove(name)
	}
	if err != nil {
		return err
	}
	return v.print("Removed " + name + ".\n")
}
