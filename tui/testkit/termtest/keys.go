package termtest

// What a terminal sends for some keys.
const (
	Enter  = "\r"
	Escape = "\x1b"
	CtrlC  = "\x03"
	CtrlZ  = "\x1a"
	Up     = "\x1b[A"
	Down   = "\x1b[B"
	Right  = "\x1b[C"
	Left   = "\x1b[D"
)
