package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"tty8/tui/cli"
)

// A file is an entry in an archive.
type file struct {
	name string
	data []byte
	mode fs.FileMode
}

func text(name string, data []byte) file { return file{name, data, 0o644} }

func readDocs(root string) (files []file, err error) {
	checkout := os.DirFS(root)
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(checkout, name)
		files = append(files, text(name, data))
		return err
	}
	err = errors.Join(fs.WalkDir(checkout, "README.md", add), fs.WalkDir(checkout, "docs", add))
	return files, err
}

// makeHelp returns the completions, and a man page for tty8 and for each of its commands.
func makeHelp(version string, date time.Time) (files []file, err error) {
	root := cli.NewCommand(nil)
	var bash, zsh, fish, powerShell bytes.Buffer
	err = errors.Join(root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh),
		root.GenFishCompletion(&fish, true), root.GenPowerShellCompletionWithDesc(&powerShell))
	files = []file{
		text("completions/tty8.bash", bash.Bytes()), text("completions/_tty8", zsh.Bytes()),
		text("completions/tty8.fish", fish.Bytes()), text("completions/tty8.ps1", powerShell.Bytes()),
	}
	root.DisableAutoGenTag = true
	root.InitDefaultVersionFlag()
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		if !cmd.IsAvailableCommand() {
			continue
		}
		var page bytes.Buffer
		header := &doc.GenManHeader{Section: "1", Date: &date, Source: "tty8 " + version, Manual: "tty8 manual"}
		err = errors.Join(err, doc.GenMan(cmd, header, &page))
		files = append(files, text("man/man1/"+strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".1", page.Bytes()))
	}
	return files, err
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(\.md|\.txt)?$`)

// notices gathers the licences of Go, of each module in the binary and of our packages' assets, which must be distributed with it.
func (b *builder) notices(ctx context.Context, env []string) (file, error) {
	const format = `{{if .Standard}}Go {{.Root}}{{else if .Module.Main}}{{.ImportPath}} {{.Dir}}{{else}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	list, err := b.runGo(ctx, env, "list", "-deps", "-f", format, ".")
	var all bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(list))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries, listErr := os.ReadDir(dir)
		err = errors.Join(err, listErr)
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) {
				licence, readErr := os.ReadFile(filepath.Join(dir, entry.Name()))
				err = errors.Join(err, readErr)
				fmt.Fprintf(&all, "==== %s ====\n\n%s\n", module, licence)
			}
		}
	}
	return text("NOTICES.txt", all.Bytes()), err
}
