package main

import (
	"context"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func classes() []plugin.Capability {
	password := plugin.Field{Name: "password", Type: plugin.Secret, Help: "the account's password", Local: true}
	return []plugin.Capability{
		{ID: "store.probe", Summary: "Send a line to the port", Safety: plugin.Write, Run: probe},
		{ID: "store.overview", Summary: "Sum up the store", Safety: plugin.Read, Run: overview,
			Inputs: []plugin.Field{{Name: "bucket", Type: plugin.String, Help: "the only bucket to look at", Local: true}}},
		{ID: "store.whoami", Summary: "Name the account", Safety: plugin.Read, Run: get("api-token"),
			Inputs: []plugin.Field{{Name: "api-token", Type: plugin.Secret, Help: "the account's token"}}},
		{ID: "store.login", Summary: "Try the password", Safety: plugin.Read, Inputs: []plugin.Field{password}, Run: login},
		{ID: "store.ping", Summary: "Try the connection", Safety: plugin.Read, Run: get("host", "password"),
			Inputs: []plugin.Field{password, {Name: "host", Type: plugin.String, Help: "the server", Local: true}}},
		{ID: "store.secret.get", Summary: "Reveal a secret", Safety: plugin.Write, Run: reveal,
			Reveals: true, NeedsGrant: true, Scope: "key", Inputs: []plugin.Field{record("key")}},
		{ID: "store.restart", Summary: "Restart the server", Safety: plugin.Write, Run: get()},
	}
}

func probe(_ context.Context, req plugin.Request) (view.View, error) {
	if req.DryRun {
		return view.Text{Body: "would send a line"}, nil
	}
	conn, err := net.Dial("tcp", "store.example:7000")
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	_, err = conn.Write([]byte("hello\n"))
	return view.Text{Body: "sent"}, err
}

func overview(ctx context.Context, req plugin.Request) (view.View, error) {
	return call(ctx, http.MethodGet, "buckets/"+req.String("bucket"))
}

func login(_ context.Context, req plugin.Request) (view.View, error) {
	if password := req.String("password"); strings.TrimSpace(password) != password {
		return nil, view.Errorf("store.password", "the password has spaces around it")
	}
	return view.Text{Body: "well formed"}, nil
}

func reveal(_ context.Context, req plugin.Request) (view.View, error) {
	value, err := os.ReadFile(filepath.Join("secrets", filepath.Base(req.String("key"))))
	return view.KeyValue{Pairs: []view.Pair{{Key: "value", Value: string(value)}}}, err
}
