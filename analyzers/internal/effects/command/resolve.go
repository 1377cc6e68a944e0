package command

import (
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// maxSkipped bounds the words that are passed over in search of a subcommand.
const maxSkipped = 4

var programs = slices.Concat(wrappers, fileTools, textTools, systemTools, networkTools, databaseTools,
	[]form{git, gh}, containerTools, kubernetesTools, cloudTools, packageTools)

// resolved is a command with the form that it has. Its Dir is the directory that it ends up working in.
type resolved struct {
	Command
	form
	arguments
	// path has the program's name and its subcommands, and rest the words after them.
	path, rest []string
	// passed has the operands that stood in a subcommand's place and were none.
	passed []operand
	// guessed says that the form was found past such an operand.
	guessed bool
}

func resolve(c Command) resolved {
	name := strings.TrimSuffix(path.Base(c.Argv[0]), ".exe")
	r := resolved{Command: c, path: []string{name}, rest: c.Argv[1:]}
	program, _ := named(programs, name)
	if program.rewrite != nil {
		r.rest = program.rewrite(r.rest)
	}
	r.enter(program)
	for len(r.subcommands) > 0 {
		r.enter(r.subcommand())
	}
	args := r.parse(r.rest)
	r.flags, r.operands = append(r.flags, args.flags...), args.operands
	if len(r.variants) > 0 {
		r.enter(r.variant())
	}
	r.changeDirectory()
	return r
}

// named returns the form of this name, or else one of which nothing is known.
func named(forms []form, name string) (f form, found bool) {
	for i := range forms {
		if forms[i].names == name || name != "" && wordlist.Has(forms[i].names, name) {
			return forms[i], true
		}
	}
	return opaque(name), false
}

func (r *resolved) enter(f form) {
	f.traits = r.and(f.traits)
	if f.carries == nil {
		f.carries = r.carries
	}
	if f.operandRole == Harmless {
		f.operandRole, f.firstOperand = r.operandRole, r.firstOperand
	}
	r.form = f
}

// subcommand takes the flags before the next operand, and that operand.
func (r *resolved) subcommand() form {
	grammar := r.and(traits{valued: r.leading})
	grammar.flagsEnd = 1
	for skipped := 0; ; skipped++ {
		args := grammar.parse(r.rest)
		r.flags, r.rest = append(r.flags, args.flags...), args.words(1)
		if len(args.operands) == 0 {
			f, _ := named(r.subcommands, "")
			return f
		}
		next := args.operands[0]
		f, found := named(r.subcommands, next.text)
		if hasHole(next.text) {
			r.passed = append(r.passed, next)
		}
		// An unknown word may be global flags, and the word after an unlisted flag may be its value.
		if mayPrecede := next.text == external.Hole || next.follows != ""; found || !mayPrecede || len(r.rest) == 0 || skipped == maxSkipped {
			r.path = append(r.path, next.text)
			return f
		}
		r.guessed = true
	}
}

func (r *resolved) variant() form {
	var triggers string
	chosen := opaque("")
	for _, v := range slices.Backward(r.variants) {
		if v.certainty != external.Harmless {
			triggers = v.trigger + " " + triggers
		}
		if !slices.ContainsFunc(v.conditions, func(holds func(arguments) bool) bool { return !holds(r.arguments) }) {
			chosen = v
		}
	}
	// A program refuses a second flag that chooses its mode.
	if chosen.trigger == "" {
		chosen.risky += " " + triggers
	}
	return chosen
}
