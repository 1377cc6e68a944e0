package main

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/zone/api"
	"github.com/rtakit/rta/testdata/plugins/zone/declare"
)

func (s *service) tools(set *declare.Set) {
	set.Read("status", "Say whether the provider answers").
		Describe("Start here when another call fails: it tries the connection and the credentials, and counts what they can see.").
		Keywords("ping health").
		Run(online(status))

	set.Read("reverse", "Spell the PTR name of an address").
		Describe("Both IPv4 and IPv6 are understood. Nothing is looked up.").
		Takes(declare.Arg("ip", "an IPv4 or IPv6 address")).
		Example("a web server's", "ip", "192.0.2.1").
		Offline().
		Run(reverse)
}

func status(c *session) (view.View, error) {
	var (
		group           sync.WaitGroup
		domains         []api.Domain
		keys            []api.Key
		errDomains, err error
	)
	began := time.Now()
	group.Go(func() { domains, errDomains = c.Domains().List(c.ctx) })
	group.Go(func() { keys, err = c.Keys().List(c.ctx) })
	group.Wait()
	if err := errors.Join(errDomains, err); err != nil {
		return nil, err
	}
	return view.KeyValue{
		Pairs: []view.Pair{
			{Key: "endpoint", Value: c.Base},
			{Key: "profile", Value: cmp.Or(c.Profile(), "none")},
			{Key: "token", Value: c.Token},
			{Key: "fingerprint", Value: fingerprint(c.Token)},
			{Key: "holds", Value: fmt.Sprintf("%d domains, %d keys", len(domains), len(keys))},
			{Key: "took", Value: time.Since(began).Round(time.Millisecond).String()},
		},
		Redacted: []string{"token"},
	}, nil
}

func reverse(_ context.Context, req plugin.Request) (view.View, error) {
	address, err := netip.ParseAddr(req.String("ip"))
	if err != nil {
		return nil, view.Errorf("zone.ip.invalid", "%v", err)
	}
	labels, suffix := strings.Split(address.String(), "."), "in-addr.arpa."
	if address.Is6() {
		labels, suffix = strings.Split(hex.EncodeToString(address.AsSlice()), ""), "ip6.arpa."
	}
	slices.Reverse(labels)
	return view.Text{Body: strings.Join(append(labels, suffix), ".")}, nil
}
