package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/zone/api"
	"github.com/rtakit/rta/testdata/plugins/zone/declare"
)

const fileFormat = "The file has one value to a line, in five columns: name, time to live, class, type and value."

func (s *service) files(set *declare.Set) {
	file := func(help string) *declare.Input {
		in := declare.Arg("file", help) // note: safety/sent-path@zone.import
		in.Type = plugin.Path
		return in
	}

	set.Write("export", "Save a domain's records to a file").
		Describe(fileFormat, "An existing file is replaced only once the new one is complete.").
		Keywords("backup bind").
		Takes(domainArg(), file("where to write")).
		Scope("domain").
		Idempotent().
		Run(online(s.export))

	set.Write("import", "Load a file of records into a domain").
		Describe(fileFormat, "Records that it does not mention are left alone.").
		Takes(domainArg(), file("what to read")).
		Scope("domain").
		Idempotent().
		Run(online(s.load))

	set.Read("check", "Check a domain for mistakes").
		Describe("This runs `named-checkzone -i local` on a copy of the records, so BIND's tools have to be installed.").
		Takes(domainArg()).
		Run(online(s.check))
}

func (s *service) export(c *session) (view.View, error) {
	records, err := s.fetch(c, "domain")
	if err != nil {
		return nil, err
	}
	target := c.String("file")
	what := fmt.Sprintf("%d records to %s", len(records), target)
	return c.change("write "+what, "wrote "+what, func() error {
		draft, err := writeDraft(filepath.Dir(target), records)
		if err != nil {
			return err
		}
		defer os.Remove(draft)
		return os.Rename(draft, target)
	})
}

func writeDraft(dir string, records []api.Record) (name string, err error) {
	f, err := os.CreateTemp(dir, "zone-*")
	if err != nil {
		return "", err
	}
	defer func() {
		if err = errors.Join(err, f.Close()); err != nil {
			os.Remove(f.Name())
		}
	}()
	return f.Name(), api.WriteZone(f, records)
}

func (s *service) load(c *session) (view.View, error) {
	f, err := os.Open(c.String("file"))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	records, err := api.ParseZone(f)
	if err != nil {
		return nil, view.Errorf("zone.file.invalid", "%s: %v", f.Name(), err).
			WithHint(c.Surface().CapabilityName("zone.export") + " writes a file to start from")
	}
	return s.store(c, "domain", records...)
}

func (s *service) check(c *session) (view.View, error) {
	records, err := s.fetch(c, "domain")
	if err != nil {
		return nil, err
	}
	draft, err := writeDraft("", records)
	if err != nil {
		return nil, err
	}
	defer os.Remove(draft)
	said, err := exec.CommandContext(c.ctx, "named-checkzone", "-i", "local", "--", c.String("domain"), draft).CombinedOutput()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, view.Errorf("zone.check.missing", "named-checkzone is not installed").
			WithHint("on Debian, `apt-get install --no-install-recommends bind9-utils` provides it")
	}
	return view.Text{Body: string(said)}, nil
}
