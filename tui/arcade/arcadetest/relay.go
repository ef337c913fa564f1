//go:build unix

package arcadetest

import (
	"context"
	"net"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tty8/tui/testkit/termtest"
)

// segmentSize is the most that a relay sends as one piece, as on Ethernet.
const segmentSize = 1448

// A Relay is a TCP link to a server, which can be slow, and can fail.
type Relay struct {
	Port string
	// Received counts the bytes that have reached clients.
	Received atomic.Int64

	delay time.Duration
	rate  int

	mu     sync.Mutex
	down   bool
	frozen *atomic.Bool    // of the connections so far
	life   context.Context // likewise
	cut    context.CancelFunc
}

// NewRelay listens on loopback until the test ends. It carries so many bytes a second each way, or any
// number if that is 0, and its buffers have no limit to speak of.
func NewRelay(t testing.TB, server string, roundTrip time.Duration, rate int) *Relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	termtest.Must(t, err)
	r := &Relay{Port: strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), delay: roundTrip / 2, rate: rate, frozen: new(atomic.Bool)}
	r.life, r.cut = context.WithCancel(context.Background())
	t.Cleanup(func() {
		listener.Close()
		r.Cut()
	})
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			r.connect(client, server)
		}
	}()
	return r
}

// Cut closes every connection, and any new one until [Relay.Mend].
func (r *Relay) Cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cut()
	r.down = true
	r.life, r.cut = context.WithCancel(context.Background())
}

// Mend lets new connections through.
func (r *Relay) Mend() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.down = false
}

// Freeze makes the present connections fall silent for good, as after a change of network.
func (r *Relay) Freeze() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.frozen.Store(true)
	r.frozen = new(atomic.Bool)
}

func (r *Relay) connect(client net.Conn, addr string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		client.Close()
		return
	}
	server, err := net.Dial("tcp", addr)
	if err != nil {
		client.Close()
		return
	}
	context.AfterFunc(r.life, func() {
		client.Close()
		server.Close()
	})
	go r.carry(client, server, r.frozen, &r.Received)
	go r.carry(server, client, r.frozen, new(atomic.Int64))
}

type segment struct {
	data []byte
	due  time.Time
}

func (r *Relay) carry(to, from net.Conn, frozen *atomic.Bool, count *atomic.Int64) {
	queue := make(chan segment, 1<<14)
	go r.enqueue(queue, from)
	for s := range queue {
		time.Sleep(time.Until(s.due))
		if !frozen.Load() {
			to.Write(s.data)
			count.Add(int64(len(s.data)))
		}
	}
	if !frozen.Load() {
		to.Close()
	}
}

func (r *Relay) enqueue(queue chan<- segment, from net.Conn) {
	defer close(queue)
	var busy time.Time // until the link has carried all that it was given
	for {
		data := make([]byte, segmentSize)
		n, err := from.Read(data)
		if err != nil {
			return
		}
		if now := time.Now(); busy.Before(now) {
			busy = now
		}
		if r.rate > 0 {
			busy = busy.Add(time.Duration(n) * time.Second / time.Duration(r.rate))
		}
		queue <- segment{data[:n], busy.Add(r.delay)}
	}
}
