package sshd

import (
	"fmt"
	"net"
	"net/netip"
	"sync"
)

// A limiter caps the number of connections, in total and from each address.
type limiter struct {
	total, perAddress int

	mu    sync.Mutex
	taken int
	from  map[netip.Addr]int
}

// acquire counts a connection until release is called, or returns which limit it would exceed.
func (l *limiter) acquire(remote net.Addr) (release func(), refusal error) {
	origin := originOf(remote)
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.taken >= l.total:
		return nil, fmt.Errorf("the arcade is full (its limit on connections is %d): try again later", l.total)
	case l.from[origin] >= l.perAddress:
		return nil, fmt.Errorf("too many connections from your address (the limit is %d): close one first", l.perAddress)
	case l.from == nil:
		l.from = map[netip.Addr]int{}
	}
	l.taken++
	l.from[origin]++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.taken--
		l.from[origin]--
		if l.from[origin] == 0 {
			delete(l.from, origin)
		}
	}, nil
}

// originOf treats an IPv6 /64 as one address, as one subscriber is given all of it.
func originOf(remote net.Addr) netip.Addr {
	tcp, _ := remote.(*net.TCPAddr)
	address := tcp.AddrPort().Addr().Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
