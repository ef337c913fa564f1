//go:build unix && e2e

package webtest

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tty8/console/replay"
	"tty8/tui/testkit/termtest"
)

var cartFiles = flag.String("carts", "../../../carts/bundled/*.lua ../../../carts/bundled/*.p8", "space-separated glob patterns of the carts to play")

func cartPaths(t testing.TB) (paths []string) {
	for pattern := range strings.FieldsSeq(*cartFiles) {
		absolute, _ := filepath.Abs(pattern)
		matches, _ := filepath.Glob(absolute)
		if len(matches) == 0 {
			t.Fatalf("no carts match %s", pattern)
		}
		paths = append(paths, matches...)
	}
	return paths
}

const recording = `format 1
seed 7
ticks 240
10 14 a
30 34 b
50 54 a
60 200 right
110 130 a
150 160 up+b
200 240 left
`

// padsOf returns the first pad in each tick of an input script, as a script's array.
func padsOf(t testing.TB, text []byte, ticks int) string {
	script, err := replay.ReadScript("input", text)
	termtest.Must(t, err)
	pads := make([]int, ticks)
	for tick := range pads {
		pads[tick] = int(script.Input(tick).Pads[0])
	}
	array, err := json.Marshal(pads)
	termtest.Must(t, err)
	return string(array)
}

// digestInPage does as testdata/digest does, given a seed and the pads.
const digestInPage = `((seed, pads) => {
	const hashes = Array(3).fill(2166136261);
	const add = (n, bytes) => { for (const byte of bytes) hashes[n] = Math.imul(hashes[n] ^ byte, 16777619) >>> 0; };
	let picture;
	tty8.pixels = (width, height) => picture = new Uint8Array(4 * width * height);
	tty8.onSound = () => add(1, tty8.samples);
	tty8.onLog = line => add(2, new TextEncoder().encode(line));
	tty8.setHeard(true);
	for (let tick = 0; tick <= pads.length; tick++) {
		tick ? tty8.tick({ pads: [pads[tick - 1]] }) : tty8.start(seed, []);
		if (tick % 10 === 0) { tty8.paint(); add(0, picture ?? []); }
	}
	return hashes;
})`

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func buildDigest(t *testing.T, env ...string) string {
	binary := filepath.Join(t.TempDir(), "digest")
	cmd := exec.Command("go", "build", "-o", binary, "./testdata/digest")
	cmd.Env = append(os.Environ(), env...)
	output(t, cmd)
	return binary
}

func buildDigestForARM(t *testing.T) string { return buildDigest(t, "GOOS=linux", "GOARCH=arm64") }

func TestRecordingsReplayAlikeEverywhere(t *testing.T) {
	r, native, arm := newRig(t), buildDigest(t), buildDigestForARM(t)
	maths, err := os.ReadFile("testdata/maths.lua")
	termtest.Must(t, err)
	dir := folder(t, "recording", recording, "maths-o8.lua", "-- machine: o8\n"+string(maths), "maths-tic80.lua", "-- machine: tic80\n"+string(maths))
	input := filepath.Join(dir, "recording")
	for _, cart := range append(cartPaths(t), filepath.Join(dir, "maths-o8.lua"), filepath.Join(dir, "maths-tic80.lua")) {
		t.Run(filepath.Base(cart), func(t *testing.T) {
			want := output(t, exec.Command(native, cart, input))
			if got := output(t, exec.Command("qemu-aarch64", arm, cart, input)); got != want {
				t.Errorf("the pictures, sound and log hash to %s on arm64, and to %s here", got, want)
			}
			p := r.open(t, r.export(t, dir, cart), slowClock)
			if got := p.Eval(fmt.Sprintf(`%s("7", %s)`, digestInPage, padsOf(t, []byte(recording), 240))); got != want {
				t.Errorf("the pictures, sound and log hash to %s in the browser, and to %s here", got, want)
			}
		})
	}
}

// Go may fuse a product and a sum on arm64, and the result then differs from other processors'.
func TestNothingThatRunsACartDependsOnTheProcessor(t *testing.T) {
	fused := regexp.MustCompile(`\tFN?M(ADD|SUB)[SD] `)
	unportable := regexp.MustCompile(`CALL math\.(?i:(arch)?(a?(sin|cos|tan)h?|atan2|sincos|exp|exp2|expm1|log|log2|log10|log1p|pow|hypot|cbrt))\(`)
	callsFMA := []string{"tty8/lua/number.FloatMod(SB)", "tty8/lua/portable.Exp(SB)"}
	var function string
	checked := 0
	for line := range strings.Lines(output(t, exec.Command("go", "tool", "objdump", "-s", "^tty8/", buildDigestForARM(t)))) {
		if strings.HasPrefix(line, "TEXT ") {
			function = strings.Fields(line)[1]
			checked++
		} else if fused.MatchString(line) && !slices.Contains(callsFMA, function) {
			t.Errorf("%s fuses a product at %s: convert it with float64", function, strings.Fields(line)[0])
		} else if unportable.MatchString(line) && !strings.HasPrefix(function, "tty8/lua/portable.") {
			t.Errorf("%s calls package math at %s: use package portable", function, strings.Fields(line)[0])
		}
	}
	if checked == 0 {
		t.Error("no functions were disassembled")
	}
}

// BenchmarkCarts reports the CPU time of a tick with its sound and picture, over ten seconds of each cart.
func BenchmarkCarts(b *testing.B) {
	const ticks = 600
	r := newRig(b)
	input, err := os.ReadFile("../../../console/machines/testdata/play.input")
	termtest.Must(b, err)
	for _, cart := range cartPaths(b) {
		b.Run(filepath.Base(cart), func(b *testing.B) {
			p := r.open(b, r.export(b, b.TempDir(), cart, "--seed=1"), card, slowClock)
			p.Tap("x") // which allows sound
			p.tick(1)
			before := p.CPUTime()
			for b.Loop() {
				p.Eval("globalThis.toPlay = " + padsOf(b, input, ticks))
				for range ticks / 60 { // in parts, so that a slow cart does not reach the timeout
					p.Eval("toPlay.splice(0, 60).forEach(pad => { card.currentTime += 1 / 60; tty8.tick({ pads: [pad] }); tty8.paint(); })")
				}
			}
			b.ReportMetric((p.CPUTime()-before).Seconds()*1000/float64(ticks*b.N), "ms/tick")
		})
	}
}
