package golist

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
)

// Naming the fields spares the go command from computing the others.
const fields = "-json=ImportPath,Name,Dir,Module,Standard,DepOnly,GoFiles,CgoFiles,IgnoredGoFiles,EmbedFiles," +
	"SFiles,SysoFiles,TestGoFiles,XTestGoFiles,Imports,ImportMap,TestImports,XTestImports,Error"

// List returns the packages that match the patterns, and their dependencies. One that the go command could not make sense of is an error.
func (c Command) List(ctx context.Context, patterns ...string) (*Graph, error) {
	var out string
	var listErr error
	var wg sync.WaitGroup
	wg.Go(func() { out, listErr = c.list(ctx, []string{"-deps", fields}, patterns) })
	env, err := c.ReadEnv(ctx)
	wg.Wait()
	if err == nil && c.AllowMissing && env.GOMOD == os.DevNull && !env.inWorkspace() {
		return &Graph{Env: env}, nil // no module, so no packages
	}
	if err := cmp.Or(err, listErr); err != nil {
		return nil, err
	}
	packages, err := c.decode(out)
	if err != nil {
		return nil, err
	}
	return &Graph{env, packages}, c.runCgo(ctx, packages)
}

func (c Command) decode(out string) ([]*Package, error) {
	var packages []*Package
	var errs []error
	for d := json.NewDecoder(strings.NewReader(out)); d.More(); {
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
