package lsp

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

type object = map[string]any

// everyCart is a [Finder] for a folder in which the named carts share their files.
type everyCart []string

func (c everyCart) CartIncluding(path string) string {
	if len(c) == 0 || path == c[0] {
		return ""
	}
	return c[0]
}

func (c everyCart) CartsSharingCode(cart string) (others []string) {
	for _, other := range c {
		if other != cart {
			others = append(others, other)
		}
	}
	return others
}

// A client drives a server about the files in a new folder.
type client struct {
	testing.TB
	*server
	dir   string
	out   bytes.Buffer
	texts map[string]string
}

func start(t testing.TB, files map[string]string, carts ...string) *client {
	c := &client{TB: t, dir: realPath(filepath.Join(t.TempDir(), "game")), texts: files}
	for name, text := range files {
		path := filepath.Join(c.dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for i := range carts {
		carts[i] = filepath.Join(c.dir, carts[i])
	}
	c.server = newServer(nil, &c.out, everyCart(carts))
	c.call("initialize", object{}, nil)
	return c
}

func (c *client) try(method string, params object, result any) error {
	data, _ := json.Marshal(params)
	reply, err := c.handle(jsonrpc2.NewNotification(method, data))
	if err == nil && result != nil {
		err = protocol.Unmarshal(reply, result)
	}
	return err
}

func (c *client) call(method string, params object, result any) {
	c.Helper()
	if err := c.try(method, params, result); err != nil {
		c.Fatal(err)
	}
}

func (c *client) uri(name string) uri.URI { return uri.File(filepath.Join(c.dir, name)) }

func (c *client) name(u uri.URI) string {
	name, _ := filepath.Rel(c.dir, u.FsPath())
	return filepath.ToSlash(name)
}

func (c *client) open(name string) {
	c.call("textDocument/didOpen", object{"textDocument": object{"uri": c.uri(name), "text": c.texts[name]}}, nil)
}

// after returns the parameters for the position just after the first occurrence of some text.
func (c *client) after(name, text string) object {
	c.Helper()
	before, _, found := strings.Cut(c.texts[name], text)
	if !found {
		c.Fatalf("%s has no %q", name, text)
	}
	lines := strings.Split(before+text, "\n")
	position := object{"line": len(lines) - 1, "character": len(utf16.Encode([]rune(lines[len(lines)-1])))}
	return object{"textDocument": object{"uri": c.uri(name)}, "position": position}
}

// insert types some text after the first occurrence of another.
func (c *client) insert(name, after, text string) {
	params := c.after(name, after)
	params["contentChanges"] = []object{{"range": object{"start": params["position"], "end": params["position"]}, "text": text}}
	c.texts[name] = strings.Replace(c.texts[name], after, after+text, 1)
	c.call("textDocument/didChange", params, nil)
}

// notifications returns the parameters of all that a server has sent.
func notifications(out []byte) (list [][]byte) {
	conn := newConnection(bytes.NewReader(out), nil)
	for {
		m, err := conn.read()
		if err != nil {
			return list
		}
		list = append(list, bytes.Clone(m.(*jsonrpc2.Notification).Params()))
	}
}
