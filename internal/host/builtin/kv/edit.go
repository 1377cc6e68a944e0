package kv

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (v vault) edit(ctx context.Context, req plugin.Request) (view.View, error) {
	key := req.String("key")
	before, err := v.lookup(req)
	if err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would edit " + key}, nil
	}
	if req.Surface() == plugin.SurfaceTUI {
		line := plugin.SurfaceCLI.Call("kv.edit", plugin.Arg{Name: "key", Value: key, Positional: true})
		return nil, view.Errorf("kv.edit", "the editor needs the terminal to itself").WithHint("from a shell: " + line)
	}
	edited, err := v.inEditor(ctx, before.Value)
	if err != nil {
		return nil, view.Errorf("kv.edit", "%s is unchanged: %w", key, err)
	}
	if edited == before.Value {
		return view.Text{Body: key + " is unchanged"}, nil
	}
	return v.saveEdit(req, before.Value, edited)
}

// saveEdit keeps both values if the entry changed while the editor was open.
func (v vault) saveEdit(req plugin.Request, before, edited string) (view.View, error) {
	key := req.String("key")
	savedAs := key
	err := v.update(func(all entries) error {
		if all[key].Value != before {
			savedAs = key + ".edit-" + record.NewID()
		}
		return all.set(savedAs, edited)
	})
	if err == nil && savedAs != key {
		err = view.Errorf("kv.edit.conflict", "%s changed while it was being edited, so the edit is stored as %s", key, savedAs)
	}
	return view.Text{Body: "stored " + key}, failed(req, err)
}

func (v vault) inEditor(ctx context.Context, value string) (string, error) {
	dir, remove, err := privateDir(v.scratch)
	if err != nil {
		return "", err
	}
	defer remove()
	path := filepath.Join(dir, "value")
	if err := os.WriteFile(path, []byte(value), 0o600); err != nil {
		return "", err
	}
	if err := editor(ctx, path).Run(); err != nil {
		return "", fmt.Errorf("the editor: %w", err)
	}
	data, err := os.ReadFile(path)
	edited := string(data)
	// Editors end the last line, and a password with a line break is another password.
	if trimmed, ended := strings.CutSuffix(edited, "\n"); ended && !strings.HasSuffix(value, "\n") {
		edited = strings.TrimSuffix(trimmed, "\r")
	}
	return edited, err
}

// editor goes through the shell, as git does, because $EDITOR may hold arguments.
func editor(ctx context.Context, path string) *exec.Cmd {
	program := cmp.Or(os.Getenv("EDITOR"), os.Getenv("VISUAL"), "vi")
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", "exec env "+program+forgetful(program)+` "$1"`, "sh", path)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stderr, os.Stderr
	cmd.Env = append(os.Environ(), "TMPDIR="+filepath.Dir(path))
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // lets it restore the terminal
	cmd.WaitDelay = 2 * time.Second
	return cmd
}

// forgetful returns the arguments that keep Vim and Neovim from copying the text
// to their history, swap, backup and undo files, which outlive the edit.
func forgetful(program string) string {
	first, _, _ := strings.Cut(program, " ")
	resolved, _ := exec.LookPath(first)
	resolved, _ = filepath.EvalSymlinks(resolved) // vi and editor are often links
	if !strings.Contains(filepath.Base(resolved), "vim") {
		return ""
	}
	return " -n -i NONE -c 'set nobackup nowritebackup noundofile'"
}
