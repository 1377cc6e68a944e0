package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// watchErrorText notes where a secret is first put in an error, which is the place to
// report however often the error is wrapped on its way out.
func (r *run) watchErrorText(c *interp.Call) {
	if c.Callee.Key != "errors.New" && c.Callee.Key != "fmt.Errorf" && (sdkpath.RoleOf(c.Callee.Package) != sdkpath.View || c.Results != 1) {
		return
	}
	if sdkpath.RoleOf(c.At.At.Package()) != sdkpath.None {
		return
	}
	args := c.Args
	if c.Callee.Type != "" {
		args = args[1:]
	}
	for _, arg := range args {
		c.Walk(arg, func(v value.Value) bool {
			if u, ok := v.(*value.Unknown); ok {
				for _, secret := range secrets(u.Labels) {
					r.taintedErrors[secret] = append(r.taintedErrors[secret], c.At)
				}
			}
			boxed, ok := v.(*value.Interface)
			return !ok || !slices.Contains(boxed.Type.Methods, "Error")
		})
	}
}

func secrets(labels []*value.Label) []string {
	var names []string
	for _, l := range labels {
		if l.Kind == value.Secret {
			names = append(names, l.Name)
		}
	}
	return names
}

// judgeError looks for secrets in what a reader is shown of an error.
func (r *run) judgeError(err value.Value) {
	r.Split(err, func(err value.Value) value.Value {
		switch err := err.(type) {
		case *value.Unknown:
			r.reportSecrets(err.Labels, err.Origin)
			for _, candidate := range err.May {
				r.judgeError(candidate)
			}
		case *value.Interface:
			r.reportSecrets(r.Labels(r.shown(err)), err.Origin)
		}
		return nil
	})
}

// shown returns all of an SDK error, and of any other its message.
func (r *run) shown(err *value.Interface) value.Value {
	if viewType(err.Type) == "Error" {
		return err.Value
	}
	if len(secrets(r.Labels(err))) == 0 {
		return nil
	}
	before := r.Save()
	message := r.Apply(r.Method(err, ir.NewCallee("", "error", "Error"), err.Origin), nil, 1, nil)
	r.State = before
	return message
}

func (r *run) reportSecrets(labels []*value.Label, made value.Origin) {
	for _, secret := range secrets(labels) {
		at, sources := made, r.taintedErrors[secret]
		isMaker := func(source value.Origin) bool { return slices.Contains(slices.Collect(made.Sites()), source.At) }
		if len(sources) > 0 && !slices.ContainsFunc(sources, isMaker) {
			at = sources[0]
		}
		r.happens(SecretInError, at, secret)
	}
}
