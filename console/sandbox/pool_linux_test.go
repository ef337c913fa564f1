package sandbox

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"tty8/console"
)

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func TestCartsYieldToTheServerAndHogsToTheRest(t *testing.T) {
	below := func(steps int) int { return min(niceness(0)+steps, 19) }
	pool := NewPool(1 << 30)
	polite, hog := startedIn(t, pool, "").child, startedIn(t, pool, "").child
	eventually(t, "the hog is found out", func() bool {
		// As if it had been running all this time, which on a busy machine it cannot be made to.
		pool.mu.Lock()
		defer pool.mu.Unlock()
		pool.members[hog].hog.cpu = -time.Second
		return niceness(hog.cmd.Process.Pid) == below(hogNice)
	})
	if got := niceness(polite.cmd.Process.Pid); got != below(normalNice) {
		t.Errorf("the other cart's niceness is %d", got)
	}
}

func TestTheGaugeSeesInsideARequest(t *testing.T) {
	r := started(t, setupOf("function _update() s = ('x'):rep(4e7) while true do end end"))
	gauge := newGauge(r.child)
	defer gauge.close()
	go r.Tick(console.Input{})
	eventually(t, "it has used memory and time", func() bool {
		memory, cpu := gauge.read()
		return memory > 4e7 && cpu > 100*time.Millisecond
	})
}

func TestACartDiesWithAKilledServer(t *testing.T) {
	const asServer = "TTY8_TEST_AS_SERVER"
	if os.Getenv(asServer) != "" {
		r := startedIn(t, NewPool(1<<30), "function _update() while true do end end")
		r.begin(tick).input(console.Input{})
		r.request.flag(true)
		r.request.end()
		r.child.requests.Write(r.request.data)
		fmt.Println(r.child.cmd.Process.Pid)
		time.Sleep(time.Minute)
		return
	}
	server := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	server.Env = append(os.Environ(), asServer+"=1")
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	var pid int
	_, err := fmt.Fscanln(bufio.NewReader(out), &pid)
	server.Process.Kill()
	server.Wait()
	if err != nil {
		t.Fatal(err)
	}
	eventually(t, "the cart has gone", func() bool {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		return err != nil || strings.Contains(string(stat), ") Z ") // Nobody may be left to reap it.
	})
}
