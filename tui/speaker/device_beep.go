//go:build darwin || windows

package speaker

import (
	"io"
	"net"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/speaker"
)

func systemDevices() []opener { return []opener{{"the system's output", openBeep}} }

// openBeep returns a pipe to beep's speaker, which drops the stream when the pipe is closed.
func openBeep() (device, error) {
	if err := speaker.Init(sampleRate, sampleRate.N(deviceLatency)); err != nil {
		return nil, err
	}
	reader, writer := net.Pipe()
	format := beep.Format{SampleRate: sampleRate, NumChannels: 2, Precision: sampleBytes / 2}
	var pcm []byte
	speaker.Play(beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
		pcm = append(pcm[:0], make([]byte, len(samples)*sampleBytes)...)
		if _, err := io.ReadFull(reader, pcm); err != nil {
			return 0, false
		}
		for i := range samples {
			samples[i], _ = format.DecodeSigned(pcm[i*sampleBytes:])
		}
		return len(samples), true
	}))
	return writer, nil
}
