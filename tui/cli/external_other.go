//go:build !windows

package cli

import (
	"context"
	"os/exec"
)

const defaultEditor = "vi"

// editorCommand runs an editor's command line through the shell, as git does. The path is passed as an
// argument, so the shell does not parse it, and exec replaces the shell, so signals reach the editor.
func editorCommand(ctx context.Context, command, path string) *exec.Cmd {
	return exec.CommandContext(ctx, "/bin/sh", "-c", "exec /usr/bin/env "+command+` "$@"`, "sh", path)
}
