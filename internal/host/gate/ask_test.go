package gate_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func feed(names ...string) *call.Call {
	c := plugin.Capability{ID: "p.feed", Safety: plugin.Write, Scope: "names", Inputs: []plugin.Field{{Name: "names", Type: plugin.StringSlice}}}
	return agentCall(c, map[string]any{"names": names})
}

func refusal(t *testing.T, g *gate.Gate, c *call.Call, code string) *view.Error {
	t.Helper()
	_, err := g.Admit(t.Context(), c)
	if e := view.AsError(err); e == nil || e.Code != code || !e.Refusal {
		t.Fatalf("got %#v, want a refusal with %s", err, code)
	}
	return view.AsError(err)
}

func TestAnUnansweredCallExpires(t *testing.T) {
	data := t.TempDir()
	g := gate.New(dirs.Dirs{Data: data}, nil)
	g.Wait = 20 * time.Millisecond
	if e := refusal(t, g, feed("a"), gate.CodeUnanswered); !strings.Contains(e.Hint, "rta grant allow p.feed a") {
		t.Errorf("the hint is %q", e.Hint)
	}
	if left, _ := os.ReadDir(filepath.Join(data, "pending")); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestOnlySoManyCallsAreParked(t *testing.T) {
	data := t.TempDir()
	g := gate.New(dirs.Dirs{Data: data}, nil)
	g.Wait = hosttest.Patience
	var parked sync.WaitGroup
	t.Cleanup(parked.Wait)
	for range 16 {
		parked.Go(func() { _, _ = g.Admit(t.Context(), feed("a")) })
	}
	hosttest.Eventually(t, "16 parked calls", func() bool {
		pending, _ := consent.Open(data).Pending()
		return len(pending) == 16
	})
	_ = refusal(t, g, feed("a"), gate.CodeGrant)
}

func TestTheHintNeverAsksForMoreThanTheCall(t *testing.T) {
	g := gate.New(dirs.Dirs{Data: t.TempDir()}, nil)
	for want, names := range map[string][]string{
		"p.feed a b --agent bot`":          {"a", "b", "a"},
		"p.feed --agent bot`":              {},
		"p.feed '$(id); x' --agent bot`":   {"$(id); x"},
		"p.feed --agent bot -- --ttl=24h`": {"--ttl=24h"},
		"p.feed <names> --agent bot`":      {"prod/", "a\nb", "`id`", "db://me:hunter2@host"},
		"and the same for 4 more":          strings.Split("abcdefghijklmnopqrst", ""),
	} {
		if hint := refusal(t, g, feed(names...), gate.CodeGrant).Hint; !strings.HasSuffix(hint, want) {
			t.Errorf("for %q the hint is %q, want it to end in %q", names, hint, want)
		}
	}
}
