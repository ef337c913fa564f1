package keystate

import (
	"os"
	"path/filepath"
	"slices"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// evdevCodes are from linux/input-event-codes.h. A second code is the keypad's.
var evdevCodes = codeTable{
	characters: [...]Code{
		2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
		16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27,
		30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41,
		43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53,
	},
	named: map[Key][]Code{
		{tcell.KeyRune, ' '}:  {57},
		{Code: tcell.KeyLeft}: {105, 75}, {Code: tcell.KeyRight}: {106, 77}, {Code: tcell.KeyUp}: {103, 72},
		{Code: tcell.KeyDown}: {108, 80}, {Code: tcell.KeyEnter}: {28, 96}, {Code: tcell.KeyEscape}: {1},
		{Code: tcell.KeyTab}: {15}, {Code: tcell.KeyBackspace}: {14}, {Code: tcell.KeyInsert}: {110, 82},
		{Code: tcell.KeyDelete}: {111, 83}, {Code: tcell.KeyHome}: {102, 71}, {Code: tcell.KeyEnd}: {107, 79},
		{Code: tcell.KeyPgUp}: {104, 73}, {Code: tcell.KeyPgDn}: {109, 81}, {Code: tcell.KeyF1}: {59},
		{Code: tcell.KeyF2}: {60}, {Code: tcell.KeyF3}: {61}, {Code: tcell.KeyF4}: {62},
		{Code: tcell.KeyF5}: {63}, {Code: tcell.KeyF6}: {64}, {Code: tcell.KeyF7}: {65},
		{Code: tcell.KeyF8}: {66}, {Code: tcell.KeyF9}: {67}, {Code: tcell.KeyF10}: {68},
		{Code: tcell.KeyF11}: {87}, {Code: tcell.KeyF12}: {88},
	},
}

// These ioctls each fill a keyBits.
const (
	evdevKeysDown    = 0x80204518 // EVIOCGKEY(32)
	evdevKeysPresent = 0x80204521 // EVIOCGBIT(EV_KEY, 32)
)

// keyBits has a bit for each of 256 codes.
type keyBits []byte

func (b keyBits) has(code Code) bool { return int(code/8) < len(b) && b[code/8]&(1<<(code%8)) != 0 }

// evdev is the kernel's keyboards. Their events are never read.
type evdev []*os.File

// openEvdev opens the keyboards that the user may already read, which are usually none.
func openEvdev() evdev {
	var devices evdev
	paths, _ := filepath.Glob("/dev/input/event*") // The pattern is valid.
	for _, path := range paths {
		device, err := os.Open(path)
		if err != nil {
			continue
		}
		if readKeyBits(device, evdevKeysPresent).has(evdevCodes.named[Key{tcell.KeyRune, ' '}][0]) {
			devices = append(devices, device)
		} else {
			device.Close()
		}
	}
	return devices
}

// readKeyBits returns no bits for a device that has been unplugged.
func readKeyBits(device *os.File, request uintptr) keyBits {
	var bits [32]byte
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, device.Fd(), request, uintptr(unsafe.Pointer(&bits)))
	if errno != 0 {
		return nil
	}
	return bits[:]
}

func (evdev) Name() string { return "evdev" }

func (evdev) Codes(key Key) []Code { return evdevCodes.codes(key, layouts) }

func (e evdev) IsDown(code Code) bool {
	return slices.ContainsFunc(e, func(device *os.File) bool { return readKeyBits(device, evdevKeysDown).has(code) })
}

func (e evdev) Close() {
	for _, device := range e {
		device.Close()
	}
}
