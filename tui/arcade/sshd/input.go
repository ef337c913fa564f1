package sshd

import (
	"bytes"
	"errors"
	"io"
)

var errInterrupted = errors.New("the read was interrupted")

// An input is what a client sends. Unlike a channel's, a read of it can be interrupted.
type input struct {
	chunks chan []byte
	rest   []byte
}

// readFrom reads from the client until its input ends or the closed channel is closed.
func (in *input) readFrom(client io.Reader, closed <-chan struct{}) {
	defer close(in.chunks)
	buffer := make([]byte, 4<<10)
	for {
		n, err := client.Read(buffer)
		if err != nil {
			return
		}
		select {
		case in.chunks <- bytes.Clone(buffer[:n]):
		case <-closed:
			return
		}
	}
}

func (in *input) read(data []byte, wake <-chan struct{}) (int, error) {
	if len(in.rest) == 0 {
		select {
		case chunk, open := <-in.chunks:
			if !open {
				return 0, io.EOF
			}
			in.rest = chunk
		case <-wake:
			return 0, errInterrupted
		}
	}
	n := copy(data, in.rest)
	in.rest = in.rest[n:]
	return n, nil
}
