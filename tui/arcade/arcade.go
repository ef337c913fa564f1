// Package arcade serves tty8 over SSH, with a file for each command that a visitor may run.
//
// [sshd] accepts the connections and [datadir] stores people's files. The lobby, games and editor
// come from package session, as they do at a local terminal.
package arcade

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"tty8/console/catalog"
	"tty8/console/party"
	"tty8/console/room"
	"tty8/console/sandbox"
	"tty8/tui/arcade/audio"
	"tty8/tui/arcade/datadir"
	"tty8/tui/arcade/sshd"
)

// hostOwner is the owner ID of the host's carts. It cannot clash with a person's, which is hexadecimal.
const hostOwner = "host"

// sweepDelay is how long after the last session ends the server returns free memory to the system.
// An idle Go process would take minutes to do that by itself.
const sweepDelay = 3 * time.Second

// Config is all that an arcade needs.
type Config struct {
	DataDir string
	Log     *slog.Logger

	Connections sshd.Limits
	Disk        datadir.Limits
	Memory      datadir.Size // for all running carts, editors, exports and windows together
	Code        datadir.Size // in one editor, whose memory is the server's own

	// The rest may be empty.

	CartsDir       string  // the host's carts
	AuthorizedKeys string  // a file of the only keys to admit
	Admins         string  // a file of the hosts' keys
	Address        Address // as visitors know it, if that differs from the listening address
	WebSource      fs.FS   // names the web player that the host has built, if any
}

// Defaults returns a config with the usual limits.
func Defaults() Config {
	return Config{Connections: sshd.DefaultLimits(), Disk: datadir.DefaultLimits(), Memory: 2048 * datadir.MB, Code: 256 * datadir.KB}
}

// An Arcade is what all of its visitors share. It must be closed.
type Arcade struct {
	config    Config
	server    sshd.Server
	data      *datadir.Dir
	pool      *sandbox.Pool
	budget    *budget
	parties   party.Directory
	running   room.Group
	feeds     audio.Directory
	nicknames *datadir.Nicknames
	rules     *datadir.Rules
	counters  counters
	closing   atomic.Bool
	visitors  visitorSet
	scoring   sync.Mutex    // held while a score board changes
	sweeper   *time.Timer   // reset whenever a session ends
	gifSlot   chan struct{} // allows one GIF to be encoded at a time, which leaves the other cores for games

	bundled, demos, starters, hosted, published *catalog.Folder // hosted may be nil
}

// Open checks a config, and locks its data folder.
func Open(config Config) (*Arcade, error) {
	a := &Arcade{config: config, pool: sandbox.NewPool(int64(config.Memory)), sweeper: time.AfterFunc(sweepDelay, debug.FreeOSMemory), bundled: catalog.Bundled(), demos: catalog.Demos(), starters: catalog.Starters()}
	a.sweeper.Stop()
	a.gifSlot, a.budget = make(chan struct{}, 1), newBudget(a.pool)
	a.server = sshd.Server{AuthorizedKeys: config.AuthorizedKeys, Admins: config.Admins, Limits: config.Connections, Log: config.Log, Handle: a.handle}
	if config.CartsDir != "" {
		if _, err := os.ReadDir(config.CartsDir); err != nil {
			return nil, err
		}
	}
	for _, path := range []string{config.AuthorizedKeys, config.Admins} {
		if _, err := sshd.ReadAuthorizedKeys(path); err != nil && path != "" {
			return nil, err
		}
	}
	var err error
	if a.data, err = datadir.Open(config.DataDir, config.Disk); err != nil {
		return nil, err
	}
	if a.rules, err = a.data.ReadRules(); err != nil {
		a.Close()
		return nil, err
	}
	a.data.CheckKey = a.server.CheckKey
	a.nicknames = a.data.ReadNicknames()
	key, err := a.data.HostKey(sshd.NewHostKey)
	if err == nil {
		a.server.HostKey, err = ssh.ParsePrivateKey(key)
	}
	if err != nil {
		a.Close()
		return nil, fmt.Errorf("cannot use the host key in %s: %w", a.data.HostKeyPath(), err)
	}
	if config.CartsDir != "" {
		a.hosted = hostedFolder(config.CartsDir, a.data)
	}
	a.published = publishedFolder(a.data)
	return a, nil
}

// Fingerprint returns the host key's fingerprint, as ssh shows it.
func (a *Arcade) Fingerprint() string { return ssh.FingerprintSHA256(a.server.HostKey.PublicKey()) }

// Serve admits visitors until ctx ends. It returns as [sshd.Server.Serve] does.
func (a *Arcade) Serve(ctx context.Context, listener net.Listener) {
	defer a.running.Close()
	defer context.AfterFunc(ctx, a.visitors.endClients)()
	a.server.Serve(ctx, listener)
}

// Close unlocks the data folder.
func (a *Arcade) Close() error { return a.data.Close() }
