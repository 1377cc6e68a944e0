package command

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
)

// A program is a well-known one, with the forms of it that mutate. The first form to match decides.
type program struct {
	names string
	// valued lists the flags that take the next word, so that it is not taken for a subcommand.
	valued string
	// chdir lists the flags that say which directory, or which file of its own, it works in.
	chdir string
	forms []form
	// payload judges what it is asked to send or run.
	payload func(arguments) external.Verdict
}

// A form is a family of subcommands.
type form struct {
	// path has patterns for each leading operand. With none, the program itself is meant.
	path []string
	// operands is the least number that must follow the path.
	operands int
	// with lists flags of which one must be given, and unless those that make the form harmless.
	with, unless string
	// touches tells which files it changes, where it changes nothing else.
	touches   extent
	certainty external.Certainty
}

type extent int

const (
	anything extent = iota
	everyOperand
	firstOperand
	lastOperand
	workingDirectory
)

func (p *program) judge(c command, args arguments) external.Verdict {
	if args.has(dryRunFlags + " --help") {
		return external.Verdict{}
	}
	if p.payload != nil {
		return p.payload(args)
	}
	if dirs := args.values(p.chdir); len(dirs) > 0 {
		c.inScratch = c.isDisposable(dirs[len(dirs)-1])
	}
	v, matched := p.judgeForms(c, args)
	// An unknown word in the subcommand's place may be global flags, or the real subcommand.
	for !matched && len(args.operands) > 0 && args.operands[0].text == external.Hole {
		args.operands = args.operands[1:]
		v, matched = p.judgeForms(c, args)
		v = doubted(v)
	}
	if args.hasUnknownFlag() {
		return doubted(v)
	}
	return v
}

func (p *program) judgeForms(c command, args arguments) (v external.Verdict, matched bool) {
	for _, f := range p.forms {
		if !f.matches(args) {
			continue
		}
		if f.certainty == external.Harmless || args.has(f.unless) || c.touchesNothing(f.touches, args.operands[len(f.path):]) {
			return external.Verdict{}, true
		}
		words := []string{c.name()}
		for _, operand := range args.operands[:len(f.path)] {
			words = append(words, operand.text)
		}
		return external.Verdict{Certainty: f.certainty, What: "runs " + spell(words...)}, true
	}
	return external.Verdict{}, false
}

func (f form) matches(args arguments) bool {
	return len(args.operands) >= len(f.path)+f.operands &&
		(f.with == "" || args.has(f.with)) &&
		slices.EqualFunc(f.path, args.operands[:len(f.path)], func(patterns string, w word) bool { return matches(patterns, w.text) })
}

func (c command) touchesNothing(e extent, operands []word) bool {
	switch {
	case e == workingDirectory, e != anything && len(operands) == 0:
		return c.inScratch
	case e == firstOperand:
		return c.isDisposable(operands[0])
	case e == lastOperand:
		return c.isDisposable(operands[len(operands)-1])
	}
	return e == everyOperand && !slices.ContainsFunc(operands, func(w word) bool { return !c.isDisposable(w) })
}

func (c command) isDisposable(path word) bool {
	return path.scratch || path.text == "-" || isThrowaway(path.text) || c.inScratch && !strings.HasPrefix(path.text, "/")
}

func sqlIn(flags string) func(arguments) external.Verdict {
	return func(args arguments) (v external.Verdict) {
		for _, text := range args.values(flags) {
			found, _ := sqltext.Read(text.text)
			v = worse(v, found)
		}
		return v
	}
}

func writesFileIn(flags string) func(arguments) external.Verdict {
	return func(args arguments) external.Verdict {
		if slices.ContainsFunc(args.values(flags), func(path word) bool { return !(command{}).isDisposable(path) }) {
			return external.Changes("has a program write a file")
		}
		return external.Verdict{}
	}
}

func curlRequest(args arguments) external.Verdict {
	switch methods := args.values("-X --request"); {
	case len(methods) > 0:
		return byMethod(methods[len(methods)-1].text)
	case args.has("-T --upload-file"):
		return byMethod("PUT")
	case args.has("-d --data* --json -F --form") && !args.has("-G --get"):
		return byMethod("POST")
	}
	return external.Verdict{}
}
