//go:build amd64 || arm64

package guard

import (
	"encoding/binary"
	"net/netip"
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/rtakit/rta/sdktest/internal/address"
)

const dnsPort = 53

// nameServices are what the C library asks about users and hosts, for git and most other programs.
var nameServices = []string{"/run/nscd", "/var/run/nscd", "/run/systemd/userdb", "/run/systemd/resolve", "/var/lib/sss/pipes"}

func connects(pointer, length int) judge {
	return func(g *supervisor, c *call) ruling { return g.reaches(c, c.sockaddr(c.args[pointer], c.args[length])) }
}

// sends judges an array of struct mmsghdr, each of which starts with an address and its length.
func sends(count number) judge {
	const size, most = unix.SizeofMsghdr + 8, 1024
	return func(g *supervisor, c *call) (r ruling) {
		for i := uint64(0); i < min(count(c), most) && r.errno == 0; i++ {
			header := c.bytes(c.args[1]+i*size, 12)
			r = g.reaches(c, c.sockaddr(binary.NativeEndian.Uint64(header), uint64(binary.NativeEndian.Uint32(header[8:]))))
		}
		return r
	}
}

// binds judges the file that a Unix socket leaves.
func binds(g *supervisor, c *call) ruling {
	if a := c.sockaddr(c.args[1], c.args[2]); a.family() == unix.AF_UNIX && !strings.HasPrefix(a.name(), "@") {
		return changes("create", func(c *call) string { return c.resolve(unix.AT_FDCWD, a.name(), false) })(g, c)
	}
	return ruling{}
}

func (g *supervisor) reaches(c *call, a sockaddr) ruling {
	switch a.family() {
	case unix.AF_UNSPEC, unix.AF_NETLINK:
		return ruling{}
	case unix.AF_UNIX:
		return g.reachesSocket(c, a.name())
	case unix.AF_INET, unix.AF_INET6:
		return g.reachesPort(c, a.port())
	}
	return stop(Change, "use a socket of address family %d", a.family())
}

func (g *supervisor) reachesSocket(c *call, name string) ruling {
	path := name
	if !strings.HasPrefix(name, "@") {
		path = c.resolve(unix.AT_FDCWD, name, true)
	}
	isNameService := slices.ContainsFunc(nameServices, func(dir string) bool { return under(dir, path) })
	if isNameService || g.policy.holds(path) || g.policy.Addresses.HasSocket(path) || testHolds(socketsNamed(name)) {
		return ruling{}
	}
	return stopConnection(path)
}

func (g *supervisor) reachesPort(c *call, to netip.AddrPort) ruling {
	if g.reached[to] {
		return ruling{}
	}
	protocol := c.protocol()
	asksResolver := to.Port() == dnsPort && isResolver(to.Addr())
	switch {
	case asksResolver && g.policy.Addresses.NeedsResolver(), g.policy.Addresses.Has(to),
		address.Local(to.Addr()) && testHolds(listenersOn(protocol, to.Port())):
		g.reached[to] = true
		return ruling{}
	case protocol == "udp" && g.probesRoute(to):
		return ruling{errno: unix.ENETUNREACH}
	case asksResolver:
		return stop(Connection, "look up a name at %s", to)
	}
	return stopConnection(to.String())
}

// probesRoute recognises how Go and the C library sort a name's addresses: they connect to each, and send nothing.
func (g *supervisor) probesRoute(to netip.AddrPort) bool {
	return slices.Contains([]uint16{0, 9, dnsPort, 65535}, to.Port()) && (address.Localhost(to.Addr()) || g.policy.Addresses.HasHost(to.Addr()))
}

func stopConnection(to string) ruling {
	r := stop(Connection, "connect to %s", to)
	r.act.Address = to
	return r
}

func isResolver(ip netip.Addr) bool {
	conf, _ := os.ReadFile("/etc/resolv.conf")
	for line := range strings.Lines(string(conf)) {
		if words := strings.Fields(line); len(words) > 1 && words[0] == "nameserver" && words[1] == ip.String() {
			return true
		}
	}
	return false
}
