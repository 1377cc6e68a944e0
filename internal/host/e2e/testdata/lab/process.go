package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func processCapabilities() []plugin.Capability {
	return []plugin.Capability{
		{ID: "process", Run: process},
		{ID: "read", Inputs: []plugin.Field{positional("file")}, Run: read},
		{ID: "sh", Inputs: []plugin.Field{positional("script")}, Run: sh},
		{ID: "spawn", Inputs: []plugin.Field{positional("file"), {Name: "then", Type: plugin.String}}, Run: spawn},
		{ID: "meet", Inputs: []plugin.Field{{Name: "callers", Type: plugin.Int}}, Run: meet},
	}
}

func process(context.Context, plugin.Request) (view.View, error) {
	stdin, _ := os.Stdin.Stat()
	null, _ := os.Stat(os.DevNull)
	dir, err := os.Stat(os.Getenv("PLUGIN_UNIX_SOCKET_DIR"))
	if err != nil {
		return nil, err
	}
	facts, err := json.Marshal(map[string]any{
		"PID": os.Getpid(), "Group": syscall.Getpgrp(), "Env": os.Environ(),
		"NullStdin": os.SameFile(stdin, null), "SocketDirMode": dir.Mode().Perm(),
	})
	return view.Text{Body: string(facts)}, err
}

func read(_ context.Context, req plugin.Request) (view.View, error) {
	content, err := os.ReadFile(req.String("file"))
	return view.Text{Body: string(content)}, err
}

func sh(ctx context.Context, req plugin.Request) (view.View, error) {
	out, err := exec.CommandContext(ctx, "sh", "-ec", req.String("script")).CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, out)
	}
	return view.Text{Body: string(out)}, nil
}

// spawn starts a child that holds the plugin's pipes and one that leaves its
// session, writes down the family's process IDs, and then does as it is told.
func spawn(ctx context.Context, req plugin.Request) (view.View, error) {
	child, daemon := exec.Command("sleep", "600"), exec.Command("sleep", "600")
	child.Stdout, child.Stderr, daemon.SysProcAttr = os.Stdout, os.Stderr, &syscall.SysProcAttr{Setsid: true}
	must(child.Start())
	must(daemon.Start())
	family, _ := json.Marshal(map[string]int{"Supervisor": os.Getppid(), "Plugin": os.Getpid(), "Child": child.Process.Pid, "Daemon": daemon.Process.Pid})
	must(os.WriteFile(req.String("file"), family, 0o600))
	switch req.String("then") {
	case "exit":
		os.Exit(1)
	case "hang":
		time.Sleep(time.Hour)
	case "tidy":
		<-ctx.Done()
		time.Sleep(20 * time.Millisecond)
		return nil, os.Remove(req.String("file"))
	}
	return nil, nil
}

var arrived atomic.Int64

// meet returns only once that many calls are in this process together.
func meet(ctx context.Context, req plugin.Request) (view.View, error) {
	for arrived.Add(1); arrived.Load() < int64(req.Int("callers")) && ctx.Err() == nil; {
		time.Sleep(5 * time.Millisecond)
	}
	return view.Text{Body: fmt.Sprint(os.Getpid())}, nil
}
