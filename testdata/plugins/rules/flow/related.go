package main

import (
	"errors"
	"os"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

// related has checks that hold only together with another condition.
func related() []plugin.Capability {
	name, count, names := fx.In("name", plugin.String), fx.In("count", plugin.Int), fx.In("names", plugin.StringSlice)
	return []plugin.Capability{
		fx.Write("flow.reread", func(req plugin.Request) error {
			if req.String("name") != "" && req.DryRun {
				return nil
			}
			if req.String("name") != "" {
				return erase()
			}
			return nil
		}, name),
		fx.Write("flow.count", func(req plugin.Request) error {
			n := req.Int("count")
			if n > 0 && req.DryRun {
				return nil
			}
			if n <= 0 {
				return nil
			}
			return erase()
		}, count),
		fx.Write("flow.length", func(req plugin.Request) error {
			all := req.StringSlice("names")
			if req.DryRun && len(all) > 0 {
				return nil
			}
			for _, name := range all {
				os.Remove(name) // expect: injection
			}
			return nil
		}, names),
		fx.Write("flow.sorted", func(req plugin.Request) error {
			var now, later []string
			for _, name := range req.StringSlice("names") {
				if req.DryRun {
					later = append(later, name)
				} else {
					now = append(now, name)
				}
			}
			for _, name := range now {
				os.Remove(name) // expect: injection
			}
			return errors.New(strings.Join(later, " "))
		}, names),
		fx.Write("flow.dirty", func(req plugin.Request) error {
			changed := 0
			for range req.StringSlice("names") {
				if !req.DryRun {
					changed++
				}
			}
			if changed > 0 {
				return erase()
			}
			return nil
		}, names),
		fx.Write("flow.typed-nil", func(req plugin.Request) error {
			if refusal := refuse(req); refusal != nil {
				return refusal
			}
			return erase()
		}, name),
		fx.Write("flow.tuple", func(req plugin.Request) error {
			if answer, err := precheck(req); answer != nil || err != nil {
				return err
			}
			return erase()
		}),
		fx.Write("flow.action", func(req plugin.Request) error {
			action := req.String("name")
			if action != "show" && req.DryRun {
				return nil
			}
			switch action {
			case "erase", "purge":
				return erase()
			}
			return nil
		}, name),
		fx.Write("flow.options", func(req plugin.Request) error {
			if req.String("how") == "hard" && req.DryRun {
				return nil
			}
			if req.String("how") == "soft" {
				return nil
			}
			return erase()
		}, plugin.Field{Name: "how", Type: plugin.String, Help: "how", Options: []string{"soft", "hard"}, Default: "soft"}),
		fx.Write("flow.rollback", func(req plugin.Request) (err error) {
			var undo []func() error
			defer func() {
				for _, step := range undo {
					step()
				}
			}()
			for range req.StringSlice("names") {
				if !req.DryRun {
					undo = append(undo, erase)
				}
			}
			return nil
		}, names),
		fx.Write("flow.tagged", func(req plugin.Request) error {
			type step struct {
				writes bool
				run    func() error
			}
			steps := []step{{false, func() error { return nil }}}
			for range req.StringSlice("names") {
				steps = append(steps, step{true, erase})
			}
			for _, s := range steps {
				if s.writes && req.DryRun {
					continue
				}
				s.run()
			}
			return nil
		}, names),
	}
}

func refuse(req plugin.Request) *view.Error {
	switch {
	case req.String("name") == "":
		return view.Errorf("flow.name", "no name")
	case req.DryRun:
		return view.Refusef("flow.dry", "cannot be previewed").WithHint("run it")
	}
	return nil
}

func precheck(req plugin.Request) (view.View, error) {
	if _, err := os.Stat("/srv/data"); err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would"}, nil
	}
	return nil, nil
}
