//go:build unix

package bench

import (
	"fmt"
	"os/exec"
	"testing"

	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/internal/turns"
)

// BenchmarkPluginDev compares building, checking and loading an edited plugin with the build alone.
func BenchmarkPluginDev(b *testing.B) {
	for _, n := range []int{10, 1000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			p, h := newProject(b, sized(n)), hosttest.New(b)
			p.env = append(p.env, "RTA_DATA_DIR="+h.Data, "RTA_CONFIG="+h.WriteFile("config.yaml", ""))
			turns.Race(b, map[string]turns.Contender{
				"dev":   p.timed(h.RTA, "plugin", "dev").After(p.edit),
				"build": p.checking("go", "build", "-o", b.TempDir()),
			}).Report("dev", "dev/build")
		})
	}
}

// trusting returns a home that trusts a generated plugin.
func trusting(b *testing.B, capabilities int) *hosttest.Home {
	h := hosttest.New(b)
	newProject(b, sized(capabilities)).run("go", "build", "-o", h.Bin+"/rta-plugin-store")
	h.OK("plugin", "trust", "store")
	return h
}

func rta(b *testing.B, h *hosttest.Home, args ...string) turns.Contender {
	return turns.Command(b, func() *exec.Cmd { return h.Command(args...) })
}

// BenchmarkTenfoldCatalogue times a whole call from the command line, and an agent's tools/list, as a plugin grows.
func BenchmarkTenfoldCatalogue(b *testing.B) {
	homes := map[int]*hosttest.Home{100: trusting(b, 100), 1000: trusting(b, 1000)}
	b.Run("call", func(b *testing.B) {
		first := sized(1).FirstCall()
		turns.Tenfold(b, 100, func(n int) turns.Contender { return rta(b, homes[n], first...) })
	})
	b.Run("list", func(b *testing.B) {
		turns.Tenfold(b, 100, func(n int) turns.Contender {
			agent := mcptest.Stdio(b, homes[n], "--as", "bot")
			return turns.Timed(func() {
				if listed := len(agent.Listed()); listed < n {
					b.Fatalf("%d tools of %d are listed", listed, n)
				}
			})
		})
	})
}

// BenchmarkTenfoldRows times a table of 0.5 MB and one of 5 MB, from a plugin's process to its reader.
func BenchmarkTenfoldRows(b *testing.B) {
	const rows = 5000
	h := hosttest.New(b)
	h.Install("rows", "./testdata/rows")
	for _, format := range render.Formats() {
		b.Run(string(format), func(b *testing.B) {
			turns.Tenfold(b, rows, func(n int) turns.Contender {
				return rta(b, h, "rows", "list", fmt.Sprint(n), "--output", string(format))
			})
		})
	}
	b.Run("mcp", func(b *testing.B) {
		agent := mcptest.Stdio(b, h, "--as", "bot")
		turns.Tenfold(b, rows, func(n int) turns.Contender {
			return turns.Timed(func() { agent.OK("rows_list", mcptest.Args{"count": n}) })
		})
	})
}

// BenchmarkTenfoldGrants times listing the grants.
func BenchmarkTenfoldGrants(b *testing.B) {
	turns.Tenfold(b, 100, func(n int) turns.Contender {
		h := hosttest.New(b)
		for i := range n {
			h.OK("grant", "allow", "kv.set", fmt.Sprint("key", i), "--agent", "bot", "--yes")
		}
		return rta(b, h, "grant", "list")
	})
}
