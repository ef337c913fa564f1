package lsp

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"go.lsp.dev/jsonrpc2"
)

// A connection reads and writes messages. Unlike a [jsonrpc2.Conn], it outlives a malformed one.
type connection struct {
	in       *bufio.Reader
	out      io.Writer
	stream   jsonrpc2.Stream // nil after a malformed message
	count    int             // of the messages read
	writeErr error
}

const lengthHeader = "Content-Length:"

func newConnection(in io.Reader, out io.Writer) *connection {
	c := &connection{in: bufio.NewReader(in), out: out}
	c.stream = jsonrpc2.NewHeaderStream(c)
	return c
}

// read returns the next message. If that is malformed, the error is a *[jsonrpc2.Error] to reply with.
func (c *connection) read() (jsonrpc2.Message, error) {
	if c.writeErr != nil {
		return nil, c.writeErr
	}
	if c.stream == nil {
		c.skipToHeader()
		c.stream = jsonrpc2.NewHeaderStream(c)
	}
	c.count++
	message, _, err := c.stream.Read(context.Background())
	code, cause := jsonrpc2.ParseError, ""
	switch {
	case errors.Is(err, jsonrpc2.ErrInvalidHeader):
		cause = "has no valid Content-Length header"
	case errors.Is(err, jsonrpc2.ErrParse):
		cause = "is not a JSON object, or not as long as its Content-Length"
	case errors.Is(err, jsonrpc2.ErrInvalidRequest):
		code, cause = jsonrpc2.InvalidRequest, `is not a request: it needs "jsonrpc": "2.0" and a method, and any id must be a number or a string`
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, fmt.Errorf("the input ended in the middle of message %d", c.count)
	default:
		return message, err
	}
	c.stream = nil
	return nil, jsonrpc2.Errorf(code, "message %d %s", c.count, cause)
}

func (c *connection) skipToHeader() {
	for {
		next, err := c.in.Peek(len(lengthHeader))
		if bytes.EqualFold(next, []byte(lengthHeader)) {
			return
		}
		_, _ = c.in.Discard(min(len(next), 1)) // it is in the buffer
		if err != nil && len(next) == 0 {
			return
		}
	}
}

func (c *connection) write(message jsonrpc2.Message) {
	if c.writeErr == nil {
		_, c.writeErr = jsonrpc2.NewHeaderStream(c).Write(context.Background(), message)
	}
}

// Read stops before each header, so that a stream that is dropped takes no later message with it.
func (c *connection) Read(p []byte) (int, error) {
	if _, err := c.in.Peek(1); err != nil {
		return 0, err
	}
	waiting, _ := c.in.Peek(c.in.Buffered())
	if i := bytes.Index(waiting[1:], []byte(lengthHeader)); i >= 0 {
		p = p[:min(len(p), i+1)]
	}
	return c.in.Read(p)
}

func (c *connection) Write(p []byte) (int, error) { return c.out.Write(p) }

func (c *connection) Close() error { return nil }
