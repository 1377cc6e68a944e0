package command

import (
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
)

// A payload is something that a program is given to run or send. At most one of argv, script, sql, output and code is set.
type payload struct {
	argv []string
	// script is for a shell, and parameters are its $0, $1 and so on.
	script     string
	parameters []string
	sql        string
	session    sqltext.Session
	// output is a file that the verdict is about.
	output string
	// code is in a language that is not read, so it comes with its verdict.
	code    string
	verdict external.Verdict
	// elsewhere says that it runs on another host or in a container, and doubtful that what it changes may not last.
	elsewhere, doubtful bool
	// fromStdin says that it is the program's input, which is then nobody else's.
	fromStdin bool
}

// A carrier finds a form's payloads.
type carrier func(resolved) []payload

func judged(v external.Verdict) []payload { return []payload{{verdict: v}} }

func (r resolved) payloads() (all []payload) {
	if r.carries != nil {
		all = r.carries(r)
	}
	for _, script := range r.valuesOf(r.runs) {
		all = append(all, payload{script: script})
	}
	return all
}

// inner returns the command that a payload of this one runs as.
func (c Command) inner(p payload) Command {
	c.Argv, c.depth = p.argv, c.depth+1
	if p.elsewhere {
		c.Dir = ""
	}
	if p.fromStdin {
		c.Stdin = ""
	}
	return c
}

func (p payload) judge(outer Command) external.Verdict {
	v := p.verdict
	switch {
	case len(p.argv) > 0:
		v = Judge(outer.inner(p))
	case p.script != "":
		v = readScript(p, outer.inner(p)).verdict()
	case p.output != "":
		v = outer.changing(v, p.output)
	case p.sql != "":
		v = sqltext.Judge(p.sql, p.session)
		v.UnknownSQL, v.Remember = false, nil // its session ends with the program
	}
	if p.doubtful {
		return v.Doubted()
	}
	return v
}
