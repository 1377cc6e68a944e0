package main

import (
	"context"

	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
)

var blobCalls = calls[*azblob.Client]{
	name: "blob",
	connect: func(ctx context.Context, at string) (*azblob.Client, error) {
		return azblob.NewClientWithNoCredential(at, nil)
	},
	writes: []func(context.Context, *azblob.Client){
		func(ctx context.Context, c *azblob.Client) { c.UploadBuffer(ctx, "c", "b", nil, nil) },
		func(ctx context.Context, c *azblob.Client) { c.CreateContainer(ctx, "c", nil) },
		func(ctx context.Context, c *azblob.Client) { c.DeleteBlob(ctx, "c", "b", nil) },
		func(ctx context.Context, c *azblob.Client) {
			c.ServiceClient().NewContainerClient("c").NewBlobClient("b").SetTier(ctx, "Hot", nil)
		},
		func(ctx context.Context, c *azblob.Client) {
			c.ServiceClient().NewContainerClient("c").NewBlobClient("b").StartCopyFromURL(ctx, "u", nil)
		},
	},
	reads: []func(context.Context, *azblob.Client){
		func(ctx context.Context, c *azblob.Client) { c.DownloadStream(ctx, "c", "b", nil) },
		func(ctx context.Context, c *azblob.Client) { c.NewListBlobsFlatPager("c", nil).NextPage(ctx) },
		func(ctx context.Context, c *azblob.Client) { c.ServiceClient().GetProperties(ctx, nil) },
		func(ctx context.Context, c *azblob.Client) { c.ServiceClient().FilterBlobs(ctx, "w", nil) },
		func(ctx context.Context, c *azblob.Client) { c.DownloadBuffer(ctx, "c", "b", nil, nil) },
	},
}
