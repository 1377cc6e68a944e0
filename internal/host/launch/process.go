package launch

import (
	"context"
	"sync"
	"time"

	goplugin "github.com/hashicorp/go-plugin"

	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/internal/sdk/wire"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// grace is how long cancelled handlers get to return before the process is killed.
const grace = 2 * time.Second

// Process is a running plugin. It takes concurrent calls.
type Process struct {
	*child
	spec   Spec
	plugin *goplugin.Client
	client wire.Client
	calls  sync.WaitGroup
}

// Describe starts a plugin just long enough to get its encoded declaration.
func Describe(ctx context.Context, spec Spec) ([]byte, error) {
	p, err := Start(ctx, spec)
	if err != nil {
		return nil, err
	}
	defer p.Stop()
	limited, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	declaration, err := p.client.Describe(limited)
	if err != nil {
		return nil, p.exchangeError(ctx, "declaring itself", err)
	}
	return declaration, nil
}

// Call runs a capability, as a plugin.Handler does.
func (p *Process) Call(ctx context.Context, c plugin.Capability, req plugin.Request) (view.View, error) {
	p.stderr.hide(secrets.Of(c.Inputs, req.Values()))
	v, err := p.client.Call(ctx, c.ID, req)
	if err != nil {
		return nil, p.exchangeError(ctx, "running "+c.ID, err)
	}
	return v, nil
}

// Stop asks the plugin to exit, kills it if it does not, and returns when nothing is left of it.
func (p *Process) Stop() {
	defer time.AfterFunc(grace, p.kill).Stop()
	p.plugin.Kill()
	p.kill()
}

func (p *Process) running() bool {
	select {
	case <-p.done:
		return false
	default:
		return true
	}
}
