package client

import (
	"slices"
	"strings"
	"testing"
)

func TestTheCommandLineForSSH(t *testing.T) {
	for _, c := range []struct {
		command, host string
		port          int
		want          string // its words, joined by |; empty for an error
	}{
		{"ssh", "example.org", 0, "ssh|example.org|help"},
		{"ssh", "ann@example.org:2222", 0, "ssh|-p|2222|ann@example.org|help"},
		{"ssh", "[::1]:2222", 2222, "ssh|-p|2222|::1|help"},
		{"ssh", "::1", 22, "ssh|-p|22|::1|help"},
		{"ssh", "ssh://ann@example.org:2222", 0, "ssh|ssh://ann@example.org:2222|help"},
		{`"C:\Open SSH\ssh" -o ProxyCommand='nc "%h" $1'`, "h", 0, `C:\Open SSH\ssh|-o|ProxyCommand=nc "%h" $1|h|help`},
		{"ssh", "h:22", 23, ""}, {"ssh", "h:x", 0, ""}, {"ssh", "-oProxyCommand=x", 0, ""}, {"ssh", "", 0, ""}, {" ", "h", 0, ""}, {"ssh 'x", "h", 0, ""},
	} {
		got := ""
		if ssh, err := NewSSH(c.command, c.host, c.port); err == nil {
			got = strings.Join(ssh.command(t.Context(), nil, []string{"help"}).Args, "|")
		}
		if got != c.want {
			t.Errorf("%+v gave %q", c, got)
		}
	}
}

func TestTextStaysTextHoweverItIsSplit(t *testing.T) {
	var out strings.Builder
	w := printableWriter{to: &out}
	for part := range slices.Chunk([]byte("日本\x1b[2J\u009b\r\n"), 1) {
		w.Write(part)
	}
	if want := `日本\x1b[2J\u{9b}` + "\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
