package main

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
)

var dynamoCalls = calls[*dynamodb.Client]{
	name: "dynamo",
	connect: func(ctx context.Context, at string) (*dynamodb.Client, error) {
		return dynamodb.New(dynamodb.Options{Region: at}), nil
	},
	writes: []func(context.Context, *dynamodb.Client){
		func(ctx context.Context, c *dynamodb.Client) { c.PutItem(ctx, nil) },
		func(ctx context.Context, c *dynamodb.Client) { c.BatchWriteItem(ctx, nil) },
		func(ctx context.Context, c *dynamodb.Client) { c.TransactWriteItems(ctx, nil) },
		func(ctx context.Context, c *dynamodb.Client) { c.ExportTableToPointInTime(ctx, nil) },
		func(ctx context.Context, c *dynamodb.Client) { c.UntagResource(ctx, nil) },
	},
	reads: []func(context.Context, *dynamodb.Client){
		func(ctx context.Context, c *dynamodb.Client) { c.BatchGetItem(ctx, nil) },
		func(ctx context.Context, c *dynamodb.Client) { c.Query(ctx, nil) },
		func(ctx context.Context, c *dynamodb.Client) { c.Scan(ctx, nil) },
		func(ctx context.Context, c *dynamodb.Client) { c.DescribeImport(ctx, nil) },
		func(ctx context.Context, c *dynamodb.Client) { dynamodb.NewListTablesPaginator(c, nil).NextPage(ctx) },
	},
}
