package net

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"github.com/miekg/dns"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const timeout = 5 * time.Second

func lookup(ctx context.Context, req plugin.Request) (view.View, error) {
	name := req.String("name")
	query, err := question(name, dns.StringToType[req.String("type")])
	if err != nil {
		return nil, err
	}
	reply, err := ask(ctx, query, req.String("server"))
	switch {
	case err != nil:
		return nil, view.Errorf("net.dns.unreachable", "no resolver answered: %w", err).
			WithHint("another can be named through " + req.Surface().SettingName("server"))
	case reply.Rcode == dns.RcodeNameError:
		return nil, view.Errorf("net.dns.notfound", "there is no such name as %s", name)
	case reply.Rcode != dns.RcodeSuccess:
		return nil, view.Errorf("net.dns.failed", "the resolver answered %s for %s", dns.RcodeToString[reply.Rcode], name)
	}
	return records(reply.Answer), nil
}

func question(name string, kind uint16) (*dns.Msg, error) {
	if reversed, err := dns.ReverseAddr(name); err == nil && kind == dns.TypePTR {
		name = reversed
	}
	if _, ok := dns.IsDomainName(name); !ok || strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' || r == '/' }) {
		return nil, view.Errorf("net.dns.name", "%q is not a domain name", name).
			WithHint("give the name alone, and an international one in its xn-- form")
	}
	return new(dns.Msg).SetQuestion(dns.Fqdn(name), kind), nil
}

// ask tries the given resolver, or else each of the system's in turn.
func ask(ctx context.Context, query *dns.Msg, server string) (reply *dns.Msg, err error) {
	servers := []string{server}
	if server == "" {
		system, err := dns.ClientConfigFromFile("/etc/resolv.conf")
		if err != nil {
			return nil, err
		}
		servers = system.Servers
	}
	err = errors.New("the system names none")
	for _, server := range servers {
		if reply, err = exchange(ctx, "udp", query, server); reply != nil && reply.Truncated {
			reply, err = exchange(ctx, "tcp", query, server)
		}
		if err == nil {
			break
		}
	}
	return reply, err
}

func exchange(ctx context.Context, network string, query *dns.Msg, server string) (*dns.Msg, error) {
	if _, _, err := net.SplitHostPort(server); err != nil {
		server = net.JoinHostPort(strings.Trim(server, "[]"), "53")
	}
	client := dns.Client{Net: network, Timeout: timeout}
	conn, err := client.DialContext(ctx, server)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	// The library heeds a context's deadline, but not its cancellation.
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	reply, _, err := client.ExchangeWithConnContext(ctx, query, conn)
	return reply, err
}

func records(answer []dns.RR) view.Table {
	table := view.Table{Columns: []view.Column{{Name: "Name"}, {Name: "Type"}, {Name: "TTL", Kind: view.KindDuration}, {Name: "Value"}}}
	for _, record := range answer {
		h := record.Header()
		table.Rows = append(table.Rows, []string{h.Name, dns.Type(h.Rrtype).String(), fmt.Sprintf("%ds", h.Ttl), strings.TrimPrefix(record.String(), h.String())})
	}
	return table
}
