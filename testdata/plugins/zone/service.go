package main

import (
	"context"
	"sync"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/zone/api"
	"github.com/rtakit/rta/testdata/plugins/zone/declare"
)

// service is what outlives a call.
type service struct {
	mu sync.Mutex
	// ids remembers each domain's ID, by endpoint and name.
	ids map[string]string
}

func connection() []*declare.Input {
	return []*declare.Input{
		declare.Of(plugin.String, "endpoint", "base URL of the provider's API").Or("https://dns.example/v2").Setting(),
		declare.Of(plugin.Secret, "token", "API token of the account").Setting(),
		declare.Of(plugin.Path, "ca-file", "certificates to trust in place of the system's").Setting(),
		declare.Of(plugin.Duration, "timeout", "how long the whole call may take").Or("30s").Setting(),
	}
}

func domainArg() *declare.Input { return declare.Arg("domain", "the domain, such as example.org") }

// session is one call's state.
type session struct {
	plugin.Request
	*api.Client
	ctx context.Context
}

// online turns a function of a session into a handler.
func online(run func(*session) (view.View, error)) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		if req.String("token") == "" {
			return nil, view.Errorf("zone.token.missing", "there is no API token").
				WithHint("it comes from " + req.Surface().SettingName("token"))
		}
		client, err := api.Trusting(req.String("ca-file"))
		if err != nil {
			return nil, err
		}
		return run(&session{req, &api.Client{Base: req.String("endpoint"), Token: req.String("token"), HTTP: client}, ctx})
	}
}

// change does something, or in a dry run says that it would.
func (c *session) change(would, did string, do func() error) (view.View, error) {
	if c.DryRun {
		return view.Text{Body: "would " + would}, nil
	}
	if err := do(); err != nil {
		return nil, err
	}
	return view.Text{Body: did}, nil
}

// suggest spells a call for this session's reader.
func (c *session) suggest(name string, args ...plugin.Arg) string {
	return c.Surface().Call("zone."+name, args...)
}

func place(name, value string) plugin.Arg {
	return plugin.Arg{Name: name, Value: value, Positional: true}
}

// recordsOf returns the records of the domain that an input names.
func (s *service) recordsOf(c *session, input string) (api.Collection[api.Record], error) {
	name := c.String(input)
	key := c.Base + " " + name
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, known := s.ids[key]; !known {
		domain, err := c.Domains().Get(c.ctx, name)
		if err != nil {
			return api.Collection[api.Record]{}, err
		}
		s.ids[key] = domain.ID
	}
	return c.Records(s.ids[key]), nil
}

func (s *service) forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.ids)
}

func tabulate[T any](items []T, limit int, columns []string, row func(T) []string) view.Table {
	table := view.Table{Total: len(items)}
	for _, name := range columns {
		table.Columns = append(table.Columns, view.Column{Name: name})
	}
	for _, item := range items[:min(limit, len(items))] {
		table.Rows = append(table.Rows, row(item))
	}
	return table
}

func limitInput() *declare.Input {
	return declare.Number("limit", "how many rows to return", 50, 1, 1000)
}
