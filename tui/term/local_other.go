//go:build !windows

package term

import "github.com/gdamore/tcell/v2"

func openTty() (tcell.Tty, error) { return tcell.NewDevTty() }
