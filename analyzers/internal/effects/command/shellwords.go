package command

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// maxVariable keeps variables that repeat one another from growing without bound.
const maxVariable = 1 << 10

// argv returns the words of a statement that is a simple command.
func (s *script) argv(statement *syntax.Stmt) (argv []string) {
	call, ok := statement.Cmd.(*syntax.CallExpr)
	if !ok {
		return nil
	}
	for _, word := range call.Args {
		if !isAllParameters(word) {
			argv = append(argv, s.text(word))
			continue
		}
		for i := 1; s.variables[strconv.Itoa(i)] != ""; i++ {
			argv = append(argv, s.variables[strconv.Itoa(i)])
		}
		if s.variables["1"] == "" {
			argv = append(argv, external.Hole)
		}
	}
	return argv
}

func isAllParameters(word *syntax.Word) bool {
	parts := word.Parts
	if quoted, ok := parts[0].(*syntax.DblQuoted); ok && len(parts) == 1 && len(quoted.Parts) == 1 {
		parts = quoted.Parts
	}
	parameter, ok := parts[0].(*syntax.ParamExp)
	return ok && len(parts) == 1 && parameter.Param != nil && parameter.Param.Value == "@"
}

// printed returns what a plain echo prints, and "" for any other statement.
func (s *script) printed(statement *syntax.Stmt) string {
	if argv := s.argv(statement); len(argv) > 1 && argv[0] == "echo" && !strings.HasPrefix(argv[1], "-") {
		return strings.Join(argv[1:], " ")
	}
	return ""
}

// text returns a word without its quotes, and with a hole for each expansion that is not known.
func (s *script) text(word *syntax.Word) string {
	if word == nil {
		return ""
	}
	return s.join(word.Parts, escapedBare)
}

var (
	escapedBare   = regexp.MustCompile(`\\(.)`)
	escapedQuoted = regexp.MustCompile("\\\\([\"$`\\\\])")
)

func (s *script) join(parts []syntax.WordPart, escaped *regexp.Regexp) string {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(escaped.ReplaceAllString(part.Value, "$1"))
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			text.WriteString(s.join(part.Parts, escapedQuoted))
		default:
			text.WriteString(cmp.Or(s.expansion(part), external.Hole))
		}
	}
	return text.String()
}

func (s *script) expansion(part syntax.WordPart) string {
	switch part := part.(type) {
	case *syntax.ParamExp:
		// Only $name and ${name} are the variable's own text.
		if part.Param != nil && (part.Short || int(part.End().Offset()-part.Pos().Offset()) == len("${}")+len(part.Param.Value)) {
			return s.variables[part.Param.Value]
		}
	case *syntax.CmdSubst:
		if len(part.Stmts) != 1 {
			return ""
		}
		if call, ok := part.Stmts[0].Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 && call.Args[0].Lit() == "mktemp" {
			return external.Scratch
		}
	}
	return ""
}
