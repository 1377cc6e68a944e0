package effects

import (
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// isWatched reports whether a function bears on the process that the handler runs in.
func isWatched(callee *ir.Callee) bool {
	switch name := callee.Package + "." + callee.Name; name {
	case "os.Getenv", "os.LookupEnv", "syscall.Getenv", "os.Setenv", "os.Chdir", "os.ExpandEnv", "os.OpenInRoot", "io/fs.ReadFile", "io/fs.ReadDir":
		return true
	default:
		return callee.Package == "os/exec" && callee.Type == "Cmd" || opensPath(name) || stdlib.Exits(callee) || stdlib.UsesStream(callee) ||
			describesMachine(external.Call{Package: callee.Package, Type: callee.Type, Name: callee.Name})
	}
}

func (r *Run) watchStreams(c *interp.Call) {
	if stream := stdlib.Prints(c); stream != nil {
		r.Observe(Prints, c.At, stream.Name)
	}
	if stdlib.ReadsStdin(c) {
		r.Suspect(ReadsStdin, c.At, "", true)
	}
	if stdlib.Exits(c.Callee) {
		r.Suspect(Exits, c.At, c.Callee.String(), true)
	}
}

func (r *Run) watchProcess(c *interp.Call, e *explorer, call external.Call) {
	e.sawApproximate = false
	watchMachine(call, func(kind Kind, detail string) {
		if kind == ReadsStdin || kind == ReadsEnvironment || kind == OpensUnderHome {
			r.Suspect(kind, c.At, detail, true)
		} else {
			r.Observe(kind, c.At, detail)
		}
	})
	r.watchProcessState(c)
	r.imprecise = r.imprecise || e.sawApproximate
}

// Startup collects the files and programs that a program uses while it sets itself up.
type Startup struct{ Events []Event }

// Observe hears of an external call.
func (s *Startup) Observe(c *interp.Call) {
	if c.Callee == nil || !isWatched(c.Callee) {
		return
	}
	explore(c, c.Field, func(_ *explorer, call external.Call) {
		watchMachine(call, func(kind Kind, detail string) {
			s.Events = append(s.Events, Event{Kind: kind, Origin: c.At, Detail: detail, Certain: !c.MayBeInfeasible()})
		})
	})
}
