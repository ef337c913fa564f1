//go:build e2e

package arcade_test

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/jfreymuth/pulse"

	"tty8/console"
	"tty8/tui/testkit/termtest"
)

// twoNotes plays A and E by turns, each for half a second.
const twoNotes = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\nsfx(0) function _draw() end\n__sfx__\n003c00022105028350\n"

func TestConnectPlaysTheRightPitches(t *testing.T) {
	ann, home := start(t).remote(""), t.TempDir()
	address := "unix:" + filepath.Join(home, "socket")
	daemon := exec.CommandContext(t.Context(), "pulseaudio", "-n", "--use-pid-file=no", "--disable-shm", "--exit-idle-time=60",
		"-L", "module-null-sink sink_name=out rate=44100 norewinds=1", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+filepath.Join(home, "socket"))
	daemon.Env = []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "DBUS_SESSION_BUS_ADDRESS=disabled:"}
	termtest.Must(t, daemon.Start())
	t.Cleanup(func() { daemon.Wait() })
	var client *pulse.Client
	var err error
	termtest.Await(t, "pulseaudio", func() bool {
		client, err = pulse.NewClient(pulse.ClientServerString(address))
		return err == nil
	}, func() string { return err.Error() })
	defer client.Close()

	var ear pitchCounter
	sink, err := client.SinkByID("out")
	termtest.Must(t, err)
	recording, err := client.NewRecord(pulse.Float32Writer(ear.hear), pulse.RecordMonitor(sink), pulse.RecordSampleRate(console.SampleRate), pulse.RecordLatency(0.1))
	termtest.Must(t, err)
	recording.Start()

	ann.put("notes.p8", twoNotes)
	ann.env = []string{"PULSE_SERVER=" + address}
	ann.connect("play notes")
	termtest.Await(t, "a second of each note", func() bool { return ear.count(440) >= 4 && ear.count(659.3) >= 4 }, ear.String)
}

// A pitchCounter measures the pitch of each quarter of a second, by its crossings of zero.
type pitchCounter struct {
	mu                 sync.Mutex
	pitches            []float64
	samples, crossings int
	high               bool
}

func (p *pitchCounter) hear(samples []float32) (int, error) {
	const threshold, span = 0.02, console.SampleRate / 4
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, sample := range samples {
		if p.high && sample < -threshold || !p.high && sample > threshold {
			p.high, p.crossings = !p.high, p.crossings+1
		}
		p.samples++
		if p.samples == span {
			p.pitches = append(p.pitches, float64(p.crossings)/2*console.SampleRate/span)
			p.samples, p.crossings = 0, 0
		}
	}
	return len(samples), nil
}

// count returns how many of the pitches are within a sixth of a semitone of hz.
func (p *pitchCounter) count(hz float64) (n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, pitch := range p.pitches {
		if math.Abs(pitch/hz-1) < 0.01 {
			n++
		}
	}
	return n
}

func (p *pitchCounter) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return fmt.Sprint(p.pitches)
}
