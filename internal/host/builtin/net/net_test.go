package net_test

import (
	"net"
	"testing"

	"github.com/miekg/dns"

	builtin "github.com/rtakit/rta/internal/host/builtin/net"
	"github.com/rtakit/rta/sdktest"
)

func TestConformance(t *testing.T) {
	sdktest.Check(t, builtin.Plugin(), sdktest.WithSource("."), sdktest.WithInputs(func(string) map[string]map[string]any {
		return map[string]map[string]any{"net.dns": {"name": "hive.test", "server": startResolver(t)}}
	}))
}

func startResolver(t *testing.T) (address string) {
	conn, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	answer := func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		record, _ := dns.NewRR("hive.test. A 192.0.2.7")
		reply.Answer = []dns.RR{record}
		_ = w.WriteMsg(reply)
	}
	go func() { _ = dns.ActivateAndServe(nil, conn, dns.HandlerFunc(answer)) }()
	return conn.LocalAddr().String()
}
