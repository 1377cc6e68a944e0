// Command bind reaches its inputs and handlers through reflection, generics and a context.
package main

import (
	"context"
	"encoding/json"
	"os"
	"reflect"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

type options struct {
	Name   string
	Token  string
	DryRun bool
}

func byReflection[T any](req plugin.Request) (out T) {
	v := reflect.ValueOf(&out).Elem()
	for i := range v.NumField() {
		if name := strings.ToLower(v.Type().Field(i).Name); name == "dryrun" {
			v.Field(i).SetBool(req.DryRun)
		} else {
			v.Field(i).SetString(req.String(name))
		}
	}
	return out
}

func byJSON(req plugin.Request) (out options) {
	text, _ := json.Marshal(req.Values())
	json.Unmarshal(text, &out)
	out.DryRun = req.DryRun
	return out
}

type base struct{ req plugin.Request }

func (b *base) Bind(req plugin.Request) { b.req = req }
func (b *base) dry() bool               { return b.req.DryRun }

type remove struct{ base }

func (r *remove) Do() error {
	if r.dry() {
		return nil
	}
	return os.Remove(r.req.String("name")) // expect: injection
}

type purge struct{ base }

func (p *purge) Do() error { return os.RemoveAll(p.req.String("name")) } // expect: injection

func handler[T any, P interface {
	*T
	Bind(plugin.Request)
	Do() error
}]() func(plugin.Request) error {
	return func(req plugin.Request) error {
		p := P(new(T))
		p.Bind(req)
		return p.Do()
	}
}

type previewer interface{ Preview() error }

type withPreview struct{ purge }

func (withPreview) Preview() error { return nil }

func optional(op interface{ Do() error }) func(plugin.Request) error {
	return func(req plugin.Request) error {
		if p, ok := op.(previewer); ok && req.DryRun {
			return p.Preview()
		}
		return op.Do()
	}
}

type reqKey struct{}

func main() {
	name, token := fx.In("name", plugin.String), fx.In("token", plugin.Secret)
	fx.Serve("bind",
		fx.Write("bind.reflect", func(req plugin.Request) error {
			if o := byReflection[options](req); !o.DryRun {
				return os.Remove(o.Name)
			}
			return nil
		}, name, token),
		fx.Write("bind.json", func(req plugin.Request) error {
			if o := byJSON(req); !o.DryRun {
				return os.Remove(o.Name) // expect: injection
			}
			return nil
		}, name, token),
		fx.Read("bind.name", func(req plugin.Request) view.View { return fx.Say(byJSON(req).Name, byReflection[options](req).Name) }, name, token),
		fx.Write("bind.generic", handler[remove](), name),
		fx.Write("bind.careless", handler[purge](), name), // expect: dryrun@bind.careless
		fx.Write("bind.previewed", optional(&withPreview{}), name),
		fx.Write("bind.unpreviewed", optional(&purge{}), name), // expect: dryrun@bind.unpreviewed
		fx.Write("bind.context", func(req plugin.Request) error {
			ctx, cancel := context.WithCancel(context.WithValue(context.Background(), reqKey{}, req))
			defer cancel()
			inner := ctx.Value(reqKey{}).(plugin.Request)
			if inner.DryRun {
				return nil
			}
			return os.Remove(inner.String("nmae")) // expect: inputs
		}, name),
		fx.Write("bind.other-key", func(req plugin.Request) error { // expect: dryrun@bind.other-key
			if req.DryRun {
				os.Stat("a")
			}
			if _, err := os.Stat("b"); err != nil {
				return err
			}
			return os.Remove("a")
		}),
		fx.Write("bind.reported", func(req plugin.Request) error { // note: dryrun@bind.reported
			text, err := json.Marshal(map[string]any{"dry": req.DryRun})
			if err != nil {
				return err
			}
			return os.WriteFile("a", text, 0o600)
		}),
		fx.Read("bind.forced", func(req plugin.Request) view.View {
			req.DryRun = true
			return fx.Say(handler[remove]()(req))
		}, name),
		fx.Read("bind.surface", func(req plugin.Request) view.View { // expect: safety@bind.surface
			if req.Surface() == plugin.SurfaceCLI {
				return fx.Say(req.String("token"))
			}
			return nil
		}, token),
	)
}
