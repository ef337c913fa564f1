// Package arcade is tty8 over SSH: the commands that a visitor may give, a file for each.
//
// [sshd] admits them, and [store] keeps their things. What they see is the same [home] as at a
// local terminal.
package arcade

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"time"

	"golang.org/x/crypto/ssh"

	"tty8/carts"
	"tty8/console/catalog"
	"tty8/console/room"
	"tty8/console/sandbox"
	"tty8/tui/arcade/audio"
	"tty8/tui/arcade/sshd"
	"tty8/tui/arcade/datadir"
)

// hostOwner owns the host's carts. A person's ID is in hexadecimal, so it is nobody's.
const hostOwner = "host"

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
	Address        Address // as visitors know it, if that is not where they arrive
	WebSource      fs.FS   // names the web player that the host has built, if any
}

// Defaults returns a config with the usual limits.
func Defaults() Config {
	return Config{Connections: sshd.DefaultLimits(), Disk: datadir.DefaultLimits(), Memory: 2048 * datadir.MB, Code: 256 * datadir.KB}
}

// An Arcade is what all of its visitors share. It must be closed.
type Arcade struct {
	config  Config
	server  sshd.Server
	store   *datadir.Store
	pool    *sandbox.Pool
	budget  *budget
	rooms   room.Directory
	feeds   audio.Directory
	screens screens
	sweeper *time.Timer
	filming chan struct{} // holds the one GIF being made, so that games keep the other cores

	bundled, demos, starters, hosted, published *catalog.Folder // hosted may be nil
}

// Open checks a config, and takes its data folder.
func Open(config Config) (*Arcade, error) {
	a := &Arcade{config: config, pool: sandbox.NewPool(int64(config.Memory)), sweeper: newSweeper(), bundled: catalog.Bundled(), demos: catalog.Demos(), starters: catalog.Starters()}
	a.filming, a.budget = make(chan struct{}, 1), newBudget(a.pool)
	a.server = sshd.Server{AuthorizedKeys: config.AuthorizedKeys, Limits: config.Connections, Log: config.Log, Handle: a.handle}
	if config.CartsDir != "" {
		if _, err := os.ReadDir(config.CartsDir); err != nil {
			return nil, err
		}
		near := func(string) carts.Folder { return carts.Folder{Path: config.CartsDir, Confined: true} }
		a.hosted = catalog.NewFolder(os.DirFS(config.CartsDir), hostOwner).Located(near)
	}
	if config.AuthorizedKeys != "" {
		if _, err := sshd.ReadAuthorizedKeys(config.AuthorizedKeys); err != nil {
			return nil, err
		}
	}
	var err error
	if a.store, err = datadir.Open(config.DataDir, config.Disk); err != nil {
		return nil, err
	}
	a.store.CheckKey = a.server.CheckKey
	key, err := a.store.HostKey(sshd.NewHostKey)
	if err == nil {
		a.server.HostKey, err = ssh.ParsePrivateKey(key)
	}
	if err != nil {
		a.Close()
		return nil, fmt.Errorf("cannot use the host key in %s: %w", a.store.HostKeyPath(), err)
	}
	gallery := a.store.Gallery()
	a.published = catalog.NewPublishedFolder(gallery, gallery.Owner, publisherName).Located(gallery.Near)
	return a, nil
}

// Fingerprint returns that of the host key, as ssh shows it.
func (a *Arcade) Fingerprint() string { return ssh.FingerprintSHA256(a.server.HostKey.PublicKey()) }

// Serve admits visitors until ctx ends. It returns as [sshd.Server.Serve] does.
func (a *Arcade) Serve(ctx context.Context, listener net.Listener) { a.server.Serve(ctx, listener) }

// Close gives up the data folder.
func (a *Arcade) Close() error { return a.store.Close() }
