//go:build unix

package sdktest_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

func shell(script string) func(dir string) error {
	return func(dir string) error {
		if out, err := exec.Command("sh", "-ec", script, dir).CombinedOutput(); err != nil {
			return fmt.Errorf("%w: %s", err, out)
		}
		return nil
	}
}

func get(url string) error {
	response, err := http.Get(url)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// harmless holds dry runs that the guard must let by. Each is given dir, which holds a git repository.
var harmless = map[string]func(dir string) error{
	"temporary": func(string) error {
		dir, err := os.MkdirTemp("", "")
		name := filepath.Join(dir, "a")
		return errors.Join(err, os.WriteFile(name, nil, 0o600), os.Chmod(name, 0o400), os.Mkdir(name+"d", 0o700), os.Rename(name, name+"d/b"), os.RemoveAll(dir))
	},
	"git-log":   shell(`git -C "$0" log --stat; git -C "$0" --no-optional-locks status`),
	"git-clone": shell(`t=$(mktemp -d); git clone -q "$0" "$t"; git -C "$t" -c user.name=a -c user.email=a@example.com commit --allow-empty -m b; rm -rf "$t"`),
	"devices":   shell(`echo >/dev/null; echo >/dev/stderr; echo >/dev/fd/1; bash -c 'cat <(echo a) <<<b'`),
	"mkdir-p":   shell(`mkdir -p "$TMPDIR/a/b"; rm -r "$TMPDIR/a"`),
	"hard-link": shell(`ln "$0/../outside" a || cp "$0/../outside" a; rm a`),
	"own-child": func(string) error {
		ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
		defer cancel()
		cmd := exec.CommandContext(ctx, "sleep", "60")
		cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		if _ = cmd.Run(); cmd.Process != nil {
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // It is gone by now.
		}
		return nil
	},
	"many-children": func(dir string) error {
		var group errgroup.Group
		for range 24 {
			group.Go(func() error { return shell("sleep 0.01 & kill $!")(dir) })
		}
		return group.Wait()
	},
	"probe": func(string) error { return syscall.Kill(os.Getppid(), 0) },
	"system": func(string) error {
		_, userErr := user.Current()
		_, err := net.Interfaces()
		return errors.Join(userErr, err)
	},
	"own-server": func(string) error {
		server := httptest.NewServer(http.NotFoundHandler())
		defer server.Close()
		return get(strings.Replace(server.URL, "127.0.0.1", "localhost", 1))
	},
}

func TestHarmlessDryRunsPass(t *testing.T) {
	t.Parallel()
	p, inputs := plugin.Plugin{Name: "hive"}, map[string]map[string]any{}
	for name, act := range harmless {
		p.Capabilities = append(p.Capabilities, plugin.Capability{
			ID: "hive." + name, Summary: "Tend a hive", Safety: plugin.Write, HumanOnly: true,
			Inputs: []plugin.Field{{Name: "book", Type: plugin.Path, Local: true}},
			Run: func(_ context.Context, req plugin.Request) (view.View, error) {
				return view.Text{Body: "would tend"}, act(req.String("book"))
			},
		})
	}
	sdktest.Check(t, p, sdktest.WithTimeout(time.Minute), sdktest.WithInputs(func(dir string) map[string]map[string]any {
		expect.NoError(t, shell(`cd "$0"; git init -q; echo a >a; echo b >../outside; git add a; git -c user.name=a -c user.email=a@example.com commit -m a`)(dir))
		for _, c := range p.Capabilities {
			inputs[c.ID] = map[string]any{"book": dir}
		}
		return inputs
	}))
}

func TestAServerFromBeforeCheckMayBeReached(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	sdktest.Check(t, plugin.Plugin{Name: "hive", Capabilities: []plugin.Capability{{
		ID: "hive.feed", Summary: "Tend a hive", Safety: plugin.Write,
		Run: func(context.Context, plugin.Request) (view.View, error) { return view.Text{}, get(server.URL) },
	}}})
}
