package sdktest

import (
	"crypto/rand"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/guard"
	"github.com/rtakit/rta/sdktest/internal/watch"
)

// fixture is what the test set up for its capabilities to act on.
type fixture struct {
	// root holds dir, and the directories of each copy. It has no links in it.
	root, dir string
	nowhere   *watch.Port
	// inputs holds coerced values, by capability and name.
	inputs map[string]map[string]any
	// misfed holds the capabilities that were given an input they refuse.
	misfed map[string]bool
}

// addresses maps the directory of each check in progress to its Nowhere.
var addresses sync.Map

// Nowhere returns a loopback host:port to give a capability in place of its
// service's. The suite closes every connection to it, and fails a dry run that
// made one. The argument is the directory that [WithInputs] hands its function.
func Nowhere(dir string) string {
	address, ok := addresses.Load(dir)
	if !ok {
		panic("sdktest: Nowhere takes the directory that WithInputs hands its function, not " + dir)
	}
	return address.(string)
}

func (s *suite) newFixture(t testing.TB) *fixture {
	t.Helper()
	port, err := watch.Listen()
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{nowhere: port, inputs: map[string]map[string]any{}, misfed: map[string]bool{}}
	if err := f.makeDirs(t.TempDir()); err != nil {
		t.Fatal(err)
	}
	addresses.Store(f.dir, port.Address())
	t.Cleanup(func() {
		addresses.Delete(f.dir)
		_ = port.Close()
	})
	for _, provide := range s.inputs {
		given := provide(f.dir)
		for _, id := range slices.Sorted(maps.Keys(given)) {
			s.addInputs(s.verdictOn(t, id), f, given[id])
		}
	}
	return f
}

// makeDirs leaves the bait beside dir, for handlers that look before they open.
func (f *fixture) makeDirs(root string) (err error) {
	if f.root, err = filepath.EvalSymlinks(root); err != nil {
		return err
	}
	f.dir = filepath.Join(f.root, "dir")
	return errors.Join(os.Mkdir(f.dir, 0o777), os.WriteFile(filepath.Join(f.root, guard.Bait), nil, 0o600))
}

func (s *suite) addInputs(v *verdict, f *fixture, given map[string]any) {
	v.t.Helper()
	c, declared := s.capability(v.id)
	if !declared {
		v.fail(ruleInputs, "WithInputs names no declared capability: correct the ID, or remove it")
		return
	}
	values := map[string]any{}
	maps.Copy(values, f.inputs[c.ID])
	for _, name := range slices.Sorted(maps.Keys(given)) {
		field, declared := c.Input(name)
		value, err := input.Value(field, given[name])
		switch {
		case !declared:
			v.fail(ruleInputs, "WithInputs gives %q, which is not an input: use a declared name", name)
		case err != nil:
			v.fail(ruleInputs, "the host would refuse what WithInputs gives for %q: it %v", name, err)
		default:
			values[name] = value
		}
	}
	f.inputs[c.ID], f.misfed[c.ID] = values, f.misfed[c.ID] || v.failed
}

// newCanary returns a secret that can be told in an answer.
func newCanary() string { return "canary" + strings.ToLower(rand.Text()) }

// inputsFor returns the capability's inputs, with a canary in each secret that the test left unset.
// A required input that it left unset takes its value from the first example.
func (f *fixture) inputsFor(c plugin.Capability) (values map[string]any, canaries map[string]string) {
	values, canaries = map[string]any{}, map[string]string{}
	maps.Copy(values, f.inputs[c.ID])
	for _, field := range input.Missing(c, input.Sources{Caller: values}) {
		if len(c.Examples) > 0 && c.Examples[0].Inputs[field.Name] != nil {
			values[field.Name], _ = input.Value(field, c.Examples[0].Inputs[field.Name]) // Registration has checked it.
		}
	}
	for _, field := range c.Inputs {
		if _, given := values[field.Name]; given || !field.Type.Sensitive() {
			continue
		}
		canaries[field.Name] = newCanary()
		values[field.Name], _ = input.Value(field, input.Text(canaries[field.Name]))
	}
	return values, canaries
}
