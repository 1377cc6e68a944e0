package command

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// arguments are a command's words, sorted into flags and operands.
type arguments struct {
	flags    []flag
	operands []word
}

type flag struct {
	name  string
	value word
}

// parseArgs reads words as getopt does, given the flags that take a value.
func parseArgs(words []word, valued string) (args arguments) {
	for i := 0; i < len(words); i++ {
		text := words[i].text
		name, value, joined := strings.Cut(text, "=")
		switch {
		case text == "--":
			args.operands = append(args.operands, words[i+1:]...)
			return args
		case len(text) < 2 || text[0] != '-':
			args.operands = append(args.operands, words[i])
		case !joined && matches(valued, name) && i+1 < len(words):
			i++
			args.flags = append(args.flags, flag{name, words[i]})
		default:
			args.flags = append(args.flags, flag{name, word{value, words[i].scratch}})
			args.flags = append(args.flags, cluster(text, valued)...)
		}
	}
	return args
}

// cluster splits short flags written as one word, such as -fdn or -XPUT.
func cluster(text, valued string) (flags []flag) {
	if len(text) < 3 || text[1] == '-' {
		return nil
	}
	for i, letter := range text[1:] {
		name := "-" + string(letter)
		if matches(valued, name) {
			return append(flags, flag{name, word{text: text[i+2:]}})
		}
		flags = append(flags, flag{name: name})
	}
	return flags
}

// has reports whether one of these flags is given, and not switched off by its value.
func (a arguments) has(patterns string) bool {
	return slices.ContainsFunc(a.flags, func(f flag) bool {
		return matches(patterns, f.name) && !matches("false none", f.value.text)
	})
}

func (a arguments) values(patterns string) (values []word) {
	for _, f := range a.flags {
		if matches(patterns, f.name) {
			values = append(values, f.value)
		}
	}
	return values
}

// hasUnknownFlag reports whether a flag's name is unknown, so that it may be the one that asks for a dry run.
func (a arguments) hasUnknownFlag() bool {
	return slices.ContainsFunc(a.flags, func(f flag) bool {
		known, _, holed := strings.Cut(f.name, external.Hole)
		return holed && matches(known+"*", "--dry-run")
	})
}
