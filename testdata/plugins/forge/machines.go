package main

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (c *catalogue) machines() {
	c.settings = []plugin.Field{{Name: "machines", Type: plugin.StringSlice, Help: "the machines that may be reached", Local: true, Config: "machines"}}
	machine := argument("machine", "one of those that the operator lists")
	c.read("machine.disk", "Show the use of a directory", diskUse, machine, argument("dir", "the directory"))
	c.read("machine.journal", "Show a unit's journal", journal, machine, argument("unit", "the unit"), flag("since", "how far back, such as 2h"), limit)
	c.read("machine.search", "Search a service's log", searchLog, machine, argument("log", "the log's name"), flags("words", "any of these"))
	c.read("machine.route", "Show the route to an address", route, machine, argument("address", "an IP address"))
	c.read("machine.peers", "List the connections to a network", peers, machine, argument("network", "such as 10.0.0.0/8"))
	c.write("machine.restart", "Restart a unit", restart, argument("unit", "the unit"), machine)
}

// remote is a machine that the operator allows.
type remote struct{ host string }

func remoteOf(req plugin.Request) (remote, error) {
	host := req.String("machine")
	if !slices.Contains(req.StringSlice("machines"), host) {
		return remote{}, invalid("a listed machine", host)
	}
	return remote{host}, nil
}

func (r remote) script(script string) *program {
	return command("ssh", "-o", "BatchMode=yes", r.host, script)
}

func (r remote) run(words ...string) *program {
	quoted := make([]string, 0, len(words))
	for _, word := range words {
		quoted = append(quoted, shellQuote(word))
	}
	return r.script(strings.Join(quoted, " "))
}

func diskUse(ctx context.Context, req plugin.Request) (view.View, error) {
	r, err := remoteOf(req)
	if err != nil {
		return nil, err
	}
	return r.script("du -sh -- " + shellQuote(req.String("dir")) + " | sort -h").text(ctx)
}

func checkUnit(unit string) error {
	if ok, _ := regexp.MatchString(`^\w[\w@.-]*$`, unit); !ok {
		return invalid("a unit", unit)
	}
	return nil
}

func journal(ctx context.Context, req plugin.Request) (view.View, error) {
	r, err := remoteOf(req)
	if err != nil {
		return nil, err
	}
	unit := req.String("unit")
	if err := checkUnit(unit); err != nil {
		return nil, err
	}
	script := fmt.Sprintf("journalctl --no-pager -n %d -u %s", req.Int("limit"), unit)
	if since := req.String("since"); since != "" {
		back, err := time.ParseDuration(since)
		if err != nil {
			return nil, invalid("a length of time", since)
		}
		script += fmt.Sprintf(" --since=-%ds", int(back.Seconds()))
	}
	return r.script(script).text(ctx)
}

func searchLog(ctx context.Context, req plugin.Request) (view.View, error) {
	r, err := remoteOf(req)
	if err != nil {
		return nil, err
	}
	words := []string{"grep", "-F"}
	for _, word := range req.StringSlice("words") {
		words = append(words, "-e", word)
	}
	return r.run(append(words, "--", "/var/log/services/"+path.Base(req.String("log")))...).text(ctx)
}

func route(ctx context.Context, req plugin.Request) (view.View, error) {
	r, err := remoteOf(req)
	if err != nil {
		return nil, err
	}
	address := req.String("address")
	if net.ParseIP(address) == nil {
		return nil, invalid("an IP address", address)
	}
	return r.script("ip route get " + address).text(ctx)
}

func peers(ctx context.Context, req plugin.Request) (view.View, error) {
	r, err := remoteOf(req)
	if err != nil {
		return nil, err
	}
	network, err := netip.ParsePrefix(req.String("network"))
	if err != nil {
		return nil, invalid("a network", req.String("network"))
	}
	return r.script("ss -tn dst " + network.String()).text(ctx)
}

func restart(ctx context.Context, req plugin.Request) (view.View, error) {
	r, err := remoteOf(req)
	if err != nil {
		return nil, err
	}
	unit := req.String("unit")
	if err := checkUnit(unit); err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would restart " + unit}, nil
	}
	return r.run("sudo", "systemctl", "restart", unit).text(ctx)
}
