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
	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/launch"
	"github.com/rtakit/rta/internal/host/scaffold"
	"github.com/rtakit/rta/internal/host/trust"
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
	// Log, if set before Load, is given each line of the plugin's standard error, with secrets masked.
	Log func(line string)

	host    *host.Host
	dir     string
	scratch string
	static  bool
	// built is set by Inspect.
	built trust.Binary
}

// New returns a session on the plugin in dir.
func New(h *host.Host, dir string) *Session { return &Session{host: h, dir: dir} }

// Close removes the binary.
func (s *Session) Close() { _ = os.RemoveAll(s.scratch) }

// Load adds the plugin to the host's catalogue, or says why it cannot. Either way
// the session holds what was learnt.
func (s *Session) Load(ctx context.Context) error {
	if err := s.compile(ctx, driver.Config{Dir: s.dir}); err != nil {
		return err
	}
	return s.adopt(ctx, cmp.Or(s.served().Name, "in "+s.dir), s.program())
}

func (s *Session) program() string { return filepath.Join(s.scratch, "plugin") }

// compile builds the plugin while the analyzers check it.
func (s *Session) compile(ctx context.Context, checks driver.Config, flags ...string) (err error) {
	if err := launch.CheckTempDir(); err != nil {
		return err
	}
	if s.scratch, err = os.MkdirTemp("", "rta-dev"); err != nil {
		return err
	}
	built := make(chan error, 1)
	go func() { built <- build(ctx, s.dir, s.program(), flags) }()
	var checkErr error
	s.Checked, checkErr = driver.Check(ctx, checks, "./...")
	buildErr := <-built
	if checkErr == nil && s.served().Upstream {
		return s.describeStatically(ctx)
	}
	return cmp.Or(buildErr, checkErr) // the compiler's words are the ones the author knows
}

// adopt lets the running plugin decide whether it loads. When it does not, a
// finding says why better than its standard error can.
func (s *Session) adopt(ctx context.Context, name, program string) (err error) {
	s.Plugin, err = s.host.Adopt(ctx, name, program, s.Log)
	if err != nil && slices.ContainsFunc(s.Checked.Findings, s.preventsLoading) {
		return errUnregistrable()
	}
	return err
}

func errUnregistrable() error {
	return view.Errorf(host.CodeInvalid, "the plugin's declaration breaks a registration rule, so no host would load it")
}

func build(ctx context.Context, dir, program string, flags []string) error {
	cmd := exec.CommandContext(ctx, "go", slices.Concat([]string{"build", "-buildmode=exe", "-o", program}, flags, []string{"."})...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if !errors.As(err, new(*exec.ExitError)) {
		return err
	}
	failure := view.Errorf("plugin.dev.build", "the plugin in %s does not build:\n%s", dir, strings.TrimSpace(string(out)))
	if link, used := scaffold.FindLink(dir); used && !link.Works() {
		failure.Hint = "it is not linked to rta's source: run `rta plugin link` there"
	}
	return failure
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
	declared, err := s.declaration(ctx)
	if err != nil {
		return err
	}
	if declared.Served {
		s.Plugin, s.static = &catalog.Plugin{Plugin: declared.Value}, true
	}
	return view.Errorf("plugin.dev.upstream", "this plugin is written for upstream's SDK, whose protocol this rta does not speak, so it was read and not run").
		WithHint("run it with upstream's rta, or import github.com/rtakit/rta/sdk in its place")
}
