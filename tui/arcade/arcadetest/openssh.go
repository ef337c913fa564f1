//go:build unix

package arcadetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"tty8/tui/testkit/termtest"
)

// OpenSSH returns a command line for the system's ssh that uses none of the person's own files. It trusts
// any host, and offers only the key in a file, or none if that is empty.
func OpenSSH(t testing.TB, keyFile string) []string {
	t.Helper()
	program, err := exec.LookPath("ssh")
	termtest.Must(t, err)
	config := "StrictHostKeyChecking no\nUserKnownHostsFile /dev/null\nLogLevel ERROR\nIdentitiesOnly yes\nIdentityAgent none\nSendEnv COLORTERM\n"
	if keyFile == "" {
		config += "PubkeyAuthentication no\n"
	} else {
		config += "IdentityFile " + keyFile + "\n"
	}
	path := filepath.Join(t.TempDir(), "config")
	termtest.Must(t, os.WriteFile(path, []byte(config), 0o600))
	return []string{program, "-F", path}
}
