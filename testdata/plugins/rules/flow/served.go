package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"os/exec"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func deleting(id string, prepare func(r *http.Request, dry bool)) plugin.Capability {
	return fx.Write(id, func(req plugin.Request) error {
		r, err := http.NewRequest(http.MethodDelete, "https://api.example/jobs", nil)
		if err != nil {
			return err
		}
		prepare(r, req.DryRun)
		_, err = http.DefaultClient.Do(r)
		return err
	})
}

func putting(id string, parts func(dry bool) (query url.Values, body any)) plugin.Capability {
	return fx.Write(id, func(req plugin.Request) error {
		query, body := parts(req.DryRun)
		text, _ := json.Marshal(body)
		r, _ := http.NewRequest(http.MethodPut, "https://api.example/jobs?"+query.Encode(), bytes.NewReader(text))
		_, err := http.DefaultClient.Do(r)
		return err
	})
}

func transacting(id string, end func(tx *sql.Tx, dry bool) error) plugin.Capability {
	return fx.Write(id, func(req plugin.Request) error {
		tx, err := new(sql.DB).Begin()
		if err != nil {
			return err
		}
		defer tx.Rollback()
		if _, err := tx.Exec("DELETE FROM jobs"); err != nil {
			return err
		}
		return end(tx, req.DryRun)
	})
}

func staging(id string, statements ...string) plugin.Capability {
	return fx.Does(id, func(plugin.Request) (err error) {
		for _, statement := range append([]string{"CREATE TEMP TABLE seen (id int)"}, statements...) {
			_, err = new(sql.DB).Exec(statement)
		}
		return err
	})
}

// served has writes that the other side does not keep.
func served() []plugin.Capability {
	type order struct{ DryRun bool }
	return []plugin.Capability{
		deleting("flow.requeried", func(r *http.Request, dry bool) {
			query := r.URL.Query()
			if dry {
				query.Set("dryRun", "All")
			}
			r.URL.RawQuery = query.Encode()
		}),
		deleting("flow.header", func(r *http.Request, dry bool) {
			if dry {
				r.Header.Set("X-Dry-Run", "1")
			}
		}),
		deleting("flow.bad.header", func(r *http.Request, _ bool) { r.Header.Set("X-Dry-Run", "false") }), // expect: dryrun@flow.bad.header
		putting("flow.parameter", func(dry bool) (url.Values, any) {
			query := url.Values{}
			if dry {
				query.Add("dry_run", "true")
			}
			return query, nil
		}),
		putting("flow.body", func(dry bool) (url.Values, any) { return nil, map[string]any{"dryRun": dry} }),
		putting("flow.field", func(dry bool) (url.Values, any) { return nil, order{dry} }),
		putting("flow.bad.field", func(dry bool) (url.Values, any) { return nil, order{!dry} }), // expect: dryrun@flow.bad.field
		transacting("flow.rolledback", func(tx *sql.Tx, dry bool) error {
			if dry {
				return nil
			}
			return tx.Commit()
		}),
		transacting("flow.bad.committed", func(tx *sql.Tx, _ bool) error { return tx.Commit() }), // expect: dryrun@flow.bad.committed
		staging("flow.temporary", "INSERT INTO seen SELECT id FROM jobs", "UPDATE seen SET id = 1", "DROP TABLE IF EXISTS seen"),
		staging("flow.bad.staged", "INSERT INTO jobs SELECT id FROM seen"), // expect: safety@flow.bad.staged
		staging("flow.bad.mixed", "DELETE FROM seen; DELETE FROM jobs"),    // expect: safety@flow.bad.mixed
		staging("flow.bad.listed", "DROP TABLE seen, jobs"),                // expect: safety@flow.bad.listed
		fx.Write("flow.kubeconfig", func(plugin.Request) error {
			own, _ := os.CreateTemp("", "kubeconfig")
			return exec.Command("kubectl", "--kubeconfig", own.Name(), "config", "set-context", "x").Run()
		}),
	}
}
