package sandbox

import (
	"io"
	"os"
	"runtime"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	// idleTime is how long a child waits for a request without telling Go's scheduler.
	idleTime = 100 * time.Millisecond
	// hangUpPeriod is how often a busy child checks that its parent is still there.
	hangUpPeriod = 250 * time.Millisecond
)

// rawPipes are standard input and output, used through system calls that Go's scheduler does not see.
// It would otherwise wake other threads on every tick, which adds a quarter to a small cart's cost.
type rawPipes struct{ hangUpCheck *time.Timer }

// parentPipes returns the streams of requests and replies, and calls hungUp if the parent closes the first.
func parentPipes(hungUp func()) (io.Reader, io.Writer) {
	p := &rawPipes{}
	p.hangUpCheck = time.AfterFunc(time.Hour, func() {
		if pollInput(0)&unix.POLLHUP != 0 {
			hungUp()
			return
		}
		p.hangUpCheck.Reset(hangUpPeriod)
	})
	p.hangUpCheck.Reset(hangUpPeriod)
	return p, p
}

// pollInput waits for standard input, and returns its events. There are none after a timeout or a signal.
func pollInput(timeout time.Duration) int16 {
	input, limit := unix.PollFd{Fd: int32(syscall.Stdin), Events: unix.POLLIN}, unix.NsecToTimespec(int64(timeout))
	unix.RawSyscall6(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&input)), 1, uintptr(unsafe.Pointer(&limit)), 0, 0, 0)
	return input.Revents
}

func (p *rawPipes) Read(data []byte) (int, error) {
	runtime.Gosched() // Timers and the garbage collector have no other thread to run on.
	if pollInput(idleTime)&unix.POLLIN == 0 {
		// An ordinary read lets the whole process sleep, and sees the end of the input.
		p.hangUpCheck.Stop()
		defer p.hangUpCheck.Reset(hangUpPeriod)
		return os.Stdin.Read(data)
	}
	return transfer(unix.SYS_READ, syscall.Stdin, data)
}

func (p *rawPipes) Write(data []byte) (written int, err error) {
	for written < len(data) && err == nil {
		var n int
		n, err = transfer(unix.SYS_WRITE, syscall.Stdout, data[written:])
		written += n
	}
	return written, err
}

// transfer makes one read or write, and tries again after a signal.
func transfer(call uintptr, fd int, data []byte) (int, error) {
	for {
		switch n, _, errno := unix.RawSyscall(call, uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data))); errno {
		case 0:
			return int(n), nil
		case unix.EINTR:
		default:
			return 0, errno
		}
	}
}
