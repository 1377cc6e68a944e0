package main

import (
	"context"
	"io"

	"github.com/dgraph-io/badger/v4"
)

var badgerCalls = calls[*badger.DB]{
	name: "badger",
	connect: func(ctx context.Context, at string) (*badger.DB, error) {
		return badger.Open(badger.DefaultOptions(at).WithReadOnly(true))
	},
	writes: []func(context.Context, *badger.DB){
		func(ctx context.Context, c *badger.DB) {
			c.Update(func(txn *badger.Txn) error { return txn.Set(nil, nil) })
		},
		func(ctx context.Context, c *badger.DB) { c.DropPrefix(nil) },
		func(ctx context.Context, c *badger.DB) { c.RunValueLogGC(0.5) },
		func(ctx context.Context, c *badger.DB) { c.Load(nil, 1) },
		func(ctx context.Context, c *badger.DB) { c.Flatten(1) },
	},
	reads: []func(context.Context, *badger.DB){
		func(ctx context.Context, c *badger.DB) {
			c.View(func(txn *badger.Txn) error { _, err := txn.Get(nil); return err })
		},
		func(ctx context.Context, c *badger.DB) { c.Size() },
		func(ctx context.Context, c *badger.DB) { c.Tables() },
		func(ctx context.Context, c *badger.DB) { c.VerifyChecksum() },
		func(ctx context.Context, c *badger.DB) { c.Backup(io.Discard, 0) },
	},
}
