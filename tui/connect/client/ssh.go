// Package client is "tty8 connect": it reaches an arcade through the system's ssh, draws what the arcade
// sends on the local terminal, and reconnects when the link drops.
package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sshFailed is the exit status of ssh's own failures.
const sshFailed = 255

// An SSH says how to reach an arcade.
type SSH struct {
	program []string
	host    string
	port    int // 0 leaves it to ssh
}

// commandWord matches a word in which quotes may hold spaces, and quoted matches each such part.
var (
	commandWord = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|[^\s"'])+`)
	quoted      = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

// NewSSH checks a command line for ssh, a destination that may end in ":PORT", and a port that may be 0.
func NewSSH(command, host string, port int) (SSH, error) {
	s := SSH{host: host, port: port}
	for _, word := range commandWord.FindAllString(command, -1) {
		s.program = append(s.program, quoted.ReplaceAllString(word, "$1$2"))
	}
	if len(s.program) == 0 || strings.TrimSpace(commandWord.ReplaceAllString(command, "")) != "" {
		return s, fmt.Errorf("--ssh: %q is empty, or has a quote that is not closed", command)
	}
	login := host[:strings.LastIndex(host, "@")+1]
	if name, digits, err := net.SplitHostPort(host[len(login):]); err == nil && !strings.HasPrefix(host, "ssh://") {
		number, err := strconv.ParseUint(digits, 10, 16)
		if err != nil || number == 0 || port != 0 && port != int(number) {
			return s, fmt.Errorf("%q does not end in a port from 1 to 65535, or differs from --port", host)
		}
		s.host, s.port = login+name, int(number)
	}
	if s.host == login || strings.HasPrefix(s.host, "-") {
		return s, fmt.Errorf("%q is not a host", host)
	}
	return s, nil
}

// command returns the process that runs an arcade command, with some of ssh's options.
func (s SSH) command(ctx context.Context, options, words []string) *exec.Cmd {
	if s.port != 0 {
		options = append(options, "-p", strconv.Itoa(s.port))
	}
	return exec.CommandContext(ctx, s.program[0], slices.Concat(s.program[1:], options, []string{s.host}, words)...)
}

// start names the program if it is missing.
func (s SSH) start(cmd *exec.Cmd) error {
	if _, err := exec.LookPath(s.program[0]); err != nil {
		return fmt.Errorf("cannot find the program %q: tty8 connect needs OpenSSH's ssh, or another command given with --ssh", s.program[0])
	}
	return cmd.Start()
}

// RunPlain visits the arcade as ssh alone does.
func (s SSH) RunPlain(ctx context.Context, words []string, stdin io.Reader, stdout, stderr io.Writer) error {
	var options []string
	if isTerminal(stdout) {
		options = []string{"-t"}
	}
	cmd := s.command(ctx, options, words)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	if err := s.start(cmd); err != nil {
		return err
	}
	return exitError(cmd.Wait())
}

// An ExitError is a status from the arcade or from ssh, which has already said what went wrong.
type ExitError int

func (e ExitError) Error() string { return "ssh exited with status " + strconv.Itoa(int(e)) }

func exitError(waitErr error) error {
	exit, ok := errors.AsType[*exec.ExitError](waitErr)
	switch {
	case errors.Is(waitErr, exec.ErrWaitDelay): // It has left a process behind, as ControlPersist does.
		return nil
	case !ok:
		return waitErr
	case exit.Exited():
		return ExitError(exit.ExitCode())
	}
	return ExitError(sshFailed)
}
