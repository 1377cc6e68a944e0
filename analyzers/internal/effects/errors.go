package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// MakesError notes where a secret is first put in an error, which is the place to
// report however often the error is wrapped on its way out.
func (r *Run) MakesError(c *interp.Call) {
	args := c.Args
	if c.Callee.Type != "" {
		args = args[1:]
	}
	r.shown(value.Tuple(args))
	if r.setting.isFramework(c.At.At.Package()) || !r.Confidential(value.Tuple(args)) {
		return
	}
	c.Walk(value.Tuple(args), func(v value.Value) bool {
		for _, secret := range value.OfKind(r.OwnLabels(v), Secret) {
			r.taintedErrors[secret.Name] = append(r.taintedErrors[secret.Name], c.At)
		}
		boxed, ok := v.(*value.Interface)
		return !ok || !boxed.Type.Has("Error")
	})
}

// Fails judges an error that the handler returns. A reader is shown its message, or all of it if whole says so of its type.
func (r *Run) Fails(err value.Value, whole func(*value.Type) bool) {
	if !r.Confidential(err) {
		return
	}
	r.Split(err, func(err value.Value) value.Value {
		switch err := err.(type) {
		case *value.Unknown:
			r.ShowsInError(r.OwnLabels(err), err.Origin)
			for _, candidate := range err.May {
				r.Fails(candidate, whole)
			}
		case *value.Interface:
			r.ShowsInError(r.Labels(r.message(err, whole)), err.Origin)
		}
		return nil
	})
}

func (r *Run) message(err *value.Interface, whole func(*value.Type) bool) value.Value {
	if whole(err.Type) {
		return err.Value
	}
	before := r.Save()
	message := r.Apply(r.Method(err, ir.NewCallee("", "error", "Error"), err.Origin), nil, 1, nil)
	r.State = before
	return message
}

// ShowsInError records the secrets among the labels of an error that was made at some place.
func (r *Run) ShowsInError(labels []*value.Label, made value.Origin) {
	for _, secret := range value.OfKind(labels, Secret) {
		at, sources := made, r.taintedErrors[secret.Name]
		isMaker := func(source value.Origin) bool { return slices.Contains(slices.Collect(made.Sites()), source.At) }
		if len(sources) > 0 && !slices.ContainsFunc(sources, isMaker) {
			at = sources[0]
		}
		r.Suspect(SecretInError, at, secret.Name, !secret.Possible)
	}
}
