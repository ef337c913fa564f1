package sshd

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	keyExtension = "tty8-key"
	// An agent offers every key that it has, and each refusal counts.
	maxAuthTries    = 20
	notListedBanner = "This arcade admits only the keys that its host has listed. Send them your public key.\n"
)

var (
	errKeyNotListed = errors.New("the key is not listed")

	lineEnd = regexp.MustCompile(`\r*\n|\r`) // The library would drop whatever follows a lone CR.
	keyText = regexp.MustCompile(`\sAAAA[A-Za-z0-9+/]{60}`)
)

// NewHostKey returns a private key, in OpenSSH's format.
func NewHostKey() ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "tty8")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}

// A ListedKey is one line of a file of authorized keys.
type ListedKey struct {
	ssh.PublicKey
	Comment string
}

// ReadAuthorizedKeys returns a file's keys, and an error for the lines that it had to leave out.
func ReadAuthorizedKeys(path string) ([]ListedKey, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parseAuthorizedKeys(path, text)
}

func parseAuthorizedKeys(path string, text []byte) (keys []ListedKey, faults error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i, line := range lineEnd.Split(string(text), -1) {
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) // Each of several joined files may have one.
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		options = slices.DeleteFunc(options, isHarmlessOption)
		switch {
		case err != nil:
			faults = errors.Join(faults, fmt.Errorf("%s:%d: this is not a public key", path, i+1))
		case len(options) > 0: // To ignore from= or expiry-time= would admit more than was meant.
			faults = errors.Join(faults, fmt.Errorf("%s:%d: the option %s is not supported", path, i+1, options[0]))
		case keyText.MatchString(comment): // as cat leaves them when a file has no last newline
			keys = append(keys, ListedKey{PublicKey: key})
			faults = errors.Join(faults, fmt.Errorf("%s:%d: this line has two keys: give each its own", path, i+1))
		default:
			keys = append(keys, ListedKey{key, comment})
		}
	}
	return keys, faults
}

// isHarmlessOption reports whether a key's option only forbids what nobody may do here anyway.
func isHarmlessOption(option string) bool {
	return slices.Contains([]string{"restrict", "pty", "no-agent-forwarding", "no-port-forwarding", "no-x11-forwarding", "no-user-rc"},
		strings.ToLower(option))
}

// config leaves out the method "none": OpenSSH tries that first, and all would be guests.
func (c *connection) config() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion:               "SSH-2.0-tty8",
		MaxAuthTries:                maxAuthTries,
		PublicKeyCallback:           c.admitKey,
		KeyboardInteractiveCallback: c.admitGuest,
	}
	config.AddHostKey(c.server.HostKey)
	return config
}

// admitKey is also asked about keys that the client merely offers. It therefore keeps no state, and
// puts the key in the permissions: the connection gets those of the key that signs.
func (c *connection) admitKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	if certificate, ok := key.(*ssh.Certificate); ok {
		key = certificate.Key // which does the signing, and outlasts the certificate
	}
	if path := c.server.AuthorizedKeys; path != "" {
		keys, err := ReadAuthorizedKeys(path) // afresh, so that a change needs no restart
		if err != nil {
			c.log.Error("cannot use all of the authorized keys", "error", err)
		}
		if !containsKey(keys, key.Marshal()) && !c.server.IsAdmin(key) {
			return nil, errKeyNotListed
		}
	}
	return &ssh.Permissions{Extensions: map[string]string{keyExtension: string(key.Marshal())}}, nil
}

func containsKey(keys []ListedKey, wire []byte) bool {
	return slices.ContainsFunc(keys, func(key ListedKey) bool { return bytes.Equal(key.Marshal(), wire) })
}

// admitGuest handles keyboard-interactive login with no prompt. Clients try it after all of their keys.
func (c *connection) admitGuest(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	switch {
	case c.server.AuthorizedKeys == "":
		return &ssh.Permissions{}, nil
	case c.sentBanner: // OpenSSH tries three times.
		return nil, errKeyNotListed
	}
	c.sentBanner = true
	return nil, &ssh.BannerError{Err: errKeyNotListed, Message: notListedBanner}
}

// authenticatedKey returns the key that completed authentication, or nil for a guest.
func authenticatedKey(conn *ssh.ServerConn) (ssh.PublicKey, error) {
	if key, ok := conn.Permissions.Extensions[keyExtension]; ok {
		return ssh.ParsePublicKey([]byte(key))
	}
	return nil, nil
}
