package builtin_test

import (
	"context"
	"maps"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/builtin/agent"
	"github.com/rtakit/rta/internal/host/builtin/audit"
	"github.com/rtakit/rta/internal/host/builtin/fs"
	"github.com/rtakit/rta/internal/host/builtin/git"
	"github.com/rtakit/rta/internal/host/builtin/grant"
	"github.com/rtakit/rta/internal/host/builtin/keys"
	"github.com/rtakit/rta/internal/host/builtin/kv"
	"github.com/rtakit/rta/internal/host/builtin/lock"
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/gate/locks"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

type inputs = map[string]map[string]any

// check runs the suite on a built-in whose stores are in the directory that the
// suite watches. That directory reaches each handler as an added input.
func check(t *testing.T, declare func(dirs.Dirs) plugin.Plugin, seed func(data string) inputs) {
	t.Parallel()
	p := declare(dirs.Dirs{})
	for i := range p.Capabilities {
		c := &p.Capabilities[i]
		c.Inputs = append(slices.Clip(c.Inputs), plugin.Field{Name: "data", Type: plugin.Path, Local: true})
		c.Run = func(ctx context.Context, req plugin.Request) (view.View, error) {
			return declare(dirs.Dirs{Config: req.String("data"), Data: req.String("data")}).Capabilities[i].Run(ctx, req)
		}
	}
	sdktest.Check(t, p, sdktest.WithSource(p.Name), sdktest.WithInputs(func(dir string) inputs {
		seeded, all := seed(dir), inputs{}
		for _, c := range p.Capabilities {
			all[c.ID] = map[string]any{"data": dir}
			maps.Copy(all[c.ID], seeded[c.ID])
		}
		return all
	}))
}

func TestKV(t *testing.T) {
	check(t, kv.Plugin, func(data string) inputs {
		expect.NoError(t, os.CopyFS(data, os.DirFS("kv/testdata/v1")))
		key := map[string]any{"key": "prod/db"}
		return inputs{
			"kv.show": key, "kv.get": key, "kv.rm": key, "kv.copy": key, "kv.edit": key,
			"kv.set": {"key": "new", "value": "swordfish"}, "kv.rename": {"key": "prod/db", "new-name": "new"},
		}
	})
}

// kvHost has kv for its one plugin, and any profile.
type kvHost struct{}

func (kvHost) CheckProfile(string) error { return nil }
func (kvHost) Plugin(string) (*catalog.Plugin, error) {
	return &catalog.Plugin{Plugin: kv.Plugin(dirs.Dirs{})}, nil
}

func TestGrant(t *testing.T) {
	check(t, func(d dirs.Dirs) plugin.Plugin { return grant.Plugin(d, kvHost{}) }, func(data string) inputs {
		expect.NoError(t, grants.Open(data).Issue(time.Hour, []grants.Grant{{Key: grants.Key{Agent: "bot", Target: "kv"}, MaxUses: 2}}))
		return inputs{"grant.allow": {"target": "kv.rm", "agent": "bot"}, "grant.revoke": {"agent": "bot"}}
	})
}

func TestKeys(t *testing.T) {
	check(t, keys.Plugin, func(data string) inputs {
		expect.NoError(t, os.CopyFS(data, os.DirFS("kv/testdata/v1")))
		expect.NoError(t, os.CopyFS(data, os.DirFS("keys/testdata")))
		return inputs{
			"keys.backup":  {"file": data + "/new.age", "passphrase": "correct horse"},
			"keys.restore": {"file": data + "/backup.age", "passphrase": "correct horse"},
		}
	})
}

func TestAudit(t *testing.T) {
	check(t, audit.Plugin, func(data string) inputs {
		expect.NoError(t, os.WriteFile(data+"/.mcp.json", []byte(`{"mcpServers": {"rta": {"command": "rta", "args": ["mcp", "serve"]}}}`), 0o600))
		return inputs{"audit.clients": {"project": data}}
	})
}

func TestFS(t *testing.T) {
	check(t, func(dirs.Dirs) plugin.Plugin { return fs.Plugin() }, func(data string) inputs {
		expect.NoError(t, os.CopyFS(data, os.DirFS("fs")))
		return inputs{"fs.tree": {"path": data}, "fs.usage": {"path": data}, "fs.hash": {"path": data + "/fs.go"}}
	})
}

func TestGit(t *testing.T) {
	check(t, func(dirs.Dirs) plugin.Plugin { return git.Plugin() }, func(data string) inputs {
		const script = `cd "$0"; git init -q; touch a; git add a; git -c user.name=a -c user.email=a commit -qm a; echo b > a`
		expect.NoError(t, exec.Command("sh", "-ec", script, data).Run())
		path := map[string]any{"path": data}
		return inputs{"git.status": path, "git.log": path, "git.diff": path}
	})
}

func TestLock(t *testing.T) {
	check(t, lock.Plugin, func(data string) inputs {
		expect.NoError(t, locks.Open(data).Add("bot"))
		return inputs{"lock.add": {"agent": "other"}, "lock.rm": {"agent": "bot"}}
	})
}

func TestAgent(t *testing.T) {
	check(t, agent.Plugin, func(data string) inputs {
		ticket, err := consent.Open(data).Park(&call.Call{Request: call.Request{ID: "kv.rm"}}, time.Hour)
		expect.NoError(t, err)
		t.Cleanup(ticket.Close)
		expect.NoError(t, record.Change(data, record.Entry{Event: "lock add", Agent: "bot"}))
		return inputs{"agent.allow": {"id": ticket.ID}, "agent.deny": {"id": ticket.ID}}
	})
}
