package record

import (
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/view"
)

// maxText bounds each text that an agent or a plugin puts in an entry.
const maxText = 4200

// Recorder records one call. It is a call.Recorder.
type Recorder struct {
	Log *Log
	// Client is the label of the caller's token, if it bore one.
	Client string

	id string // set once the start is recorded
}

// Starting commits a gated call to the record. A free call is recorded when it ends.
func (r *Recorder) Starting(c *call.Call) error {
	if !c.Entry.Gated() {
		return nil
	}
	e := r.entry(c, Started)
	e.Call = NewID()
	if err := r.Log.Commit(e); err != nil {
		return err
	}
	r.id = e.Call
	return nil
}

// Finished records how the call ended.
func (r *Recorder) Finished(c *call.Call, outcome call.Outcome, failure *view.Error) {
	e := r.entry(c, string(outcome))
	e.Call, e.Routine = r.id, r.id == ""
	if failure != nil {
		e.Code, e.Message = clip(failure.Code), clip(failure.Message)
	}
	if err := r.Log.Append(e); err != nil {
		slog.Error("the end of a call was not recorded", "capability", e.Target, "error", err)
	}
}

func (r *Recorder) entry(c *call.Call, event string) Entry {
	e := Entry{
		Event: event, Agent: c.Agent, Client: r.Client, Target: clip(secrets.MaskPasswords(c.ID)), Profile: c.Profile,
		Inputs: Inputs(c.Shown().Pairs), Reveals: c.Entry.Reveals, Basis: c.Basis,
	}
	if c.Entry.Plugin != nil {
		e.Digest = c.Entry.Plugin.Digest
	}
	if c.Basis == "" {
		return e
	}
	// An agent must not hide what it used a grant on behind a long list.
	masked := c.Masked()
	for _, name := range append([]string{c.Entry.Scope}, c.Entry.ScopeAlso...) {
		if value, named := masked[name]; named {
			e.Inputs[name] = call.Spell(value)
		}
	}
	return e
}

// Inputs returns the shown inputs of a call as an entry holds them.
func Inputs(shown []view.Pair) map[string]string {
	inputs := make(map[string]string, len(shown))
	for _, p := range shown {
		inputs[p.Key] = clip(p.Value)
	}
	return inputs
}

// Pairs returns the entry's inputs, sorted by name.
func (e Entry) Pairs() (pairs []view.Pair) {
	for _, name := range slices.Sorted(maps.Keys(e.Inputs)) {
		pairs = append(pairs, view.Pair{Key: name, Value: e.Inputs[name]})
	}
	return pairs
}

// Line words shown inputs on one line, where no value can pass for another input.
func Line(shown []view.Pair) string {
	words := make([]string, len(shown))
	for i, p := range shown {
		// call.Spell has already quoted any value that holds a quote.
		if strings.Contains(p.Value, " ") && !strings.Contains(p.Value, `"`) {
			p.Value = strconv.Quote(p.Value)
		}
		words[i] = p.Key + "=" + p.Value
	}
	return strings.Join(words, " ")
}

func clip(text string) string {
	if len(text) <= maxText {
		return text
	}
	return fmt.Sprintf("%s… (%d bytes in all)", strings.ToValidUTF8(text[:maxText], ""), len(text))
}
