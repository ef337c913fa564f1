//go:build !windows

package cli

import (
	"context"
	"os/exec"
)

const defaultEditor = "vi"

// editorCommand runs an editor's command line through the shell, as git does. The shell does not parse
// the arguments, and exec replaces the shell, so signals reach the editor.
func editorCommand(ctx context.Context, command string, args []string) *exec.Cmd {
	return exec.CommandContext(ctx, "/bin/sh", append([]string{"-c", "exec /usr/bin/env " + command + ` "$@"`, "sh"}, args...)...)
}
