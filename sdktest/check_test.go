package sdktest_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/sdk/environ"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

// witness collects what handlers, which run in another process, say that they saw.
type witness struct {
	mu    sync.Mutex
	heard []string
}

func (w *witness) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.heard = append(w.heard, string(body))
}

// observe checks a plugin with the given capabilities, and returns what each run of a handler saw.
func observe(t *testing.T, see func(plugin.Request) string, capabilities ...plugin.Capability) []string {
	var w witness
	server := httptest.NewServer(&w)
	defer server.Close()
	inputs := map[string]map[string]any{}
	for i := range capabilities {
		c := &capabilities[i]
		c.Summary, c.Inputs = "Tend a hive", append(c.Inputs, plugin.Field{Name: "url", Type: plugin.String, Local: true})
		inputs[c.ID] = map[string]any{"url": server.URL}
		c.Run = func(_ context.Context, req plugin.Request) (view.View, error) {
			response, err := http.Post(req.String("url"), "text/plain", strings.NewReader(c.ID+" "+see(req)))
			if err != nil {
				return nil, err
			}
			return view.Text{Body: "done"}, response.Body.Close()
		}
	}
	sdktest.Check(t, plugin.Plugin{Name: "hive", Capabilities: capabilities}, sdktest.WithInputs(func(string) map[string]map[string]any { return inputs }), sdktest.WithGenerated(0))
	return w.heard
}

func TestWhatIsRun(t *testing.T) {
	t.Parallel()
	got := observe(t, func(req plugin.Request) string { return fmt.Sprintln(req.Surface(), req.DryRun, req.Int("limit")) },
		plugin.Capability{ID: "hive.list", Safety: plugin.Read, Inputs: []plugin.Field{{Name: "limit", Type: plugin.Int, Default: 5}}},
		plugin.Capability{ID: "hive.scan", Safety: plugin.Read, NoPreview: true},
		plugin.Capability{ID: "hive.feed", Safety: plugin.Write, NoPreview: true},
		plugin.Capability{ID: "hive.burn", Safety: plugin.Destructive, HumanOnly: true},
	)
	want := []string{
		"hive.list mcp false 5\n",
		"hive.feed mcp true 0\n", "hive.feed cli true 0\n", "hive.feed tui true 0\n",
		"hive.burn cli true 0\n", "hive.burn tui true 0\n",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestHandlersSeeTheHostsProcess(t *testing.T) {
	t.Setenv("HIVE_TOKEN", "secret")
	t.Setenv("LC_HIVE", "passes")
	got := observe(t, func(plugin.Request) string {
		stdin, _ := io.ReadAll(os.Stdin)
		return fmt.Sprintf("%q %v %s", stdin, slices.Equal(os.Environ(), environ.Filter(os.Environ())), os.Getenv("LC_HIVE"))
	}, plugin.Capability{ID: "hive.list", Safety: plugin.Read})
	if diff := cmp.Diff([]string{`hive.list "" true passes`}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEachCheckReachesItsOwnHandlers(t *testing.T) {
	for _, name := range []string{"twin", "twin", "a (b)/[c]+ é"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var got, want []string
			for i := range 2 {
				mine := fmt.Sprint(t.Name(), i)
				got = append(got, observe(t, func(plugin.Request) string { return mine }, plugin.Capability{ID: "hive.list", Safety: plugin.Read})...)
				want = append(want, "hive.list "+mine)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestNowhereRefusesAnUnwatchedDirectory(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "WithInputs") {
			t.Errorf("recovered %s", cause)
		}
	}()
	sdktest.Nowhere(t.TempDir())
}
