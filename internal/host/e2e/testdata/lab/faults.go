package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func faultCapabilities() []plugin.Capability {
	return []plugin.Capability{
		{ID: "fault", Inputs: []plugin.Field{positional("kind")}, Run: fault},
		{ID: "blab", Inputs: []plugin.Field{{Name: "token", Type: plugin.Secret, Local: true, EnvFallback: true}}, Run: blab},
	}
}

func blab(_ context.Context, req plugin.Request) (view.View, error) {
	fmt.Fprintf(os.Stderr, "[ERROR] the token %s has expired\n", req.String("token"))
	return view.Text{}, nil
}

func fault(_ context.Context, req plugin.Request) (view.View, error) {
	switch req.String("kind") {
	case "panic":
		panic("in the handler")
	case "goroutine":
		go func() { panic("in a goroutine") }()
		select {}
	case "exit":
		fmt.Fprintln(os.Stderr, "[ERROR] the disk is on fire")
		fmt.Fprintln(os.Stderr, "[INFO] chatter")
		fmt.Fprintln(os.Stderr, `{"@level":"error","@message":"so is the network"}`)
		os.Exit(7)
	case "pose":
		return nil, view.Errorf("core.confirm.required", "say yes")
	case "uncoded":
		return nil, &view.Error{Message: "no code"}
	case "deep":
		loop := []view.Node{{}}
		loop[0].Children = loop
		return view.Tree{Roots: loop}, nil
	case "log":
		fmt.Fprintln(os.Stderr, `{"@level":"info","@message":42}`)
		fmt.Fprintln(os.Stderr, `{"@level":`)
	case "flood":
		megabyte := strings.Repeat("x", 1<<20)
		for range 100 {
			fmt.Fprint(os.Stderr, megabyte)
		}
		fmt.Print(megabyte)
	case "large":
		return view.Text{Body: strings.Repeat("x", 8<<20-100)}, nil
	case "oversized":
		return view.Text{Body: strings.Repeat("x", 8<<20)}, nil
	}
	return view.Text{Body: "survived"}, nil
}
