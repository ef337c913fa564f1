package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"tty8/console/machines"
)

// It reads the files themselves, as "go list" sees only those for one system.
func TestImportsRunOneWay(t *testing.T) {
	machineNames := machines.Names()
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			from, to := path.Join("tty8", path.Dir(name)), strings.Trim(spec.Path.Value, `"`)
			if rule := brokenRule(from, to, machineNames); rule != "" {
				t.Errorf("%s imports %s, but %s", name, to, rule)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestConsoleDoesNotReachTcell(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "./console/...", "./carts/...", "./lua/...").Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	for dependency := range strings.FieldsSeq(string(out)) {
		if within(dependency, "github.com/gdamore/tcell") {
			t.Errorf("a package outside tui depends on %s", dependency)
		}
	}
}

// brokenRule returns the rule of docs/dev/architecture.md that an import breaks, if any.
func brokenRule(from, to string, machineNames []string) string {
	isRig := func(pkg string) bool { return within(pkg, "tty8") && strings.HasSuffix(pkg, "test") }
	isOtherMachine := func(name string) bool {
		return within(to, "tty8/console/machines/"+name) && !within(from, "tty8/console/machines/"+name)
	}
	switch {
	case within(from, "tty8/lua") && within(to, "tty8/carts", "tty8/console", "tty8/tui"),
		within(from, "tty8/carts") && within(to, "tty8/console", "tty8/tui"),
		within(from, "tty8/console") && within(to, "tty8/tui"):
		return "imports run from tui to console to carts and lua"
	case within(to, "github.com/Shopify/go-lua") && from != "tty8/lua/golua":
		return "only package golua imports go-lua"
	case within(to, "github.com/gdamore/tcell") && !within(from, "tty8/tui"):
		return "only tui knows of a terminal"
	case isRig(from):
	case isRig(to):
		return "that package is for tests"
	case slices.ContainsFunc(machineNames, isOtherMachine) && from != "tty8/console/machines":
		return "only console/machines names a machine"
	case within(from, "tty8/tui") && within(to, "tty8/carts/format/p8file", "tty8/carts/format/p8scii", "tty8/carts/format/ticfile"):
		return "tui knows no machine's format"
	}
	return ""
}

func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(pkg+"/", root+"/") })
}
