package main

import (
	"bytes"
	"context"
	"os/exec"
	"strings"

	"github.com/rtakit/rta/sdk/view"
)

// program is a command that is being put together.
type program struct {
	name, dir string
	args      []string
	input     string
}

func command(name string, args ...string) *program { return &program{name: name, args: args} }

func (p *program) in(dir string) *program {
	p.dir = dir
	return p
}

func (p *program) add(args ...string) *program {
	p.args = append(p.args, args...)
	return p
}

// option adds a flag with its value, unless that is empty.
func (p *program) option(name, value string) *program {
	if value != "" {
		p.args = append(p.args, name+"="+value)
	}
	return p
}

func (p *program) output(ctx context.Context) (string, error) {
	cmd := exec.CommandContext(ctx, p.name, p.args...)
	cmd.Dir = p.dir
	if p.input != "" {
		cmd.Stdin = strings.NewReader(p.input)
	}
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil { // note: injection/script@forge.artifact.count
		return "", view.Errorf("forge.failed", "%s failed: %s", p.name, strings.TrimSpace(stderr.String()))
	}
	return stdout.String(), nil
}

func (p *program) text(ctx context.Context) (view.View, error) {
	out, err := p.output(ctx)
	if err != nil {
		return nil, err
	}
	return view.Text{Body: out}, nil
}

// table reads lines whose cells have tabs between them.
func (p *program) table(ctx context.Context, columns ...string) (view.View, error) {
	out, err := p.output(ctx)
	if err != nil {
		return nil, err
	}
	var table view.Table
	for _, name := range columns {
		table.Columns = append(table.Columns, view.Column{Name: name})
	}
	for line := range strings.Lines(out) {
		if cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); len(cells) == len(columns) {
			table.Rows = append(table.Rows, cells)
		}
	}
	return table, nil
}

func shellQuote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

func invalid(what, text string) error {
	return view.Errorf("forge.invalid", "%q is not %s", text, what)
}
