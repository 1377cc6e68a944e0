package main

import (
	"context"

	"cloud.google.com/go/storage"
)

var storageCalls = calls[*storage.Client]{
	name:    "storage",
	connect: func(ctx context.Context, at string) (*storage.Client, error) { return storage.NewClient(ctx) },
	writes: []func(context.Context, *storage.Client){
		func(ctx context.Context, c *storage.Client) { c.Bucket("b").Object("o").Delete(ctx) },
		func(ctx context.Context, c *storage.Client) {
			w := c.Bucket("b").Object("o").NewWriter(ctx)
			w.Write(nil)
			w.Close()
		},
		func(ctx context.Context, c *storage.Client) {
			c.Bucket("b").Object("o").CopierFrom(c.Bucket("b").Object("p")).Run(ctx)
		},
		func(ctx context.Context, c *storage.Client) { c.Bucket("b").Create(ctx, "p", nil) },
		func(ctx context.Context, c *storage.Client) { c.Bucket("b").LockRetentionPolicy(ctx) },
	},
	reads: []func(context.Context, *storage.Client){
		func(ctx context.Context, c *storage.Client) { c.Bucket("b").Object("o").Attrs(ctx) },
		func(ctx context.Context, c *storage.Client) { c.Bucket("b").Object("o").NewReader(ctx) },
		func(ctx context.Context, c *storage.Client) { c.Bucket("b").Objects(ctx, nil).Next() },
		func(ctx context.Context, c *storage.Client) { c.Bucket("b").Attrs(ctx) },
		func(ctx context.Context, c *storage.Client) { c.Bucket("b").ACL().List(ctx) },
	},
}
