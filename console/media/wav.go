package media

import (
	"encoding/binary"
	"io"
	"math"

	"tty8/console"
)

const (
	sampleBytes = 4
	tickBytes   = console.SamplesPerTick * sampleBytes
	wavOverhead = 36 // the header, less what comes before its own length
)

// A WAV is a sound file in 16-bit stereo.
type WAV struct {
	out io.Writer
	pcm []byte
}

// NewWAV writes the header of a file with a length in ticks, up to [MaxTicks].
func NewWAV(w io.Writer, ticks int) (*WAV, error) {
	length := uint32(ticks) * tickBytes
	_, err := w.Write(wavHeader(wavOverhead+length, length))
	return &WAV{out: w}, err
}

// NewWAVStream writes a header with the greatest length, which players take to mean that it is not known.
func NewWAVStream(w io.Writer) (*WAV, error) {
	_, err := w.Write(wavHeader(math.MaxUint32, math.MaxUint32))
	return &WAV{out: w}, err
}

// Add writes a tick's samples. A tick that has none is silent.
func (w *WAV) Add(samples []console.Sample) error {
	w.pcm = w.pcm[:0]
	for _, s := range samples {
		w.pcm = appendWords(w.pcm, int(s[0]), int(s[1]))
	}
	w.pcm = append(w.pcm, make([]byte, tickBytes-len(w.pcm))...)
	_, err := w.out.Write(w.pcm)
	return err
}

func wavHeader(fileLength, soundLength uint32) []byte {
	const pcm, channels = 1, 2
	le := binary.LittleEndian
	h := le.AppendUint32([]byte("RIFF"), fileLength)
	h = appendWords(le.AppendUint32(append(h, "WAVEfmt "...), 16), pcm, channels)
	h = le.AppendUint32(le.AppendUint32(h, console.SampleRate), console.SampleRate*sampleBytes)
	h = appendWords(h, sampleBytes, 8*sampleBytes/channels)
	return le.AppendUint32(append(h, "data"...), soundLength)
}
