package arcade

import (
	"fmt"
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"
)

const sshPort = 22

// hostPattern allows no shell metacharacters, because the host appears in commands that people paste.
var hostPattern = regexp.MustCompile(`^[\w:][\w.:%@-]*$`)

// An Address is where ssh finds an arcade.
type Address struct {
	Host string
	Port int
}

// ParseAddress reads HOST or HOST:PORT.
func ParseAddress(text string) (Address, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.Trim(text, "[]"), strconv.Itoa(sshPort)
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 || !hostPattern.MatchString(host) {
		return Address{}, fmt.Errorf("%q is not HOST or HOST:PORT", text)
	}
	return Address{host, int(number)}, nil
}

// AddressOf returns the address of a TCP socket. One that is on every interface gets this machine's name.
func AddressOf(socket net.Addr) Address {
	tcp := socket.(*net.TCPAddr)
	if name, err := os.Hostname(); err == nil && tcp.IP.IsUnspecified() {
		return Address{name, tcp.Port}
	}
	return Address{tcp.AddrPort().Addr().Unmap().String(), tcp.Port}
}

// String returns the address as ssh's arguments.
func (a Address) String() string {
	if a.Port == sshPort {
		return a.Host
	}
	return fmt.Sprintf("-p %d %s", a.Port, a.Host)
}
