package sdktest

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/rtakit/rta/internal/sdk/environ"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/address"
	"github.com/rtakit/rta/sdktest/internal/guard"
	"github.com/rtakit/rta/sdktest/internal/process"
	"github.com/rtakit/rta/sdktest/internal/watch"
)

// sandbox is one capability's process, and the directories that it may change.
type sandbox struct {
	*process.Process
	suite  *suite
	places []*place
}

// place is a directory that is watched while a handler runs.
type place struct {
	name, dir string
	// scratch marks where a Read may keep a cache.
	scratch bool
	// temporary marks where nothing is meant to last.
	temporary bool
	files     watch.Files
}

// observation is all that one call did.
type observation struct {
	process.Reply
	// err says why there is no reply, or why the process ended after it.
	err     error
	acts    []guard.Act
	changes []change
	// connections counts those to Nowhere.
	connections int
	// left describes what was still running when the suite stopped waiting.
	left []string
}

// change is how a place differs from before a call.
type change struct {
	*place
	before, after watch.Files
}

func (c change) diff() string { return c.before.Diff(c.after) }

func (s *suite) newSandbox(c plugin.Capability, inputs map[string]any) (*sandbox, error) {
	base, err := os.MkdirTemp(s.fixture.root, "")
	if err != nil {
		return nil, err
	}
	// The working directory is as near to the bait as dir is.
	work, home, temp := base, base+"-home", base+"-tmp"
	if err := cmp.Or(os.Mkdir(home, 0o700), os.Mkdir(temp, 0o700), copyPaths(work, c.Inputs, inputs)); err != nil {
		return nil, err
	}
	b := &sandbox{suite: s, places: []*place{
		{name: "the watched directory", dir: s.fixture.dir}, {name: "the working directory", dir: work},
		{name: "HOME", dir: home, scratch: true}, {name: "TMPDIR", dir: temp, scratch: true, temporary: true},
	}}
	b.Process, err = s.startCopy(process.Setting{
		Env: append(environ.Filter(os.Environ()), "HOME="+home, "TMPDIR="+temp), Dir: work,
		Policy: guard.Policy{Dirs: []string{s.fixture.dir, work, home, temp}, Addresses: s.addressesFor(c)},
	})
	if err != nil {
		return nil, err
	}
	// What has happened so far is not the handler's doing.
	b.changes()
	_, _ = s.fixture.nowhere.Connections()
	return b, nil
}

func (s *suite) addressesFor(c plugin.Capability) address.List {
	return slices.Concat(s.addresses, address.Parse(s.fixture.nowhere.Address()), address.Named(c.Inputs, s.fixture.inputs[c.ID]))
}

// observe makes a call, and waits for whatever that leaves running.
func (b *sandbox) observe(call process.Call, timeout time.Duration) observation {
	o := b.attend(call, timeout)
	o.changes = b.changes()
	return o
}

// attend is observe without the look at the directories.
func (b *sandbox) attend(call process.Call, timeout time.Duration) (o observation) {
	if o.Reply, o.err = b.Call(call, timeout); o.err == nil {
		o.left, o.err = b.Settle(o.Reply, b.suite.endless)
	}
	for _, what := range o.left {
		b.suite.endless[what] = true
	}
	var err error
	o.connections, err = b.suite.fixture.nowhere.Connections()
	o.acts, o.err = b.Guard.Acts(), cmp.Or(o.err, err)
	return o
}

// changes returns what is different since it was last called.
func (b *sandbox) changes() (found []change) {
	for _, p := range b.places {
		c := change{p, p.files, watch.Snapshot(p.dir)}
		if p.files = c.after; !maps.Equal(c.before, c.after) {
			found = append(found, c)
		}
	}
	return found
}
