//go:build !windows

package cli

import (
	"context"
	"os/exec"
)

// editorCommand has the shell read an editor's command, as git does. The path is an argument, and so
// stays text, and env takes the shell's place, so that a signal reaches the editor.
func editorCommand(ctx context.Context, command, path string) *exec.Cmd {
	return exec.CommandContext(ctx, "/bin/sh", "-c", "exec /usr/bin/env "+command+` "$@"`, "sh", path)
}
