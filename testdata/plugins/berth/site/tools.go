package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Tool is another program, with the arguments that every call of it starts with.
type Tool struct {
	program string
	lead    []string
}

// Systemctl and Journalctl address the user's own service manager.
var (
	Systemctl  = Tool{"systemctl", []string{"--user", "--no-pager"}}
	Journalctl = Tool{"journalctl", []string{"--user", "--no-pager"}}
)

// Git runs git in a directory.
func Git(dir string) Tool { return Tool{"git", []string{"-C", dir}} }

// Rsync copies over ssh, and never prompts.
func Rsync() Tool { return Tool{"rsync", []string{"--archive", "--rsh=ssh -oBatchMode=yes"}} }

// Run returns what the program printed.
func (t Tool) Run(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, t.program, slices.Concat(t.lead, args)...)
	cmd.Env = append(os.Environ(), "LC_ALL=C", "GIT_TERMINAL_PROMPT=0")
	out, err := cmd.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%s: %s", t.program, bytes.TrimSpace(failed.Stderr))
	}
	return strings.TrimSpace(string(out)), err
}

// Later returns the call, to be made when its step comes.
func (t Tool) Later(args ...string) func(context.Context) error {
	return func(ctx context.Context) error {
		_, err := t.Run(ctx, args...)
		return err
	}
}

// KnowsHost reports whether ssh has a key for the host, unless the file's names are hashed.
func KnowsHost(host string) bool {
	known, err := os.ReadFile(filepath.Join(os.Getenv("HOME"), ".ssh", "known_hosts"))
	return err == nil && (bytes.Contains(known, []byte(host)) || bytes.Contains(known, []byte("|1|")))
}
