package term

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	esc = 0x1b
	bel = 0x07

	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"

	maxSequence = 256
	maxString   = 1 << 20 // room for a clipboard

	escapeTimeout   = 40 * time.Millisecond // before a lone ESC is taken for the key
	sequenceTimeout = time.Second
	pasteTimeout    = 3 * time.Second
)

// replyStart matches how the replies to our queries begin. No typed input looks like that.
var replyStart = regexp.MustCompile(`^\x1b(\[(0n|>[\d;]+c|\?[\d;]+(\$y|[cnuS])|6;\d+;\d+t)|P(>\||[01]\$r)|_Gi=|\]4;)`)

type tokenKind uint8

const (
	typedToken    tokenKind = iota // a character, or a control code
	altToken                       // the same after ESC
	pastedToken                    // the same inside a bracketed paste
	sequenceToken                  // CSI or SS3
	stringToken                    // DCS, OSC or APC, without its terminator
)

// A token is one complete character or escape sequence of input.
type token struct {
	kind tokenKind
	text string
}

type scanState uint8

const (
	inText scanState = iota
	inEscape
	inSequence
	inString
	inStringEscape
	inPaste
)

// A scanner cuts a terminal's bytes into tokens, wherever the reads happen to divide them.
// It drops what is malformed or too long, and a control code always gets through.
type scanner struct {
	state     scanState
	pending   []byte // of the token so far
	tooLong   bool
	abandoned []byte // what was pending at the last timeout
	tokens    []token
}

// feed returns the tokens that data completes. They are valid until the next call.
func (s *scanner) feed(data []byte) []token {
	s.tokens = s.tokens[:0]
	if len(s.abandoned) > 0 {
		if whole := slices.Concat(s.abandoned, data); replyStart.Match(whole) {
			data = whole
		}
		s.abandoned = nil
	}
	for _, b := range data {
		s.step(b)
	}
	return s.tokens
}

// timeout returns how long to wait for more before calling expire, or 0 if nothing is pending.
func (s *scanner) timeout() time.Duration {
	switch s.state {
	case inText:
		return 0
	case inEscape:
		return escapeTimeout
	case inPaste:
		return pasteTimeout
	}
	return sequenceTimeout
}

// expire gives up waiting for the rest of a token, and returns the key that its start stands for.
func (s *scanner) expire() []token {
	s.tokens = s.tokens[:0]
	switch {
	case s.state == inPaste:
		s.emit(sequenceToken, pasteEnd)
	case s.state == inEscape:
		s.emit(typedToken, "\x1b")
	case len(s.pending) == 2 && s.pending[1] != '[':
		s.emit(altToken, string(s.pending[1:]))
	}
	if s.state != inPaste && len(s.pending) < maxSequence {
		s.abandoned = slices.Clone(s.pending)
		if s.state == inStringEscape {
			s.abandoned = append(s.abandoned, esc)
		}
	}
	s.enter(inText)
	return s.tokens
}

func (s *scanner) step(b byte) {
	switch s.state {
	case inText:
		if b == esc {
			s.enter(inEscape, esc)
		} else {
			s.character(typedToken, b)
		}
	case inEscape:
		s.afterEscape(b)
	case inSequence:
		s.sequence(b)
	case inString:
		s.controlString(b)
	case inStringEscape:
		if b == '\\' {
			s.finish(stringToken)
		} else {
			s.enter(inEscape, esc)
			s.step(b)
		}
	case inPaste:
		s.paste(b)
	}
}

// character adds a byte of UTF-8.
func (s *scanner) character(kind tokenKind, b byte) {
	if utf8.RuneStart(b) {
		s.pending = s.pending[:0]
	}
	s.pending = append(s.pending, b)
	if utf8.FullRune(s.pending) {
		if utf8.Valid(s.pending) {
			s.emit(kind, string(s.pending))
		}
		s.pending = s.pending[:0]
	}
}

func (s *scanner) afterEscape(b byte) {
	switch {
	case b == '[' || b == 'O':
		s.enter(inSequence, esc, b)
	case b == 'P' || b == ']' || b == '_':
		s.enter(inString, esc, b)
	case b == '\\': // the end of a string that was given up on
		s.enter(inText)
	case b < ' ' || b >= utf8.RuneSelf: // Most often this is the Esc key followed at once by a reply.
		s.emit(typedToken, "\x1b")
		s.restart(b)
	default:
		s.emit(altToken, string(rune(b)))
		s.enter(inText)
	}
}

func (s *scanner) sequence(b byte) {
	if b < ' ' || b > '~' {
		s.restart(b)
		return
	}
	s.collect(b, maxSequence)
	switch {
	case b < '@', string(s.pending) == "\x1b[[": // The Linux console's F1 is CSI [ A.
	case string(s.pending) == pasteStart:
		s.emit(sequenceToken, pasteStart)
		s.enter(inPaste)
	default:
		s.finish(sequenceToken)
	}
}

func (s *scanner) controlString(b byte) {
	switch {
	case b == esc:
		s.state = inStringEscape
	case b == bel:
		s.finish(stringToken)
	case b < ' ':
		s.restart(b)
	default:
		s.collect(b, maxString)
	}
}

func (s *scanner) paste(b byte) {
	if bytes.HasPrefix(s.pending, []byte{esc}) {
		s.pending = append(s.pending, b)
		if string(s.pending) == pasteEnd {
			s.finish(sequenceToken)
			return
		}
		if strings.HasPrefix(pasteEnd, string(s.pending)) {
			return
		}
		for _, held := range s.pending[:len(s.pending)-1] {
			s.emit(pastedToken, string(rune(held)))
		}
		s.enter(inPaste)
	}
	if b == esc {
		s.enter(inPaste, esc)
	} else {
		s.character(pastedToken, b)
	}
}

func (s *scanner) collect(b byte, limit int) {
	s.tooLong = len(s.pending) == limit
	if !s.tooLong {
		s.pending = append(s.pending, b)
	}
}

func (s *scanner) finish(kind tokenKind) {
	if !s.tooLong {
		s.emit(kind, string(s.pending))
	}
	s.enter(inText)
}

// restart drops what is pending, and begins again at b.
func (s *scanner) restart(b byte) {
	s.enter(inText)
	s.step(b)
}

func (s *scanner) enter(state scanState, pending ...byte) {
	s.state, s.pending, s.tooLong = state, append(s.pending[:0], pending...), false
}

func (s *scanner) emit(kind tokenKind, text string) { s.tokens = append(s.tokens, token{kind, text}) }
