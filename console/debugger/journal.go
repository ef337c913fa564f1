package debugger

import (
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"io"
	"iter"

	"tty8/carts"
	"tty8/console"
)

// An event is one request to a runner. Even a watch is one, since any Lua may have side effects.
type event struct {
	Kind      eventKind
	Input     console.Input
	Patch     carts.Patch
	Code      string
	Revision  console.Revision
	Debugging console.Debugging
	Step      console.Step
}

type eventKind uint8

const (
	tickEvent eventKind = iota
	editEvent
	reloadEvent
	inspectEvent
	watchEvent
	startEvent
	debugEvent
	continueEvent
)

// chunkSize is how much of a journal is compressed at a time.
const chunkSize = 64 << 10

// A journal is a list of events. Most repeat the one before, so compressed they take next to nothing.
type journal struct {
	encoder      *gob.Encoder
	sealed, tail bytes.Buffer // gzip members, and what follows them
}

func (j *journal) add(e event) {
	if j.encoder == nil {
		j.encoder = gob.NewEncoder(&j.tail)
	}
	must(j.encoder.Encode(&e))
	if j.tail.Len() >= chunkSize {
		member := gzip.NewWriter(&j.sealed)
		j.tail.WriteTo(member)
		must(member.Close())
	}
}

func (j *journal) events() iter.Seq[event] {
	return func(yield func(event) bool) {
		var stream io.Reader = bytes.NewReader(j.tail.Bytes())
		if j.sealed.Len() > 0 {
			members, err := gzip.NewReader(bytes.NewReader(j.sealed.Bytes()))
			must(err)
			stream = io.MultiReader(members, stream)
		}
		for decoder := gob.NewDecoder(stream); ; {
			var e event
			err := decoder.Decode(&e)
			if err == io.EOF {
				return
			}
			must(err)
			if !yield(e) {
				return
			}
		}
	}
}

// must panics on an error in encoding or decoding plain data in memory, which only a bug can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
