package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// service is a client of the lending service.
type service struct {
	base, token string
	http        *http.Client
}

func serviceOf(req plugin.Request) *service {
	return &service{
		base: strings.TrimRight(req.String("service"), "/"), token: req.String("token"),
		http: &http.Client{Timeout: 20 * time.Second},
	}
}

func (s *service) address(query url.Values, segments ...string) string {
	address := s.base
	for _, segment := range segments {
		address += "/" + url.PathEscape(segment)
	}
	if len(query) > 0 {
		address += "?" + query.Encode()
	}
	return address
}

func (s *service) get(ctx context.Context, address string, into any) error {
	return s.do(ctx, http.MethodGet, address, nil, into)
}

func (s *service) do(ctx context.Context, method, address string, body, into any) error {
	var content io.Reader
	if body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			return err
		}
		content = bytes.NewReader(encoded)
	}
	request, err := http.NewRequestWithContext(ctx, method, address, content)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+s.token)
	request.Header.Set("Accept", "application/json")
	response, err := s.http.Do(request)
	if err != nil {
		return fmt.Errorf("asking the lending service: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return view.Errorf("museum.service", "the lending service answered %s", response.Status)
	}
	if into == nil {
		return nil
	}
	return json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(into)
}

// ownLink accepts a link that the service gave out earlier.
func (s *service) ownLink(link string) (string, error) {
	given, err := url.Parse(link)
	if err != nil {
		return "", view.Errorf("museum.link", "that is not a link")
	}
	own, err := url.Parse(s.base)
	if err != nil {
		return "", view.Errorf("museum.link", "the service's address is malformed")
	}
	if given.Scheme != own.Scheme || given.Host != own.Host {
		return "", view.Errorf("museum.link", "that link leads to another server")
	}
	return given.String(), nil
}
