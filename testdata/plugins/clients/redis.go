package main

import (
	"context"

	"github.com/redis/go-redis/v9"
	"github.com/this-is-tobi/rta/pkg/plugin"
)

func redisCases() []plugin.Capability {
	write := with(func(ctx context.Context) (*redis.Client, error) {
		return redis.NewClient(&redis.Options{}), nil
	})
	return []plugin.Capability{
		write("real.redis.set", func(ctx context.Context, _ plugin.Request, c *redis.Client) { // expect: dryrun@real.redis.set
			c.Set(ctx, "k", "v", 0)
		}),
		write("real.redis.universal", func(ctx context.Context, _ plugin.Request, c *redis.Client) { // expect: dryrun@real.redis.universal
			redis.NewUniversalClient(&redis.UniversalOptions{}).Del(ctx, "k")
		}),
		write("real.redis.do", func(ctx context.Context, _ plugin.Request, c *redis.Client) { // expect: dryrun@real.redis.do
			c.Do(ctx, "FLUSHDB")
		}),
		write("real.redis.pipelined", func(ctx context.Context, _ plugin.Request, c *redis.Client) { // expect: dryrun@real.redis.pipelined
			c.Pipelined(ctx, func(p redis.Pipeliner) error { return p.HSet(ctx, "k", "f", "v").Err() })
		}),
		write("real.redis.queued", func(ctx context.Context, _ plugin.Request, c *redis.Client) { // expect: dryrun@real.redis.queued
			pipe := c.TxPipeline()
			pipe.Incr(ctx, "k")
			pipe.Exec(ctx)
		}),
		write("real.redis.unsent", func(ctx context.Context, req plugin.Request, c *redis.Client) { // silent: dryrun@real.redis.unsent
			pipe := c.Pipeline()
			pipe.Del(ctx, "k")
			if !req.DryRun {
				pipe.Exec(ctx)
			}
		}),
		write("real.redis.reads", func(ctx context.Context, _ plugin.Request, c *redis.Client) { // silent: dryrun@real.redis.reads
			c.Get(ctx, "k").SetVal("v")
			c.ExpireTime(ctx, "k")
			c.Do(ctx, "CONFIG", "GET", "save")
			pipe := c.Pipeline()
			pipe.TTL(ctx, "k")
			pipe.Exec(ctx)
		}),
	}
}
