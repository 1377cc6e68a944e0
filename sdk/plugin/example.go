package plugin

import "slices"

// ExampleCall spells an example for a surface: its positional inputs first,
// then the others in the order they are declared.
func (c Capability) ExampleCall(s Surface, e Example) string {
	var args []Arg
	var skipped []Arg
	for _, f := range c.Positionals() {
		if value, given := e.Inputs[f.Name]; given {
			args = append(slices.Concat(args, skipped), Arg{Name: f.Name, Value: value, Positional: true})
			skipped = nil
		} else if s != SurfaceTUI && s != SurfaceMCP {
			skipped = append(skipped, Arg{Name: f.Name, Value: f.standIn(), Positional: true})
		}
	}
	for _, f := range c.AllInputs() {
		if value, given := e.Inputs[f.Name]; given && !f.Positional {
			args = append(args, Arg{Name: f.Name, Value: value})
		}
	}
	return s.Call(c.ID, args...)
}

// standIn holds the place of a positional that a call leaves out, so that the
// next one does not slide into it. The host reads an empty word as absent.
func (f Field) standIn() any {
	switch {
	case f.Required:
		return "<" + f.Name + ">"
	case f.Default != nil:
		return f.Default
	}
	return ""
}
