package git

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/rtakit/rta/sdk/view"
)

const (
	codeFailed = "git.failed"
	maxOutput  = 4 << 20
	timeout    = time.Minute
)

// setting overrides one of the repository's.
type setting struct{ key, value string }

// inert returns the settings that keep git from starting a program, writing the index or reading a file that the config names.
func inert() []setting {
	return []setting{
		{"core.fsmonitor", ""}, {"core.hooksPath", os.DevNull}, {"core.attributesFile", os.DevNull},
		{"diff.autoRefreshIndex", "false"}, {"diff.orderFile", os.DevNull}, {"diff.relative", "false"},
		{"log.showSignature", "false"}, {"log.mailmap", "false"}, {"status.submoduleSummary", "false"}, {"core.quotePath", "false"},
	}
}

// withoutFilters turns off each filter among the config's keys. Git has no one switch for that.
func withoutFilters(keys []string) (settings []setting) {
	for _, key := range keys {
		if strings.HasPrefix(key, "filter.") {
			filter := key[:strings.LastIndexByte(key, '.')]
			settings = append(settings, setting{filter + ".clean", ""}, setting{filter + ".process", ""}, setting{filter + ".required", "false"})
		}
	}
	return settings
}

// environment leaves out the caller's GIT_ variables. Settings go through it,
// because on a command line a key that holds an equals sign would be misread.
func environment(settings []setting) []string {
	env := []string{
		"LC_ALL=C", "GIT_OPTIONAL_LOCKS=0", "GIT_LITERAL_PATHSPECS=1",
		"GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=", // a partial clone would fetch, by a command of its choice
		fmt.Sprint("GIT_CONFIG_COUNT=", len(settings)),
	}
	for _, name := range []string{"PATH", "HOME", "XDG_CONFIG_HOME"} {
		env = append(env, name+"="+os.Getenv(name))
	}
	for i, s := range settings {
		env = append(env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", i, s.key), fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", i, s.value))
	}
	return env
}

func (r repository) run(ctx context.Context, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var stdout, stderr capped
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = r.dir, environment(r.settings), &stdout, &stderr
	if r.gitDir != "" {
		cmd.Env = append(cmd.Env, "GIT_DIR="+r.gitDir, "GIT_WORK_TREE="+r.dir)
	}
	switch err := cmd.Run(); {
	case stdout.full:
		return "", view.Errorf("git.toolarge", "git's answer is larger than %d MiB", maxOutput>>20).WithHint("keep to a directory or a file")
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return "", view.Errorf(codeFailed, "git gave no answer within a minute")
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		return "", view.Errorf(codeFailed, "%s", cmp.Or(complaint(stderr.text.String()), err.Error()))
	}
	return stdout.text.String(), nil
}

// complaint leaves out git's warnings, which may quote any file that the repository names.
func complaint(stderr string) string {
	for _, line := range slices.Backward(strings.Split(stderr, "\n")) {
		if reason, ok := strings.CutPrefix(line, "fatal: "); ok {
			return "git: " + reason
		}
	}
	return ""
}

// capped fails once it is full, which ends git.
type capped struct {
	text bytes.Buffer
	full bool
}

func (c *capped) Write(p []byte) (int, error) {
	if c.full = c.text.Len()+len(p) > maxOutput; c.full {
		return 0, bytes.ErrTooLarge
	}
	return c.text.Write(p)
}

// fields splits what git wrote with a zero byte after each.
func fields(output string) []string {
	all := strings.Split(output, "\x00")
	return all[:len(all)-1]
}
