package main

import (
	"context"

	"go.temporal.io/sdk/client"
)

var temporalCalls = calls[client.Client]{
	name: "temporal",
	connect: func(ctx context.Context, at string) (client.Client, error) {
		return client.Dial(client.Options{HostPort: at})
	},
	writes: []func(context.Context, client.Client){
		func(ctx context.Context, c client.Client) { c.ExecuteWorkflow(ctx, client.StartWorkflowOptions{}, "w") },
		func(ctx context.Context, c client.Client) { c.SignalWorkflow(ctx, "w", "", "s", nil) },
		func(ctx context.Context, c client.Client) { c.CancelWorkflow(ctx, "w", "") },
		func(ctx context.Context, c client.Client) { c.TerminateWorkflow(ctx, "w", "", "why") },
		func(ctx context.Context, c client.Client) { c.CompleteActivity(ctx, nil, nil, nil) },
	},
	reads: []func(context.Context, client.Client){
		func(ctx context.Context, c client.Client) { c.QueryWorkflow(ctx, "w", "", "q") },
		func(ctx context.Context, c client.Client) { c.DescribeWorkflowExecution(ctx, "w", "") },
		func(ctx context.Context, c client.Client) { c.ListWorkflow(ctx, nil) },
		func(ctx context.Context, c client.Client) { c.CountWorkflow(ctx, nil) },
		func(ctx context.Context, c client.Client) { c.CheckHealth(ctx, nil) },
	},
}
