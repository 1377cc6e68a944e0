package command

import (
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// A script is what a shell's text does, in the order it is written.
type script struct {
	file     *syntax.File
	commands []Command
	// redirects has the verdict on the files that the shell itself writes, or on a text that cannot be read.
	redirects external.Verdict

	variables map[string]string
	functions map[string]bool
	// shell holds the directory and input that the next command gets.
	shell Command
}

func readScript(p payload, shell Command) *script {
	s := &script{shell: shell, variables: map[string]string{"HOME": external.Home}, functions: map[string]bool{}}
	if len(p.script) <= maxScript {
		if file, err := syntax.NewParser().Parse(strings.NewReader(p.script), ""); err == nil {
			s.file = file
		}
	}
	if s.file == nil {
		s.redirects = external.Unverified("runs a shell script that cannot be read")
		return s
	}
	for i, parameter := range p.parameters {
		s.assign(strconv.Itoa(i), parameter)
	}
	syntax.Walk(s.file, s.visit)
	return s
}

func (s *script) verdict() external.Verdict {
	var v external.Verdict
	for _, c := range s.commands {
		v = external.Worse(v, Judge(c))
	}
	return external.Worse(v, s.redirects)
}

func (s *script) visit(node syntax.Node) bool {
	switch node := node.(type) {
	case *syntax.Stmt:
		s.statement(node)
	case *syntax.Assign:
		if node.Name != nil && !node.Naked {
			s.assign(node.Name.Value, s.text(node.Value))
		}
	case *syntax.WordIter:
		s.variables[node.Name.Value] = external.Hole
	case *syntax.FuncDecl:
		if node.Name != nil {
			s.functions[node.Name.Value] = true
		}
	case *syntax.Subshell:
		return s.apart(s.shell.Stdin, node.Stmts...)
	case *syntax.CmdSubst:
		return s.apart(s.shell.Stdin, node.Stmts...)
	case *syntax.BinaryCmd:
		if node.Op == syntax.Pipe || node.Op == syntax.PipeAll {
			s.apart(s.shell.Stdin, node.X)
			return s.apart(s.printed(node.X), node.Y)
		}
	}
	return true
}

// apart visits statements whose cd does not outlast them. It returns false, so that they are not visited again.
func (s *script) apart(stdin string, statements ...*syntax.Stmt) bool {
	outer := s.shell
	s.shell.Stdin = stdin
	for _, statement := range statements {
		syntax.Walk(statement, s.visit)
	}
	s.shell = outer
	return false
}

// assign keeps a variable's text only while it has had no other, as branches are not followed.
func (s *script) assign(name, text string) {
	if before, assigned := s.variables[name]; assigned && before != text || len(text) > maxVariable {
		text = external.Hole
	}
	s.variables[name] = text
}

func (s *script) statement(statement *syntax.Stmt) {
	c := s.shell
	for _, r := range statement.Redirs {
		switch target := s.text(r.Word); {
		case r.Hdoc != nil:
			c.Stdin = s.text(r.Hdoc)
		case r.Op == syntax.WordHdoc:
			c.Stdin = target
		case r.Op == syntax.RdrIn:
			c.Stdin = ""
		case strings.Contains(r.Op.String(), ">") && (r.Op != syntax.DplOut || strings.Trim(target, "0123456789-") != ""):
			s.redirects = external.Worse(s.redirects, c.changing(external.Changes("writes a file from a shell"), target))
		}
	}
	switch c.Argv = s.argv(statement); {
	case len(c.Argv) == 0, s.functions[c.Argv[0]]:
	case c.Argv[0] == "shift":
		clear(s.variables)
	case wordlist.Has("cd pushd popd", c.Argv[0]):
		if s.shell.Dir = ""; len(c.Argv) > 1 && c.Argv[len(c.Argv)-1] != "-" {
			s.shell.Dir = within(c.Dir, c.Argv[len(c.Argv)-1])
		}
	default:
		s.commands = append(s.commands, c)
	}
}
