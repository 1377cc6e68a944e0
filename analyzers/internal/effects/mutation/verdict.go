package mutation

import (
	"path"
	"regexp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
)

func funcOf(call external.Call) library.Func {
	return library.Func{Package: call.Package, Type: call.Type, Name: call.Name}
}

var pathSuffix = regexp.MustCompile(`([/.]v\d+|\.go)$`)

// display names a function as a message does: by its type, or else its package.
func display(fn library.Func) string {
	if fn.Name == external.FuncValue {
		fn.Type, fn.Name = "", fn.Type
	}
	if fn.Type != "" && fn.Type != "interface" {
		return fn.Type + "." + fn.Name
	}
	return path.Base(pathSuffix.ReplaceAllString(fn.Package, "")) + "." + fn.Name
}

func unverified(call external.Call) external.Verdict {
	return external.Unverified("calls " + display(funcOf(call)) + ", whose effect is not known")
}

// doubted returns the verdict as no more than possible.
func doubted(v external.Verdict) external.Verdict {
	v.Certainty, v.UnknownSQL = min(v.Certainty, external.Possible), false
	return v
}

// excused returns the verdict on the same call where it changes nothing.
func excused(v external.Verdict) external.Verdict {
	return external.Verdict{Uses: v.Uses, Gives: v.Gives, GivesStored: v.GivesStored, Remember: v.Remember}
}

// worse returns the surer of two verdicts, or the first of equals, with what both use and remember.
func worse(a, b external.Verdict) external.Verdict {
	uses, remember := slices.Concat(a.Uses, b.Uses), slices.Concat(a.Remember, b.Remember)
	if b.Certainty > a.Certainty {
		a = b
	}
	a.Uses, a.Remember = uses, remember
	return a
}

func queued(v external.Verdict) external.Verdict {
	v.Queued = v.Certainty == external.Certain
	return doubted(v)
}

// removing marks a change that its verb says is a deletion.
func removing(v external.Verdict, verb witness.Testimony) external.Verdict {
	if v.Certainty > external.Unknown {
		v.Removes, v.NoUndo = v.Removes || verb.Removes(), v.NoUndo || verb.NoUndo()
	}
	return v
}

func using(v external.Verdict, kind external.UseKind, value external.Value, detail string) external.Verdict {
	v.Uses = append(slices.Clip(v.Uses), external.Use{Kind: kind, Value: value, Detail: detail})
	return v
}
