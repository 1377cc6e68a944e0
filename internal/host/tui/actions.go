package tui

import (
	"maps"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// declaredKey returns a declared key as Bubble Tea names it.
func declaredKey(key string) string {
	if key == " " {
		return "space"
	}
	return key
}

func (r *result) toggles() (commands []command) {
	for _, t := range r.call.Entry.Toggles {
		set := r.call.Values[t.Input] == true
		flip := func() tea.Cmd {
			given := map[string]any{}
			maps.Copy(given, r.call.Given)
			given[t.Input] = !set
			return r.rerun(given)
		}
		commands = append(commands, on(checkMark(set)+" "+t.Label, flip, declaredKey(t.Key)))
	}
	return commands
}

// actions returns those that have something to act on.
func (r *result) actions() (commands []command) {
	for _, action := range r.call.Entry.Actions {
		if pairs, ok := r.subject(action.Source); ok {
			commands = append(commands, on(action.Label, func() tea.Cmd { return r.act(action, pairs) }, declaredKey(action.Key)))
		}
	}
	return commands
}

// subject returns the pairs that an action's inputs are taken from.
func (r *result) subject(source plugin.ActionSource) (pairs []view.Pair, ok bool) {
	switch source {
	case plugin.ActionRow:
		selected, ok := r.selection()
		return selected.pairs(), ok
	case plugin.ActionSelf:
		for part := range view.Walk(r.view) {
			if record, ok := part.(view.KeyValue); ok {
				pairs = append(pairs, record.Pairs...)
			}
		}
		return pairs, len(pairs) > 0
	}
	return nil, true
}

func (r *result) act(action plugin.Action, pairs []view.Pair) tea.Cmd {
	target, err := r.app.pipeline.Catalog.Lookup(action.Target)
	if err != nil {
		failure := view.Errorf(call.CodeUnknown, "%s cannot be used: %w", action.Target, err)
		r.app.report(failure.WithHint("`rta doctor` lists the plugins, and what is wrong with any"))
		return nil
	}
	filled := fill(target, pairs)
	if target.ID == allowID && r.app.review(func(c consent.Call) bool { return filled["id"] == input.Text(c.ID) }) {
		return nil // a row has no room for all that is being allowed
	}
	// Another plugin's call is not made on this one's word, and gets none of its settings.
	if target.Plugin != r.call.Entry.Plugin {
		r.app.ask(target, filled)
		return nil
	}
	given := r.inherited(target, action.Source)
	maps.Copy(given, filled)
	if !direct(target, filled) {
		r.app.ask(target, given)
		return nil
	}
	return r.app.attempt(target, given)
}

// fill returns the inputs that pairs name: "New name" names new-name. The first pair
// to name one counts, and a masked or empty value fills nothing.
func fill(target catalog.Entry, pairs []view.Pair) map[string]any {
	filled := map[string]any{}
	for _, pair := range slices.Backward(pairs) {
		name := strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(pair.Key))
		if _, ok := target.Input(name); ok && pair.Value != "" && pair.Value != view.Mask {
			filled[name] = input.Text(pair.Value)
		}
	}
	return filled
}

// inherited returns what the person gave this call that says where its records are.
// Without it, an action on a row from one server would go to the default server.
func (r *result) inherited(target catalog.Entry, source plugin.ActionSource) map[string]any {
	given := map[string]any{}
	for name, value := range r.call.Given {
		from, _ := r.call.Entry.Input(name)
		to, ok := target.Input(name)
		locates := isSetting(to) || source != plugin.ActionNone && (to.Type == plugin.String || to.Type == plugin.Path)
		if ok && to.Type == from.Type && locates {
			given[name] = value
		}
	}
	return given
}

func isSetting(f plugin.Field) bool { return f.Local || f.Config != "" }

// direct reports whether an action may skip its target's form.
func direct(target catalog.Entry, filled map[string]any) bool {
	var asked, answered int
	for _, f := range target.Inputs {
		_, isFilled := filled[f.Name]
		switch {
		case isFilled && f.Local:
			return false // a result does not get to choose where the operator's credentials go
		case isFilled:
			answered++
		case !isSetting(f):
			asked++
		}
	}
	// A change that takes more than the name of its record has something left to decide.
	return previewable(target) || target.Safety == plugin.Destructive || asked == 0 && answered <= 1
}
