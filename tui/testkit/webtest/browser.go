//go:build unix

// Package webtest drives exported pages in headless Chromium, for tests.
package webtest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"tty8/tui/testkit/termtest"
)

// timeout only decides how soon a failing test fails.
const timeout = 2 * time.Minute

// Params are a command's, in the DevTools protocol.
type Params = map[string]any

// A Browser is one Chromium, with an empty profile and no network.
type Browser struct {
	commands, replies *os.File
	reader            *bufio.Reader
	lastID            int
}

// Start runs Chromium until the test ends.
func Start(t testing.TB) *Browser {
	t.Helper()
	cmd := exec.Command("chromium", "--headless", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(),
		"--disable-gpu", "--disable-quic", "--no-first-run", "--mute-audio", "--host-resolver-rules=MAP * ~NOTFOUND",
		"--disable-background-networking", "--disable-component-update", "--disable-sync")
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // it will not start otherwise
	}
	theirCommands, commands, err := os.Pipe()
	termtest.Must(t, err)
	defer theirCommands.Close()
	replies, theirReplies, err := os.Pipe()
	termtest.Must(t, err)
	defer theirReplies.Close()
	cmd.ExtraFiles = []*os.File{theirCommands, theirReplies}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	termtest.Must(t, cmd.Start())
	t.Cleanup(func() {
		syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		cmd.Wait()
		commands.Close()
		replies.Close()
	})
	return &Browser{commands: commands, replies: replies, reader: bufio.NewReader(replies)}
}

// call sends a command and waits for its result, passing over events.
func (b *Browser) call(session, method string, params Params, result any) error {
	b.lastID++
	command, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  Params `json:"params,omitempty"`
	}{b.lastID, session, method, params})
	if err == nil {
		_, err = b.commands.Write(append(command, 0))
	}
	b.replies.SetReadDeadline(time.Now().Add(timeout))
	for err == nil {
		var text string
		text, err = b.reader.ReadString(0)
		if err != nil {
			break
		}
		var reply struct {
			ID     int
			Result json.RawMessage
			Error  *struct{ Message string }
		}
		err = json.Unmarshal([]byte(strings.TrimSuffix(text, "\x00")), &reply)
		switch {
		case err != nil || reply.ID != b.lastID:
		case reply.Error != nil:
			return fmt.Errorf("%s: %s", method, reply.Error.Message)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(reply.Result, result)
		}
	}
	return fmt.Errorf("%s: %w", method, err)
}

// A Tab is one page of a browser.
type Tab struct {
	t       testing.TB
	browser *Browser
	session string
}

// NewTab opens a blank tab until the test ends. Its scripts run before those of every page.
func (b *Browser) NewTab(t testing.TB, scripts ...string) *Tab {
	t.Helper()
	var ids struct{ TargetID, SessionID string }
	termtest.Must(t, b.call("", "Target.createTarget", Params{"url": "about:blank"}, &ids))
	termtest.Must(t, b.call("", "Target.attachToTarget", Params{"targetId": ids.TargetID, "flatten": true}, &ids))
	t.Cleanup(func() { b.call("", "Target.closeTarget", Params{"targetId": ids.TargetID}, nil) })
	tab := &Tab{t, b, ids.SessionID}
	tab.Do("Page.enable", nil)
	tab.Do("Emulation.setFocusEmulationEnabled", Params{"enabled": true})
	for _, script := range scripts {
		tab.Do("Page.addScriptToEvaluateOnNewDocument", Params{"source": script})
	}
	return tab
}

// Do sends a command of the DevTools protocol.
func (tab *Tab) Do(method string, params Params) {
	tab.t.Helper()
	termtest.Must(tab.t, tab.browser.call(tab.session, method, params, nil))
}

// Open shows a file, and returns once a script's expression is true there.
func (tab *Tab) Open(path, ready string) {
	tab.t.Helper()
	tab.Do("Page.navigate", Params{"url": (&url.URL{Scheme: "file", Path: path}).String()})
	tab.Await(ready)
}

// Await returns once a script's expression is true.
func (tab *Tab) Await(condition string) {
	tab.t.Helper()
	for deadline := time.Now().Add(timeout); ; time.Sleep(20 * time.Millisecond) {
		if met, _ := tab.evaluate("Boolean(" + condition + ")"); met == "true" {
			return
		} else if time.Now().After(deadline) {
			tab.t.Fatalf("never true: %s\nThe page says: %s", condition, tab.Eval("document.body.innerText"))
		}
	}
}

// Eval returns the value of a script's expression as a string, or that of its promise.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	value, err := tab.evaluate(expression)
	termtest.Must(tab.t, err)
	return value
}

func (tab *Tab) evaluate(expression string) (string, error) {
	var reply struct {
		Result           struct{ Value, Description string }
		ExceptionDetails *struct{}
	}
	params := Params{"expression": "(async () => String(await (" + expression + ")))()", "awaitPromise": true}
	err := tab.browser.call(tab.session, "Runtime.evaluate", params, &reply)
	if err == nil && reply.ExceptionDetails != nil {
		err = fmt.Errorf("%s: %s", expression, reply.Result.Description)
	}
	return reply.Result.Value, err
}

// Key presses or releases a key, by a browser's name for it.
func (tab *Tab) Key(name string, down bool) {
	tab.t.Helper()
	kind := "keyUp"
	if down {
		kind = "keyDown"
	}
	tab.Do("Input.dispatchKeyEvent", Params{"type": kind, "key": name})
}

// Tap presses and releases each key in turn.
func (tab *Tab) Tap(names ...string) {
	tab.t.Helper()
	for _, name := range names {
		tab.Key(name, true)
		tab.Key(name, false)
	}
}

// Screenshot returns the window as a PNG.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	var shot struct{ Data []byte }
	termtest.Must(tab.t, tab.browser.call(tab.session, "Page.captureScreenshot", nil, &shot))
	return shot.Data
}

// CPUTime returns the processor time that the page's main thread has used.
func (tab *Tab) CPUTime() time.Duration {
	tab.t.Helper()
	var reply struct {
		Metrics []struct {
			Name  string
			Value float64
		}
	}
	tab.Do("Performance.enable", nil)
	termtest.Must(tab.t, tab.browser.call(tab.session, "Performance.getMetrics", nil, &reply))
	for _, metric := range reply.Metrics {
		if metric.Name == "ThreadTime" {
			return time.Duration(metric.Value * float64(time.Second))
		}
	}
	tab.t.Fatal("the browser does not report its thread's time")
	return 0
}
