package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

// unseen has the calls that the language or the standard library makes, where the source shows none.
func unseen() []plugin.Capability {
	does := func(id string, work func(text string)) plugin.Capability {
		return fx.Does(id, func(req plugin.Request) error { work(req.String("text")); return nil }, fx.In("text", plugin.String))
	}
	return []plugin.Capability{
		does("flow.unseen.entry", func(string) { // expect: safety@flow.unseen.entry
			for _, f := range map[string]func(){"a": func() {}, "b": sweep, "c": func() {}} {
				f()
				break
			}
		}),
		does("flow.unseen.found", func(string) { // silent: safety@flow.unseen.found
			for key := range map[string]int{"a": 1, "b": 2, "c": 3} {
				if key == "b" {
					return
				}
			}
			sweep()
		}),
		does("flow.unseen.stopped", func(string) { // expect: safety@flow.unseen.stopped
			for range sweepsIfStopped {
				break
			}
		}),
		does("flow.unseen.finished", func(string) { // silent: safety@flow.unseen.finished
			for range sweepsIfStopped {
			}
		}),
		does("flow.unseen.recovered", func(text string) { // note: safety@flow.unseen.recovered
			defer func() {
				if recover() != nil {
					sweep()
				}
			}()
			_ = text[3]
		}),
		does("flow.unseen.printed", func(string) { _ = fmt.Sprint(struct{ S sweeper }{}) }),      // note: safety@flow.unseen.printed
		does("flow.unseen.encoded", func(string) { _, _ = json.Marshal(struct{ S sweeper }{}) }), // note: safety@flow.unseen.encoded
		does("flow.unseen.matched", func(string) { _ = errors.Is(sweeper{}, os.ErrExist) }),      // note: coverage@flow.unseen.matched
		does("flow.unseen.compared", func(string) { // note: safety@flow.unseen.compared
			_ = slices.CompactFunc(os.Args, func(a, b string) bool { sweep(); return a == b })
		}),
	}
}

func sweep() { _ = os.Remove("/srv/hives") }

func sweepsIfStopped(yield func(int) bool) {
	if !yield(1) {
		sweep()
	}
}

type sweeper struct{}

func (sweeper) Error() string                { sweep(); return "" }
func (sweeper) Is(error) bool                { sweep(); return false }
func (sweeper) MarshalJSON() ([]byte, error) { sweep(); return nil, nil }
