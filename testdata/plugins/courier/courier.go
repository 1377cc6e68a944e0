// Package courier is a client library in the styles of real ones. It imports no SDK, so it is known by its summaries only.
package courier

import (
	"context"
	"fmt"
	"net/http"
	"os"

	"example.com/courier/store"
	"example.com/courier/transport"
)

type Client struct {
	Parcels Parcels
	// Track is an operation as a field.
	Track     Track
	transport *transport.Transport
}

type Parcels interface {
	Get(ctx context.Context, id string) error
	Create(ctx context.Context, options Options) error
	Search(ctx context.Context, text string) error
	Stamp(ctx context.Context, id string) error
	Frob(ctx context.Context, id string) (string, error)
	ParcelDestroy(ctx context.Context, id string) error
}

type Options struct{ DryRun bool }

type Track func(ctx context.Context, id string) error

func newTrack(t *transport.Transport) Track {
	return func(ctx context.Context, id string) error { return t.Verb("PUT").Path("/tracked/" + id).Do(ctx) }
}

func New() *Client {
	t := transport.New(os.Getenv("COURIER_ADDRESS"))
	return &Client{Parcels: parcels{t}, Track: newTrack(t), transport: t}
}

func (c *Client) Transport() *transport.Transport { return c.transport }

func (c *Client) Archive(dir string) *store.Store { return store.Open(dir) }

// Ring tells the driver.
//
//rta:effect writes
func (c *Client) Ring() {}

type parcels struct{ t *transport.Transport }

func (p parcels) call(ctx context.Context, write bool, path string) error {
	if write {
		return p.t.Verb(http.MethodPut).Path(path).Do(ctx)
	}
	return p.t.Verb(http.MethodGet).Path(path).Do(ctx)
}

func (p parcels) Get(ctx context.Context, id string) error { return p.call(ctx, false, "/parcels/"+id) }

func (p parcels) Stamp(ctx context.Context, id string) error {
	return p.call(ctx, true, "/stamps/"+id)
}

func (p parcels) Create(ctx context.Context, _ Options) error {
	return p.t.Verb(http.MethodPost).Path("/parcels").Do(ctx)
}

func (p parcels) Search(ctx context.Context, _ string) error {
	return p.t.Verb(http.MethodPost).Path("/parcels/search").Do(ctx)
}

func (p parcels) Frob(ctx context.Context, id string) (string, error) {
	return id, p.t.Verb(http.MethodPost).Path("/parcels/" + id).Do(ctx)
}

func (p parcels) ParcelDestroy(ctx context.Context, id string) error {
	return p.t.Verb(http.MethodPost).Path(fmt.Sprintf("/parcels/%s/destroy", id)).Do(ctx)
}
