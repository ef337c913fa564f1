//go:build unix

package sshd

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"tty8/tui/arcade/arcadetest"
)

func serve(t *testing.T, limits Limits, handle func(context.Context, *Session) int) (addr string) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := &Server{HostKey: arcadetest.NewKey(t), Limits: limits, Log: slog.New(slog.DiscardHandler), Handle: handle}
	var serving sync.WaitGroup
	serving.Go(func() { server.Serve(t.Context(), listener) })
	t.Cleanup(serving.Wait)
	return listener.Addr().String()
}

func whoAmI(_ context.Context, s *Session) int {
	if s.Command == "panic" {
		panic("a bug")
	}
	io.WriteString(s, s.conn.fingerprint())
	return 0
}

// An impostor offers someone's public key, and cannot sign for it.
type impostor struct {
	ssh.Signer
	offered bool
}

func (i *impostor) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	i.offered = true
	return nil, errors.New("no private key")
}

func TestAKeyThatIsOnlyOfferedIsNobodysIdentity(t *testing.T) {
	addr := serve(t, DefaultLimits(), whoAmI)
	victim := arcadetest.NewKey(t)
	fake := &impostor{Signer: victim}
	if got := arcadetest.Dial(t, addr, fake).Run("who", "").Stdout; got != "guest" || !fake.offered {
		t.Errorf("the impostor is %q; the key was offered: %v", got, fake.offered)
	}

	certificate := &ssh.Certificate{Key: victim.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"ann"}}
	if err := certificate.SignCert(rand.Reader, arcadetest.NewKey(t)); err != nil {
		t.Fatal(err)
	}
	certified, err := ssh.NewCertSigner(certificate, victim)
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range []ssh.Signer{victim, certified} {
		if got := arcadetest.Dial(t, addr, key).Run("who", "").Stdout; got != ssh.FingerprintSHA256(victim.PublicKey()) {
			t.Errorf("the holder of an %s is %q", key.PublicKey().Type(), got)
		}
	}
}

func TestAPanicEndsOneConnection(t *testing.T) {
	addr := serve(t, DefaultLimits(), whoAmI)
	bystander, unlucky := arcadetest.Dial(t, addr, nil), arcadetest.Dial(t, addr, nil)
	if got := unlucky.Run("panic", ""); got.Status == 0 {
		t.Errorf("got %+v", got)
	}
	unlucky.Wait()
	if got := bystander.Run("who", ""); got.Stdout != "guest" {
		t.Errorf("got %+v", got)
	}
}

func TestAnIPv6NetworkIsOneAddress(t *testing.T) {
	s := limiter{total: 9, perAddress: 1}
	for _, step := range []struct {
		address string
		seated  bool
	}{
		{"2001:db8::1", true}, {"2001:db8::ffff:2", false}, {"2001:db8:0:1::1", true},
		{"192.0.2.1", true}, {"::ffff:192.0.2.1", false}, {"::ffff:192.0.2.2", true},
	} {
		_, err := s.acquire(net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(step.address), 1)))
		if (err == nil) != step.seated {
			t.Errorf("%s: %v", step.address, err)
		}
	}
}

func TestAuthorizedKeysNameTheLinesLeftOut(t *testing.T) {
	key := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(arcadetest.NewKey(t).PublicKey())))
	keys, err := parseAuthorizedKeys("keys", []byte(strings.Join([]string{
		"\ufeff" + key + " ann@home", "", " # a comment", "No-Port-Forwarding " + key, `from="192.0.2.1" ` + key, key[:40],
	}, "\r\n")))
	const want = "keys:5: the option from=\"192.0.2.1\" is not supported\nkeys:6: this is not a public key"
	if len(keys) != 2 || fmt.Sprint(err) != want {
		t.Errorf("got %d keys, and %v", len(keys), err)
	}
}

func TestAuthorizedKeysAsPeopleSaveThem(t *testing.T) {
	key := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(arcadetest.NewKey(t).PublicKey()))) + " ann@home"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(key + "\r\n" + key)
	for _, text := range []string{key + "\r" + key, key + "\n\ufeff" + key, wide} {
		if keys, err := parseAuthorizedKeys("keys", []byte(text)); len(keys) != 2 || err != nil {
			t.Errorf("%q: got %d keys, and %v", text, len(keys), err)
		}
	}
	if _, err := parseAuthorizedKeys("keys", []byte(key+key)); fmt.Sprint(err) != "keys:1: this line has two keys: give each its own" {
		t.Errorf("two keys on a line: %v", err)
	}
}
