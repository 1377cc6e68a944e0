package launch

import (
	"context"
	"errors"
	"reflect"
	"sync"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Keeper serves all calls to one plugin from one process, started by the first
// call. It starts another when that one has ended, or is confined differently
// from what a call asks. The zero Keeper is ready for use.
type Keeper struct {
	mu      sync.Mutex
	current *Process
	closed  bool
}

// Call runs a capability in a process that fits the spec.
func (k *Keeper) Call(ctx context.Context, spec Spec, c plugin.Capability, req plugin.Request) (view.View, error) {
	p, err := k.acquire(ctx, spec)
	if err != nil {
		return nil, err
	}
	defer p.calls.Done()
	return p.Call(ctx, c, req)
}

func (k *Keeper) acquire(ctx context.Context, spec Spec) (_ *Process, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.closed {
		return nil, errors.New("rta is shutting down")
	}
	if old := k.current; old != nil && (!old.running() || !reflect.DeepEqual(old.spec.Rules, spec.Rules) || old.stale()) {
		k.retire()
	}
	if k.current == nil {
		if k.current, err = Start(ctx, spec); err != nil {
			return nil, err
		}
	}
	k.current.calls.Add(1)
	return k.current, nil
}

// Retire has the process stop once its calls have returned, and take no more.
func (k *Keeper) Retire() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.retire()
}

func (k *Keeper) retire() {
	if old := k.current; old != nil {
		k.current = nil
		go func() {
			old.calls.Wait()
			old.Stop()
		}()
	}
}

// Close stops the process. One that is still finishing its calls ends with the host.
func (k *Keeper) Close() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.closed = true
	if k.current != nil {
		k.current.Stop()
	}
}
