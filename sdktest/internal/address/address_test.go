package address

import (
	"net/netip"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/sdk/plugin"
)

func TestNamed(t *testing.T) {
	fields := []plugin.Field{{Name: "text"}, {Name: "db-host", Default: "db.test"}, {Name: "port", Default: 5432}}
	at := func(host string, port uint16) Address { return Address{Host: host, Port: port} }
	for _, c := range []struct {
		input string
		value any
		want  List
	}{
		{"text", "north", nil},
		{"text", "select 1", nil},
		{"text", "127.0.0.1:80", List{at("127.0.0.1", 80)}},
		{"text", []string{"[::1]:80", ":81"}, List{at("::1", 80), at("localhost", 81)}},
		{"text", "a.test:1,b.test:2", List{at("a.test", 1), at("b.test", 2)}},
		{"text", "https://u:1234@API.test/v1?x=1", List{at("api.test", 443)}},
		{"text", "mongodb://a.test,b.test:2/db", List{at("a.test", 27017), at("b.test", 2)}},
		{"text", "jdbc:odd://a.test", List{at("a.test", 0)}},
		{"text", "dns:///a.test:1", List{at("a.test", 1)}},
		{"text", "root:1234@tcp(a.test:3306)/db", List{at("a.test", 3306)}},
		{"text", "host=a.test port=1 password=x", List{at("a.test", 1)}},
		{"text", "postgres:///db?host=%2Frun%2Fpg", List{{Socket: "/run/pg"}}},
		{"text", "unix:///run/a.sock", List{{Socket: "/run/a.sock"}}},
		{"text", "root@unix(/run/a.sock)/db", List{{Socket: "/run/a.sock"}}},
		{"db-host", "a.test", List{at("a.test", 5432)}},
		{"port", 1, List{at("db.test", 1), at("localhost", 1)}},
	} {
		if diff := cmp.Diff(c.want, Named(fields, map[string]any{c.input: c.value})); diff != "" {
			t.Errorf("%v (-want +got):\n%s", c.value, diff)
		}
	}
}

func TestDefaultName(t *testing.T) {
	fields := []plugin.Field{{Name: "proxy", Default: "127.0.0.1:1"}, {Name: "url", Default: "https://api.test/v1"}}
	if got := DefaultName(fields); got != "api.test:443" {
		t.Error(got)
	}
}

func TestHas(t *testing.T) {
	list := append(Parse("localhost:80"), Parse("192.0.2.1")...)
	for to, want := range map[string]bool{"127.0.0.1:80": true, "[::1]:80": true, "127.0.0.2:80": false, "127.0.0.1:81": false, "192.0.2.1:9": true} {
		if list.Has(netip.MustParseAddrPort(to)) != want {
			t.Errorf("%s: want %v", to, want)
		}
	}
	if list.NeedsResolver() || !Parse("a.test").NeedsResolver() {
		t.Error("only a name other than localhost needs a resolver")
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"", "://", "a://[", "unix:", "host='", "a:99999", "x://u:p@h:1,h/p?port=1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, a := range Parse(text) {
			if (a.Host == "") == (a.Socket == "") {
				t.Errorf("%q gave %+v", text, a)
			}
		}
	})
}
