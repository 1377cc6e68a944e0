package main

import (
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

// sealed is a secret that shows nothing of itself, wherever it is printed or encoded.
type sealed struct{ Plain string }

func (sealed) String() string               { return "***" }
func (sealed) MarshalJSON() ([]byte, error) { return []byte(`"***"`), nil }

type account struct {
	User   string
	Sealed sealed
}

// without leaves out the words of a command line that hides picks.
func without(secret string, hides func(word string) bool) (shown []string) {
	for _, word := range []string{"login", "password=" + secret, secret + "@db"} {
		if !hides(word) && !strings.HasSuffix(word, "@db") {
			shown = append(shown, word)
		}
	}
	return shown
}

func withKey(secret string) *url.URL {
	u, _ := url.Parse("https://api.example/a")
	query := u.Query()
	query.Set("key", secret)
	u.RawQuery = query.Encode()
	return u
}

// masked has secrets that the plugin masks by its own means, and near misses.
func masked() []plugin.Capability {
	return []plugin.Capability{
		showing("taint.ok.member", func(s string) any { return account{"app", sealed{s}} }),
		showing("taint.ok.element", func(s string) any { return []sealed{{s}} }),
		showing("taint.ok.marshaler", func(s string) any { text, _ := json.Marshal(account{"app", sealed{s}}); return string(text) }),
		showing("taint.ok.contains", func(s string) any {
			return without(s, func(word string) bool { return strings.Contains(word, "password") })
		}),
		showing("taint.ok.holds", func(s string) any {
			return without(s, func(word string) bool { return strings.Contains(word, s) })
		}),
		showing("taint.ok.matched", func(s string) any { return without(s, regexp.MustCompile("(?i)token|password").MatchString) }),
		showing("taint.ok.searched", func(s string) any {
			text := "dsn " + s
			for _, hidden := range []string{"internal", s} {
				if strings.Contains(text, hidden) {
					text = strings.ReplaceAll(text, hidden, "***")
				}
			}
			return text
		}),
		fx.Read("taint.ok.widened", func(req plugin.Request) view.View {
			var card view.KeyValue
			for _, name := range []string{"token", "a", "b", "c", "d", "e", "f"} {
				text := os.Getenv("LC_" + name)
				if name == "token" {
					text = req.String(name)
				}
				if text == "" {
					continue
				}
				card.Pairs = append(card.Pairs, view.Pair{Key: name, Value: text})
				if name == "token" {
					card.Redacted = append(card.Redacted, name)
				}
			}
			return card
		}, fx.In("token", plugin.Secret)),
		showing("taint.ok.unset", func(s string) any { return scrub(withKey(s).String(), s) }),
		showing("taint.ok.cut", func(s string) any {
			return without(s, func(word string) bool { key, _, found := strings.Cut(word, "="); return found && key == "password" })
		}),
		showing("taint.ok.cutprefix", func(s string) any {
			return without(s, func(word string) bool { _, found := strings.CutPrefix(word, "password="); return found })
		}),
		showing("taint.ok.overwritten", func(s string) any {
			text := []byte(s)
			for i := range text {
				text[i] = '*'
			}
			return string(text)
		}),
		fx.Read("taint.ok.argument", func(req plugin.Request) view.View {
			args := []string{"-h", req.String("host")}
			if req.String("user") != "" {
				args = append(args, "--user", req.String("user"))
			}
			args = append(args, "--password", req.String("token"))
			if i := slices.Index(args, "--password"); i >= 0 {
				args[i+1] = "***"
			}
			return fx.Say(args)
		}, fx.In("token", plugin.Secret), fx.In("host", plugin.String), fx.In("user", plugin.String)),
		showing("taint.ok.last", func(s string) any {
			args := append(strings.Fields(os.Args[0]), "--password="+s)
			return args[:len(args)-1]
		}),
		showing("taint.ok.shortened", func(s string) any { return fmt.Sprintf("%.*s", 4, s) }),
		showing("taint.ok.requeried", func(s string) any {
			u := withKey(s)
			query := u.Query()
			query.Set("key", "***")
			u.RawQuery = query.Encode()
			return u
		}),
		fx.Read("taint.ok.first", func(req plugin.Request) view.View {
			var card view.KeyValue
			if s := req.String("token"); s != "" {
				card.Pairs, card.Redacted = []view.Pair{{Key: "token", Value: s}}, []string{"token"}
			}
			for _, name := range []string{"a", "b", "c", "d", "e", "f"} {
				if strings.Contains(req.String("only"), name) {
					card.Pairs = append(card.Pairs, view.Pair{Key: name, Value: "there"})
				}
			}
			return card
		}, fx.In("token", plugin.Secret), fx.In("only", plugin.String)),

		failing("taint.awaited", func(s string) error { // expect: safety@taint.awaited
			type outcome struct{ err error }
			done := make(chan outcome, 1)
			go func() { done <- outcome{fmt.Errorf("refused %s", s)} }()
			return (<-done).err
		}),
		showing("taint.namesake", func(s string) any { // expect: safety@taint.namesake
			text, _ := json.Marshal([]struct{ Sealed string }{{s}})
			return string(text)
		}),
		fx.With(fx.Read("taint.remasked", func(plugin.Request) view.View { // expect: safety@taint.remasked
			var card view.KeyValue
			for _, key := range os.Args {
				card.Pairs, card.Redacted = append(card.Pairs, view.Pair{Key: key}), append(card.Redacted, key)
			}
			return card
		}, fx.Arg("key")), func(c *plugin.Capability) {
			c.Safety, c.Reveals, c.NeedsGrant, c.Scope = plugin.Write, true, true, "key"
		}),
		showing("taint.padded", func(s string) any { return fmt.Sprintf("%-*s", 40, s) }),         // expect: safety@taint.padded
		showing("taint.syntax", func(s string) any { return fmt.Sprintf("%#v", dial{Token: s}) }), // expect: safety@taint.syntax
		showing("taint.address", func(s string) any { return withKey(s) }),                        // expect: safety@taint.address
		showing("taint.unfiltered", func(s string) any { // expect: safety@taint.unfiltered
			return without(s, func(word string) bool { return strings.Contains(word, "token") })
		}),
		fx.Read("taint.signed", func(plugin.Request) view.View { // expect: safety@taint.signed
			_, key, _ := ed25519.GenerateKey(nil)
			return fx.Say(fmt.Sprintf("%x", ed25519.Sign(key, nil)))
		}),
	}
}
