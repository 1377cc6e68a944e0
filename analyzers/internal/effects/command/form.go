package command

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// A form is a program, a subcommand, or a way to use one. Each list in it is a [wordlist].
type form struct {
	names     string
	certainty external.Certainty
	// subcommands are chosen by the next operand, and variants by their conditions. The first to match decides.
	subcommands, variants []form
	conditions            []func(arguments) bool
	// trigger lists the flags of which one selects this variant.
	trigger string

	// leading lists the flags that take a value before the subcommand only.
	leading string
	// rewrite turns a syntax of the program's own into the usual one.
	rewrite func([]string) []string
	carries carrier

	removes, noUndo bool
	touches         extent
	// operandRole is what the operands from firstOperand on are to it.
	operandRole  Role
	firstOperand int

	traits
}

// traits hold for a form's subcommands and variants too.
type traits struct {
	// valued flags take the rest of their word or else the next word, and attached ones only the former.
	valued, attached string
	// longOnly says that -ab is one flag, not two.
	longOnly bool
	// flagsEnd is the number of operands after which nothing is a flag, or 0 if only -- ends them.
	flagsEnd  int
	takesHelp bool
	// dryRun lists the flags with which it really changes nothing, and recursive those that make a removal wholesale.
	dryRun, recursive string
	// These flags' values are: a file to write, a shell command, the directory to work in, and the only file to change.
	outputs, runs, chdir, target string
	// risky lists other flags through which it writes or runs something.
	risky string
}

func (t traits) and(more traits) traits {
	return traits{
		valued: t.valued + " " + more.valued, attached: t.attached + " " + more.attached,
		longOnly: t.longOnly || more.longOnly, flagsEnd: max(t.flagsEnd, more.flagsEnd), takesHelp: t.takesHelp || more.takesHelp,
		dryRun: t.dryRun + " " + more.dryRun, recursive: t.recursive + " " + more.recursive,
		outputs: more.outputs + " " + t.outputs, runs: more.runs + " " + t.runs, risky: more.risky + " " + t.risky,
		chdir: t.chdir + " " + more.chdir, target: t.target + " " + more.target,
	}
}

// The forms that change nothing, may change something, do, delete, delete wholesale, and cannot be told.
// A variant has no names, and neither has what a program does without a subcommand.
func reads(names string) form    { return form{names: names} }
func may(names string) form      { return form{names: names, certainty: external.Possible} }
func does(names string) form     { return form{names: names, certainty: external.Certain} }
func deletes(names string) form  { f := does(names); f.removes = true; return f }
func destroys(names string) form { f := deletes(names); f.noUndo = true; return f }
func opaque(names string) form   { return form{names: names, certainty: external.Unknown} }

func group(names string, subcommands ...form) form {
	return form{names: names, certainty: external.Unknown, subcommands: subcommands}
}

func either(names string, variants ...form) form {
	return form{names: names, certainty: external.Unknown, variants: variants}
}

// readsUnless is a form that only these flags make write.
func readsUnless(names, flags string) form { return either(names, does("").given(flags), reads("")) }

func (f form) when(holds func(arguments) bool) form {
	f.conditions = append(slices.Clip(f.conditions), holds)
	return f
}

func (f form) given(flags string) form {
	f.trigger = flags
	return f.when(func(a arguments) bool { return a.has(flags) })
}

func (f form) taking(operands int) form {
	return f.when(func(a arguments) bool { return len(a.operands) >= operands })
}

func (f form) withOperand(words string) form {
	return f.when(func(a arguments) bool {
		return slices.ContainsFunc(a.operands, func(o operand) bool { return wordlist.Has(words, o.text) })
	})
}

func (f form) values(flags string) form    { f.valued = flags; return f }
func (f form) attaches(flags string) form  { f.attached = flags; return f }
func (f form) leads(flags string) form     { f.leading = flags; return f }
func (f form) long() form                  { f.longOnly = true; return f }
func (f form) inOrder() form               { f.flagsEnd = 1; return f }
func (f form) helpful() form               { f.takesHelp = true; return f }
func (f form) dry(flags string) form       { f.dryRun = flags; return f }
func (f form) recursing(flags string) form { f.recursive = flags; return f }
func (f form) writing(flags string) form   { f.outputs = flags; return f }
func (f form) running(flags string) form   { f.runs = flags; return f }
func (f form) in(flags string) form        { f.chdir = flags; return f }
func (f form) into(flags string) form      { f.target = flags; return f }
func (f form) beware(flags string) form    { f.risky = flags; return f }
func (f form) carrying(c carrier) form     { f.carries = c; return f }
func (f form) on(touches extent) form      { f.touches = touches; return f }
func (f form) here() form                  { return f.on(workingDirectory) }
func (f form) files(from int) form         { f.operandRole, f.firstOperand = FileRead, from; return f }
func (f form) urls() form                  { f.operandRole = URL; return f }

// cluster is for forms that share their traits without a word in common.
func cluster(shared form, forms ...form) []form {
	for i := range forms {
		forms[i].traits = shared.and(forms[i].traits)
	}
	return forms
}
