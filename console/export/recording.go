package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"tty8/console"
	"tty8/console/media"
)

// maxRecording is the most bytes in a recording, which is made in memory.
const maxRecording = 1 << 30

func encodeGIF(ctx context.Context, job *Job) ([]byte, error) {
	var file bytes.Buffer
	return job.encodeFrames(ctx, &file, media.NewGIF(&file, job.Scale))
}

func encodeCast(ctx context.Context, job *Job) ([]byte, error) {
	if job.Terminal == nil {
		return nil, errors.New("an asciicast cannot be made here")
	}
	var file bytes.Buffer
	return job.encodeFrames(ctx, &file, media.NewCast(&file, job.Terminal))
}

func encodeWAV(ctx context.Context, job *Job) ([]byte, error) {
	ticks, err := job.recordingLength()
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	wav, err := media.NewWAV(&file, ticks)
	if err == nil {
		err = job.record(ctx, ticks, func(out *console.Output) error { return wav.Add(out.Samples) })
	}
	return file.Bytes(), err
}

// A frameEncoder is given the frame after each tick.
type frameEncoder interface {
	Add(*console.Frame) error
	Close() error
}

// encodeFrames runs the cart into an encoder that writes to file, and returns the bytes.
func (j *Job) encodeFrames(ctx context.Context, file *bytes.Buffer, encoder frameEncoder) ([]byte, error) {
	ticks, err := j.recordingLength()
	if err != nil {
		return nil, err
	}
	err = j.record(ctx, ticks, func(out *console.Output) error {
		if limit := cmp.Or(j.MaxBytes, maxRecording); file.Len() > limit {
			return fmt.Errorf("%s has passed the limit of %d MB: make it shorter", j.Name, limit>>20)
		}
		return encoder.Add(&out.Frame)
	})
	if err == nil {
		err = encoder.Close()
	}
	return file.Bytes(), err
}

func (j *Job) recordingLength() (ticks int, err error) {
	ticks = max(j.Length(DefaultTicks), 1)
	if ticks > media.MaxTicks {
		return 0, fmt.Errorf("%s: %d ticks are too many: a recording may have %d, which is an hour", j.Name, ticks, media.MaxTicks)
	}
	return ticks, nil
}

// record is Play for exactly so many ticks: a cart that has ended keeps its last picture, in silence.
func (j *Job) record(ctx context.Context, ticks int, consume func(*console.Output) error) error {
	var last console.Output
	left := ticks
	err := j.Play(ctx, ticks, func(out *console.Output) error {
		left--
		if out.Ended {
			last.Frame.CopyFrom(&out.Frame)
		}
		return consume(out)
	})
	for ; left > 0 && err == nil; left-- {
		err = consume(&last)
	}
	return err
}
