// Package launch runs plugins: confined, with a filtered environment and a
// private socket, under a supervisor that outlasts the host.
package launch

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/go-hclog"
	goplugin "github.com/hashicorp/go-plugin"
	gorunner "github.com/hashicorp/go-plugin/runner"

	"github.com/rtakit/rta/internal/host/confine"
	"github.com/rtakit/rta/internal/sdk/environ"
	"github.com/rtakit/rta/internal/sdk/wire"
)

const handshakeTimeout = 5 * time.Second

// Spec says what to run.
type Spec struct {
	// Name is the plugin's name, for messages.
	Name    string
	Program string
	Rules   confine.Rules
	// Log, if set, is given each line of the process's standard error, with secrets masked.
	Log func(line string)
}

// Start launches a plugin and connects to it. The context bounds only that.
func Start(ctx context.Context, spec Spec) (*Process, error) {
	dir, err := newSocketDir()
	if err != nil {
		return nil, err
	}
	var swept sync.WaitGroup
	swept.Go(func() { sweep(filepath.Dir(dir)) })
	defer swept.Wait()

	p := &Process{spec: spec, child: &child{socketDir: dir, greeting: make(chan string, 1), done: make(chan struct{})}}
	p.stderr.log = spec.Log
	if err := p.connect(ctx); err != nil {
		_ = os.RemoveAll(dir)
		return nil, err
	}
	return p, nil
}

func (p *Process) connect(parent context.Context) error {
	ctx, cancel := context.WithTimeout(parent, handshakeTimeout)
	defer cancel()
	var env []string
	var keep func() bool
	r := newRunner(p.child, func() (err error) {
		if err = p.spawn(env); err == nil {
			keep = context.AfterFunc(ctx, p.kill)
		}
		return err
	})
	p.plugin = goplugin.NewClient(p.clientConfig(r, &env))
	protocol, err := p.plugin.Client()
	switch {
	case keep == nil:
		return p.startError(err)
	case !keep():
		p.kill()
		return p.timeoutError(parent)
	case err != nil:
		return p.handshakeError(r.line(), err)
	}
	p.client = wire.Client{Conn: protocol.(*goplugin.GRPCClient).Conn}
	return nil
}

func (p *Process) clientConfig(r runner, transportEnv *[]string) *goplugin.ClientConfig {
	return &goplugin.ClientConfig{
		HandshakeConfig:  wire.Handshake(),
		Plugins:          goplugin.PluginSet{},
		GRPCDialOptions:  wire.DialOptions(),
		AllowedProtocols: []goplugin.Protocol{goplugin.ProtocolGRPC},
		SkipHostEnv:      true,
		Logger:           hclog.NewNullLogger(),
		SyncStderr:       &lineWriter{emit: p.stderr.add},
		// The library insists on making a directory. Inside ours, it goes when ours does.
		UnixSocketConfig: &goplugin.UnixSocketConfig{TempDir: p.socketDir},
		RunnerFunc: func(_ hclog.Logger, cmd *exec.Cmd, _ string) (gorunner.Runner, error) {
			*transportEnv = cmd.Env
			return r, nil
		},
	}
}

func (p *Process) spawn(transportEnv []string) (err error) {
	// Of two entries for one name, os/exec keeps the later.
	env := append(environ.Filter(os.Environ()), transportEnv...)
	env = append(env, goplugin.EnvUnixSocketDir+"="+p.socketDir, wire.HostPIDVariable+"="+strconv.Itoa(os.Getpid()))
	box, err := p.spec.Rules.Sandbox(p.spec.Program, p.socketDir)
	if err != nil {
		return err
	}
	defer box.Ruleset.Close()
	return p.start(box, env)
}
