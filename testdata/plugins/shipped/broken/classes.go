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
		{ID: "store.probe", Summary: "Send a line to the port", Safety: plugin.Read, Run: probe}, // note: safety/read-may-mutate@store.probe
		{ID: "store.overview", Summary: "Sum up the store", Safety: plugin.Read, Run: overview},  // expect: inputs@store.overview
		{ID: "store.whoami", Summary: "Name the account", Safety: plugin.Read, Run: get("api-token"), // note: safety/plain-secret@store.whoami
			Inputs: []plugin.Field{{Name: "api-token", Type: plugin.String, Help: "the account's token"}}},
		{ID: "store.login", Summary: "Try the password", Safety: plugin.Read, Inputs: []plugin.Field{password}, Run: login}, // expect: safety/secret-in-error@store.login
		{ID: "store.ping", Summary: "Try the connection", Safety: plugin.Read, Run: get("host", "password"), // note: safety/open-host@store.ping
			Inputs: []plugin.Field{password, {Name: "host", Type: plugin.String, Help: "the server"}}},
		{ID: "store.secret.get", Summary: "Reveal a secret", Safety: plugin.Write, Run: reveal, // expect: safety/masked-reveal@store.secret.get
			Reveals: true, NeedsGrant: true, Scope: "key", Inputs: []plugin.Field{record("key")}},
		{ID: "store.restart", Summary: "Restart the server", Safety: plugin.Write, Idempotent: true, Run: get()}, // note: safety/idempotent@store.restart
	}
}

func probe(context.Context, plugin.Request) (view.View, error) {
	conn, err := net.Dial("tcp", "store.example:7000")
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	_, err = conn.Write([]byte("knock\n"))
	return view.Text{Body: "sent"}, err
}

func overview(ctx context.Context, req plugin.Request) (view.View, error) {
	return call(ctx, http.MethodGet, "buckets/"+req.String("bucket"))
}

func login(_ context.Context, req plugin.Request) (view.View, error) {
	if password := req.String("password"); strings.TrimSpace(password) != password {
		return nil, view.Errorf("store.password", "%q has spaces around it", password)
	}
	return view.Text{Body: "well formed"}, nil
}

func reveal(_ context.Context, req plugin.Request) (view.View, error) {
	value, err := os.ReadFile(filepath.Join("secrets", filepath.Base(req.String("key"))))
	return view.KeyValue{Pairs: []view.Pair{{Key: "value", Value: string(value)}}, Redacted: []string{"value"}}, err
}
