// Package transport keeps a request's method in a field until the request is sent.
package transport

import (
	"context"
	"net/http"
)

type Transport struct {
	base   string
	client *http.Client
}

func New(base string) *Transport { return &Transport{base, http.DefaultClient} }

type Request struct {
	t            *Transport
	method, path string
}

func (t *Transport) Verb(verb string) *Request { return &Request{t: t, method: verb} }

func (r *Request) Path(path string) *Request {
	r.path = path
	return r
}

func (r *Request) Do(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, r.method, r.t.base+r.path, nil)
	if err != nil {
		return err
	}
	resp, err := r.t.client.Do(req)
	if err != nil || r.method == http.MethodDelete {
		return err
	}
	return resp.Body.Close()
}
