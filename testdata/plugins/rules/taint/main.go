// Command taint has secrets that take a long way to an answer, or come close to one.
package main

import (
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() { fx.Serve("taint", slices.Concat(kept(), leaked(), masked(), reshaped())...) }

type config struct {
	Host, Token string
	Header      http.Header
	Labels      map[string]string
}

func (c config) String() string { return c.Host }

type dial struct{ Host, Token string }

func (d dial) LogValue() slog.Value { return slog.StringValue(d.Host) }

type failure struct{ Op, Token string }

func (f *failure) Error() string { return f.Op + " failed" }

type loud struct{ token string }

func (l loud) Error() string { return "refused " + l.token }

func showing(id string, use func(secret string) any) plugin.Capability {
	return fx.Read(id, func(req plugin.Request) view.View { return fx.Say(use(req.String("token"))) }, fx.In("token", plugin.Secret))
}

func failing(id string, use func(secret string) error) plugin.Capability {
	return fx.Write(id, func(req plugin.Request) error { return use(req.String("token")) }, fx.In("token", plugin.Secret))
}

func mask(s string) string {
	if len(s) <= 4 {
		return "****"
	}
	return s[:2] + strings.Repeat("*", len(s)-2)
}

func scrub(text, secret string) string {
	if secret == "" {
		return text
	}
	return strings.ReplaceAll(text, secret, "***")
}
