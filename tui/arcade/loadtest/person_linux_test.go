package loadtest

import (
	"bytes"
	"flag"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/creack/pty"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/testkit/termtest"
)

var openSSH = flag.Bool("openssh", false, "connect with a process of ssh for each person, and not with Go's client")

// A common window on a laptop.
const columns, rows = 120, 35

const greetingFrames = 30

// noImages is the answer of a terminal without sixel to a query of its attributes.
const noImages = "\x1b[?1;2c"

// A person plays at a terminal that answers as tmux does, and throws the pictures away.
type person struct {
	leave   func()
	client  process       // if it is not this one
	arrived chan struct{} // closed at the first picture
	waited  time.Duration // for that, from connecting

	frames, bytes atomic.Int64
	stalled       atomic.Bool // they have stopped reading

	typing sync.Mutex
	input  io.Writer
}

func arrive(b *testing.B, server *arcadetest.Server, command string) *person {
	p := &person{arrived: make(chan struct{})}
	began := time.Now()
	connect := p.dial
	if *openSSH {
		connect = p.runSSH
	}
	output := connect(b, server.Addr, command)
	go p.look(output, began)
	return p
}

func (p *person) dial(b *testing.B, addr, command string) io.Reader {
	client := arcadetest.Dial(b, addr, arcadetest.NewKey(b))
	terminal := client.Pty(command, columns, rows)
	p.input, p.leave = terminal.Input, func() { client.Close() }
	return terminal.Output
}

func (p *person) runSSH(b *testing.B, addr, command string) io.Reader {
	host, port, _ := net.SplitHostPort(addr)
	ssh := exec.Command("ssh", "-tq", "-F", "none", "-p", port, "-i", newKeyFile(b), "-o", "IdentitiesOnly=yes", "-o", "SetEnv=COLORTERM=truecolor",
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile="+os.DevNull, host, command)
	ssh.Env = []string{"TERM=xterm-256color"}
	terminal, err := pty.StartWithSize(ssh, &pty.Winsize{Cols: columns, Rows: rows})
	if err != nil {
		b.Fatal(err)
	}
	p.input, p.client = terminal, process(ssh.Process.Pid)
	p.leave = sync.OnceFunc(func() {
		ssh.Process.Kill()
		ssh.Wait()
		terminal.Close()
	})
	b.Cleanup(p.leave)
	return terminal
}

// newKeyFile returns the path of a private key. Only the games of people with a key have journals.
func newKeyFile(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "key")
	termtest.Must(b, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path).Run())
	return path
}

// look counts a frame for each acknowledgement that is asked for after some block characters.
func (p *person) look(output io.Reader, began time.Time) {
	const kept = 3 // bytes of one read, in case a query goes on in the next
	answers, buffer, pictured := termtest.Tmux(), make([]byte, 64<<10), false
	for !p.stalled.Load() {
		n, err := output.Read(buffer[kept:])
		if err != nil {
			return
		}
		p.bytes.Add(int64(n))
		seen := buffer[:kept+n]
		pictured = pictured || hasBlocks(seen)
		acks := bytes.Count(seen, []byte("\x1b[5n"))
		for range acks {
			p.send(answers["\x1b[5n"])
		}
		if p.frames.Load() < greetingFrames { // Only the greeting asks this, and looking costs as much as decrypting.
			for range bytes.Count(seen[1:], []byte("\x1b[c")) {
				p.send(noImages)
			}
		}
		if acks > 0 && pictured {
			pictured = false
			if p.frames.Add(1) == 1 {
				p.waited = time.Since(began)
				close(p.arrived)
			}
		}
		copy(buffer, seen[n:])
	}
}

// hasBlocks reports whether text has any of Unicode's block elements, by the first two of their three bytes.
func hasBlocks(text []byte) bool { return bytes.Contains(text, []byte("▀")[:2]) }

func (p *person) send(text string) error {
	p.typing.Lock()
	defer p.typing.Unlock()
	_, err := io.WriteString(p.input, text)
	return err
}

func (p *person) awaitPicture(b *testing.B) {
	select {
	case <-p.arrived:
	case <-time.After(30 * time.Second):
		b.Fatal("no picture has come")
	}
}

// play holds Right as a keyboard repeats it, and jumps, which also starts each new game.
func (p *person) play() {
	const repeatsPerJump = 18
	for i := 0; ; i++ {
		key := termtest.Right
		if i%repeatsPerJump == 0 {
			key = "z"
		}
		if p.send(key) != nil {
			return
		}
		time.Sleep(time.Second / 30)
	}
}
