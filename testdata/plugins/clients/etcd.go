package main

import (
	"context"

	"github.com/this-is-tobi/rta/pkg/plugin"
	etcd "go.etcd.io/etcd/client/v3"
)

func etcdCases() []plugin.Capability {
	write := with(func(ctx context.Context) (*etcd.Client, error) {
		return etcd.New(etcd.Config{})
	})
	return []plugin.Capability{
		write("real.etcd.put", func(ctx context.Context, _ plugin.Request, c *etcd.Client) { // expect: dryrun@real.etcd.put
			c.Put(ctx, "k", "v")
		}),
		write("real.etcd.delete", func(ctx context.Context, _ plugin.Request, c *etcd.Client) { // expect: dryrun@real.etcd.delete
			etcd.NewKV(c).Delete(ctx, "k", etcd.WithPrefix())
		}),
		write("real.etcd.lease", func(ctx context.Context, _ plugin.Request, c *etcd.Client) { // expect: dryrun@real.etcd.lease
			c.Revoke(ctx, 1)
		}),
		write("real.etcd.txn", func(ctx context.Context, _ plugin.Request, c *etcd.Client) { // expect: dryrun@real.etcd.txn
			c.Txn(ctx).If(etcd.Compare(etcd.Version("k"), "=", 0)).Then(etcd.OpPut("k", "v")).Commit()
		}),
		write("real.etcd.reads", func(ctx context.Context, _ plugin.Request, c *etcd.Client) { // silent: dryrun@real.etcd.reads
			c.Get(ctx, "k")
			c.MemberList(ctx)
			c.Txn(ctx).Then(etcd.OpGet("k")).Commit()
			etcd.OpDelete("k").IsDelete()
		}),
	}
}
