package golist

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// Command runs the go command in one directory and build configuration.
type Command struct {
	Dir  string
	Tags string
	// Env replaces the process's environment unless it is nil.
	Env []string
	// AllowMissing lets a pattern match nothing.
	AllowMissing bool
}

// Env holds the variables of the same names in 'go help environment'.
type Env struct {
	GOARCH, GOFLAGS, GOMOD, GOVERSION, GOWORK string
}

// ReadEnv returns the settings that the go command would work with.
func (c Command) ReadEnv(ctx context.Context) (Env, error) {
	var env Env
	out, err := c.run(ctx, "env", "-json", "GOARCH", "GOFLAGS", "GOMOD", "GOVERSION", "GOWORK")
	if err != nil {
		return env, err
	}
	if err := json.Unmarshal([]byte(out), &env); err != nil {
		return env, fmt.Errorf("reading the output of go env: %w", err)
	}
	for flag := range strings.FieldsSeq(env.GOFLAGS) {
		if strings.HasPrefix(strings.TrimLeft(flag, `-'"`), "overlay=") {
			return env, errors.New("GOFLAGS has -overlay, but the analyzers read files from disk: leave it out for this run")
		}
	}
	return env, nil
}

func (c Command) list(ctx context.Context, flags, patterns []string) (string, error) {
	// Beside a default.pgo, the go command would list each dependency under another path, as a variant built for that profile.
	args := append([]string{"list", "-e", "-pgo=off"}, flags...)
	if c.Tags != "" {
		args = append(args, "-tags="+c.Tags)
	}
	return c.run(ctx, append(append(args, "--"), patterns...)...)
}

func (c Command) run(ctx context.Context, args ...string) (string, error) {
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = c.Dir, c.Env, &stdout, &stderr
	// The go command spends a sixth of a listing on collecting garbage. The user's own GOGC comes later, and wins.
	cmd.Env = append([]string{"GOGC=800"}, cmd.Environ()...)
	err := cmd.Run()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil && stderr.Len() > 0:
		return "", errors.New(strings.TrimSpace(stderr.String()))
	case err != nil:
		return "", fmt.Errorf("go %s: %w", args[0], err)
	case c.AllowMissing:
		return stdout.String(), nil
	}
	return stdout.String(), unmatched(stderr.String())
}

// unmatched turns the go command's warning into an error: a typo must not pass for a clean run.
func unmatched(stderr string) error {
	for line := range strings.Lines(stderr) {
		if line = strings.TrimSpace(line); strings.HasSuffix(line, " matched no packages") {
			return errors.New(strings.TrimPrefix(line, "go: warning: "))
		}
	}
	return nil
}
