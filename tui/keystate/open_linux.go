package keystate

import "os"

// Open returns the keyboards that can be asked. Under Wayland there is often an X server too,
// which sees only what is typed at its own clients.
func Open() (keyboards []Keyboard) {
	if x, err := openX11(os.Getenv("DISPLAY")); err == nil {
		keyboards = append(keyboards, x)
	}
	if devices := openEvdev(); len(devices) > 0 {
		keyboards = append(keyboards, devices)
	}
	return keyboards
}
