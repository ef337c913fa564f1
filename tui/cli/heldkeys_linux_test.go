//go:build e2e

package cli_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"tty8/tui/testkit/termtest"
)

// heldKeysCart shows its own account of the buttons: which are down, how many presses each has
// had, and how many ticks Right was last down for.
const heldKeysCart = `local names = { [0] = "L", "R", [4] = "A", [5] = "B" }
local presses, ticks, last = {}, {}, nil
function _update()
  local state = ""
  for _, b in ipairs({ 0, 1, 4, 5 }) do
    if btn(b) and not ticks[b] then presses[b] = (presses[b] or 0) + 1 end
    if b == 1 and ticks[b] and not btn(b) then last = ticks[b] end
    ticks[b] = btn(b) and (ticks[b] or 0) + 1 or nil
    state = state .. names[b] .. (presses[b] or 0) .. (btn(b) and "+" or "-")
  end
  text = state .. " T" .. (last or 0) .. "."
end
function _draw() cls(0) print(text, 0, 60, 12) end
`

// A desktop is tty8 in tmux, in xterm, on an X server of its own.
type desktop struct {
	*testing.T
	env    []string
	socket string
}

func newDesktop(t *testing.T, command ...string) desktop {
	d := desktop{T: t, socket: filepath.Join(t.TempDir(), "s")}
	d.env = append(termtest.Environment(t), "PATH="+os.Getenv("PATH"), "LANG=C.UTF-8")
	numbers, numberPipe, err := os.Pipe()
	termtest.Must(t, err)
	defer numbers.Close()
	server := exec.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset")
	server.ExtraFiles = []*os.File{numberPipe}
	d.start(server)
	numberPipe.Close()
	number, err := bufio.NewReader(numbers).ReadString('\n')
	termtest.Must(t, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))

	tmux := []string{"-geometry", "80x24+0+0", "-e", "tmux", "-S", d.socket, "-f", os.DevNull, "new-session"}
	d.start(exec.Command("xterm", append(tmux, command...)...))
	t.Cleanup(func() { exec.Command("tmux", "-S", d.socket, "kill-server").Run() })
	d.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm", "mousemove", "50", "50") // Focus follows the pointer.
	return d
}

func (d desktop) start(cmd *exec.Cmd) {
	cmd.Env = d.env
	termtest.Must(d.T, cmd.Start())
	d.Cleanup(func() {
		cmd.Process.Signal(syscall.SIGTERM)
		cmd.Wait()
	})
}

func (d desktop) run(name string, args ...string) {
	d.Helper()
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	if out, err := cmd.CombinedOutput(); err != nil {
		d.Fatalf("%s: %v: %s", cmd, err, out)
	}
}

func (d desktop) keys(script string) { d.run("xdotool", strings.Fields(script)...) }

// await waits for the first window's text to match, and returns the submatches.
func (d desktop) await(pattern string) []string {
	d.Helper()
	var screen []byte
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		screen, _ = exec.Command("tmux", "-S", d.socket, "capture-pane", "-p", "-t", ":0").Output() // It fails until tmux is up.
		if match := regexp.MustCompile(pattern).FindStringSubmatch(string(screen)); match != nil {
			return match
		}
	}
	d.Fatalf("no %s in:\n%s", pattern, screen)
	return nil
}

func (d desktop) awaitButtons(state string) { d.Helper(); d.await(regexp.QuoteMeta(state)) }

func TestRealKeysInTmuxInXterm(t *testing.T) {
	cart := filepath.Join(t.TempDir(), "held.lua")
	termtest.Must(t, os.WriteFile(cart, []byte(heldKeysCart), 0o600))
	d := newDesktop(t, program(t), "play", "--mute", "--display", "scaled", cart)
	d.awaitButtons("L0-R0-A0-B0-")
	const longerThanAnyGuess = " sleep 1.5"

	t.Log("a run outlasts a jump")
	d.keys("keydown Right")
	d.await("keys: exact")
	d.keys("keydown z sleep 0.1 keyup z" + longerThanAnyGuess)
	d.awaitButtons("L0-R1+A1-B0-")
	d.keys("keyup Right")

	t.Log("fire stays held while steering")
	d.keys("keydown x")
	d.awaitButtons("L0-R1-A1-B1+")
	d.keys("keydown Left" + longerThanAnyGuess + " keyup Left")
	d.awaitButtons("L1-R1-A1-B1+")

	t.Log("a key comes up in another window, where other keys do not reach the cart")
	d.run("tmux", "-S", d.socket, "new-window", "cat")
	d.keys("keydown z sleep 0.2 keyup z keyup x")
	d.awaitButtons("L1-R1-A1-B1-")
	d.run("tmux", "-S", d.socket, "kill-window")

	// A busy machine can stretch a tap, but no guess is this short, so one such tap is proof.
	var lengths []int
	for presses := 2; presses < 20; presses++ {
		d.keys("keydown --delay 0 Right sleep 0.07 keyup --delay 0 Right sleep 0.8")
		ticks, err := strconv.Atoi(d.await(`R` + strconv.Itoa(presses) + `-A1-B1- T(\d+)\.`)[1])
		termtest.Must(t, err)
		if ticks <= 8 {
			t.Logf("a 70 ms tap lasted %d ticks", ticks)
			return
		}
		lengths = append(lengths, ticks)
	}
	t.Errorf("70 ms taps lasted %v ticks, want at most 8", lengths)
}
