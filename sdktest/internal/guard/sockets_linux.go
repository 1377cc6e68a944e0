//go:build amd64 || arm64

package guard

import (
	"encoding/binary"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// sockaddr is a struct sockaddr of any family, padded with zeros.
type sockaddr [unix.SizeofSockaddrAny]byte

func (c *call) sockaddr(at, length uint64) (a sockaddr) {
	if at != 0 {
		copy(a[:], c.bytes(at, min(int(uint32(length)), len(a))))
	}
	return a
}

func (a sockaddr) family() uint16 { return binary.NativeEndian.Uint16(a[:]) }

func (a sockaddr) port() netip.AddrPort {
	ip := netip.AddrFrom4([4]byte(a[4:]))
	if a.family() == unix.AF_INET6 {
		ip = netip.AddrFrom16([16]byte(a[8:])).Unmap()
	}
	return netip.AddrPortFrom(ip, binary.BigEndian.Uint16(a[2:]))
}

// name returns a Unix socket's path, or an @ and its abstract name.
func (a sockaddr) name() string {
	if a[2] == 0 {
		return "@" + unix.ByteSliceToString(a[3:])
	}
	return unix.ByteSliceToString(a[2:])
}

// protocol returns "tcp", "udp" or the like for the socket in the first argument.
func (c *call) protocol() string {
	name := make([]byte, 32)
	_, _ = unix.Getxattr(c.thread.path("fd", c.int(0)), "system.sockprotoname", name)
	return strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(unix.ByteSliceToString(name)), "mp"), "v6")
}

// listenersOn returns the inodes of the sockets that wait on a port.
func listenersOn(protocol string, port uint16) (inodes []string) {
	const local, remote, inode = 1, 2, 9
	for _, row := range append(socketTable(protocol), socketTable(protocol+"6")...) {
		if len(row) > inode && strings.HasSuffix(row[local], fmt.Sprintf(":%04X", port)) && strings.HasSuffix(row[remote], ":0000") {
			inodes = append(inodes, row[inode])
		}
	}
	return inodes
}

func socketsNamed(name string) (inodes []string) {
	const inode, path = 6, 7
	for _, row := range socketTable("unix") {
		if len(row) > path && strings.Join(row[path:], " ") == name {
			inodes = append(inodes, row[inode])
		}
	}
	return inodes
}

func socketTable(name string) (rows [][]string) {
	table, _ := os.ReadFile("/proc/net/" + name)
	for line := range strings.Lines(string(table)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

// testHolds reports whether this process, or one that it started, has one of the sockets open.
func testHolds(inodes []string) bool {
	if len(inodes) == 0 {
		return false
	}
	test := task(os.Getpid())
	for _, process := range append([]task{test}, test.descendants()...) {
		for _, fd := range names(process.path("fd")) {
			target, _ := os.Readlink(process.path("fd", fd))
			if slices.ContainsFunc(inodes, func(inode string) bool { return target == "socket:["+inode+"]" }) {
				return true
			}
		}
	}
	return false
}
