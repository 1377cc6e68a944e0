package api

import (
	"context"
	"fmt"
	"iter"
	"net/http"
	"slices"
)

// Domain is a zone that the provider serves.
type Domain struct {
	ID          string
	Name        string
	Serial      int
	Records     int
	Signed      bool
	Nameservers []string
}

// Record is every value of one name and type.
type Record struct {
	Name, Type string
	TTL        int
	Values     []string
}

// Key authenticates zone transfers.
type Key struct {
	Name, Algorithm, Secret string
}

// Collection is a list of resources under one path.
type Collection[T any] struct {
	client *Client
	path   []string
}

// Domains, Keys and Records are the account's collections.
func (c *Client) Domains() Collection[Domain] { return Collection[Domain]{c, []string{"domains"}} }
func (c *Client) Keys() Collection[Key]       { return Collection[Key]{c, []string{"keys"}} }
func (c *Client) Records(domainID string) Collection[Record] {
	return Collection[Record]{c, []string{"domains", domainID, "records"}}
}

// List returns every member.
func (c Collection[T]) List(ctx context.Context) ([]T, error) {
	return call[[]T](ctx, c.client, http.MethodGet, nil, c.path...)
}

// Get returns one member.
func (c Collection[T]) Get(ctx context.Context, name string) (T, error) {
	return c.member(ctx, http.MethodGet, name, nil)
}

// Put creates or replaces a member.
func (c Collection[T]) Put(ctx context.Context, name string, v T) (T, error) {
	return c.member(ctx, http.MethodPut, name, v)
}

// Delete removes a member.
func (c Collection[T]) Delete(ctx context.Context, name string) error {
	_, err := c.member(ctx, http.MethodDelete, name, nil)
	return err
}

func (c Collection[T]) member(ctx context.Context, method, name string, body any) (T, error) {
	return call[T](ctx, c.client, method, body, slices.Concat(c.path, []string{name})...)
}

// Key returns the name under which a record is stored.
func (r Record) Key() string { return r.Name + ":" + r.Type }

// Lines spells a record as a zone file does.
func (r Record) Lines() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, v := range r.Values {
			if !yield(fmt.Sprintf("%s %d IN %s %s", r.Name, r.TTL, r.Type, v)) {
				return
			}
		}
	}
}
