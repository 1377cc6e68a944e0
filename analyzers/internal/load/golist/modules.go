package golist

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// Query is some patterns, and the command that can list them.
type Query struct {
	Command
	Patterns []string
}

// AcrossModules returns the queries that cover the patterns. The go command stops at a module's edge, and here dir/... does not.
// A module outside the workspace gets a query of its own: if it requires one that is wanted, or if a pattern names a directory in it.
func (c Command) AcrossModules(ctx context.Context, patterns []string, wanted func(module string) bool) ([]Query, error) {
	var queries []Query
	var home []string
	for _, pattern := range patterns {
		rest, others, err := c.split(ctx, pattern, wanted)
		if err != nil {
			return nil, err
		}
		home = append(home, rest...)
		for _, q := range others {
			queries = addQuery(queries, q)
		}
	}
	if len(home) > 0 {
		queries = slices.Insert(queries, 0, Query{c, home})
	}
	return queries, nil
}

func addQuery(queries []Query, q Query) []Query {
	i := slices.IndexFunc(queries, func(other Query) bool { return other.Dir == q.Dir })
	if i < 0 {
		return append(queries, q)
	}
	queries[i].Patterns = append(queries[i].Patterns, q.Patterns...)
	queries[i].AllowMissing = queries[i].AllowMissing && q.AllowMissing
	return queries
}

// split returns what is left of a pattern for c itself, and the queries for the rest.
func (c Command) split(ctx context.Context, pattern string, wanted func(string) bool) (home []string, others []Query, err error) {
	dir, recursive := strings.CutSuffix(filepath.ToSlash(pattern), "/...")
	if !modfile.IsDirectoryPath(dir) || strings.HasSuffix(dir, ".go") {
		return []string{pattern}, nil, nil
	}
	dir = resolve(c.Dir, dir)
	owner, tree := ModuleRoot(dir), tree{}
	if recursive {
		tree = walk(dir)
	}
	if owner != "" && owner == ModuleRoot(c.Dir) && len(tree.modules) == 0 {
		return []string{pattern}, nil, nil
	}
	main, err := c.mainModules(ctx)
	if err != nil {
		return nil, nil, err
	}
	for _, module := range main {
		if recursive && module != dir && within(dir, module) {
			home = append(home, filepath.Join(module, "..."))
		}
	}
	for _, module := range tree.modules {
		if !slices.Contains(main, module) && requires(module, wanted) {
			others = append(others, c.in(ctx, module, "./...", true))
		}
	}
	switch {
	case len(home)+len(others) > 0 && (owner == "" || !tree.hasGo):
	case owner == "" || slices.Contains(main, owner):
		home = append(home, pattern)
	default:
		others = append(others, c.in(ctx, owner, resolve(c.Dir, pattern), c.AllowMissing))
	}
	return home, others, nil
}

func (c Command) mainModules(ctx context.Context) ([]string, error) {
	env, err := c.ReadEnv(ctx)
	if err != nil || !env.inWorkspace() {
		return []string{ModuleRoot(c.Dir)}, err
	}
	return WorkspaceModules(env.GOWORK)
}

// in returns a query of another module, outside any workspace that does not use it.
func (c Command) in(ctx context.Context, module, pattern string, allowMissing bool) Query {
	c.Dir, c.AllowMissing = module, allowMissing
	if main, _ := c.mainModules(ctx); !slices.Contains(main, module) { // listing meets any error again
		if c.Env == nil {
			c.Env = os.Environ()
		}
		c.Env = append(slices.Clip(c.Env), "GOWORK=off")
	}
	return Query{c, []string{pattern}}
}
