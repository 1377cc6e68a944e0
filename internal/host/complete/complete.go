// Package complete knows what the inputs of the built-ins can be, for a shell's
// completion. It reads rta's own stores, and starts no plugin. What cannot be
// read is left out, since completion has nowhere to say why.
package complete

import (
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/builtin/kv"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/cli"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/gate/locks"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/sdk/plugin"
)

// Suggest returns the values of an input of a built-in, given the positionals before it. It is a cli.App.Suggest.
func Suggest(h *host.Host, id, input string, before []string) []cli.Suggestion {
	servers := roster.Open(h.Dirs)
	switch {
	case id == "lock.rm":
		return plain(locked(servers))
	case id == "grant.revoke" && input != "profile":
		return plain(granted(servers, input, before))
	case input == "agent":
		return plain(servers.Agents())
	case input == "profile":
		return plain(h.Profiles())
	case input == "id":
		return parked(servers)
	case input == "target":
		return targets(h, id == "grant.allow")
	case input == "record" && len(before) > 0 && plugin.Namespace(before[0]) == "kv", input == "prefix":
		return plain(withFolders(keys(h)))
	case input == "key":
		return plain(keys(h))
	}
	return nil
}

func plain(words []string) (all []cli.Suggestion) {
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		all = append(all, cli.Suggestion{Word: word})
	}
	return all
}

func keys(h *host.Host) []string {
	all, _ := kv.Keys(h.Dirs)
	return all
}

func withFolders(keys []string) []string {
	for _, key := range keys {
		for i := strings.LastIndexByte(key, '/'); i >= 0; i = strings.LastIndexByte(key[:i], '/') {
			keys = append(keys, key[:i+1])
		}
	}
	return keys
}

func locked(servers *roster.Roster) (agents []string) {
	places, _ := servers.Places()
	for _, data := range places {
		all, _ := locks.Open(data).Load()
		agents = slices.AppendSeq(agents, maps.Keys(all))
	}
	return agents
}

func granted(servers *roster.Roster, input string, before []string) (words []string) {
	places, _ := servers.Places()
	for _, data := range places {
		list, _ := grants.Open(data).List()
		for _, g := range list {
			if len(before) == 0 || slices.Contains([]string{g.Target, plugin.Namespace(g.Target), g.ID}, before[0]) {
				words = append(words, map[string]string{"target": g.Target, "record": g.Record, "agent": g.Agent, "id": g.ID}[input])
			}
		}
	}
	return words
}

func parked(servers *roster.Roster) (all []cli.Suggestion) {
	calls, _ := consent.Everywhere(servers)
	for _, c := range calls {
		all = append(all, cli.Suggestion{Word: c.ID, Detail: c.Agent + " " + c.Capability})
	}
	return all
}

// targets returns the capabilities that agents can call, or only those that need a grant, and their plugins.
func targets(h *host.Host, gated bool) (all []cli.Suggestion) {
	for _, p := range h.Catalog.Plugins() {
		entries := slices.DeleteFunc(p.Entries(), func(e catalog.Entry) bool { return e.HumanOnly || gated && !e.Gated() })
		if len(entries) > 0 {
			all = append(all, cli.Suggestion{Word: p.Name, Detail: p.Summary})
		}
		for _, e := range entries {
			all = append(all, cli.Suggestion{Word: e.ID, Detail: e.Summary})
		}
	}
	return all
}
