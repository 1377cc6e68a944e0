package main

import (
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os/exec"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

type login struct{ user, password string }

// showing declares a Read that answers with what a function makes of its secret.
func showing(id string, use func(secret string) any) plugin.Capability {
	return fx.Read(id, func(req plugin.Request) view.View { return fx.Say(use(req.String("token"))) }, fx.In("token", plugin.Secret))
}

// failing declares a Write that fails with what a function makes of its secret.
func failing(id string, use func(secret string) error) plugin.Capability {
	return fx.Write(id, func(req plugin.Request) error { return use(req.String("token")) }, fx.In("token", plugin.Secret))
}

func address(secret string) *url.URL {
	return &url.URL{Scheme: "postgres", Host: "db", User: url.UserPassword("app", secret)}
}

func secrets() []plugin.Capability {
	return []plugin.Capability{
		showing("safe.leak.plain", func(s string) any { return s }),                                              // expect: safety/read-discloses@safe.leak.plain
		showing("safe.leak.joined", func(s string) any { return strings.Join([]string{"Bearer", s}, " ") }),      // expect: safety/read-discloses@safe.leak.joined
		showing("safe.leak.encoded", func(s string) any { return base64.StdEncoding.EncodeToString([]byte(s)) }), // expect: safety/read-discloses@safe.leak.encoded
		showing("safe.leak.field", func(s string) any { return login{"app", s}.password }),                       // expect: safety/read-discloses@safe.leak.field
		showing("safe.leak.struct", func(s string) any { return fmt.Sprintf("%+v", login{"app", s}) }),           // expect: safety/read-discloses@safe.leak.struct
		showing("safe.leak.key", func(s string) any { return map[string]string{"a": "app", "b": s}["b"] }),       // expect: safety/read-discloses@safe.leak.key
		showing("safe.leak.url", func(s string) any { return address(s).String() }),                              // expect: safety/read-discloses@safe.leak.url
		showing("safe.leak.json", func(s string) any { // expect: safety/read-discloses@safe.leak.json
			text, _ := json.Marshal(map[string]string{"token": s})
			return string(text)
		}),
		showing("safe.leak.builder", func(s string) any { // expect: safety/read-discloses@safe.leak.builder
			var b strings.Builder
			fmt.Fprintf(&b, "token=%s", s)
			return b.String()
		}),

		showing("safe.kept.hash", func(s string) any { return sha256.Sum256([]byte(s)) }),
		showing("safe.kept.length", func(s string) any { return strings.Repeat("*", len(s)) }),
		showing("safe.kept.compared", func(s string) any { return s != "" }),
		showing("safe.kept.tail", func(s string) any { return "..." + s[len(s)-4:] }),
		showing("safe.kept.replaced", func(s string) any { return strings.ReplaceAll("token="+s, s, "***") }),
		showing("safe.kept.url", func(s string) any { return address(s).Redacted() }),
		showing("safe.kept.host", func(s string) any { return address(s).Host }),
		showing("safe.kept.field", func(s string) any { return login{"app", s}.user }),
		showing("safe.kept.key", func(s string) any { return map[string]string{"a": "app", "b": s}["a"] }),
		showing("safe.kept.type", func(s string) any { return fmt.Sprintf("%T", s) }),
		showing("safe.kept.stringer", func(s string) any { return fmt.Sprintf("%v", hidden(s)) }),
		showing("safe.kept.overwritten", func(s string) any {
			l := login{"app", s}
			l.password = "***"
			return l
		}),
		showing("safe.kept.untagged", func(s string) any {
			text, _ := json.Marshal(struct {
				Token string `json:"-"`
				login login
			}{s, login{"app", s}})
			return string(text)
		}),
		showing("safe.kept.answer", func(s string) any {
			out, _ := exec.Command("whoami", s).Output()
			return string(out)
		}),

		failing("safe.error.view", func(s string) error { return view.Errorf("safe.denied", "bad token %q", s) }),         // expect: safety/secret-in-error@safe.error.view
		failing("safe.error.plain", func(s string) error { return errors.New("bad token " + s) }),                         // expect: safety/secret-in-error@safe.error.plain
		failing("safe.error.wrapped", func(s string) error { return fmt.Errorf("login: %w", fmt.Errorf("as %s", s)) }),    // expect: safety/secret-in-error@safe.error.wrapped
		failing("safe.error.hint", func(s string) error { return view.Errorf("safe.denied", "no").WithHint("not " + s) }), // expect: safety/secret-in-error@safe.error.hint
		failing("safe.error.foreign", func(s string) error {
			_, err := sql.Open("driver", "password="+s)
			return fmt.Errorf("connecting: %w", err)
		}),
	}
}

type hidden string

func (hidden) String() string { return "***" }
