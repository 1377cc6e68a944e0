package main

import (
	"context"

	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/customer"
)

var stripeCalls = calls[*stripe.Client]{
	name:    "stripe",
	connect: func(ctx context.Context, at string) (*stripe.Client, error) { return stripe.NewClient(at), nil },
	writes: []func(context.Context, *stripe.Client){
		func(ctx context.Context, c *stripe.Client) { customer.New(nil) },
		func(ctx context.Context, c *stripe.Client) { c.V1Refunds.Create(ctx, nil) },
		func(ctx context.Context, c *stripe.Client) { c.V1PaymentIntents.Capture(ctx, "p", nil) },
		func(ctx context.Context, c *stripe.Client) { c.V1Invoices.VoidInvoice(ctx, "i", nil) },
		func(ctx context.Context, c *stripe.Client) { customer.Del("c", nil) },
	},
	reads: []func(context.Context, *stripe.Client){
		func(ctx context.Context, c *stripe.Client) { customer.Get("c", nil) },
		func(ctx context.Context, c *stripe.Client) { customer.List(nil).Next() },
		func(ctx context.Context, c *stripe.Client) { c.V1Balance.Retrieve(ctx, nil) },
		func(ctx context.Context, c *stripe.Client) { c.V1Customers.Search(ctx, nil) },
		func(ctx context.Context, c *stripe.Client) { c.V1Invoices.CreatePreview(ctx, nil) },
	},
}
