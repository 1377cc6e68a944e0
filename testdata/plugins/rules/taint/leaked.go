package main

import (
	"bytes"
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"sort"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func leaked() []plugin.Capability {
	token := fx.In("token", plugin.Secret)
	return []plugin.Capability{
		showing("taint.trimmed", func(s string) any { return strings.TrimSpace(s) }),                                         // expect: safety@taint.trimmed
		showing("taint.quoted", func(s string) any { return strconv.Quote(s) }),                                              // expect: safety@taint.quoted
		showing("taint.escaped", func(s string) any { return "?key=" + url.QueryEscape(s) }),                                 // expect: safety@taint.escaped
		showing("taint.query", func(s string) any { q := url.Values{}; q.Set("key", s); return q.Encode() }),                 // expect: safety@taint.query
		showing("taint.hex", func(s string) any { return fmt.Sprintf("%x", []byte(s)) }),                                     // expect: safety@taint.hex
		showing("taint.fallback", func(s string) any { return cmp.Or(s, "none") }),                                           // expect: safety@taint.fallback
		showing("taint.template", func(s string) any { return strings.ReplaceAll("key=KEY", "KEY", s) }),                     // expect: safety@taint.template
		showing("taint.unrelated", func(s string) any { return strings.ReplaceAll("key= "+s, "\n", " ") }),                   // expect: safety@taint.unrelated
		showing("taint.pointer", func(s string) any { return fmt.Sprintf("%+v", &dial{"db", s}) }),                           // expect: safety@taint.pointer
		showing("taint.indent", func(s string) any { b, _ := json.MarshalIndent(dial{"db", s}, "", " "); return string(b) }), // expect: safety@taint.indent
		showing("taint.encoder", func(s string) any { // expect: safety@taint.encoder
			var b bytes.Buffer
			json.NewEncoder(&b).Encode(dial{"db", s})
			return b.String()
		}),
		showing("taint.header", func(s string) any { h := http.Header{}; h.Set("Key", s); return h.Get("Key") }), // expect: safety@taint.header
		showing("taint.ranged", func(s string) any { // expect: safety@taint.ranged
			text := ""
			for k, v := range map[string]string{"user": "app", "token": s} {
				text += k + "=" + v
			}
			return text
		}),
		showing("taint.short", func(s string) any { // expect: safety@taint.short
			if len(s) > 40 {
				return s[:40]
			}
			return s
		}),
		showing("taint.environment", func(string) any { // expect: safety@taint.environment
			entries := os.Environ()
			sort.Strings(entries)
			return strings.Join(entries, "\n")
		}),
		failing("taint.method", func(s string) error { return loud{s} }),                                              // expect: safety@taint.method
		failing("taint.joined", func(s string) error { return errors.Join(io.EOF, errors.New(s)) }),                   // expect: safety@taint.joined
		failing("taint.literal", func(s string) error { return &view.Error{Code: "taint.bad", Message: "bad " + s} }), // expect: safety@taint.literal
		failing("taint.checked", func(s string) error { // expect: safety@taint.checked
			if strings.TrimSpace(s) != s {
				return fmt.Errorf("%q has spaces", s)
			}
			return nil
		}),
		failing("taint.deferred", func(s string) (err error) { // expect: safety@taint.deferred
			dsn := fmt.Sprintf("postgres://app:%s@db", s)
			defer func() {
				if err != nil {
					err = fmt.Errorf("%s: %w", dsn, err)
				}
			}()
			_, err = sql.Open("driver", dsn)
			return err
		}),
		fx.Read("taint.values", func(req plugin.Request) view.View { return fx.Say(req.Values()) }, token),                     // expect: safety@taint.values
		fx.Read("taint.asserted", func(req plugin.Request) view.View { return fx.Say(req.Values()["token"].(string)) }, token), // expect: safety@taint.asserted
		fx.Read("taint.tree", func(req plugin.Request) view.View { // expect: safety@taint.tree
			root := view.Node{Label: "tokens"}
			for _, s := range req.StringSlice("tokens") {
				root.Children = append(root.Children, view.Node{Label: "one", Detail: s})
			}
			return view.Tree{Roots: []view.Node{root}}
		}, fx.In("tokens", plugin.SecretSlice)),
		fx.Read("taint.call", func(req plugin.Request) view.View { // expect: safety@taint.call
			return fx.Say(req.Surface().Call("taint.call", plugin.Arg{Name: "token", Value: req.String("token")}))
		}, token),
		fx.Read("taint.dump", func(plugin.Request) view.View { // expect: safety@taint.dump
			var card view.KeyValue
			for _, entry := range os.Environ() {
				name, value, _ := strings.Cut(entry, "=")
				card.Pairs = append(card.Pairs, view.Pair{Key: name, Value: value})
			}
			return card
		}),
		fx.Read("taint.sometimes", func(req plugin.Request) view.View { // expect: safety@taint.sometimes
			card := view.KeyValue{Pairs: []view.Pair{{Key: "token", Value: req.String("token")}}}
			if !req.Bool("show") {
				card.Redacted = []string{"token"}
			}
			return card
		}, token, fx.In("show", plugin.Bool)),
	}
}
