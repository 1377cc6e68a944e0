package main

import (
	"context"
	"database/sql"
	"net/http"
	"os"
	"path/filepath"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func dryRuns() []plugin.Capability {
	key := []plugin.Field{record("key")}
	return []plugin.Capability{
		{ID: "store.upload", Summary: "Upload an object", Safety: plugin.Write, Inputs: key, Run: upload},           // expect: dryrun@store.upload
		{ID: "store.download", Summary: "Save an object", Safety: plugin.Write, Inputs: key, Run: download},         // expect: dryrun@store.download
		{ID: "store.secret.set", Summary: "Store a new version", Safety: plugin.Write, Inputs: key, Run: setSecret}, // expect: dryrun@store.secret.set
		{ID: "store.token.issue", Summary: "Issue a token", Safety: plugin.Write, Run: issueToken},                  // expect: dryrun@store.token.issue
	}
}

func upload(ctx context.Context, req plugin.Request) (view.View, error) {
	return call(ctx, http.MethodPut, "objects/"+req.String("key"))
}

func download(_ context.Context, req plugin.Request) (view.View, error) {
	out, err := os.Create(filepath.Base(req.String("key")))
	if err != nil {
		return nil, err
	}
	defer out.Close()
	if req.DryRun {
		return view.Text{Body: "would save it"}, nil
	}
	return view.Text{Body: "saved"}, nil
}

func setSecret(ctx context.Context, req plugin.Request) (view.View, error) {
	stored, err := call(ctx, http.MethodPatch, "secrets/"+req.String("key"))
	if req.DryRun {
		return view.Text{Body: "would store a version"}, nil
	}
	return stored, err
}

func issueToken(ctx context.Context, _ plugin.Request) (view.View, error) {
	db, err := sql.Open("store", "")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	var token string
	err = db.QueryRowContext(ctx, "INSERT INTO tokens DEFAULT VALUES RETURNING id").Scan(&token)
	return view.Text{Body: token}, err
}
