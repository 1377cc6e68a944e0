package main

import (
	"context"

	amqp "github.com/rabbitmq/amqp091-go"
)

var amqpCalls = calls[*amqp.Channel]{
	name:    "amqp",
	connect: func(ctx context.Context, at string) (*amqp.Channel, error) { c, _ := amqp.Dial(at); return c.Channel() },
	writes: []func(context.Context, *amqp.Channel){
		func(ctx context.Context, c *amqp.Channel) {
			c.PublishWithContext(ctx, "e", "k", false, false, amqp.Publishing{})
		},
		func(ctx context.Context, c *amqp.Channel) { c.QueueDeclare("q", true, false, false, false, nil) },
		func(ctx context.Context, c *amqp.Channel) { c.QueuePurge("q", false) },
		func(ctx context.Context, c *amqp.Channel) { c.QueueBind("q", "k", "e", false, nil) },
		func(ctx context.Context, c *amqp.Channel) { c.ExchangeDelete("e", false, false) },
	},
	reads: []func(context.Context, *amqp.Channel){
		func(ctx context.Context, c *amqp.Channel) { c.QueueDeclarePassive("q", true, false, false, false, nil) },
		func(ctx context.Context, c *amqp.Channel) { c.QueueInspect("q") },
		func(ctx context.Context, c *amqp.Channel) { c.IsClosed() },
		func(ctx context.Context, c *amqp.Channel) { c.Qos(1, 0, false) },
		func(ctx context.Context, c *amqp.Channel) { c.Close() },
	},
}
