package main

import (
	"context"

	"github.com/hetznercloud/hcloud-go/v2/hcloud"
)

var hetznerCalls = calls[*hcloud.Client]{
	name: "hetzner",
	connect: func(ctx context.Context, at string) (*hcloud.Client, error) {
		return hcloud.NewClient(hcloud.WithEndpoint(at)), nil
	},
	writes: []func(context.Context, *hcloud.Client){
		func(ctx context.Context, c *hcloud.Client) { c.Server.Poweroff(ctx, nil) },
		func(ctx context.Context, c *hcloud.Client) {
			c.Server.RebuildWithResult(ctx, nil, hcloud.ServerRebuildOpts{})
		},
		func(ctx context.Context, c *hcloud.Client) { c.Volume.Detach(ctx, nil) },
		func(ctx context.Context, c *hcloud.Client) { c.Server.DeleteWithResult(ctx, nil) },
		func(ctx context.Context, c *hcloud.Client) {
			c.Firewall.SetRules(ctx, nil, hcloud.FirewallSetRulesOpts{})
		},
	},
	reads: []func(context.Context, *hcloud.Client){
		func(ctx context.Context, c *hcloud.Client) { c.Server.All(ctx) },
		func(ctx context.Context, c *hcloud.Client) { c.Server.GetByName(ctx, "s") },
		func(ctx context.Context, c *hcloud.Client) {
			c.Server.GetMetrics(ctx, nil, hcloud.ServerGetMetricsOpts{})
		},
		func(ctx context.Context, c *hcloud.Client) { c.Action.WaitFor(ctx) },
		func(ctx context.Context, c *hcloud.Client) { c.Pricing.Get(ctx) },
	},
}
