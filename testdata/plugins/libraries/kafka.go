package main

import (
	"context"

	"github.com/segmentio/kafka-go"
)

var kafkaCalls = calls[*kafka.Conn]{
	name:    "kafka",
	connect: func(ctx context.Context, at string) (*kafka.Conn, error) { return kafka.DialContext(ctx, "tcp", at) },
	writes: []func(context.Context, *kafka.Conn){
		func(ctx context.Context, c *kafka.Conn) { new(kafka.Writer).WriteMessages(ctx, kafka.Message{}) },
		func(ctx context.Context, c *kafka.Conn) { new(kafka.Client).CreateTopics(ctx, nil) },
		func(ctx context.Context, c *kafka.Conn) { new(kafka.Client).OffsetCommit(ctx, nil) },
		func(ctx context.Context, c *kafka.Conn) { new(kafka.Client).AlterConfigs(ctx, nil) },
		func(ctx context.Context, c *kafka.Conn) { c.DeleteTopics("t") },
	},
	reads: []func(context.Context, *kafka.Conn){
		func(ctx context.Context, c *kafka.Conn) { new(kafka.Client).Metadata(ctx, nil) },
		func(ctx context.Context, c *kafka.Conn) { new(kafka.Client).OffsetFetch(ctx, nil) },
		func(ctx context.Context, c *kafka.Conn) { new(kafka.Client).ListOffsets(ctx, nil) },
		func(ctx context.Context, c *kafka.Conn) { c.ReadPartitions() },
		func(ctx context.Context, c *kafka.Conn) { c.Controller() },
	},
}
