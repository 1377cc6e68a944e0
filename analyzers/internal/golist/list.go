package golist

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

// Naming the fields spares the go command from computing the others.
const fields = "-json=ImportPath,Name,Dir,Module,Standard,DepOnly,GoFiles,CgoFiles,IgnoredGoFiles,EmbedFiles," +
	"TestGoFiles,XTestGoFiles,Imports,ImportMap,TestImports,XTestImports,Error"

// List returns the packages that match the patterns, with their dependencies.
// A package that the go command cannot make sense of is an error.
func (c Command) List(ctx context.Context, patterns ...string) (*Graph, error) {
	env, err := c.ReadEnv(ctx)
	if err != nil {
		return nil, err
	}
	if c.AllowMissing && env.GOMOD == os.DevNull && (env.GOWORK == "" || env.GOWORK == "off") {
		return &Graph{Env: env}, nil // no module, so no packages
	}
	patterns, err = c.acrossWorkspace(env.GOWORK, patterns)
	if err != nil {
		return nil, err
	}
	out, err := c.list(ctx, []string{"-deps", fields}, patterns)
	if err != nil {
		return nil, err
	}
	packages, err := c.decode(out)
	if err != nil {
		return nil, err
	}
	return &Graph{env, packages}, c.runCgo(ctx, packages)
}

func (c Command) decode(out []byte) ([]*Package, error) {
	var packages []*Package
	var errs []error
	for d := json.NewDecoder(bytes.NewReader(out)); d.More(); {
		p := new(Package)
		if err := d.Decode(p); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		if missing := !p.DepOnly && p.Name == "" && len(p.GoFiles) == 0; !missing || !c.AllowMissing {
			packages, errs = append(packages, p), append(errs, p.err())
		}
	}
	return packages, errors.Join(errs...)
}

func (p *Package) err() error {
	switch {
	case p.Error == nil:
		return nil
	case p.Error.Pos == "":
		return errors.New(p.Error.Err)
	}
	return fmt.Errorf("%s: %s", p.Error.Pos, p.Error.Err)
}

// runCgo fills in the files that cgo writes, since nothing else knows the types of C's names.
// The standard library keeps those out of its API, so importing it needs no C compiler.
func (c Command) runCgo(ctx context.Context, packages []*Package) error {
	users := map[string]*Package{}
	var patterns []string
	for _, p := range packages {
		if len(p.CgoFiles) > 0 && (!p.Standard || !p.DepOnly) {
			users[p.ImportPath], patterns = p, append(patterns, p.ImportPath)
		}
	}
	if len(users) == 0 {
		return nil
	}
	if p, ok := users["command-line-arguments"]; ok {
		patterns = p.Paths(p.GoFiles, p.CgoFiles)
	}
	out, err := c.list(ctx, []string{"-compiled", "-json=ImportPath,CompiledGoFiles,Imports,Error"}, patterns)
	if err != nil {
		return err
	}
	compiled, err := c.decode(out)
	for _, p := range compiled {
		if user, ok := users[p.ImportPath]; ok {
			user.CompiledGoFiles, user.Imports = p.CompiledGoFiles, p.Imports
		}
	}
	return err
}
