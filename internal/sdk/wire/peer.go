package wire

import (
	"errors"
	"fmt"
	"net"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// door asks the kernel who is at the other end of each connection. Unlike
// mutual TLS, that takes no time and involves no secret that could be read.
type door struct {
	credentials.TransportCredentials
	host     int
	admitted func()
}

func hostOnly(pid int, admitted func()) credentials.TransportCredentials {
	return door{insecure.NewCredentials(), pid, admitted}
}

func (d door) ServerHandshake(conn net.Conn) (net.Conn, credentials.AuthInfo, error) {
	pid, err := peer(conn)
	if err != nil {
		return nil, nil, fmt.Errorf("identifying a caller: %w", err)
	}
	if pid != d.host {
		return nil, nil, fmt.Errorf("process %d is not this plugin's host", pid)
	}
	d.admitted()
	return d.TransportCredentials.ServerHandshake(conn)
}

func peer(conn net.Conn) (pid int, err error) {
	socket, ok := conn.(*net.UnixConn)
	if !ok {
		return 0, errors.ErrUnsupported
	}
	raw, err := socket.SyscallConn()
	if err != nil {
		return 0, err
	}
	controlErr := raw.Control(func(fd uintptr) { pid, err = peerPID(int(fd)) })
	return pid, errors.Join(controlErr, err)
}
