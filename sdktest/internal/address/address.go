// Package address says where a handler may connect: it finds the addresses that a test names, and matches connections against them.
package address

import (
	"context"
	"net"
	"net/netip"
	"path/filepath"
	"slices"
	"time"
)

// Address is a host and port, or a Unix socket.
type Address struct {
	// Host is a name or an IP address.
	Host string
	// Port is 0 for any.
	Port uint16
	// Socket is the path of a socket or of its directory, or an abstract name after an @.
	Socket string
}

// List is a set of addresses.
type List []Address

// HasSocket reports whether the list names the socket, whose path has no links in it.
func (l List) HasSocket(path string) bool {
	return slices.ContainsFunc(l, func(a Address) bool {
		named, err := filepath.EvalSymlinks(a.Socket)
		if err != nil {
			named = a.Socket
		}
		return a.Socket != "" && (named == path || named == filepath.Dir(path))
	})
}

// Has reports whether the list names the host and port. It looks up the names that could match.
func (l List) Has(to netip.AddrPort) bool {
	return slices.ContainsFunc(l, func(a Address) bool { return (a.Port == 0 || a.Port == to.Port()) && a.leadsTo(to.Addr()) })
}

// HasHost is [List.Has] on any port.
func (l List) HasHost(ip netip.Addr) bool {
	return slices.ContainsFunc(l, func(a Address) bool { return a.leadsTo(ip) })
}

// NeedsResolver reports whether a host in the list has to be looked up.
func (l List) NeedsResolver() bool { return slices.ContainsFunc(l, Address.named) }

// Local reports whether the host is this machine.
func (a Address) Local() bool {
	ip, _ := netip.ParseAddr(a.Host)
	return a.Host == "localhost" || Local(ip)
}

// Local reports whether a connection to ip stays on this machine's loopback.
func Local(ip netip.Addr) bool { return ip.IsLoopback() || ip.IsUnspecified() }

// Localhost reports whether ip is one that the name localhost, or an empty host, stands for.
func Localhost(ip netip.Addr) bool {
	return ip == netip.AddrFrom4([4]byte{127, 0, 0, 1}) || ip == netip.IPv6Loopback() || ip.IsUnspecified()
}

func (a Address) named() bool {
	_, err := netip.ParseAddr(a.Host)
	return err != nil && a.Host != "" && a.Host != "localhost"
}

func (a Address) leadsTo(ip netip.Addr) bool {
	if !a.named() {
		given, _ := netip.ParseAddr(a.Host)
		return given.Unmap().WithZone("") == ip || (a.Host == "localhost" || given.IsUnspecified()) && Localhost(ip)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	found, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", a.Host)
	return slices.ContainsFunc(found, func(answer netip.Addr) bool { return answer.Unmap() == ip })
}
