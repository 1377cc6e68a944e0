package main

import (
	"context"
	"net/http"
	"net/url"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// transition makes a handler that moves a resource to a state, through the service's own API.
func transition(resource, state string) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		return withTarget(ctx, req, func(ctx context.Context, t target) (view.View, error) {
			path := "/" + resource + "/" + url.PathEscape(req.String("name"))
			if err := t.send(ctx, http.MethodGet, path); err != nil {
				return nil, classify(req, err)
			}
			if req.DryRun {
				return view.Text{Body: "would mark " + req.String("name") + " as " + state}, nil
			}
			if err := t.send(ctx, http.MethodPatch, path+"/"+state); err != nil {
				return nil, classify(req, err)
			}
			return view.Text{Body: "it is now " + state}, nil
		})
	}
}

func (t target) send(ctx context.Context, method, path string) error {
	scheme := "http://"
	if t.secure {
		scheme = "https://"
	}
	r, err := http.NewRequestWithContext(ctx, method, scheme+t.address+path, nil)
	if err != nil {
		return err
	}
	r.Header.Set("Authorization", "Bearer "+t.token)
	resp, err := http.DefaultClient.Do(r)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= http.StatusBadRequest {
		return view.Errorf(namespace+".refused", "the service answers %s", resp.Status)
	}
	return nil
}
