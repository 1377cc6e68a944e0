package main

import (
	"context"
	"crypto/tls"
	"strings"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/redis/go-redis/v9"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// offline is an endpoint with no service behind it, which lets the host's benchmarks make calls.
const offline = "memory:"

type target struct {
	address, user, token, zone string
	secure                     bool
}

type action[C any] func(context.Context, C) (view.View, error)

func withTarget(ctx context.Context, req plugin.Request, do action[target]) (view.View, error) {
	t := target{strings.TrimSpace(req.String("endpoint")), req.String("user"), req.String("token"), req.String("zone"), req.Bool("tls")}
	switch {
	case t.address == offline:
		return view.Text{Body: "nothing is stored"}, nil
	case t.address == "":
		return nil, view.Errorf(namespace+".endpoint.missing", "Helper revision 0 has no service to ask").
			WithHint("set " + req.Surface().SettingName("endpoint"))
	case t.user != "" && t.token == "":
		return nil, view.Errorf(namespace+".token.missing", "%s has no credential", t.user).
			WithHint("set " + req.Surface().SettingName("token"))
	}
	if rest, ok := strings.CutPrefix(t.address, "tls://"); ok {
		t.address, t.secure = rest, true
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	return do(ctx, t)
}

func withIndex(ctx context.Context, req plugin.Request, do action[*redis.Client]) (view.View, error) {
	return withTarget(ctx, req, func(ctx context.Context, t target) (view.View, error) {
		options := &redis.Options{Addr: t.address, Username: t.user, Password: t.token}
		if t.secure {
			options.TLSConfig = &tls.Config{MinVersion: tls.VersionTLS12}
		}
		index := redis.NewClient(options)
		defer index.Close()
		if err := index.Ping(ctx).Err(); err != nil {
			return nil, classify(req, err)
		}
		return do(ctx, index)
	})
}

func withObjects(ctx context.Context, req plugin.Request, bucket string, do action[*minio.Client]) (view.View, error) {
	return withTarget(ctx, req, func(ctx context.Context, t target) (view.View, error) {
		objects, err := minio.New(t.address, &minio.Options{Creds: credentials.NewStaticV4(t.user, t.token, ""), Secure: t.secure, Region: t.zone})
		if err != nil {
			return nil, classify(req, err)
		}
		exists, err := objects.BucketExists(ctx, bucket)
		if err != nil {
			return nil, classify(req, err)
		}
		if !exists {
			return nil, view.Errorf(namespace+".bucket.missing", "there is no bucket %q", bucket).WithHint(retry(req))
		}
		return do(ctx, objects)
	})
}
