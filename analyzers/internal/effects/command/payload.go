package command

import (
	"cmp"
	"regexp"
	"strings"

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

// wraps carries the command that follows this many operands, and any NAME=value after them.
func wraps(operands int) carrier {
	return func(r resolved) []payload {
		argv := r.words(operands)
		for len(argv) > 0 && (argv[0] == "-" || argv[0] == "--" || assignment.MatchString(argv[0])) {
			argv = argv[1:]
		}
		return []payload{{argv: argv}}
	}
}

var assignment = regexp.MustCompile(`^\w+=`)

// enters carries the command that follows a container's name.
func enters(r resolved) []payload {
	if p := wraps(1)(r); len(p[0].argv) > 0 {
		p[0].elsewhere = true
		return p
	}
	return judged(unverified(r.path...))
}

// starts carries the command of a new container.
func starts(r resolved) []payload {
	return []payload{{argv: r.words(1), elsewhere: true, doubtful: true}}
}

func joinsScript(r resolved) []payload { return []payload{{script: strings.Join(r.words(0), " ")}} }

func xargsCommand(r resolved) []payload {
	argv := r.words(0)
	if len(argv) == 0 {
		return nil
	}
	if placeholder := r.valuesOf("-I --replace"); len(placeholder) > 0 && placeholder[0] != "" {
		return []payload{{argv: replaced(argv, placeholder[0], external.Hole), fromStdin: true}}
	}
	return []payload{{argv: append(argv, external.Hole), fromStdin: true}}
}

func replaced(words []string, placeholder, by string) (all []string) {
	for _, word := range words {
		all = append(all, strings.ReplaceAll(word, placeholder, by))
	}
	return all
}

func shellScript(r resolved) []payload {
	switch {
	case r.has("-n"):
		return nil
	case r.has("-c") && len(r.operands) > 0:
		return []payload{{script: r.operands[0].text, parameters: r.words(1)}}
	case len(r.operands) == 0 || r.has("-s"):
		return []payload{{script: cmp.Or(r.Stdin, external.Hole), fromStdin: true}}
	}
	return scriptFile(r)
}

// scriptFile carries the file that an interpreter is given, as the program it is.
func scriptFile(r resolved) []payload {
	return append(judged(unverified(r.path[0], r.operands[0].text)), payload{argv: r.words(0)})
}

// interprets carries the code in these flags, or else a file or the input.
func interprets(flags string) carrier {
	return func(r resolved) []payload {
		switch code := r.valuesOf(flags); {
		case len(code) > 0:
			return []payload{{code: strings.Join(code, "\n")}}
		case len(r.operands) == 0 || r.operands[0].text == "-":
			return []payload{{code: r.Stdin}}
		}
		return scriptFile(r)
	}
}

// sshScript carries the words after the host, which the remote shell gets as one text.
func sshScript(r resolved) []payload {
	switch {
	case len(r.operands) == 0, r.has("-G -V -Q -N -W"):
		return nil
	case len(r.operands) == 1:
		return []payload{{script: cmp.Or(r.Stdin, external.Hole), elsewhere: true, fromStdin: true}}
	}
	return []payload{{script: strings.Join(r.words(1), " "), elsewhere: true}}
}
