// Package api is a client of the provider's REST API. It knows nothing of rta.
package api

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
)

const maxAnswer = 8 << 20

// Client talks to one account.
type Client struct {
	Base  string
	Token string
	HTTP  *http.Client
}

// StatusError is an answer other than success.
type StatusError struct {
	Code    int
	Message string `json:"message"`
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("the provider answered %d: %s", e.Code, e.Message)
}

// Trusting returns an HTTP client that accepts the certificates of a PEM file, or the system's for no file.
func Trusting(caFile string) (*http.Client, error) {
	if caFile == "" {
		return http.DefaultClient, nil
	}
	pem, err := os.ReadFile(caFile)
	if err != nil {
		return nil, err
	}
	pool := x509.NewCertPool()
	if !pool.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s has no block that opens with -----BEGIN CERTIFICATE-----", caFile)
	}
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: pool}}}, nil
}

func call[T any](ctx context.Context, c *Client, method string, body any, segments ...string) (answer T, err error) {
	request, err := c.request(ctx, method, body, segments)
	if err != nil {
		return answer, err
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	decoder := json.NewDecoder(io.LimitReader(response.Body, maxAnswer))
	switch {
	case response.StatusCode >= http.StatusBadRequest:
		failure := &StatusError{Code: response.StatusCode, Message: response.Status}
		_ = decoder.Decode(failure)
		return answer, failure
	case response.StatusCode == http.StatusNoContent:
		return answer, nil
	}
	err = decoder.Decode(&answer)
	return answer, err
}

func (c *Client) request(ctx context.Context, method string, body any, segments []string) (*http.Request, error) {
	var payload bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&payload).Encode(body); err != nil {
			return nil, err
		}
	}
	target := strings.TrimSuffix(c.Base, "/")
	for _, s := range segments {
		target += "/" + url.PathEscape(s)
	}
	request, err := http.NewRequestWithContext(ctx, method, target, &payload)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	request.Header.Set("Content-Type", "application/json")
	return request, nil
}
