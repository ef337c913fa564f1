//go:build e2e && unix

package cli_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// neovimScript renames a function from the file that defines it, and then mistypes a global.
const neovimScript = `
vim.cmd("edit src/hero.lua")
assert(vim.wait(60000, function() return next(vim.lsp.buf_get_clients(0)) end), "no server is attached")
vim.fn.search("move")
local params = vim.lsp.util.make_position_params()
params.newName = "walk"
local _, reply = next(vim.lsp.buf_request_sync(0, "textDocument/rename", params, 60000))
vim.lsp.util.apply_workspace_edit(reply.result, "utf-16")
vim.cmd("wall")
vim.api.nvim_buf_set_lines(0, -1, -1, true, {"?sped"})
assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end), "there is no diagnostic")
print(vim.diagnostic.get(0)[1].message)
`

func TestNeovimUsesTheLanguageServerWithTheManualsSettings(t *testing.T) {
	page, err := os.ReadFile("../../docs/guide/language-server.md")
	if err != nil {
		t.Fatal(err)
	}
	listing := func(n int) string {
		code, _, _ := strings.Cut(strings.Split(string(page), "```lua")[n], "```")
		return code
	}
	const cart = "pico-8 cartridge\nversion 42\n__lua__\n#include src/hero.lua\nspeed = 1\nif (btn(⬅️)) ?\"😐\" hero:move()\n__gfx__\n0123\n"
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "src"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"init.lua":     "if vim.lsp.start then" + listing(1) + "else" + listing(2) + "end",
		"script.lua":   neovimScript,
		"game.p8":      cart,
		"src/hero.lua": "hero = {x = 0}\nfunction hero:move() self.x += speed \\ 1 end\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	nvim := exec.CommandContext(ctx, "nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-c", "luafile script.lua", "-c", "qall!")
	nvim.Dir = dir
	nvim.Env = append(os.Environ(), "PATH="+filepath.Dir(program(t))+":"+os.Getenv("PATH"), "HOME="+dir, "XDG_STATE_HOME="+dir, "XDG_CACHE_HOME="+dir)
	out, err := nvim.CombinedOutput()
	if want := "'sped' is read but never set (did you mean 'speed'?)"; err != nil || !strings.Contains(string(out), want) {
		t.Errorf("neovim gives %v and %s, want %q", err, out, want)
	}
	if got, _ := os.ReadFile(filepath.Join(dir, "game.p8")); string(got) != strings.Replace(cart, "move", "walk", 1) {
		t.Errorf("after the rename, the cart is %q", got)
	}
}
