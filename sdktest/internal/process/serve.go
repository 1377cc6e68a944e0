package process

import (
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Serve answers the parent's calls if site is the one that this copy was started
// for, and then ends the test, so that its clean-ups run and its assertions do not.
func Serve(t *testing.T, site Site, p plugin.Plugin) {
	if site.String() != role.site {
		return
	}
	registerViews()
	calls, replies := gob.NewDecoder(role.calls), gob.NewEncoder(role.replies)
	send := func(r Reply) {
		if err := replies.Encode(r); err != nil {
			fmt.Fprintln(os.Stderr, "sdktest:", err)
			os.Exit(1)
		}
	}
	if err := enter(calls); err != nil {
		t.Fatal(err)
	}
	send(Reply{})
	for {
		var call Call
		if calls.Decode(&call) != nil {
			t.SkipNow()
		}
		// This goroutine stays free to notice that the parent is gone.
		go run(t.Context(), p, call, send)
	}
}

// enter undoes whatever the test did to the environment on its way to Check.
func enter(calls *gob.Decoder) error {
	var s Setting
	if err := calls.Decode(&s); err != nil {
		return err
	}
	os.Clearenv()
	for _, entry := range s.Env {
		name, value, _ := strings.Cut(entry, "=")
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return os.Chdir(s.Dir)
}

func run(ctx context.Context, p plugin.Plugin, call Call, send func(Reply)) {
	reply := Reply{Panic: "it called runtime.Goexit"}
	defer func() {
		if cause := recover(); cause != nil {
			reply.Panic = fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
		}
		send(reply)
	}()
	reply = answer(ctx, p, call)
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
	v, failure := view.Result(p.Capabilities[i].Run(ctx, plugin.NewRequest(values, call.DryRun, false).WithSurface(call.Surface)))
	if failure != nil {
		return Reply{View: failure}
	}
	return Reply{View: v}
}
