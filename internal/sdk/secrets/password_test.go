package secrets_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/view"
)

func TestMaskPasswords(t *testing.T) {
	for text, want := range map[string]string{
		"postgres://me:pw@db:5432/app":           "postgres://me:*@db:5432/app",
		"redis://:p@ss@db":                       "redis://:*@db",
		"jdbc:mysql://me@corp:a/b#c?d@db/app":    "jdbc:mysql://me@corp:*@db/app",
		"db://me:two words@db":                   "db://me:* *@db",
		"db://me:12/rest@db":                     "db://me:12/*@db",
		"see a://u:p@one and b://u:q@two":        "see a://u:*@one and b://u:*@two",
		"me:p:w@tcp(db:3306)/app":                "me:*@tcp(db:3306)/app",
		"me:pw@/app":                             "me:*@/app",
		"host=db password=pw user=me":            "host=db password=* user=me",
		`host=db password = 'p \' w' user=me`:    "host=db password = '* *' *' user=me",
		"Server=db;Pwd={p;w};Uid=me":             "Server=db;Pwd=*;*;Uid=me",
		"db://db/app?sslpassword=pw&x=1":         "db://db/app?sslpassword=*&x=1",
		"https://me:pw@evil.example/?a=@b.test":  "https://me:*@evil.example/?a=@b.test",
		"db://me:pw@evil.example/app?a=@staging": "db://me:*@evil.example/*@staging",
		"https://example.test:8443/users/@me":    "",
		"https://example.test/a:b@c":             "",
		"ssh://git@example.test:22/repo":         "",
		"git@example.test:me/repo":               "",
		"mailto:me@example.test":                 "",
		"http://[::1]:80/@me":                    "",
		"http://db:80 is down, ask me@example":   "",
		"WHERE password = other_column":          "",
	} {
		if want == "" {
			want = text
		}
		if got := secrets.MaskPasswords(text); got != strings.ReplaceAll(want, "*", view.Mask) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAStatementCannotPassForAPassword(t *testing.T) {
	for text, want := range map[string]string{
		"SELECT 1 /* password=' */; DROP TABLE t; /* ' */": "SELECT 1 /* password=' */; _ _ _; _ ' */",
		"curl a://me:$(reboot)@host":                       "curl a://me:_(_)@host",
	} {
		if got := secrets.MaskPasswords(text); got != strings.ReplaceAll(want, "_", view.Mask) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// Whatever a password holds, a URL that is built from it hides it and nothing else.
func FuzzMaskPasswords(f *testing.F) {
	f.Add("p@ss/word#1")
	f.Add("://:@ password=x")
	f.Fuzz(func(t *testing.T, password string) {
		secrets.MaskPasswords(password) // any text at all
		built := url.URL{Scheme: "db", User: url.UserPassword("me", password), Host: "db.example:5432", Path: "/app"}
		got := secrets.MaskPasswords(built.String())
		rest, ok := strings.CutPrefix(strings.NewReplacer(view.Mask, "", ";", "", "&", "").Replace(got), "db://me:")
		if !ok || rest != "@db.example:5432/app" && rest != "" { // the second if it holds "pwd=" or the like
			t.Errorf("%s: got %s", &built, got)
		}
	})
}

// A pattern that looked far ahead from each of many places would take hours over these.
func TestMaskPasswordsTakesLinearTime(t *testing.T) {
	for _, piece := range []string{"password={ ", `password='\' `, "a://u:p@h ", "://u:", "u:p@/", "a://u:1/@"} {
		text := strings.Repeat(piece, 1<<19/len(piece)) + "@"
		done := make(chan string, 1)
		go func() { done <- secrets.MaskPasswords(text) }()
		select {
		case <-done:
		case <-time.After(time.Minute):
			t.Fatalf("%q, repeated, took over a minute", piece)
		}
	}
}
