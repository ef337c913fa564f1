//go:build e2e

package speaker

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

// startPulse starts a private server with an output that leads nowhere, and returns a client of it.
func startPulse(t *testing.T) *pulse.Client {
	home := t.TempDir()
	socket := filepath.Join(home, "socket")
	t.Setenv("HOME", home)
	t.Setenv("PULSE_SERVER", "unix:"+socket)
	server := exec.CommandContext(t.Context(), "pulseaudio", "-n", "--use-pid-file=no", "--disable-shm", "--exit-idle-time=60",
		"-L", "module-null-sink sink_name=out", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	server.Env = []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "DBUS_SESSION_BUS_ADDRESS=disabled:"}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Wait() })
	for range 400 {
		if client, err := pulse.NewClient(); err == nil {
			t.Cleanup(client.Close)
			return client
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatal("pulseaudio did not start")
	return nil
}

func TestPulseGoesOnAfterRunningDry(t *testing.T) {
	startPulse(t)
	out, err := openPulse()
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	for round := range 2 {
		if err := writeSilence(out, 4*deviceLatency, time.Minute); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
		time.Sleep(3 * deviceLatency)
	}
}

func TestASuspendedOutputTimesOut(t *testing.T) {
	if err := startPulse(t).RawRequest(&proto.SuspendSink{SinkIndex: proto.Undefined, SinkName: "out", Suspend: true}, nil); err != nil {
		t.Fatal(err)
	}
	out, err := openPulse()
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	if err := writeSilence(out, 2*time.Second, 200*time.Millisecond); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
