package main

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/zone/api"
	"github.com/rtakit/rta/testdata/plugins/zone/declare"
)

// checks has a test of a value for each type of record.
var checks = map[string]func(value string) bool{
	"A":     func(v string) bool { a, err := netip.ParseAddr(v); return err == nil && a.Is4() },
	"AAAA":  func(v string) bool { a, err := netip.ParseAddr(v); return err == nil && a.Is6() },
	"CNAME": func(v string) bool { return strings.HasSuffix(v, ".") },
	"MX":    func(v string) bool { return len(strings.Fields(v)) == 2 },
	"TXT":   func(v string) bool { return len(v) <= 255 },
}

var recordTypes = slices.Sorted(maps.Keys(checks))

func typeInput() *declare.Input {
	return declare.Of(plugin.String, "type", "type of record: "+strings.Join(recordTypes, ", ")).OneOf(recordTypes...)
}

func (s *service) records(set *declare.Set) {
	name := declare.Arg("name", "the name within the domain, or @ for the domain itself")
	values := declare.Of(plugin.StringSlice, "values", "everything that the name is to answer with")
	values.Required, values.Positional = true, true

	set.Read("record.list", "List a domain's records").
		Describe("These are what the provider holds. `dig +short` shows what a resolver has cached, which may be older.").
		Takes(domainArg(), typeInput(), limitInput()).
		Example("the mail servers", "domain", "example.org", "type", "MX").
		Example("the first ten", "domain", "example.org", "limit", 10).
		Run(online(s.listRecords))

	set.Write("record.set", "Set what a name resolves to").
		Describe("All earlier values of that name and type are replaced.", "From a terminal, quote a TXT value so that the shell leaves it whole.").
		ForAgents("All earlier values of that name and `type` are replaced, so give the complete list in `values`.").
		Takes(domainArg(), name, values, typeInput().Or("A"), declare.Of(plugin.Duration, "ttl", "how long resolvers may cache the answer").Or("1h")).
		Scope("domain").
		Idempotent().
		Example("two web servers", "domain", "example.org", "name", "www", "values", []string{"192.0.2.1", "192.0.2.2"}).
		Run(online(s.setRecord))

	set.Destroy("record.rm", "Remove a record").
		Describe("Resolvers go on answering with it until its time to live has passed.").
		Takes(domainArg(), name, typeInput().Or("A")).
		Scope("domain").
		Run(online(s.removeRecord))

	set.Write("record.copy", "Copy every record to another domain").
		Describe("Where both have the same name and type, the target's values are replaced. Its other records stay.").
		Takes(domainArg(), declare.Arg("target", "the domain that receives them")).
		Scope("domain", "target").
		Run(online(s.copyRecords))
}

func (s *service) fetch(c *session, input string) ([]api.Record, error) {
	records, err := s.recordsOf(c, input)
	if err != nil {
		return nil, err
	}
	return records.List(c.ctx)
}

func (s *service) listRecords(c *session) (view.View, error) {
	records, err := s.fetch(c, "domain")
	if err != nil {
		return nil, err
	}
	if only := c.String("type"); only != "" {
		records = slices.DeleteFunc(records, func(r api.Record) bool { return r.Type != only })
	}
	return tabulate(records, c.Int("limit"), []string{"name", "type", "ttl", "values"}, func(r api.Record) []string {
		return []string{r.Name, r.Type, strconv.Itoa(r.TTL), strings.Join(r.Values, ", ")}
	}), nil
}

func (s *service) setRecord(c *session) (view.View, error) {
	record := api.Record{Name: c.String("name"), Type: c.String("type"), Values: c.StringSlice("values")}
	record.TTL = int(c.Duration("ttl").Seconds())
	for _, v := range record.Values {
		if !checks[record.Type](v) {
			return nil, view.Errorf("zone.record.invalid", "%q is no value for a record of type %s", v, record.Type).
				WithHint("another type is chosen through " + c.Surface().InputName("type"))
		}
	}
	return s.store(c, "domain", record)
}

func (s *service) copyRecords(c *session) (view.View, error) {
	records, err := s.fetch(c, "domain")
	if err != nil {
		return nil, err
	}
	return s.store(c, "target", records...)
}

// store writes records into the domain that an input names, and reports on each.
func (s *service) store(c *session, input string, records ...api.Record) (view.View, error) {
	into, err := s.recordsOf(c, input)
	if err != nil {
		return nil, err
	}
	report := view.Table{Columns: []view.Column{{Name: "record"}, {Name: "outcome", Kind: view.KindStatus}}}
	apply := !c.DryRun
	for _, r := range records {
		outcome := "would be set"
		if apply {
			if _, err := into.Put(c.ctx, r.Key(), r); err != nil {
				return nil, fmt.Errorf("after %d records: %w", len(report.Rows), err)
			}
			outcome = "set"
		}
		report.Rows = append(report.Rows, []string{r.Key(), outcome})
	}
	return report, nil
}

func (s *service) removeRecord(c *session) (view.View, error) {
	from, err := s.recordsOf(c, "domain")
	if err != nil {
		return nil, err
	}
	key := api.Record{Name: c.String("name"), Type: c.String("type")}.Key()
	if _, err := from.Get(c.ctx, key); err != nil {
		return nil, err
	}
	return c.change("remove "+key, "removed "+key, func() error { return from.Delete(c.ctx, key) })
}
