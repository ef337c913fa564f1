package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts/safefile"
)

// A Player is Go's script for running WebAssembly, a zero byte, and then the console as gzipped
// WebAssembly. The two stay together because they must come from one toolchain.
type Player []byte

// ReadyPath is where in the module a release puts its player, for the binary to embed.
const ReadyPath = "console/export/web/" + readyName

const (
	readyName   = "page/player.bin"
	cachePrefix = "web-player-"
	keptPlayers = 3 // as an arcade may still be running an earlier tty8
)

// The errors of [Builder.Player] when it has no player and cannot build one.
var (
	ErrNoGo     = errors.New("a web page needs the web player, and this tty8 was built without it: put Go on the PATH, so that it can be built once, or use a tty8 from a release archive")
	ErrNotBuilt = errors.New(`this server has no web player: its host can make one with "tty8 export bro bro.html", or you can export the cart on your own computer`)
)

// A Builder supplies the player: the one in the binary, or else one built from its source.
type Builder struct {
	Source  fs.FS  // of the module
	NoBuild bool   // only a player that is embedded or cached may be used
	OnBuild func() // if set, called as a build begins
}

// Player returns the player. One that it builds is kept in the user's cache folder.
func (b Builder) Player(ctx context.Context) (Player, error) {
	if prebuilt, err := assets.ReadFile(readyName); err == nil {
		return prebuilt, nil
	}
	cache, err := b.cachePath()
	if cached, _ := os.ReadFile(cache); err == nil && Player(cached).intact() {
		return cached, nil
	}
	if b.NoBuild {
		return nil, ErrNotBuilt
	}
	player, err := b.build(ctx)
	if err == nil && cache != "" {
		_ = safefile.WriteAll(cache, player) // without it, the next export only takes longer
		pruneBeside(cache)
	}
	return player, err
}

// cachePath includes a hash of the source, so that a changed console never uses an old player.
func (b Builder) cachePath() (string, error) {
	if b.Source == nil {
		return "", errors.New("this program does not hold the web player's source")
	}
	sum := sha256.New()
	err := fs.WalkDir(b.Source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
			return err
		}
		data, err := fs.ReadFile(b.Source, name)
		fmt.Fprintf(sum, "%s %d\n%s", name, len(data), data)
		return err
	})
	if err != nil {
		return "", err
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "tty8", fmt.Sprintf("%s%x", cachePrefix, sum.Sum(nil)[:16])), nil
}

// pruneBeside removes all but the newest few players from the folder of one.
func pruneBeside(cache string) {
	dir := filepath.Dir(cache)
	entries, _ := os.ReadDir(dir)
	var players []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(info.Name(), cachePrefix) {
			players = append(players, info)
		}
	}
	slices.SortFunc(players, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range players[min(keptPlayers, len(players)):] {
		os.Remove(filepath.Join(dir, old.Name()))
	}
}

func (b Builder) build(ctx context.Context) (Player, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, ErrNoGo
	}
	if b.OnBuild != nil {
		b.OnBuild()
	}
	dir, err := os.MkdirTemp("", "tty8-web-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, b.Source); err != nil {
		return nil, err
	}
	return Build(ctx, dir)
}

func (p Player) parts() (script, wasm []byte) {
	script, wasm, _ = bytes.Cut(p, []byte{0})
	return script, wasm
}

// intact reports whether the player passes gzip's checksum.
func (p Player) intact() bool {
	_, wasm := p.parts()
	r, err := gzip.NewReader(bytes.NewReader(wasm))
	if err == nil {
		_, err = io.Copy(io.Discard, r)
	}
	return err == nil
}
