package main

import (
	"context"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

var natsCalls = calls[jetstream.JetStream]{
	name: "nats",
	connect: func(ctx context.Context, at string) (jetstream.JetStream, error) {
		c, _ := nats.Connect(at)
		return jetstream.New(c)
	},
	writes: []func(context.Context, jetstream.JetStream){
		func(ctx context.Context, c jetstream.JetStream) { c.Conn().Publish("s", nil) },
		func(ctx context.Context, c jetstream.JetStream) { c.CreateStream(ctx, jetstream.StreamConfig{}) },
		func(ctx context.Context, c jetstream.JetStream) { c.DeleteConsumer(ctx, "s", "c") },
		func(ctx context.Context, c jetstream.JetStream) { s, _ := c.Stream(ctx, "s"); s.Purge(ctx) },
		func(ctx context.Context, c jetstream.JetStream) { kv, _ := c.KeyValue(ctx, "b"); kv.Put(ctx, "k", nil) },
	},
	reads: []func(context.Context, jetstream.JetStream){
		func(ctx context.Context, c jetstream.JetStream) { c.AccountInfo(ctx) },
		func(ctx context.Context, c jetstream.JetStream) { c.StreamNames(ctx) },
		func(ctx context.Context, c jetstream.JetStream) { s, _ := c.Stream(ctx, "s"); s.Info(ctx) },
		func(ctx context.Context, c jetstream.JetStream) { kv, _ := c.KeyValue(ctx, "b"); kv.Get(ctx, "k") },
		func(ctx context.Context, c jetstream.JetStream) { c.Conn().RTT() },
	},
}
