package mcp

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// mode is what an evaluation knows of the server's read-only mode.
type mode struct {
	// hasReadOnlyMode says that a flag, a setting or a variable of the environment is named for one, and isReadOnly turns each such on.
	hasReadOnlyMode, isReadOnly bool
	// hidesTools says that a registered tool may still be out of reach.
	hidesTools bool
}

var switchName = regexp.MustCompile(`(?i)^[\w.-]*(read[_-]?only([_-]?mode)?|(disable|no)[_-]?writes?)$`)

// readsSwitch answers for a call that reads the switch of the read-only mode, if that is to be on.
func (e *evaluation) readsSwitch(c *interp.Call) (value.Value, bool) {
	name := c.Callee.Name
	if !strings.Contains(name, "Bool") && name != "Getenv" && name != "LookupEnv" {
		return nil, false
	}
	i := slices.IndexFunc(c.Args, func(arg value.Value) bool {
		text, _ := value.AsString(c.Resolve(arg))
		return switchName.MatchString(text)
	})
	if e.hasReadOnlyMode = e.hasReadOnlyMode || i >= 0; i < 0 || !e.isReadOnly {
		return nil, false
	}
	on := value.Value(value.Bool{Origin: c.At, Is: true})
	switch {
	case name == "Getenv":
		return value.NewText(c.At, "true"), true
	case name == "LookupEnv":
		return value.Tuple{value.NewText(c.At, "true"), on}, true
	case strings.Contains(name, "Var") && i > 0:
		c.Assign(c.Args[i-1], on, c.At)
		return nil, true
	case c.Results == 2:
		return value.Tuple{on, nil}, true
	case strings.HasSuffix(c.Callee.Package, "flag"):
		return c.NewPointer(on, c.At), true
	}
	return on, c.Results == 1
}

// inReadOnlyMode evaluates main again with the switch on. It returns nil unless that is seen to keep some tool from being
// registered: otherwise the mode is enforced in some other way, such as by the database.
func (r *Result) inReadOnlyMode(usual *evaluation, main *ir.Func) []*decl.Declaration {
	e := newEvaluation(usual.Program, usual.census)
	e.isReadOnly = true
	e.fromMain(r.pkg, main)
	isHidden := func(t *tool) bool { return t.fromMain && !slices.ContainsFunc(e.tools, t.isSame) }
	if e.hidesTools || !slices.ContainsFunc(usual.tools, isHidden) {
		return nil
	}
	writers := slices.DeleteFunc(e.finish(r.pkg), func(t *tool) bool {
		readOnly, known := value.AsBool(t.readOnly)
		return t.serving == nil || readOnly || !known || !t.certain
	})
	return []*decl.Declaration{r.declare(e, writers)}
}
