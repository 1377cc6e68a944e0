// Package confine keeps a plugin out of rta's own files and the user's
// credentials, and lets it do everything else.
//
// [Rules] say which places are closed, by name. A [Policy] is those rules resolved
// against the disk at one moment, and a [Sandbox] is a policy in the terms of one
// [Mechanism].
package confine

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/launch/supervisor"
	"github.com/rtakit/rta/sdk/plugin"
)

// Mechanism is what confines a process, as people are told of it.
type Mechanism string

// The mechanisms. With the zero Mechanism a process is not confined.
const (
	Namespace   Mechanism = "a mount namespace"
	Landlock    Mechanism = "Landlock"
	SandboxExec Mechanism = "sandbox-exec"
)

// Rules say what one plugin may not touch. The zero Rules confine nothing.
type Rules struct {
	By Mechanism
	// Closed paths can be neither read nor written, but for the Opened ones in them.
	Closed, Opened []string
	// own holds the directories among Closed that are rta's.
	own []string
}

// NewRules closes rta's own files and the credential locations that are not allowed.
func NewRules(by Mechanism, d dirs.Dirs, allowed []plugin.Need) Rules {
	closed := slices.DeleteFunc(d.Own(), func(path string) bool { return within(filepath.Dir(path), d.Config) })
	r := Rules{By: by, Closed: closed, own: slices.Clone(closed)}
	r.own = slices.DeleteFunc(r.own, func(path string) bool { return path == d.ConfigFile })
	for _, need := range plugin.KnownNeeds() {
		if !slices.Contains(allowed, need) {
			r.Closed = append(r.Closed, filepath.Join(d.Home, need.Location()))
		}
	}
	return r
}

// Open lets the plugin use a path. One that ends in a slash is a directory, made at launch if it is missing.
func (r *Rules) Open(path string, d dirs.Dirs) error {
	clean := filepath.Clean(path)
	if withinAny(clean, d.Own()) {
		return fmt.Errorf("%s is rta's own, and no plugin may have it", clean)
	}
	r.Closed = slices.DeleteFunc(r.Closed, func(closed string) bool { return closed == clean })
	if i := slices.IndexFunc(r.Closed, func(closed string) bool { return within(closed, clean) }); i >= 0 {
		return fmt.Errorf("%s holds %s, which is closed: open a path beside that, or inside it", clean, r.Closed[i])
	}
	r.Opened = append(r.Opened, path)
	return nil
}

// prepare makes the directories that the plugin must not be the one to make, or may be unable to.
func (r Rules) prepare() {
	for _, dir := range r.own {
		_ = os.MkdirAll(dir, 0o700) // where rta cannot, the plugin cannot either
	}
	for _, path := range r.Opened {
		if strings.HasSuffix(path, "/") {
			_ = os.MkdirAll(path, 0o700) // doctor reports one that is missing
		}
	}
}

// Sandbox is how a supervisor is to start a program.
type Sandbox struct {
	Mode supervisor.Mode
	Argv []string
	// Env adds to the program's environment.
	Env []string
	// Attr holds the namespaces that the supervisor starts in.
	Attr syscall.SysProcAttr
	// Ruleset, if set, is a Landlock ruleset to enter first. The caller closes it.
	Ruleset *os.File
	// Steps, if set, finishes the sandbox and returns what the supervisor must do
	// before it starts the program. It is apart so that it can overlap other work.
	Steps func() []supervisor.Step
	// Watch, if set, tells when the disk no longer is as the sandbox assumes.
	Watch *Watch
}

// Sandbox returns how to start a program under the rules. Scratch is a directory of its own.
func (r Rules) Sandbox(program, scratch string) (Sandbox, error) {
	if r.By == "" {
		return Sandbox{Mode: supervisor.Plain, Argv: []string{program}}, nil
	}
	r.prepare()
	policy := r.Policy(program, scratch)
	box, err := policy.sandbox()
	if !policy.writable(filepath.Dir(policy.Scratch)) {
		box.Env = []string{"TMPDIR=" + scratch}
	}
	return box, err
}
