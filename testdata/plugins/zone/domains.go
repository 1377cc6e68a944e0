package main

import (
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/zone/api"
	"github.com/rtakit/rta/testdata/plugins/zone/declare"
)

func (s *service) domains(set *declare.Set) {
	set.Read("domain.list", "List the account's domains").
		Describe("Each row has the serial that the provider serves now, and whether answers are signed with DNSSEC.").
		Keywords("dns dnssec").
		Takes(limitInput()).
		OnRow("enter", "show", "domain.show").
		OnRow("x", "remove", "domain.rm").
		Run(online(s.listDomains))

	set.Read("domain.show", "Show a domain and its name servers").
		Describe("The registrar has to delegate to exactly these servers.", "In detail, the records are listed too.").
		Takes(domainArg(), limitInput()).
		Detailed().
		Example("where to delegate", "domain", "example.org").
		Run(online(s.showDomain))

	set.Write("domain.add", "Start serving a domain").
		Describe("It begins with no records. Nothing resolves until the registrar delegates it.").
		Takes(domainArg(), declare.Of(plugin.Bool, "signed", "sign answers with DNSSEC")).
		Scope("domain").
		Run(online(s.addDomain))

	set.Destroy("domain.rm", "Stop serving a domain").
		Describe("Its records are lost, and resolvers get failures as soon as their caches expire.", "Keep a copy with zone.export first.").
		Takes(domainArg(), declare.Of(plugin.Bool, "force", "remove it although it still has records")).
		Scope("domain").
		Run(online(s.removeDomain))
}

func (s *service) listDomains(c *session) (view.View, error) {
	domains, err := c.Domains().List(c.ctx)
	if err != nil {
		return nil, err
	}
	return tabulate(domains, c.Int("limit"), []string{"domain", "serial", "records", "signed"}, func(d api.Domain) []string {
		return []string{d.Name, strconv.Itoa(d.Serial), strconv.Itoa(d.Records), strconv.FormatBool(d.Signed)}
	}), nil
}

func (s *service) showDomain(c *session) (view.View, error) {
	domain, err := c.Domains().Get(c.ctx, c.String("domain"))
	if err != nil {
		return nil, err
	}
	card := view.KeyValue{Pairs: []view.Pair{
		{Key: "domain", Value: domain.Name},
		{Key: "serial", Value: strconv.Itoa(domain.Serial)},
		{Key: "name servers", Value: strings.Join(domain.Nameservers, ", ")},
	}}
	if !c.Bool("detail") {
		return card, nil
	}
	all := *c
	all.Request = c.With(map[string]any{"type": ""})
	records, err := s.listRecords(&all)
	if err != nil {
		return nil, err
	}
	return view.Sections{Items: []view.Section{
		{ID: "domain", Title: "Domain", View: card},
		{ID: "records", Title: "Records", View: records},
	}}, nil
}

func (s *service) addDomain(c *session) (view.View, error) {
	name := c.String("domain")
	if _, err := c.Domains().Get(c.ctx, name); err == nil {
		return nil, view.Errorf("zone.domain.exists", "%s is served already", name).
			WithHint("see " + c.suggest("domain.show", place("domain", name)))
	}
	return c.change("add "+name, "added "+name, func() error {
		_, err := c.Domains().Put(c.ctx, name, api.Domain{Name: name, Signed: c.Bool("signed")})
		return err
	})
}

func (s *service) removeDomain(c *session) (view.View, error) {
	domain, err := c.Domains().Get(c.ctx, c.String("domain"))
	if err != nil {
		return nil, err
	}
	if domain.Records > 0 && !c.Bool("force") {
		return nil, view.Refusef("zone.domain.inuse", "%s still has %d records", domain.Name, domain.Records).
			WithHint("repeat the call with " + c.Surface().InputTo("force", true))
	}
	return c.change("remove "+domain.Name, "removed "+domain.Name, func() error {
		defer s.forget()
		return c.Domains().Delete(c.ctx, domain.Name)
	})
}
