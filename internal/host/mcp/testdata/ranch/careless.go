package main

import (
	"context"
	"fmt"
	"net/url"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func repeat(_ context.Context, req plugin.Request) (view.View, error) {
	text := "using " + req.String("code") + req.String("url") + " as postgres"
	return view.Sections{Items: []view.Section{
		{Title: text, View: view.Text{Body: text}},
		{View: view.KeyValue{Pairs: []view.Pair{{Key: text, Value: text}}}},
		{View: view.Table{Columns: []view.Column{{Name: text}}, Rows: [][]string{{text}}}},
		{View: view.Tree{Roots: []view.Node{{Label: text, Children: []view.Node{{Detail: text}}}}}},
	}}, nil
}

// dial fails as a client library does, and connects to nothing.
func dial(_ context.Context, req plugin.Request) (view.View, error) {
	parsed, err := url.Parse(req.String("code") + req.String("url"))
	if err != nil {
		return nil, err
	}
	password, _ := parsed.User.Password()
	return nil, fmt.Errorf("%s refused the password %q", parsed.Host, password)
}

func shear(ctx context.Context, req plugin.Request) (view.View, error) {
	_ = trace(req, "shearing")
	<-ctx.Done()
	time.Sleep(50 * time.Millisecond) // to put the shears down
	return nil, view.Errorf("ranch.partial", "3 of 7 sheep are shorn").WithHint("start again from the fourth")
}

// unlock notes the code where the test can see it, and repeats it.
func unlock(_ context.Context, req plugin.Request) (view.View, error) {
	return view.Text{Body: "tried " + req.String("gate-code")}, trace(req, req.String("gate-code"))
}
