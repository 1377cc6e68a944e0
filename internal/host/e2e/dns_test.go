package e2e

import (
	"fmt"
	"net"
	"strings"
	"testing"

	"github.com/miekg/dns"

	"github.com/rtakit/rta/internal/expect"
)

// startResolver serves a small zone on loopback, over UDP and TCP on one port.
func startResolver(t *testing.T) (address string) {
	t.Helper()
	for range 100 {
		udp, err := net.ListenPacket("udp", "127.0.0.1:0")
		expect.NoError(t, err)
		t.Cleanup(func() { _ = udp.Close() })
		if tcp, err := net.Listen("tcp", udp.LocalAddr().String()); err == nil {
			t.Cleanup(func() { _ = tcp.Close() })
			go func() { _ = dns.ActivateAndServe(nil, udp, dns.HandlerFunc(answer)) }()
			go func() { _ = dns.ActivateAndServe(tcp, nil, dns.HandlerFunc(answer)) }()
			return tcp.Addr().String()
		}
	}
	t.Fatal("found no port that is free for both")
	return ""
}

func zone() []string {
	records := []string{
		"hive.test. 60 A 192.0.2.7", "hive.test. 60 AAAA 2001:db8::7", "hive.test. 300 MX 10 mail.hive.test.",
		`hive.test. 60 TXT "\027[2Jbuzz"`, "7.2.0.192.in-addr.arpa. 60 PTR hive.test.",
	}
	for i := range 40 {
		records = append(records, fmt.Sprintf(`long.test. 60 TXT "%d %s"`, i, strings.Repeat("z", 100)))
	}
	return records
}

func answer(w dns.ResponseWriter, query *dns.Msg) {
	q, reply := query.Question[0], new(dns.Msg).SetRcode(query, dns.RcodeNameError)
	for _, line := range zone() {
		if record, _ := dns.NewRR(line); record.Header().Name == q.Name {
			if reply.Rcode = dns.RcodeSuccess; record.Header().Rrtype == q.Qtype {
				reply.Answer = append(reply.Answer, record)
			}
		}
	}
	if q.Name == "broken.test." {
		reply.Rcode = dns.RcodeServerFailure
	}
	if w.LocalAddr().Network() == "udp" {
		reply.Truncate(dns.MinMsgSize)
	}
	_ = w.WriteMsg(reply)
}

func TestNetDNS(t *testing.T) {
	h := newHome(t)
	server := startResolver(t)
	h.Configure("plugins: {net: {server: '" + server + "'}}")
	rows := func(args ...string) [][]string {
		return parse[struct{ Rows [][]string }](t, h.OK(append([]string{"-o", "json", "net", "dns"}, args...)...)).Rows
	}
	equal(t, "A", rows("hive.test", "--server", server), [][]string{{"hive.test.", "A", "60s", "192.0.2.7"}})
	equal(t, "MX", rows("hive.test.", "--type", "MX"), [][]string{{"hive.test.", "MX", "300s", "10 mail.hive.test."}})
	equal(t, "TXT", rows("hive.test", "--type", "TXT")[0][3], `"\027[2Jbuzz"`)
	equal(t, "PTR", rows("192.0.2.7", "--type", "PTR")[0][3], "hive.test.")
	equal(t, "no such record", rows("hive.test", "--type", "SRV"), [][]string{})
	equal(t, "records too many for UDP", len(rows("long.test", "--type", "TXT")), 40)

	h.Fails(1, "net.dns.notfound", "net", "dns", "absent.test")
	expect.Contains(t, h.Fails(1, "net.dns.failed", "net", "dns", "broken.test"), "SERVFAIL")
	for _, name := range []string{"a..test", "https://hive.test/", "two words.test", "bücher.test"} {
		h.Fails(1, "net.dns.name", "net", "dns", name)
	}
}

func TestNetDNSWithASilentResolver(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for timeouts")
	}
	h := newHome(t)
	silent, err := net.ListenPacket("udp", "127.0.0.1:0")
	expect.NoError(t, err)
	defer silent.Close()
	expect.Contains(t, h.Fails(1, "net.dns.unreachable", "net", "dns", "hive.test", "--server", silent.LocalAddr().String()), "--server")
}
