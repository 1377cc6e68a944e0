package main

import (
	"context"
	"io"

	bolt "go.etcd.io/bbolt"
)

var boltCalls = calls[*bolt.DB]{
	name: "bolt",
	connect: func(ctx context.Context, at string) (*bolt.DB, error) {
		return bolt.Open(at, 0o600, &bolt.Options{ReadOnly: true})
	},
	writes: []func(context.Context, *bolt.DB){
		func(ctx context.Context, c *bolt.DB) {
			c.Update(func(tx *bolt.Tx) error { return tx.Bucket(nil).Put(nil, nil) })
		},
		func(ctx context.Context, c *bolt.DB) {
			c.Batch(func(tx *bolt.Tx) error { return tx.DeleteBucket(nil) })
		},
		func(ctx context.Context, c *bolt.DB) { tx, _ := c.Begin(true); tx.CreateBucket(nil); tx.Commit() },
		func(ctx context.Context, c *bolt.DB) {
			c.View(func(tx *bolt.Tx) error { return tx.CopyFile("copy", 0o600) })
		},
		func(ctx context.Context, c *bolt.DB) { bolt.Compact(c, c, 0) },
	},
	reads: []func(context.Context, *bolt.DB){
		func(ctx context.Context, c *bolt.DB) {
			c.View(func(tx *bolt.Tx) error { tx.Bucket(nil).Get(nil); return nil })
		},
		func(ctx context.Context, c *bolt.DB) { c.Stats() },
		func(ctx context.Context, c *bolt.DB) {
			tx, _ := c.Begin(false)
			tx.Bucket(nil).Cursor().First()
			tx.Rollback()
		},
		func(ctx context.Context, c *bolt.DB) {
			c.View(func(tx *bolt.Tx) error { _, err := tx.WriteTo(io.Discard); return err })
		},
		func(ctx context.Context, c *bolt.DB) { c.View(func(tx *bolt.Tx) error { return <-tx.Check() }) },
	},
}
