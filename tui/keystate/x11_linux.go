package keystate

import (
	"errors"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

const (
	x11Timeout     = time.Second // after which a server is not asked again
	x11EvdevOffset = 8           // from the kernel's code for a key to X's

	unicodeKeysyms = 0x1000000 // plus a code point above Latin-1
	keypadKeysyms  = 0xff80    // plus a digit or an operator
)

// namedKeysyms are from X11/keysymdef.h. A second keysym is the keypad's.
var namedKeysyms = map[Key][]xproto.Keysym{
	{tcell.KeyRune, ' '}:  {0x20},
	{Code: tcell.KeyLeft}: {0xff51, 0xff96}, {Code: tcell.KeyRight}: {0xff53, 0xff98}, {Code: tcell.KeyUp}: {0xff52, 0xff97},
	{Code: tcell.KeyDown}: {0xff54, 0xff99}, {Code: tcell.KeyEnter}: {0xff0d, 0xff8d}, {Code: tcell.KeyEscape}: {0xff1b},
	{Code: tcell.KeyTab}: {0xff09}, {Code: tcell.KeyBackspace}: {0xff08}, {Code: tcell.KeyInsert}: {0xff63, 0xff9e},
	{Code: tcell.KeyDelete}: {0xffff, 0xff9f}, {Code: tcell.KeyHome}: {0xff50, 0xff95}, {Code: tcell.KeyEnd}: {0xff57, 0xff9c},
	{Code: tcell.KeyPgUp}: {0xff55, 0xff9a}, {Code: tcell.KeyPgDn}: {0xff56, 0xff9b}, {Code: tcell.KeyF1}: {0xffbe},
	{Code: tcell.KeyF2}: {0xffbf}, {Code: tcell.KeyF3}: {0xffc0}, {Code: tcell.KeyF4}: {0xffc1},
	{Code: tcell.KeyF5}: {0xffc2}, {Code: tcell.KeyF6}: {0xffc3}, {Code: tcell.KeyF7}: {0xffc4},
	{Code: tcell.KeyF8}: {0xffc5}, {Code: tcell.KeyF9}: {0xffc6}, {Code: tcell.KeyF10}: {0xffc7},
	{Code: tcell.KeyF11}: {0xffc8}, {Code: tcell.KeyF12}: {0xffc9},
}

// x11 is the keyboard of an X server.
type x11 struct {
	conn    *xgb.Conn
	setup   *xproto.SetupInfo
	failed  bool
	mapping *xproto.GetKeyboardMappingReply // nil until it is needed, and after it changes
}

// openX11 connects to a display on this machine. Asking one across a network would hold up input.
func openX11(display string) (*x11, error) {
	if !strings.HasPrefix(strings.TrimPrefix(display, "unix"), ":") {
		return nil, errors.New("no local display")
	}
	xgb.Logger.SetOutput(io.Discard) // It would write over the picture.
	conn, err := xgb.NewConnDisplay(display)
	if err != nil {
		return nil, err
	}
	return &x11{conn: conn, setup: xproto.Setup(conn)}, nil
}

func (*x11) Name() string { return "X11" }

// Codes ends with the key's place on a US keyboard, which is where a layout of another script
// has the letter that stands for it.
func (x *x11) Codes(key Key) []Code {
	x.updateMapping()
	if x.mapping == nil {
		return nil
	}
	var codes []Code
	first, wanted := Code(x.setup.MinKeycode), keysyms(key)
	for i, keysym := range x.mapping.Keysyms {
		if slices.Contains(wanted, keysym) {
			codes = append(codes, first+Code(i/int(x.mapping.KeysymsPerKeycode)))
		}
	}
	for _, code := range evdevCodes.codes(key, layouts[:1]) {
		codes = append(codes, code+x11EvdevOffset)
	}
	return slices.Compact(codes)
}

func keysyms(key Key) []xproto.Keysym {
	char := xproto.Keysym(key.Rune)
	switch {
	case namedKeysyms[key] != nil, key.Code != tcell.KeyRune:
		return namedKeysyms[key]
	case '*' <= char && char <= '9':
		return []xproto.Keysym{char, keypadKeysyms + char}
	case char > unicode.MaxLatin1:
		return []xproto.Keysym{unicodeKeysyms + char}
	}
	return []xproto.Keysym{char}
}

// updateMapping reads the layout if it has changed. No other event comes to a client with no window.
func (x *x11) updateMapping() {
	for event, _ := x.conn.PollForEvent(); event != nil; event, _ = x.conn.PollForEvent() {
		x.mapping = nil
	}
	if x.mapping == nil {
		count := byte(x.setup.MaxKeycode - x.setup.MinKeycode + 1)
		x.mapping = ask(x, func() (*xproto.GetKeyboardMappingReply, error) {
			return xproto.GetKeyboardMapping(x.conn, x.setup.MinKeycode, count).Reply()
		})
	}
}

func (x *x11) IsDown(code Code) bool {
	reply := ask(x, func() (*xproto.QueryKeymapReply, error) { return xproto.QueryKeymap(x.conn).Reply() })
	return reply != nil && keyBits(reply.Keys).has(code)
}

func (x *x11) Close() { x.conn.Close() }

// ask returns a request's reply, or nil if this or an earlier request has failed or timed out.
func ask[Reply any](x *x11, request func() (*Reply, error)) (reply *Reply) {
	if x.failed {
		return nil
	}
	replies := make(chan *Reply, 1)
	go func() {
		reply, _ := request() // nil with any error
		replies <- reply
	}()
	select {
	case reply = <-replies:
	case <-time.After(x11Timeout):
	}
	x.failed = reply == nil
	return reply
}
