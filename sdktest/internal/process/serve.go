package process

import (
	"encoding/gob"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/guard"
)

// Serve answers the parent's calls if site is the one that this copy was started
// for, and then ends the test, so that its clean-ups run and its assertions do not.
func Serve(t testing.TB, site Site, p plugin.Plugin) {
	if site.String() != role.site {
		return
	}
	registerViews()
	calls, replies := gob.NewDecoder(role.calls), gob.NewEncoder(role.replies)
	send := func(r Reply) {
		if err := replies.Encode(r); err != nil {
			quit(err)
		}
	}
	s, err := enter(calls)
	if err != nil {
		t.Fatal(err)
	}
	ready := submit(s)
	before := takeCensus(s.Timers)
	send(ready)
	for {
		var call Call
		if calls.Decode(&call) != nil {
			t.SkipNow()
		}
		// This goroutine stays free to notice that the parent is gone.
		go run(t.Context(), p, call, func(r Reply) {
			r.Running = before.newcomers()
			send(r)
		})
	}
}

func quit(cause any) {
	fmt.Fprintln(os.Stderr, "sdktest:", cause)
	os.Exit(1)
}

// enter undoes whatever the test did to the environment on its way to Check.
func enter(calls *gob.Decoder) (s Setting, err error) {
	if err := calls.Decode(&s); err != nil {
		return s, err
	}
	os.Clearenv()
	for _, entry := range s.Env {
		name, value, _ := strings.Cut(entry, "=")
		if err := os.Setenv(name, value); err != nil {
			return s, err
		}
	}
	return s, os.Chdir(s.Dir)
}

// submit puts the copy under guard, or refuses with the reason why it cannot.
func submit(s Setting) Reply {
	if s.Unguarded == "" {
		if err := guard.Enter(s.Policy); err != nil {
			return Reply{Refusal: err.Error()}
		}
	}
	return Reply{}
}
