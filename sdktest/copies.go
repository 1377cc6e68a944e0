package sdktest

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rtakit/rta/sdktest/internal/address"
	"github.com/rtakit/rta/sdktest/internal/process"
	"github.com/rtakit/rta/sdktest/internal/stacks"
)

// copies is what holds for every copy of the test binary that a suite starts.
type copies struct {
	addresses address.List
	timers    bool
	// endless holds what has outlasted the wait for it once, and is not waited for again.
	endless map[string]bool
	// unreachable is why no copy gets as far as Check, once that is known.
	unreachable error
	// unguarded is why no copy can be put under guard, once that is known.
	unguarded process.UnguardedError
	// blind says that a copy ran whose guard, if any, could not tell what it stopped.
	blind bool
}

func (s *suite) newCopies(t testing.TB) copies {
	t.Helper()
	c := copies{endless: map[string]bool{}, timers: s.setsTimers()}
	for _, text := range s.allowed {
		found := address.Parse(text)
		if len(found) == 0 {
			s.verdictOn(t, "").fail(ruleInputs, "Allow is given %q: give it a URL, host:port, a host, or the absolute path of a socket", text)
		}
		c.addresses = append(c.addresses, found...)
	}
	return c
}

// setsTimers reports whether the source of the test's package, or of a handler's, mentions time.AfterFunc.
func (s *suite) setsTimers() bool {
	dirs := map[string]bool{process.PackageDir(): true}
	for _, c := range s.plugin.Capabilities {
		if c.Run != nil {
			file, _ := stacks.Declared(c.Run)
			dirs[filepath.Dir(file)] = true
		}
	}
	for dir := range dirs {
		entries, _ := os.ReadDir(dir)
		if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return setsTimer(filepath.Join(dir, e.Name())) }) {
			return true
		}
	}
	return false
}

func setsTimer(file string) bool {
	if filepath.Ext(file) != ".go" {
		return false
	}
	source, _ := os.ReadFile(file)
	return bytes.Contains(source, []byte("time.AfterFunc("))
}

// startCopy does not try again what has failed once.
func (s *suite) startCopy(setting process.Setting) (*process.Process, error) {
	switch {
	case s.unreachable != nil:
		return nil, s.unreachable
	case s.unguarded != "" && !s.evenUnguarded:
		return nil, s.unguarded
	}
	setting.Unguarded, setting.Timers = string(s.unguarded), s.timers
	p, err := process.Start(s.site, setting)
	switch {
	case err == nil:
		s.blind = !p.Guard.Sees()
		return p, nil
	case !errors.As(err, &s.unguarded):
		s.unreachable = unreachableError{err}
	}
	return s.startCopy(setting)
}

type unreachableError struct{ cause error }

func (e unreachableError) Error() string {
	return "a copy of this test, run with the host's filtered environment, did not get as far as Check. " +
		"Move what needs your own environment into the function given to WithInputs. In the copy, " + e.cause.Error()
}
