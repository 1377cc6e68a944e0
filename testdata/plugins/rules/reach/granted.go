package main

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

// changing declares a Write that is scoped by its first input, and does nothing in a dry run.
func changing(id string, run func(plugin.Request) error, inputs ...plugin.Field) plugin.Capability {
	c := fx.Write("reach."+id, func(req plugin.Request) error {
		if req.DryRun {
			return nil
		}
		return run(req)
	}, inputs...)
	c.Scope = inputs[0].Name
	return c
}

func touch(req plugin.Request) error {
	return os.WriteFile(filepath.Join("/srv", filepath.Base(req.String("shelf")), filepath.Base(req.String("jar"))), nil, 0o600)
}

func upload(req plugin.Request) error {
	content, _ := os.ReadFile(req.String("file"))
	request, _ := http.NewRequest(http.MethodPut, "https://a.example/", bytes.NewReader(content))
	_, err := http.DefaultClient.Do(request)
	return err
}

func granted() []plugin.Capability {
	return []plugin.Capability{
		changing("shelved", touch, fx.Arg("jar"), fx.In("shelf", plugin.String)),                                                // note: safety/open-container@reach.shelved
		changing("fixed", touch, fx.Arg("jar"), fx.Setting("shelf", plugin.String)),                                             // silent: safety@reach.fixed
		changing("named", fx.Nothing, fx.Arg("jar"), fx.In("bucket", plugin.String)),                                            // note: safety/open-container@reach.named
		changing("sent", upload, fx.Arg("jar"), fx.In("file", plugin.Path)),                                                     // note: safety/sent-path@reach.sent
		changing("chosen", upload, fx.In("file", plugin.Path)),                                                                  // silent: safety@reach.chosen
		changing("wiped", func(req plugin.Request) error { return os.RemoveAll(req.String("dir")) }, fx.In("dir", plugin.Path)), // note: safety/no-undo
		changing("removed", func(req plugin.Request) error { return os.Remove(req.String("dir")) }, fx.In("dir", plugin.Path)),  // silent: safety
	}
}
