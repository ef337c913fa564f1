//go:build unix

package arcade_test

import (
	"fmt"
	"io"
	"net"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/arcade/sshd"
	"tty8/tui/testkit/termtest"
)

func wantRefusal(t *testing.T, client *arcadetest.Client, reason string) {
	t.Helper()
	_, err := client.NewSession()
	wantIn(t, fmt.Sprint(err), reason)
}

func TestLimitsOnConnections(t *testing.T) {
	for flag, reason := range map[string]string{"--max-connections": "arcade is full", "--max-per-address": "from your address"} {
		t.Run(flag, func(t *testing.T) {
			s := start(t, flag, "2")
			first, second := s.guest().dial(), s.guest().dial()
			wantRefusal(t, s.guest().dial(), reason)
			if _, err := second.NewSession(); err != nil {
				t.Fatal(err)
			}
			wantRefusal(t, second, reason) // a further session counts too
			first.Close()
			termtest.Await(t, "a free seat", func() bool { _, err := second.NewSession(); return err == nil }, s.Output)
		})
	}
}

func TestAClassBehindOneAddressFitsTheDefaults(t *testing.T) {
	s := start(t)
	for range 2 * 64 {
		if _, err := s.guest().dial().NewSession(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheLimitOnSessions(t *testing.T) {
	client := start(t).guest().dial()
	for range sshd.MaxSessions {
		if _, err := client.NewSession(); err != nil {
			t.Fatal(err)
		}
	}
	wantRefusal(t, client, "too many sessions")
}

func TestTheLimitOnAHandshake(t *testing.T) {
	s := start(t, "--handshake-timeout", "100ms")
	silent, err := net.Dial("tcp", s.Addr)
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	s.awaitLog("the handshake took more than 100ms")
	io.Copy(io.Discard, silent) // returns once the server has hung up
}

func TestLimitsOnUploadsAndDisk(t *testing.T) {
	s := start(t, "--quota", "5", "--max-disk", "8")
	ann, bob := s.person(), s.person()
	megabytes := func(n int) string { return strings.Repeat("x", n<<20) }
	ann.want("put a.txt", megabytes(4)+"x", 1, "the limit is 4 MB")
	ann.put("a.txt", megabytes(4))
	ann.put("a.txt", megabytes(4)) // which takes no more room
	ann.want("put b.txt", megabytes(1), 1, "no room in your folder")
	bob.want("put a.txt", megabytes(4), 1, "no room on the arcade's disk")
	if got := ann.want("get a.txt", "", 0, ""); got != megabytes(4) {
		t.Errorf("got %d bytes", len(got))
	}
	ann.want("rm a.txt", "", 0, "Removed")
	bob.put("a.txt", megabytes(4))
}

func TestTheLimitOnMemory(t *testing.T) {
	start(t, "--max-memory", "1").guest().screen("play bro").AwaitText("no memory")
}

func TestOnlyListedKeysAreAdmitted(t *testing.T) {
	ann, bob := arcadetest.NewKey(t), arcadetest.NewKey(t)
	line := func(key ssh.Signer) string {
		return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key.PublicKey()))) + "\r\n"
	}
	path := write(t, filepath.Join(t.TempDir(), "keys"), "\ufeff"+line(ann))
	s := start(t, "--authorized-keys", path)
	refused := func(key ssh.Signer) {
		t.Helper()
		_, err := arcadetest.TryDial(t, s.Addr, "someone", key)
		wantIn(t, fmt.Sprint(err), "admits only the keys")
	}
	person{s, ann}.want("help", "", 0, "known by your key")
	refused(bob)
	refused(nil)
	write(t, path, line(bob))
	person{s, bob}.want("help", "", 0, "known by your key")
	refused(ann)
}

func TestThereIsNoForwardingOrOtherSubsystem(t *testing.T) {
	s := start(t)
	client := s.person().dial()
	_, err := client.Dial("tcp", s.Addr)
	wantIn(t, fmt.Sprint(err), "forwards nothing")
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was forwarded")
	}
	if session, err := client.NewSession(); err != nil || session.RequestSubsystem("netconf") == nil {
		t.Errorf("a subsystem was started, or else %v", err)
	}
}
