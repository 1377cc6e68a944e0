package main

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// server is a client of the build server.
type server struct {
	base           *url.URL
	user, password string
}

var client = &http.Client{Timeout: 30 * time.Second}

func serverOf(req plugin.Request) (*server, error) {
	base, err := url.Parse(req.String("server"))
	if err != nil {
		return nil, view.Errorf("forge.server", "the build server's address is malformed")
	}
	return &server{base: base, user: req.String("user"), password: req.String("password")}, nil
}

func onServer(run func(context.Context, *server, plugin.Request) (view.View, error)) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		s, err := serverOf(req)
		if err != nil {
			return nil, err
		}
		return run(ctx, s, req)
	}
}

func (s *server) at(segments ...string) *url.URL {
	escaped := make([]string, len(segments))
	for i, segment := range segments {
		escaped[i] = url.PathEscape(segment)
	}
	return s.base.JoinPath(escaped...)
}

func (s *server) send(ctx context.Context, method string, address *url.URL) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, address.String(), nil)
	if err != nil {
		return nil, err
	}
	request.SetBasicAuth(s.user, s.password)
	return answerTo(request)
}

func answerTo(request *http.Request) ([]byte, error) {
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, view.Errorf("forge.server", "the server answered %s", response.Status)
	}
	return io.ReadAll(io.LimitReader(response.Body, 4<<20))
}

func fetch[T any](ctx context.Context, s *server, address *url.URL) (T, error) {
	var result T
	body, err := s.send(ctx, http.MethodGet, address)
	if err != nil {
		return result, err
	}
	err = json.Unmarshal(body, &result)
	return result, err
}
