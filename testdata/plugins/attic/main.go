// Command attic keeps backups in an object store. It is the README's sample, and its dry run deletes them.
package main

import (
	"context"

	"github.com/minio/minio-go/v7"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const bucket = "backups"

var (
	endpoint = plugin.Field{Name: "endpoint", Type: plugin.String, Help: "host of the store", Local: true, Config: "endpoint", Default: "localhost:9000"}
	backup   = plugin.Field{Name: "backup", Type: plugin.String, Help: "name of the backup", Required: true, Positional: true}
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "attic", Summary: "Backups in an object store", Capabilities: []plugin.Capability{
		{ID: "attic.show", Summary: "Say when a backup was made", Safety: plugin.Read, Inputs: []plugin.Field{backup, endpoint}, Run: show},
		{ID: "attic.rm", Summary: "Remove a backup", Safety: plugin.Destructive, Scope: "backup", Inputs: []plugin.Field{backup, endpoint}, Run: remove},
	}})
}

func connect(req plugin.Request) (*minio.Client, error) {
	return minio.New(req.String("endpoint"), &minio.Options{Secure: true})
}

func show(ctx context.Context, req plugin.Request) (view.View, error) {
	store, err := connect(req)
	if err != nil {
		return nil, err
	}
	info, err := store.StatObject(ctx, bucket, req.String("backup"), minio.StatObjectOptions{})
	return view.Text{Body: info.LastModified.String()}, err
}

func remove(ctx context.Context, req plugin.Request) (view.View, error) {
	name := req.String("backup")
	if err := discard(ctx, req, name); err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would remove " + name}, nil
	}
	return view.Text{Body: "removed " + name}, nil
}

func discard(ctx context.Context, req plugin.Request, name string) error {
	store, err := connect(req)
	if err != nil {
		return err
	}
	return store.RemoveObject(ctx, bucket, name, minio.RemoveObjectOptions{})
}
