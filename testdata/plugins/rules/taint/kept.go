package main

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func kept() []plugin.Capability {
	token := fx.In("token", plugin.Secret)
	return []plugin.Capability{
		showing("taint.ok.mask", func(s string) any { return mask(s) }),
		showing("taint.ok.scrub", func(s string) any { return scrub("dsn "+s, s) }),
		showing("taint.ok.replacer", func(s string) any { return strings.NewReplacer(s, "***").Replace("dsn " + s) }),
		showing("taint.ok.replace", func(s string) any { return strings.Replace("dsn "+s, s, "***", 1) }),
		showing("taint.ok.regexp", func(s string) any { return regexp.MustCompile(`=.*`).ReplaceAllString("password="+s, "=***") }),
		showing("taint.ok.empty", func(s string) any {
			if s != "" {
				s = "set"
			}
			return s
		}),
		showing("taint.ok.zero", func(s string) any {
			if len(s) == 0 {
				return s
			}
			return "set"
		}),
		showing("taint.ok.precision", func(s string) any { return fmt.Sprintf("%.4s...", s) }),
		showing("taint.ok.prefix", func(s string) any { id, _, _ := strings.Cut(s, ":"); return id }),
		showing("taint.ok.claims", func(s string) any {
			claims, _ := base64.RawURLEncoding.DecodeString(strings.Split(s, ".")[1])
			return string(claims)
		}),
		showing("taint.ok.starred", func(s string) any { return strings.Map(func(rune) rune { return '*' }, s) }),
		showing("taint.ok.hash", func(s string) any {
			h := sha256.New()
			io.WriteString(h, s)
			fmt.Fprint(h, s)
			return hex.EncodeToString(h.Sum(nil))
		}),
		showing("taint.ok.stringer", func(s string) any { return fmt.Sprintf("%v %s", config{Host: "db", Token: s}, &config{Token: s}) }),
		showing("taint.ok.header", func(s string) any {
			h := http.Header{}
			h.Set("Authorization", s)
			h.Set("Accept", "text/plain")
			return h.Get("Accept")
		}),
		showing("taint.ok.request", func(s string) any {
			r, _ := http.NewRequest("GET", "https://api.example/a", strings.NewReader(s))
			r.Header.Set("Authorization", s)
			r.SetBasicAuth("a", s)
			return r.Method + " " + r.URL.String()
		}),
		showing("taint.ok.path", func(s string) any {
			u := url.URL{Host: "api.example", Path: "/a", RawQuery: url.Values{"key": {s}}.Encode()}
			return u.Host + u.Path + u.Hostname()
		}),
		showing("taint.ok.parsed", func(s string) any {
			u, _ := url.Parse("postgres://app:" + s + "@db/app")
			return u.Host + u.Redacted() + u.User.Username()
		}),
		showing("taint.ok.stripped", func(s string) any {
			u := url.URL{Host: "db", User: url.UserPassword("app", s)}
			u.User = nil
			return u.String()
		}),
		showing("taint.ok.deleted", func(s string) any {
			m := map[string]string{"user": "app", "token": s}
			delete(m, "token")
			return m
		}),
		showing("taint.ok.keys", func(s string) any { return slices.Sorted(maps.Keys(map[string]string{"token": s})) }),
		showing("taint.ok.skipped", func(s string) any {
			var out []string
			for k, v := range map[string]string{"user": "app", "token": s} {
				if k != "token" {
					out = append(out, v)
				}
			}
			return out
		}),
		showing("taint.ok.argv", func(s string) any {
			cmd := exec.Command("tool", "status")
			cmd.Env = append(os.Environ(), "TOKEN="+s)
			cmd.Stdin = strings.NewReader(s)
			var out bytes.Buffer
			cmd.Stdout = &out
			cmd.Run()
			return cmd.String() + out.String()
		}),
		showing("taint.ok.reset", func(s string) any {
			var b bytes.Buffer
			b.WriteString(s)
			b.Reset()
			b.WriteString("sent")
			return b.String()
		}),
		showing("taint.ok.decoded", func(s string) any {
			answer := struct{ User string }{}
			r, _ := http.Post("https://api.example", "text/plain", strings.NewReader(s))
			json.NewDecoder(r.Body).Decode(&answer)
			return answer.User
		}),
		showing("taint.ok.scanned", func(s string) any {
			db, _ := sql.Open("driver", s)
			var user string
			db.QueryRow("SELECT name FROM users WHERE token = $1", s).Scan(&user)
			return user
		}),
		showing("taint.ok.lookup", func(s string) any { return map[string]string{"a": "admin"}[s] }),
		showing("taint.ok.strength", func(s string) any {
			digits := 0
			for _, r := range s {
				if unicode.IsDigit(r) {
					digits++
				}
			}
			return fmt.Sprint(digits, strings.Count(s, "a"), strconv.Itoa(len([]rune(s))))
		}),
		showing("taint.ok.names", func(string) any {
			var names []string
			for _, entry := range os.Environ() {
				name, _, _ := strings.Cut(entry, "=")
				names = append(names, name)
			}
			return names
		}),
		failing("taint.ok.unsaid", func(s string) error { return &failure{"login", s} }),
		failing("taint.ok.wrapped", func(s string) error { return fmt.Errorf("login: %w", &failure{"login", s}) }),
		failing("taint.ok.dropped", func(s string) error {
			if err := fmt.Errorf("bad %s", s); err != nil {
				return errors.New("bad token")
			}
			return nil
		}),
		failing("taint.ok.scrubbed", func(s string) error { return errors.New(scrub(fmt.Errorf("bad %s", s).Error(), s)) }),
		failing("taint.ok.number", func(s string) error { _, err := strconv.Atoi(s); return errors.Unwrap(err) }),
		fx.Read("taint.ok.values", func(req plugin.Request) view.View {
			var card view.KeyValue
			for name, v := range req.Values() {
				card.Pairs = append(card.Pairs, view.Pair{Key: name, Value: fmt.Sprint(v)})
			}
			card.Redacted = []string{"token"}
			return card
		}, token, fx.In("user", plugin.String)),
		fx.Read("taint.ok.rows", func(req plugin.Request) view.View {
			table := view.Table{Columns: []view.Column{{Name: "n"}, {Name: "token"}}, Redacted: []string{"token"}}
			for i, s := range req.StringSlice("tokens") {
				table.Rows = append(table.Rows, []string{strconv.Itoa(i), s})
			}
			slices.SortFunc(table.Rows, slices.Compare)
			return table
		}, fx.In("tokens", plugin.SecretSlice)),
		fx.Read("taint.ok.sorted", func(req plugin.Request) view.View {
			pairs := []view.Pair{{Key: "token", Value: req.String("token")}, {Key: req.String("user"), Value: "user"}}
			sort.Slice(pairs, func(i, j int) bool { return pairs[i].Key < pairs[j].Key })
			return view.KeyValue{Pairs: pairs, Redacted: []string{"token"}}
		}, token, fx.In("user", plugin.String)),
		fx.Read("taint.ok.listed", func(req plugin.Request) view.View {
			var card view.KeyValue
			for _, name := range req.StringSlice("names") {
				card.Pairs = append(card.Pairs, view.Pair{Key: name, Value: req.String("token")})
				card.Redacted = append(card.Redacted, name)
			}
			return card
		}, token, fx.In("names", plugin.StringSlice)),
		fx.Read("taint.ok.environment", func(plugin.Request) view.View {
			table := view.Table{Columns: []view.Column{{Name: "entry"}}, Redacted: []string{"entry"}}
			for _, entry := range os.Environ() {
				table.Rows = append(table.Rows, []string{entry})
			}
			return table
		}),
		fx.Read("taint.ok.optional", func(req plugin.Request) view.View {
			card := view.KeyValue{Pairs: []view.Pair{{Key: "user", Value: "app"}}}
			for _, name := range []string{"a", "b", "c", "d", "e", "f"} {
				if _, err := os.Stat(name); err == nil {
					card.Pairs = append(card.Pairs, view.Pair{Key: name, Value: "there"})
				}
			}
			if s := req.String("token"); s != "" {
				card.Pairs, card.Redacted = append(card.Pairs, view.Pair{Key: "token", Value: s}), []string{"token"}
			}
			return card
		}, token),
	}
}
