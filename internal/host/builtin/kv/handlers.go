package kv

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (v vault) list(_ context.Context, req plugin.Request) (view.View, error) {
	all, err := v.load()
	if err != nil {
		return nil, failed(req, err)
	}
	table := view.Table{Columns: []view.Column{{Name: "Key"}, {Name: "Updated", Kind: view.KindTimestamp}}}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if strings.HasPrefix(key, req.String("prefix")) {
			table.Rows = append(table.Rows, []string{key, all[key].updated()})
		}
	}
	return table, nil
}

func (e entry) updated() string { return e.Updated.Local().Format(time.RFC3339) }

func (v vault) show(_ context.Context, req plugin.Request) (view.View, error) {
	key := req.String("key")
	e, err := v.lookup(req)
	if err != nil {
		return nil, err
	}
	return view.KeyValue{Redacted: []string{"value"}, Pairs: []view.Pair{
		{Key: "key", Value: key},
		{Key: "value", Value: view.Mask},
		{Key: "updated", Value: e.updated()},
		{Key: view.RevealKey, Value: req.Surface().Call("kv.get", plugin.Arg{Name: "key", Value: key, Positional: true})},
	}}, nil
}

func (v vault) get(_ context.Context, req plugin.Request) (view.View, error) {
	e, err := v.lookup(req)
	if err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would reveal " + req.String("key")}, nil
	}
	return view.Text{Body: e.Value}, nil
}

func (v vault) set(_ context.Context, req plugin.Request) (view.View, error) {
	key := req.String("key")
	return v.apply(req, "store", "stored", key, func(all entries) error { return all.set(key, req.String("value")) })
}

func (v vault) rename(_ context.Context, req plugin.Request) (view.View, error) {
	from, to := req.String("key"), req.String("new-name")
	return v.apply(req, "rename", "renamed", from+" to "+to, func(all entries) error { return all.rename(from, to) })
}

func (v vault) remove(_ context.Context, req plugin.Request) (view.View, error) {
	key := req.String("key")
	return v.apply(req, "remove", "removed", key, func(all entries) error { return all.remove(key) })
}

// lookup returns the entry that the request's key names.
func (v vault) lookup(req plugin.Request) (e entry, err error) {
	err = v.try(func(all entries) error {
		e, err = all.find(req.String("key"))
		return err
	})
	return e, failed(req, err)
}

// try is update without the writing.
func (v vault) try(change func(entries) error) error {
	all, err := v.load()
	if err != nil {
		return err
	}
	return change(all)
}

// apply makes a change. A dry run tries it, and so fails where the change would.
func (v vault) apply(req plugin.Request, verb, done, what string, change func(entries) error) (view.View, error) {
	if req.DryRun {
		return view.Text{Body: "would " + verb + " " + what}, failed(req, v.try(change))
	}
	return view.Text{Body: done + " " + what}, failed(req, v.update(change))
}

// failed gives a code to an error of the store's. The cause names the operator's files, so an agent gets less.
func failed(req plugin.Request, err error) error {
	switch {
	case err == nil || errors.As(err, new(*view.Error)):
		return err
	case req.Surface() == plugin.SurfaceMCP:
		return view.Errorf("kv.store", "the store cannot be read or written").WithHint(plugin.AskOperator("doctor"))
	}
	return view.Errorf("kv.store", "%w", err)
}
