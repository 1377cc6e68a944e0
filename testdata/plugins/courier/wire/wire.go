// Package wire hands its commands to the goroutine that owns the connection.
package wire

import "net"

type Conn struct {
	conn net.Conn
	out  chan any
}

type (
	deleteRouteRequest struct{ name string }
	getRouteRequest    struct{ name string }
	opaque             struct{}
)

func (c *Conn) queue(request any) error {
	c.out <- request
	return nil
}

func (c *Conn) RouteDelete(name string) error { return c.queue(deleteRouteRequest{name}) }

func (c *Conn) Itinerary(name string) error { return c.queue(getRouteRequest{name}) }

func (c *Conn) Frob() error { return c.queue(opaque{}) }

func (c *Conn) SetTimeout(int) error { return nil }
