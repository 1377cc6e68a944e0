package command

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// maxScript is the size beyond which a script is not read.
const maxScript = 16 << 10

// judgeShell judges the script of sh -c by its commands and redirections, in the order they are written.
func (c command) judgeShell() (v external.Verdict) {
	args := parseArgs(c.argv[1:], "-o")
	if !args.has("-c") || args.has("-n") || len(args.operands) == 0 || len(args.operands[0].text) > maxScript {
		return v
	}
	source := args.operands[0]
	script, err := syntax.NewParser().Parse(strings.NewReader(source.text), "")
	if err != nil {
		return v
	}
	syntax.Walk(script, func(node syntax.Node) bool {
		v = worse(v, c.judgeShellNode(node))
		return true
	})
	// Which of its paths is the temporary one cannot be told.
	if slices.ContainsFunc(args.operands, func(w word) bool { return w.scratch }) || strings.Contains(source.text, "mktemp") {
		return doubted(v)
	}
	return v
}

func (c *command) judgeShellNode(node syntax.Node) external.Verdict {
	switch node := node.(type) {
	case *syntax.CallExpr:
		var argv []word
		for _, w := range node.Args {
			argv = append(argv, word{text: shellText(w.Parts)})
		}
		if len(argv) == 2 && argv[0].text == "cd" {
			c.inScratch = c.isDisposable(argv[1])
		}
		return c.inner(argv).judge()
	case *syntax.Redirect:
		toFile := slices.Contains([]syntax.RedirOperator{syntax.RdrOut, syntax.AppOut, syntax.RdrAll, syntax.AppAll}, node.Op)
		if toFile && !c.isDisposable(word{text: shellText(node.Word.Parts)}) {
			return external.Changes("writes a file from a shell")
		}
	}
	return external.Verdict{}
}

// shellText returns a word without its quotes, and with a hole for each expansion.
func shellText(parts []syntax.WordPart) string {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(part.Value)
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			text.WriteString(shellText(part.Parts))
		default:
			text.WriteString(external.Hole)
		}
	}
	return text.String()
}
