package kv

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (v vault) copy(ctx context.Context, req plugin.Request) (view.View, error) {
	e, err := v.lookup(req)
	if err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would copy " + req.String("key") + " to the clipboard"}, nil
	}
	cmd := clipboard(ctx)
	if cmd == nil {
		return nil, view.Errorf("kv.clipboard", "there is no clipboard here").WithHint("it takes a graphical session, and wl-copy, xclip or xsel")
	}
	// Its output is not captured: these programs leave a child behind that would hold the pipe.
	cmd.Stdin = strings.NewReader(e.Value)
	if err := cmd.Run(); err != nil {
		return nil, view.Errorf("kv.clipboard", "%s: %w", cmd.Args[0], err)
	}
	return view.Text{Body: "copied " + req.String("key") + " to the clipboard"}, nil
}

// clipboard returns the first command that fits the session and is installed, or nil.
func clipboard(ctx context.Context) *exec.Cmd {
	var candidates []*exec.Cmd
	if runtime.GOOS == "darwin" {
		candidates = append(candidates, exec.CommandContext(ctx, "pbcopy"))
	}
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		candidates = append(candidates, exec.CommandContext(ctx, "wl-copy"))
	}
	if os.Getenv("DISPLAY") != "" {
		candidates = append(candidates, exec.CommandContext(ctx, "xclip", "-selection", "clipboard"), exec.CommandContext(ctx, "xsel", "--clipboard", "--input"))
	}
	for _, cmd := range candidates {
		if cmd.Err == nil {
			return cmd
		}
	}
	return nil
}
