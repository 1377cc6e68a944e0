package main

import (
	"context"

	"github.com/elastic/go-elasticsearch/v8"
	"github.com/elastic/go-elasticsearch/v8/esapi"
)

var elasticCalls = calls[*elasticsearch.Client]{
	name: "elastic",
	connect: func(ctx context.Context, at string) (*elasticsearch.Client, error) {
		return elasticsearch.NewClient(elasticsearch.Config{Addresses: []string{at}})
	},
	writes: []func(context.Context, *elasticsearch.Client){
		func(ctx context.Context, c *elasticsearch.Client) { esapi.IndexRequest{Index: "i"}.Do(ctx, c) },
		func(ctx context.Context, c *elasticsearch.Client) { c.Bulk(nil) },
		func(ctx context.Context, c *elasticsearch.Client) { esapi.DeleteByQueryRequest{}.Do(ctx, c) },
		func(ctx context.Context, c *elasticsearch.Client) { esapi.IndicesCloseRequest{}.Do(ctx, c) },
		func(ctx context.Context, c *elasticsearch.Client) { esapi.IndicesForcemergeRequest{}.Do(ctx, c) },
	},
	reads: []func(context.Context, *elasticsearch.Client){
		func(ctx context.Context, c *elasticsearch.Client) { c.Search(c.Search.WithIndex("i")) },
		func(ctx context.Context, c *elasticsearch.Client) { esapi.CountRequest{}.Do(ctx, c) },
		func(ctx context.Context, c *elasticsearch.Client) { esapi.MgetRequest{}.Do(ctx, c) },
		func(ctx context.Context, c *elasticsearch.Client) { esapi.CatIndicesRequest{}.Do(ctx, c) },
		func(ctx context.Context, c *elasticsearch.Client) { esapi.FieldCapsRequest{}.Do(ctx, c) },
	},
}
