package main

import (
	"context"

	"github.com/minio/minio-go/v7"
	"github.com/this-is-tobi/rta/pkg/plugin"
)

func minioCases() []plugin.Capability {
	write := with(func(ctx context.Context) (*minio.Client, error) {
		return minio.New("store.example", &minio.Options{})
	})
	return []plugin.Capability{
		write("real.minio.put", func(ctx context.Context, _ plugin.Request, c *minio.Client) { // expect: dryrun@real.minio.put
			c.PutObject(ctx, "b", "k", nil, 0, minio.PutObjectOptions{})
		}),
		write("real.minio.remove", func(ctx context.Context, _ plugin.Request, c *minio.Client) { // expect: dryrun@real.minio.remove
			c.RemoveObject(ctx, "b", "k", minio.RemoveObjectOptions{})
		}),
		write("real.minio.copy", func(ctx context.Context, _ plugin.Request, c *minio.Client) { // expect: dryrun@real.minio.copy
			c.CopyObject(ctx, minio.CopyDestOptions{}, minio.CopySrcOptions{})
		}),
		write("real.minio.bucket", func(ctx context.Context, _ plugin.Request, c *minio.Client) { // expect: dryrun@real.minio.bucket
			c.MakeBucket(ctx, "b", minio.MakeBucketOptions{})
		}),
		write("real.minio.save", func(ctx context.Context, _ plugin.Request, c *minio.Client) { // expect: dryrun@real.minio.save
			c.FGetObject(ctx, "b", "k", "out", minio.GetObjectOptions{})
		}),
		write("real.minio.reads", func(ctx context.Context, _ plugin.Request, c *minio.Client) { // silent: dryrun@real.minio.reads
			c.SetAppInfo("real", "1")
			c.StatObject(ctx, "b", "k", minio.StatObjectOptions{})
			c.GetObject(ctx, "b", "k", minio.GetObjectOptions{})
			c.PresignedPutObject(ctx, "b", "k", 60)
			for range c.ListObjects(ctx, "b", minio.ListObjectsOptions{}) {
			}
		}),
	}
}
