package process

import (
	"encoding/gob"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rtakit/rta/sdktest/internal/guard"
)

// startTimeout covers TestMain and all that the test does before Check.
const startTimeout = 2 * time.Minute

// UnguardedError says why nothing here can keep a handler from doing harm.
type UnguardedError string

func (e UnguardedError) Error() string { return string(e) }

// Start runs the site's test in a new process, and waits until that has reached the site
// and is under guard. It returns an [UnguardedError] if it cannot be, unless the setting says so already.
func Start(site Site, s Setting) (*Process, error) {
	registerViews()
	binary, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &Process{cmd: exec.Command(binary, arguments(site)...), Guard: guard.Blind()}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = startDir, &p.output, &p.output, time.Second
	// A race-enabled binary would otherwise sleep for a second as it exits.
	p.cmd.Env = append(slices.Clip(s.Env), siteVariable+"="+site.String(), "GORACE=atexit_sleep_ms=0")
	s.Policy.Coverage = coverageDir()
	if err := p.launch(s); err != nil {
		return nil, err
	}
	if err := p.enter(s); err != nil {
		p.kill()
		return nil, err
	}
	return p, nil
}

func (p *Process) enter(s Setting) error {
	if err := p.Guard.Start(p.cmd.Process.Pid); err != nil {
		return UnguardedError(err.Error())
	}
	s.Policy.Addresses = nil // They are the parent's to judge.
	ready, err := p.exchange(s, startTimeout)
	if ready.Refusal != "" {
		return UnguardedError(ready.Refusal)
	}
	return err
}

// arguments passes on the test's own flags, and lets handlers count towards its coverage.
func arguments(site Site) []string {
	args := []string{"-test.run=" + site.pattern(), "-test.v"}
	flag.Visit(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") || f.Name == "test.short" || f.Name == "test.gocoverdir" {
			args = append(args, "-"+f.Name+"="+f.Value.String())
		}
	})
	return args
}

func coverageDir() string {
	f := flag.Lookup("test.gocoverdir")
	if f == nil || f.Value.String() == "" {
		return ""
	}
	dir, _ := filepath.Abs(f.Value.String())
	dir, _ = filepath.EvalSymlinks(dir)
	return dir
}

func (p *Process) launch(s Setting) error {
	theirCalls, calls, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirCalls.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return errors.Join(err, calls.Close())
	}
	defer theirReplies.Close()
	p.calls, p.replies, p.encoder, p.decoder = calls, replies, gob.NewEncoder(calls), gob.NewDecoder(replies)
	p.cmd.ExtraFiles = []*os.File{theirCalls, theirReplies}
	if err := p.startGuarded(s); err != nil {
		p.release()
		return err
	}
	return nil
}

func (p *Process) startGuarded(s Setting) error {
	if s.Unguarded == "" {
		g, err := guard.New(p.cmd, s.Policy)
		if err != nil {
			return UnguardedError(err.Error())
		}
		p.Guard = g
	}
	leadGroup(p.cmd)
	return p.cmd.Start()
}
