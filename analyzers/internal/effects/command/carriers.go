package command

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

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
