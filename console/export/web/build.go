package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// rusage is what go-lua needs to compile for a browser. It is for os.clock, which no cart can reach.
const rusage = `package syscall

const RUSAGE_SELF = 0

func Getrusage(int, *Rusage) error { return ENOSYS }
`

// coldPackages do little once a cart has started, so they are compiled small, without inlining.
const coldPackages = `bufio compress/... crypto/... encoding/gob fmt hash/... image/draw image/gif image/png io/... log net/...
	os path/... reflect regexp/... time github.com/... golang.org/...
	tty8/carts/format/... tty8/carts/...file tty8/carts/include tty8/lua/syntax tty8/lua/translate`

// Build compiles the player from the module in a folder.
func Build(ctx context.Context, dir string) (Player, error) {
	player, err := build(ctx, dir)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if err != nil {
		return nil, fmt.Errorf("cannot build the web player: %w", err)
	}
	return player, nil
}

func build(ctx context.Context, dir string) (Player, error) {
	var env struct{ GOROOT, GOMODCACHE, GOPROXY string }
	described, err := run(ctx, dir, nil, "go", "env", "-json")
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(described, &env); err != nil {
		return nil, err
	}
	script, err := os.ReadFile(filepath.Join(env.GOROOT, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "tty8-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := Overlay(scratch, filepath.Join(env.GOROOT, "src", "syscall", "rusage_js.go"), []byte(rusage))
	if err != nil {
		return nil, err
	}
	// An overlay may not touch the module cache, and a toolchain that Go has downloaded lives there.
	// So the build has a cache of its own, which it fills from the usual one without the network.
	downloads := url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(env.GOMODCACHE), "cache", "download")}
	settings := []string{
		"GOMODCACHE=" + filepath.Join(scratch, "modules"), "GOPROXY=" + downloads.String() + "," + env.GOPROXY,
		"GONOPROXY=none", "GOTOOLCHAIN=local",
	}
	out := filepath.Join(scratch, "player.wasm")
	args := []string{"build", overlay, "-pgo=off", "-modcacherw", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}
	for pattern := range strings.FieldsSeq(coldPackages) {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := run(ctx, dir, settings, filepath.Join(env.GOROOT, "bin", "go"), append(args, "./console/export/web/wasm")...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return append(append(script, 0), compress(joinData(wasm))...), nil
}

// Overlay returns a flag that makes the go command see a file at a path. It writes only in scratch.
func Overlay(scratch, path string, data []byte) (flag string, err error) {
	file, list := filepath.Join(scratch, filepath.Base(path)), filepath.Join(scratch, "overlay.json")
	text, err := json.Marshal(map[string]map[string]string{"Replace": {path: file}})
	return "-overlay=" + list, errors.Join(err, os.WriteFile(file, data, 0o666), os.WriteFile(list, text, 0o666))
}

func run(ctx context.Context, dir string, env []string, tool string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Dir = dir
	// The person's own GOFLAGS, such as -race, are for other programs.
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	cmd.Env = append(cmd.Env, env...)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %s", args[0], strings.TrimSpace(string(exit.Stderr)))
	}
	return out, err
}
