//go:build unix && e2e

package webtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tty8/tui/testkit/termtest"
)

// display takes the place of the browser's, so that a test decides when each frame comes.
// It also gathers what the cart logs.
const display = `{
	let waiting = [], now = 0;
	globalThis.requestAnimationFrame = callback => waiting.push(callback);
	globalThis.started = () => waiting.length > 0;
	globalThis.show = (count, hertz = 60, jitter = 0) => {
		while (count--) {
			now += 1000 / hertz;
			waiting.splice(0).forEach(callback => callback(now + (count % 2) * jitter));
		}
	};
	globalThis.logged = [];
	console.log = line => logged.push(line);
}`

// A rig is the real binary, away from its checkout and with an empty cache, and a browser.
type rig struct {
	*Browser
	binary string
	env    []string
}

func newRig(t testing.TB) *rig {
	browser := Start(t)
	builds, err := exec.Command("go", "env", "GOCACHE").Output()
	termtest.Must(t, err)
	return &rig{browser, termtest.Build(t), append(os.Environ(), "XDG_CACHE_HOME="+t.TempDir(), "GOCACHE="+strings.TrimSpace(string(builds)))}
}

func (r *rig) tty8(t testing.TB, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command(r.binary, args...)
	cmd.Dir, cmd.Env = dir, r.env
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// folder writes files, given as a name and then its text.
func folder(t testing.TB, files ...string) string {
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		termtest.Must(t, os.WriteFile(filepath.Join(dir, files[i]), []byte(files[i+1]), 0o666))
	}
	return dir
}

func (r *rig) export(t testing.TB, dir, cart string, flags ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.html")
	r.tty8(t, dir, append([]string{"export", cart, path}, flags...)...)
	return path
}

// A page is a tab in which a cart has started.
type page struct{ *Tab }

func (r *rig) open(t testing.TB, path string, scripts ...string) page {
	t.Helper()
	p := page{r.NewTab(t, append(scripts, display)...)}
	p.Open(path, "started()")
	return p
}

// play opens the page of a cart with one file.
func (r *rig) play(t testing.TB, name, code string, scripts ...string) page {
	t.Helper()
	return r.open(t, r.export(t, folder(t, name, code), name), scripts...)
}

func (p page) tick(count int) { p.Eval(fmt.Sprintf("show(%d)", count)) }

func (p page) reload() {
	p.Eval("started = () => false")
	p.Do("Page.reload", nil)
	p.Await("started()")
}

func (p page) expect(expression, want string) {
	p.t.Helper()
	if got := p.Eval(expression); got != want {
		p.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// expectLog checks the lines since it was last called, joined by commas.
func (p page) expectLog(want string) {
	p.t.Helper()
	p.expect("logged.splice(0)", want)
}

// point returns a place in an element, as shares of its width and height.
func (p page) point(selector string, across, down float64) Params {
	var x, y float64
	const place = `(box => [box.left + box.width * %v, box.top + box.height * %v].join(" "))(document.querySelector(%q).getBoundingClientRect())`
	_, err := fmt.Sscan(p.Eval(fmt.Sprintf(place, across, down, selector)), &x, &y)
	termtest.Must(p.t, err)
	return Params{"x": x, "y": y}
}

func p8(code string) string { return "pico-8 cartridge\nversion 41\n__lua__\n" + code + "\n" }
