package process

import (
	"context"
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"time"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest/internal/guard"
)

func run(ctx context.Context, p plugin.Plugin, call Call, send func(Reply)) {
	if call.ID == "" {
		send(Reply{})
		return
	}
	reply := Reply{Panic: "it called runtime.Goexit"}
	defer func() {
		if cause := recover(); cause != nil {
			reply.Panic = fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
		}
		send(reply)
	}()
	ctx, cancel := context.WithCancel(ctx) // As under the host, it ends with the call.
	defer cancel()
	if call.CancelAfter > 0 {
		defer time.AfterFunc(call.CancelAfter, cancel).Stop()
	}
	if call.MaxMemory > 0 {
		defer limitMemory(call.MaxMemory)()
	}
	reply = answer(ctx, p, call)
}

// limitMemory ends the process before a handler that collects without end can exhaust the machine.
func limitMemory(limit uint64) (stop func()) {
	ticker, stopped := time.NewTicker(20*time.Millisecond), make(chan struct{})
	go func() {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
				if metrics.Read(heap); heap[0].Value.Uint64() > limit {
					quit(fmt.Sprintf("the handler took over %d MiB of memory", limit>>20))
				}
			}
		}
	}()
	return func() { close(stopped) }
}

func answer(ctx context.Context, p plugin.Plugin, call Call) Reply {
	i := slices.IndexFunc(p.Capabilities, func(c plugin.Capability) bool { return c.ID == call.ID })
	if i < 0 {
		return Reply{Refusal: "it is not declared in the environment that the host gives a plugin"}
	}
	// The test's inputs speak for the operator too, so Local ones count on every surface.
	values, failure := input.Resolve(p.Capabilities[i], input.Sources{Surface: plugin.SurfaceCLI, Caller: call.Inputs})
	if failure != nil {
		return Reply{Refusal: failure.Message}
	}
	if err := guard.EnterThread(); err != nil {
		return Reply{Refusal: err.Error()}
	}
	v, failure := view.Result(p.Capabilities[i].Run(ctx, plugin.NewRequest(values, call.DryRun, false).WithSurface(call.Surface)))
	if failure != nil {
		return Reply{View: failure}
	}
	return Reply{View: v}
}
