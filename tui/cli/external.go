package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"tty8/carts/format/rewrite"
	"tty8/tui/term"
)

// An externalEditor runs $VISUAL or $EDITOR in the terminal, until its context ends.
type externalEditor struct {
	ctx      context.Context
	terminal *term.Terminal
}

func (e externalEditor) EditFile(path string, line int) error {
	path, err := filepath.Abs(path) // so that it cannot be taken for an option
	if err != nil {
		return err
	}
	command := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")), defaultEditor)
	cmd := editorCommand(e.ctx, command, editorArguments(command, path, line))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // so that it restores the terminal
	cmd.WaitDelay = time.Second
	e.terminal.RunOutside(func() { err = cmd.Run() })
	if err != nil {
		return fmt.Errorf("$EDITOR (%s): %w", command, err)
	}
	return nil
}

func (e externalEditor) EditCopy(code string, line int) (string, error) {
	folder, err := os.MkdirTemp("", "tty8-")
	if err != nil {
		return code, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "code.lua")
	if err := os.WriteFile(path, []byte(code), 0o600); err != nil {
		return code, err
	}
	err = e.EditFile(path, line)
	edited, readErr := os.ReadFile(path)
	if readErr != nil {
		return code, errors.Join(err, readErr)
	}
	return rewrite.UnixLines(strings.TrimPrefix(string(edited), "\ufeff")), err
}

// editorArguments returns the arguments that make an editor open a file at a line. The editor is the first
// known one in the command, which may start with a wrapper. An unknown one gets only the path.
func editorArguments(command, path string, line int) []string {
	number := strconv.Itoa(line)
	for word := range strings.FieldsSeq(strings.ToLower(command)) {
		name := strings.Trim(word[strings.LastIndexAny(word, `/\`)+1:], `"'`)
		if end := strings.IndexAny(name, ".-"); end > 0 { // as in vim.basic, code.cmd and emacs-nox
			name = name[:end]
		}
		switch name {
		case "vi", "vim", "nvim", "gvim", "mvim", "nvi", "vis", "nano", "pico", "emacs", "emacsclient", "mg",
			"kak", "micro", "joe", "jed", "ne", "mcedit", "gedit", "bbedit", "editor":
			return []string{"+" + number, path}
		case "hx", "helix", "subl", "sublime_text", "zed", "zeditor":
			return []string{path + ":" + number}
		case "code", "codium", "vscodium", "cursor":
			return []string{"--goto", path + ":" + number}
		case "kate", "mate", "geany", "idea":
			return []string{"--line", number, path}
		case "notepad++":
			return []string{"-n" + number, path}
		}
	}
	return []string{path}
}
