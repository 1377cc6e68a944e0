package watch

import (
	"errors"
	"net"
	"sync"
)

// Port is a loopback address that counts connections and closes them.
type Port struct {
	listener net.Listener
	counts   chan int

	mu sync.Mutex
	// probe is the local address of the connection that asks for the count.
	probe string
}

// Listen opens a Port.
func Listen() (*Port, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &Port{listener: listener, counts: make(chan int)}
	go p.accept()
	return p, nil
}

// Address returns the port as host:port.
func (p *Port) Address() string { return p.listener.Addr().String() }

// Close stops listening.
func (p *Port) Close() error { return p.listener.Close() }

// Connections returns how many were made since it was last called. It queues
// one of its own behind them, so that none is still waiting to be accepted.
func (p *Port) Connections() (int, error) {
	probe, err := p.dialProbe()
	if err != nil {
		return 0, err
	}
	defer probe.Close()
	count, listening := <-p.counts
	if !listening {
		return 0, errors.New("the port stopped accepting connections")
	}
	return count, nil
}

func (p *Port) dialProbe() (net.Conn, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	conn, err := net.Dial("tcp", p.Address())
	if err == nil {
		p.probe = conn.LocalAddr().String()
	}
	return conn, err
}

func (p *Port) accept() {
	defer close(p.counts)
	for count := 0; ; {
		conn, err := p.listener.Accept()
		if err != nil {
			return
		}
		if p.takeProbe(conn) {
			p.counts <- count
			count = 0
		} else {
			count++
		}
		_ = conn.Close()
	}
}

func (p *Port) takeProbe(conn net.Conn) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if conn.RemoteAddr().String() != p.probe {
		return false
	}
	p.probe = ""
	return true
}
