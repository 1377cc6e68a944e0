// Command flow has handlers in which the dry-run flag takes a long way to its check.
package main

import (
	"context"
	"errors"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() { fx.Serve("flow", slices.Concat(carried(), related(), reached(), asked(), served(), unseen())...) }

func erase() error { return os.Remove("/srv/data") }

type mode int

const (
	plan mode = iota
	apply
)

func modeOf(req plugin.Request) mode {
	if req.DryRun {
		return plan
	}
	return apply
}

type client struct {
	dry   bool
	flags uint
	queue []func() error
}

type option func(*client)

func dry(on bool) option { return func(c *client) { c.dry = on } }

func newClient(options ...option) (*client, error) {
	if _, err := os.Stat("/srv"); err != nil {
		return nil, err
	}
	c := new(client)
	for _, o := range options {
		o(c)
	}
	return c, nil
}

func (c *client) send(method string) error {
	if c.dry && method != http.MethodGet {
		return nil
	}
	request, _ := http.NewRequest(method, "https://api.example", nil)
	_, err := http.DefaultClient.Do(request)
	return err
}

// readOnly is a transport that lets nothing but a GET through.
type readOnly struct{}

func (readOnly) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method != http.MethodGet {
		return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}, nil
	}
	return http.DefaultTransport.RoundTrip(r)
}

func retry[T any](attempts int, try func() (T, error)) (v T, err error) {
	for i := 0; i < attempts; i++ {
		if v, err = try(); err == nil {
			break
		}
		select {
		case <-time.After(time.Second):
		case <-context.Background().Done():
			return v, err
		}
	}
	return v, err
}

type state func(*client) state

func deciding(c *client) state {
	if c.dry {
		return nil
	}
	return erasing
}

func erasing(*client) state { erase(); return nil }

var errStop = errors.New("stop")

type stopped struct{ why string }

func (s *stopped) Error() string { return s.why }
