package speaker

import (
	"fmt"
	"net"
	"os"
	"os/exec"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
	"golang.org/x/sys/unix"
)

// systemDevices avoids beep's speaker, which needs cgo on Linux.
func systemDevices() []opener {
	rate := fmt.Sprint("--rate=", int(sampleRate))
	pipeWire := []string{"--raw", "--format=s16", "--channels=2", rate, "--latency=20ms", "-"}
	return []opener{
		{"PulseAudio", openPulse},
		program("pw-play", pipeWire...),
		program("pw-play", pipeWire[1:]...), // Older ones, such as 1.0, refuse --raw and need none.
		program("aplay", "--file-type=raw", "--format=S16_LE", "--channels=2", rate,
			fmt.Sprint("--buffer-time=", deviceLatency.Microseconds())),
	}
}

// A pulseDevice is a stream to PulseAudio, or to PipeWire standing in for it.
type pulseDevice struct {
	net.Conn // a pipe to the client's goroutine
	client   *pulse.Client
}

func openPulse() (device, error) {
	client, err := pulse.NewClient(pulse.ClientApplicationName("tty8"))
	if err != nil {
		return nil, err
	}
	reader, writer := net.Pipe()
	stream, err := client.NewPlayback(pulse.NewReader(reader, proto.FormatInt16LE), pulse.PlaybackStereo,
		pulse.PlaybackSampleRate(int(sampleRate)), pulse.PlaybackLatency(deviceLatency.Seconds()),
		// The client panics if it ever owes the server more than this, and its default is small.
		pulse.PlaybackRawOption(func(r *proto.CreatePlaybackStream) { r.BufferMaxLength = uint32(sampleRate) * sampleBytes }))
	if err != nil {
		client.Close()
		return nil, err
	}
	go stream.Start() // It returns once the stream is playing, which on a suspended output is never.
	return pulseDevice{writer, client}, nil
}

func (d pulseDevice) Close() error {
	defer d.client.Close()
	return d.Conn.Close()
}

// A programDevice is the standard input of a program that plays it.
type programDevice struct {
	*os.File
	cmd *exec.Cmd
}

func program(name string, args ...string) opener {
	return opener{name, func() (device, error) {
		reader, writer, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		defer reader.Close()
		cmd := exec.Command(name, args...)
		cmd.Stdin = reader
		// A pipe of the usual size would hold a third of a second.
		_, err = unix.FcntlInt(reader.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize())
		if err == nil {
			err = cmd.Start()
		}
		if err != nil {
			writer.Close()
			return nil, err
		}
		return programDevice{writer, cmd}, nil
	}}
}

func (d programDevice) Close() error {
	d.cmd.Process.Kill() // It may be stuck, which is why it is being closed.
	d.cmd.Wait()
	return d.File.Close()
}
