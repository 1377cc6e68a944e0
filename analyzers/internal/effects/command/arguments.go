package command

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// arguments are a command's words, sorted into flags and operands.
type arguments struct {
	flags    []flag
	operands []operand
}

type flag struct {
	name, value string
	valued      bool
}

type operand struct {
	text string
	// exposed says that it would have been a flag, had it started with a dash.
	exposed bool
	// follows is the long flag just before it, which is not known to take a value.
	follows string
}

// parse reads words as getopt_long does.
func (t traits) parse(words []string) (args arguments) {
	valued := strings.Join([]string{t.valued, t.outputs, t.runs}, " ")
	ended, follows := false, ""
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case ended, len(word) < 2, word[0] != '-':
			args.operands = append(args.operands, operand{word, !ended, follows})
			ended, follows = ended || len(args.operands) == t.flagsEnd, ""
		case word == "--", word == "--end-of-options":
			ended, follows = true, ""
		default:
			args.flags = append(args.flags, t.flagsIn(word, valued)...)
			last := &args.flags[len(args.flags)-1]
			if follows = ""; !last.valued && wordlist.Has(valued, last.name) && i+1 < len(words) {
				i++
				last.value, last.valued = words[i], true
			} else if !last.valued && len(last.name) > 2 {
				follows = last.name
			}
		}
	}
	return args
}

// flagsIn splits a word such as --name=value, -fdn or -sXPUT.
func (t traits) flagsIn(word, valued string) (flags []flag) {
	if t.longOnly || word[1] == '-' || strings.HasPrefix(word[1:], external.Hole) {
		name, value, joined := strings.Cut(word, "=")
		return []flag{{name, value, joined}}
	}
	for rest := word[1:]; rest != ""; {
		_, size := utf8.DecodeRuneInString(rest)
		name := "-" + rest[:size]
		if rest = rest[size:]; rest != "" && (wordlist.Has(valued, name) || wordlist.Has(t.attached, name) || strings.HasPrefix(rest, external.Hole)) {
			return append(flags, flag{name, strings.TrimPrefix(rest, "="), true})
		}
		flags = append(flags, flag{name: name})
	}
	return flags
}

// has reports whether one of these flags is given. A pattern such as -s=0 asks for its value too.
func (a arguments) has(flags string) bool {
	return slices.ContainsFunc(a.flags, func(f flag) bool {
		return wordlist.Has(flags, f.name) && f.value != "false" || f.valued && wordlist.Has(flags, f.name+"="+f.value)
	})
}

func (a arguments) valuesOf(flags string) (values []string) {
	for _, f := range a.flags {
		if f.valued && wordlist.Has(flags, f.name) {
			values = append(values, f.value)
		}
	}
	return values
}

// words returns the operands from this one on.
func (a arguments) words(from int) (words []string) {
	for _, o := range a.operands[min(from, len(a.operands)):] {
		words = append(words, o.text)
	}
	return words
}
