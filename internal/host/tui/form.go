package tui

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// form asks for a capability's inputs.
type form struct {
	app   *app
	entry catalog.Entry
	// under counts the screens that stay beneath the result.
	under  int
	fields []*field
	// failure is what is wrong with the call, but not with any one field.
	failure *view.Error
	// example is the index of the one last filled in, or -1.
	example    int
	focus, top int
}

type field struct {
	plugin.Field
	control
	problem error
}

// ask opens a form, with some of its inputs given.
func (a *app) ask(e catalog.Entry, given map[string]any) { a.push(newForm(a, e, given, len(a.stack))) }

func newForm(a *app, e catalog.Entry, given map[string]any, under int) *form {
	fallbacks, err := a.pipeline.Defaults(a.request(e.ID, nil))
	f := &form{app: a, entry: e, under: under, failure: view.AsError(err), example: -1}
	for _, declared := range e.AllInputs() {
		box := &field{Field: declared, control: newControl(declared, fallbacks[declared.Name])}
		box.set(given[declared.Name])
		box.check()
		f.fields = append(f.fields, box)
	}
	f.focusOn(func(box *field) bool {
		return box.problem != nil || box.Required && box.value() == nil && fallbacks[box.Name] == nil
	})
	return f
}

func (box *field) check() {
	if box.problem = nil; box.value() != nil {
		_, box.problem = input.Value(box.Field, box.value())
	}
}

// focusOn moves to the first field that matches, and reports whether one did.
func (f *form) focusOn(match func(*field) bool) bool {
	i := slices.IndexFunc(f.fields, match)
	if i >= 0 {
		f.focus = i
	}
	return i >= 0
}

func (f *form) title() string { return f.entry.ID }

func (f *form) commands() []command {
	commands := []command{on("run", f.submit, "enter")}
	if len(f.fields) > 1 {
		step := func(by int) func() tea.Cmd { return then(func() { f.move(by) }) }
		commands = append(commands, on("next", step(1), "tab", "down"), on("", step(-1), "shift+tab", "up"))
	}
	if len(f.fields) > 0 {
		box := f.fields[f.focus]
		for _, c := range box.commands() {
			commands = append(commands, on(c.label, func() tea.Cmd { box.problem = nil; return c.do() }, c.keys...))
		}
	}
	if len(f.entry.Examples) > 0 {
		commands = append(commands, on("example", then(f.nextExample), "ctrl+x"))
	}
	return append(commands, on("back", f.app.back, "esc"))
}

func (f *form) move(by int) {
	f.fields[f.focus].check()
	f.focus = (f.focus + by + len(f.fields)) % len(f.fields)
}

func (f *form) typed(msg tea.Msg) {
	if len(f.fields) > 0 {
		f.fields[f.focus].typed(msg)
		f.fields[f.focus].problem = nil
	}
}

// nextExample fills in the next example. It keeps the inputs that no example may give.
func (f *form) nextExample() {
	f.example = (f.example + 1) % len(f.entry.Examples)
	for _, box := range f.fields {
		if box.Local || box.Type.Sensitive() {
			continue
		}
		var value any
		if given := f.entry.Examples[f.example].Inputs[box.Name]; given != nil {
			value, _ = box.Coerce(given) // registration has checked it
		}
		box.set(value)
		box.check()
	}
}

func (f *form) submit() tea.Cmd {
	req := f.app.request(f.entry.ID, f.given())
	missing, _ := f.app.pipeline.Missing(req) // Prepare fails for the same reason
	for _, box := range f.fields {
		if box.check(); slices.ContainsFunc(missing, func(m plugin.Field) bool { return m.Name == box.Name }) {
			box.problem = errors.New("is required")
		}
	}
	if f.focusOn(func(box *field) bool { return box.problem != nil }) {
		return nil
	}
	c, err := f.app.pipeline.Prepare(req)
	if f.failure = view.AsError(err); err != nil {
		return nil
	}
	return f.app.launch(c, f.under)
}

func (f *form) given() map[string]any {
	given := map[string]any{}
	for _, box := range f.fields {
		if value := box.value(); value != nil {
			given[box.Name] = value
		}
	}
	return given
}
