package sshd

import (
	"fmt"
	"net"
	"net/netip"
	"sync"
)

// seats counts connections, in all and by where they come from.
type seats struct {
	total, perAddress int

	mu    sync.Mutex
	taken int
	from  map[netip.Addr]int
}

// take returns the function that gives the seat up, or else why there is none.
func (s *seats) take(remote net.Addr) (leave func(), refusal error) {
	origin := originOf(remote)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.taken >= s.total:
		return nil, fmt.Errorf("the arcade is full (its limit on connections is %d): try again later", s.total)
	case s.from[origin] >= s.perAddress:
		return nil, fmt.Errorf("too many connections from your address (the limit is %d): close one first", s.perAddress)
	case s.from == nil:
		s.from = map[netip.Addr]int{}
	}
	s.taken++
	s.from[origin]++
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.taken--
		if s.from[origin]--; s.from[origin] == 0 {
			delete(s.from, origin)
		}
	}, nil
}

// originOf takes an IPv6 /64 for one address, as one subscriber is given all of it.
func originOf(remote net.Addr) netip.Addr {
	tcp, _ := remote.(*net.TCPAddr)
	address := tcp.AddrPort().Addr().Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
