// Command post acts through a library, and reaches one of its packages without importing it.
package main

import (
	"context"
	"database/sql"
	"os"

	"example.com/courier"
	"example.com/courier/store"
	"example.com/courier/wire"
	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

type dropper interface{ Drop(name string) error }

func read(id string, use func(context.Context, *courier.Client)) plugin.Capability {
	return plugin.Capability{ID: "post." + id, Summary: "One call", Safety: plugin.Read,
		Run: func(ctx context.Context, _ plugin.Request) (view.View, error) {
			use(ctx, courier.New())
			return view.Text{}, nil
		}}
}

func main() {
	sdk.Serve(plugin.Plugin{Name: "post", Summary: "Calls on a library", Capabilities: []plugin.Capability{
		read("get", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.get // silent: coverage@post.get
			c.Parcels.Get(ctx, "p")
		}),
		read("stamp", func(ctx context.Context, c *courier.Client) { // expect: safety@post.stamp
			c.Parcels.Stamp(ctx, "p")
		}),
		read("new", func(ctx context.Context, c *courier.Client) { // expect: safety@post.new
			c.Parcels.Create(ctx, courier.Options{})
		}),
		read("preview", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.preview // silent: coverage@post.preview
			c.Parcels.Create(ctx, courier.Options{DryRun: true})
		}),
		read("search", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.search // silent: coverage@post.search
			c.Parcels.Search(ctx, "p")
		}),
		read("frob", func(ctx context.Context, c *courier.Client) { // note: safety@post.frob
			c.Parcels.Frob(ctx, "p")
		}),
		read("burn", func(ctx context.Context, c *courier.Client) { // expect: safety@post.burn
			c.Parcels.ParcelDestroy(ctx, "p")
		}),
		read("ring", func(ctx context.Context, c *courier.Client) { // expect: safety@post.ring
			c.Ring()
		}),
		read("narrowed", func(ctx context.Context, c *courier.Client) { // expect: safety@post.narrowed
			dropper(store.Open("/srv")).Drop("p")
		}),
		read("built.reading", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.built.reading // silent: coverage@post.built.reading
			c.Transport().Verb("GET").Path("/p").Do(ctx)
		}),
		read("built.writing", func(ctx context.Context, c *courier.Client) { // expect: safety@post.built.writing
			c.Transport().Verb("DELETE").Path("/p").Do(ctx)
		}),
		read("indirect", func(ctx context.Context, c *courier.Client) { // expect: safety@post.indirect
			c.Archive("/srv").Drop("p")
		}),
		read("label", func(ctx context.Context, c *courier.Client) { // expect: safety@post.label
			store.Label("/srv/p")
		}),
		read("scratch", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.scratch // silent: coverage@post.scratch
			dir, _ := os.MkdirTemp("", "p")
			store.Label(dir + "/p")
		}),
		read("slip", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.slip // silent: coverage@post.slip
			store.Slip("/srv/p")
		}),
		read("git.reading", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.git.reading // silent: coverage@post.git.reading
			store.Git("status")
		}),
		read("git.writing", func(ctx context.Context, c *courier.Client) { // expect: safety@post.git.writing
			store.Git("push")
		}),
		read("sql.reading", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.sql.reading // silent: coverage@post.sql.reading
			store.Fetch[int](new(sql.DB), "SELECT 1")
		}),
		read("sql.writing", func(ctx context.Context, c *courier.Client) { // expect: safety@post.sql.writing
			store.Fetch[int](new(sql.DB), "DELETE FROM t RETURNING a")
		}),
		read("wire.writing", func(ctx context.Context, c *courier.Client) { // expect: safety@post.wire.writing
			new(wire.Conn).RouteDelete("r")
		}),
		read("wire.reading", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.wire.reading // silent: coverage@post.wire.reading
			new(wire.Conn).Itinerary("r")
		}),
		read("wire.setter", func(ctx context.Context, c *courier.Client) { // silent: safety/read-may-mutate@post.wire.setter // silent: coverage@post.wire.setter
			new(wire.Conn).SetTimeout(1)
		}),
		read("wire.opaque", func(ctx context.Context, c *courier.Client) { // note: coverage@post.wire.opaque
			new(wire.Conn).Frob()
		}),
	}})
}
