package secrets_test

import (
	"strings"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/view"
)

func TestMasker(t *testing.T) {
	for name, c := range map[string]struct{ secret, text, want string }{
		"as given":  {"open sesame", "not open sesame!", "not *!"},
		"quoted":    {"a\"b\x01", `got "a\"b\x01"`, `got "*"`},
		"JSON":      {"p<w>&d", `{"token":"p\u003cw\u003e\u0026d"}`, `{"token":"*"}`},
		"URL":       {"a b/c", "/a%20b%2Fc?key=a+b%2Fc", "/*?key=*"},
		"trimmed":   {"hunter2\r\n", "refused hunter2.", "refused *."},
		"one line":  {"BEGIN\nMIIEvQ\nEND", "bad base64 in MIIEvQ", "bad base64 in *"},
		"all lines": {"BEGIN\nMIIEvQ\nEND", "(BEGIN\nMIIEvQ\nEND)", "(*)"},
		"short":     {"e", "refused", "refused"},
	} {
		all := []string{c.secret}
		for _, masker := range []*strings.Replacer{secrets.Masker(all), secrets.MaskerFor(all, "another text", c.text)} {
			if got, want := masker.Replace(c.text), strings.ReplaceAll(c.want, "*", view.Mask); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

// An agent chooses the secret, and needs no grant to have its call refused.
func TestALongRepetitiveSecretIsMaskedAtOnce(t *testing.T) {
	secret := strings.Repeat("a", 4<<20)
	masked := make(chan string, 1)
	go func() { masked <- secrets.Masker([]string{secret}).Replace("(" + secret + ")") }()
	select {
	case got := <-masked:
		if got != "("+view.Mask+")" {
			t.Errorf("got %.40q", got)
		}
	case <-time.After(20 * time.Second):
		t.Fatal("it is still at work")
	}
}
