package sdktest

import (
	"os"
	"path/filepath"

	"github.com/rtakit/rta/sdk/environ"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/process"
	"github.com/rtakit/rta/sdktest/internal/watch"
)

// place is a directory that is watched while a handler runs.
type place struct {
	name, dir string
	// scratch marks where a Read may keep a cache.
	scratch bool
	files   watch.Files
}

// changes shows what is different since it was last called.
func (p *place) changes() string {
	before := p.files
	p.files = watch.Snapshot(p.dir)
	return before.Diff(p.files)
}

// start launches the capability's process in directories of its own, and starts to watch them.
func (d *drive) start(inputs map[string]any) (*process.Process, error) {
	home, temp, work := d.t.TempDir(), d.t.TempDir(), d.t.TempDir()
	if err := copyPaths(work, d.Inputs, inputs); err != nil {
		return nil, err
	}
	if d.suite.unreachable != nil {
		return nil, d.suite.unreachable
	}
	p, err := process.Start(d.suite.site, process.Setting{Env: append(environ.Filter(os.Environ()), "HOME="+home, "TMPDIR="+temp), Dir: work})
	if err != nil {
		d.suite.unreachable = unreachableError{err}
		return nil, d.suite.unreachable
	}
	d.places = []*place{
		{name: "the watched directory", dir: d.fixture.dir}, {name: "the working directory", dir: work},
		{name: "HOME", dir: home, scratch: true}, {name: "TMPDIR", dir: temp, scratch: true},
	}
	for _, place := range d.places {
		place.files = watch.Snapshot(place.dir)
	}
	return p, nil
}

type unreachableError struct{ cause error }

func (e unreachableError) Error() string {
	return "a copy of this test, run with the host's filtered environment, did not get as far as Check. " +
		"Move what needs your own environment into the function given to WithInputs. In the copy, " + e.cause.Error()
}

// copyPaths copies what relative Path inputs name, such as testdata/a.csv, into the
// handler's working directory, where it can be watched and the original is safe.
func copyPaths(work string, fields []plugin.Field, inputs map[string]any) error {
	for _, f := range fields {
		name, _ := inputs[f.Name].(string)
		if f.Type == plugin.Path && filepath.IsLocal(name) && filepath.Clean(name) != "." {
			if err := copyPath(filepath.Join(work, name), name); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyPath(to, from string) error {
	switch info, err := os.Stat(from); {
	case os.IsNotExist(err): // It names an output.
		return nil
	case err != nil:
		return err
	case info.IsDir():
		if err := os.RemoveAll(to); err != nil { // Another input may have named a part of it.
			return err
		}
		return os.CopyFS(to, os.DirFS(from))
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o600)
}
