// Command release builds tty8's archives. Run it in the root of the checkout: see docs/dev/releasing.md.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tty8/carts/safefile"
	"tty8/console/export/web"
)

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	log.SetFlags(0)
	targets := flag.String("targets", allTargets, "build for each system in `LIST`")
	out := flag.String("out", "dist", "write the archives and checksums.txt to `DIR`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := release(ctx, ".", *out, strings.Split(*targets, ",")); err != nil {
		log.Fatal(err)
	}
}

// A builder compiles the checkout in root, with the web player inside.
type builder struct {
	root, scratch string
	overlay       string
}

func release(ctx context.Context, root, out string, targets []string) (err error) {
	for _, target := range targets {
		if !slices.Contains(strings.Split(allTargets, ","), target) {
			return fmt.Errorf("there is no target %q: choose from %s", target, allTargets)
		}
	}
	var b builder
	if b.root, err = filepath.Abs(root); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "tty8-release-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	docs, err := readDocs(b.root)
	if err != nil {
		return fmt.Errorf("run this in the root of the checkout: %w", err)
	}
	player, err := web.Build(ctx, b.root)
	if err != nil {
		return err
	}
	if b.overlay, err = web.Overlay(b.scratch, filepath.Join(b.root, web.ReadyPath), player); err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, data, err := b.archive(ctx, target, docs)
		if err == nil {
			err = safefile.Write(filepath.Join(out, name), data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		log.Print(filepath.Join(out, name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return safefile.Write(filepath.Join(out, "checksums.txt"), sums.Bytes())
}

func (b *builder) archive(ctx context.Context, target string, docs []file) (name string, data []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	program, ending, pack := "tty8", ".tar.gz", packTar
	if system == "windows" {
		program, ending, pack = "tty8.exe", ".zip", packZip
	}
	env, path := []string{"GOOS=" + system, "GOARCH=" + arch}, filepath.Join(b.scratch, program)
	if _, err := b.runGo(ctx, env, "build", b.overlay, "-trimpath", "-ldflags=-s -w", "-o", path, "."); err != nil {
		return "", nil, err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return "", nil, err
	}
	version, date, err := stamp(binary)
	if err != nil {
		return "", nil, err
	}
	help, err := makeHelp(version, date)
	if err != nil {
		return "", nil, err
	}
	notices, err := b.notices(ctx, env)
	if err != nil {
		return "", nil, err
	}
	folder := strings.Join([]string{"tty8", version, system, arch}, "_")
	data, err = pack(folder, date, slices.Concat([]file{{program, binary, 0o755}, notices}, help, docs))
	return folder + ending, data, err
}

// stamp returns the version and commit time that go build recorded, or "devel" and the present without git.
func stamp(binary []byte) (version string, date time.Time, err error) {
	info, err := buildinfo.Read(bytes.NewReader(binary))
	if err != nil {
		return "", date, err
	}
	date = time.Now()
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			date, err = time.Parse(time.RFC3339, setting.Value)
		}
	}
	return strings.Trim(info.Main.Version, "()"), date, err
}

func (b *builder) runGo(ctx context.Context, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = b.root, os.Stderr
	cmd.Env = slices.Concat(cmd.Environ(), env, []string{"CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly"})
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
