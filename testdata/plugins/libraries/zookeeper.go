package main

import (
	"context"

	"github.com/go-zookeeper/zk"
)

var zookeeperCalls = calls[*zk.Conn]{
	name: "zookeeper",
	connect: func(ctx context.Context, at string) (*zk.Conn, error) {
		c, _, err := zk.Connect([]string{at}, 0)
		return c, err
	},
	writes: []func(context.Context, *zk.Conn){
		func(ctx context.Context, c *zk.Conn) { c.Create("/a", nil, 0, nil) },
		func(ctx context.Context, c *zk.Conn) { c.Set("/a", nil, 0) },
		func(ctx context.Context, c *zk.Conn) { c.Delete("/a", 0) },
		func(ctx context.Context, c *zk.Conn) { c.SetACL("/a", nil, 0) },
		func(ctx context.Context, c *zk.Conn) { c.Reconfig(nil, 0) },
	},
	reads: []func(context.Context, *zk.Conn){
		func(ctx context.Context, c *zk.Conn) { c.Get("/a") },
		func(ctx context.Context, c *zk.Conn) { c.Children("/a") },
		func(ctx context.Context, c *zk.Conn) { c.Exists("/a") },
		func(ctx context.Context, c *zk.Conn) { c.GetACL("/a") },
		func(ctx context.Context, c *zk.Conn) { c.ChildrenW("/a") },
	},
}
