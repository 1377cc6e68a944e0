package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

const shownToo = "start it with --quiet" // expect: sentences/flag

func filed() []plugin.Capability {
	file := fx.In("file", plugin.Path)
	return []plugin.Capability{
		taking("comment", func(string) any { return db.QueryRow("SELECT 1 --for the pool").Err() }),
		taking("piped", func(string) any {
			cmd := exec.Command("sh")
			cmd.Stdin = strings.NewReader("ls --all")
			return cmd.Run()
		}),
		changing("unit", func(req plugin.Request) error {
			return os.WriteFile(req.String("file"), []byte("ExecStart=smoker --quiet"), 0o600)
		}, file),
		changing("script", func(req plugin.Request) error {
			f, err := os.Create(req.String("file"))
			fmt.Fprintf(f, "smoker --minutes %d\n", 5)
			return err
		}, file),
		changing("advice", func(req plugin.Request) error {
			os.WriteFile(req.String("file"), []byte(shownToo), 0o600)
			return errors.New(shownToo)
		}, file),
	}
}
