package main

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/this-is-tobi/rta/pkg/plugin"
)

func s3Cases() []plugin.Capability {
	write := with(func(ctx context.Context) (*s3.Client, error) {
		return s3.New(s3.Options{}), nil
	})
	return []plugin.Capability{
		write("real.s3.put", func(ctx context.Context, _ plugin.Request, c *s3.Client) { // expect: dryrun@real.s3.put
			c.PutObject(ctx, &s3.PutObjectInput{})
		}),
		write("real.s3.delete", func(ctx context.Context, _ plugin.Request, c *s3.Client) { // expect: dryrun@real.s3.delete
			c.DeleteObjects(ctx, &s3.DeleteObjectsInput{})
		}),
		write("real.s3.multipart", func(ctx context.Context, _ plugin.Request, c *s3.Client) { // expect: dryrun@real.s3.multipart
			c.CreateMultipartUpload(ctx, &s3.CreateMultipartUploadInput{})
		}),
		write("real.s3.narrowed", func(ctx context.Context, _ plugin.Request, c *s3.Client) { // expect: dryrun@real.s3.narrowed
			var api interface {
				DeleteObject(context.Context, *s3.DeleteObjectInput, ...func(*s3.Options)) (*s3.DeleteObjectOutput, error)
			} = c
			api.DeleteObject(ctx, &s3.DeleteObjectInput{})
		}),
		write("real.s3.reads", func(ctx context.Context, _ plugin.Request, c *s3.Client) { // silent: dryrun@real.s3.reads
			c.HeadObject(ctx, &s3.HeadObjectInput{})
			s3.NewListObjectsV2Paginator(c, &s3.ListObjectsV2Input{}).NextPage(ctx)
			s3.NewPresignClient(c).PresignPutObject(ctx, &s3.PutObjectInput{})
		}),
	}
}
