package main

import (
	"context"

	vault "github.com/hashicorp/vault/api"
	"github.com/this-is-tobi/rta/pkg/plugin"
)

func vaultCases() []plugin.Capability {
	write := with(func(ctx context.Context) (*vault.Client, error) {
		return vault.NewClient(vault.DefaultConfig())
	})
	return []plugin.Capability{
		write("real.vault.put", func(ctx context.Context, _ plugin.Request, c *vault.Client) { // expect: dryrun@real.vault.put
			c.KVv2("secret").Put(ctx, "k", nil)
		}),
		write("real.vault.write", func(ctx context.Context, _ plugin.Request, c *vault.Client) { // expect: dryrun@real.vault.write
			c.Logical().WriteWithContext(ctx, "secret/data/k", nil)
		}),
		write("real.vault.delete", func(ctx context.Context, _ plugin.Request, c *vault.Client) { // expect: dryrun@real.vault.delete
			c.Logical().Delete("secret/data/k")
		}),
		write("real.vault.token", func(ctx context.Context, _ plugin.Request, c *vault.Client) { // expect: dryrun@real.vault.token
			c.Auth().Token().CreateWithContext(ctx, &vault.TokenCreateRequest{})
		}),
		write("real.vault.policy", func(ctx context.Context, _ plugin.Request, c *vault.Client) { // expect: dryrun@real.vault.policy
			c.Sys().PutPolicy("p", "")
		}),
		write("real.vault.encrypt", func(ctx context.Context, _ plugin.Request, c *vault.Client) { // note: dryrun@real.vault.encrypt
			c.Logical().Write("transit/encrypt/k", nil)
		}),
		write("real.vault.reads", func(ctx context.Context, _ plugin.Request, c *vault.Client) { // silent: dryrun@real.vault.reads
			c.SetToken("t")
			c.KVv2("secret").Get(ctx, "k")
			c.Logical().List("secret/metadata")
			c.Logical().Write("transit/decrypt/k", nil)
			c.Auth().Token().LookupSelf()
			c.Sys().SealStatusWithContext(ctx)
			c.Sys().MountConfig("secret")
		}),
	}
}
