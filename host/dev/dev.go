// Package dev builds, checks and loads the plugin that an author is working on.
package dev

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/host"
	"github.com/rtakit/rta/host/catalog"
	"github.com/rtakit/rta/host/launch"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Session is one look at a plugin's source.
type Session struct {
	// Checked is what the analyzers found. It is nil if they gave no verdict.
	Checked *driver.Report
	// Plugin is the declaration: the running one, or for a plugin that cannot
	// run here, what the source says. It is nil if there is neither.
	Plugin *catalog.Plugin

	host    *host.Host
	dir     string
	scratch string
	static  bool
}

// New returns a session on the plugin in dir.
func New(h *host.Host, dir string) *Session { return &Session{host: h, dir: dir} }

// Close removes the binary.
func (s *Session) Close() { _ = os.RemoveAll(s.scratch) }

// Load adds the plugin to the host's catalogue, or says why it cannot. Either way
// the session holds what was learnt.
func (s *Session) Load(ctx context.Context) (err error) {
	if err := launch.CheckTempDir(); err != nil {
		return err
	}
	if s.scratch, err = os.MkdirTemp("", "rta-dev"); err != nil {
		return err
	}
	program := filepath.Join(s.scratch, "plugin")
	built := make(chan error, 1)
	go func() { built <- build(ctx, s.dir, program) }()
	var checkErr error
	s.Checked, checkErr = driver.Check(ctx, driver.Config{Dir: s.dir}, "./...")
	buildErr := <-built
	if checkErr != nil {
		return cmp.Or(buildErr, checkErr) // the compiler's words are the ones the author knows
	}
	served := s.served()
	switch {
	case served.Upstream:
		return s.describeStatically(ctx)
	case buildErr != nil:
		return buildErr
	}
	return s.adopt(ctx, cmp.Or(served.Name, "in "+s.dir), program)
}

// adopt lets the running plugin decide whether it loads. When it does not, a
// finding says why better than its standard error can.
func (s *Session) adopt(ctx context.Context, name, program string) (err error) {
	s.Plugin, err = s.host.Adopt(ctx, name, program)
	if err != nil && slices.ContainsFunc(s.Checked.Findings, s.preventsLoading) {
		return view.Errorf(host.CodeInvalid, "the plugin's declaration breaks a registration rule, so no host would load it")
	}
	return err
}

func build(ctx context.Context, dir, program string) error {
	cmd := exec.CommandContext(ctx, "go", "build", "-buildmode=exe", "-o", program, ".")
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if errors.As(err, new(*exec.ExitError)) {
		return view.Errorf("plugin.dev.build", "the plugin in %s does not build:\n%s", dir, strings.TrimSpace(string(out)))
	}
	return err
}

// served returns the plugin that the directory's own main package serves, if that is known.
func (s *Session) served() driver.Plugin {
	for _, p := range s.Checked.Plugins {
		if p.Served && s.holds(p.Position.Filename) {
			return p
		}
	}
	return driver.Plugin{}
}

func (s *Session) preventsLoading(f driver.Finding) bool {
	return f.Severity == plugin.SeverityError && slices.Contains(plugin.Rules(), f.Rule) && s.holds(f.Position.Filename)
}

func (s *Session) holds(file string) bool {
	dir, _ := os.Stat(s.dir)
	parent, _ := os.Stat(filepath.Dir(file))
	return os.SameFile(dir, parent)
}

func (s *Session) describeStatically(ctx context.Context) error {
	declared, err := driver.Catalogue(ctx, driver.Config{Dir: s.dir}, ".")
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(declared, func(d driver.Declaration) bool { return d.Served }); i >= 0 {
		s.Plugin, s.static = &catalog.Plugin{Plugin: declared[i].Value}, true
	}
	return view.Errorf("plugin.dev.upstream", "this plugin is written for upstream's SDK, whose protocol this rta does not speak, so it was read and not run").
		WithHint("run it with upstream's rta, or import github.com/rtakit/rta/sdk in its place")
}
