package cli

import (
	"context"
	"os/exec"

	"golang.org/x/sys/windows"
)

const defaultEditor = "notepad"

// editorCommand splits an editor's command as Windows does, so that a path may be quoted.
func editorCommand(ctx context.Context, command string, args []string) *exec.Cmd {
	words, err := windows.DecomposeCommandLine(command)
	if err != nil {
		return &exec.Cmd{Err: err}
	}
	return exec.CommandContext(ctx, words[0], append(words[1:], args...)...)
}
