package vetcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/authority"
	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/analyzers/internal/load/snapshot"
	"github.com/rtakit/rta/analyzers/internal/report/output"
)

func (c *command) compare(ctx context.Context, args []string) (failed bool, err error) {
	if len(args) == 0 {
		return false, errors.New("diff needs a git ref to compare with, such as origin/main")
	}
	ref, patterns := args[0], args[1:]
	var before []driver.Declaration
	var beforeErr error
	var wg sync.WaitGroup
	wg.Go(func() { before, beforeErr = c.catalogueAt(ctx, ref, patterns) })
	after, err := driver.Catalogue(ctx, driver.Config{Dir: c.dir, Tags: c.tags, Effects: true}, patterns...)
	wg.Wait()
	if err := cmp.Or(err, beforeErr); err != nil {
		return false, err
	}
	diff := authority.Compare(ref, before, after)
	failed = diff.Has(authority.Widens) || diff.Has(authority.Breaks) || c.strict && diff.Has(authority.Unknown)
	return failed, c.writeDiff(diff)
}

func (c *command) catalogueAt(ctx context.Context, ref string, patterns []string) ([]driver.Declaration, error) {
	env, err := golist.Command{Dir: c.dir}.ReadEnv(ctx)
	if err != nil {
		return nil, err
	}
	then, err := snapshot.Take(ctx, c.dir, ref, env.GOWORK)
	if err != nil {
		return nil, err
	}
	defer then.Remove() //nolint:errcheck // a leftover in the temporary directory spoils no verdict
	if _, err := os.Stat(then.Dir); errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	var copied []string
	for _, pattern := range patterns {
		copied = append(copied, then.Pattern(pattern))
	}
	declarations, err := driver.Catalogue(ctx, driver.Config{Dir: then.Dir, Tags: c.tags, Env: then.Env, AllowMissing: true, Effects: true}, copied...)
	if err != nil {
		return nil, fmt.Errorf("at %s: %s", ref, strings.ReplaceAll(err.Error(), then.Dir+string(os.PathSeparator), ""))
	}
	return declarations, nil
}

func (c *command) writeDiff(diff *authority.Diff) (err error) {
	switch c.format {
	case "json":
		err = output.WriteJSON(c.stdout, diff)
	case "markdown":
		_, err = io.WriteString(c.stdout, diff.Markdown())
	default:
		_, err = io.WriteString(c.stdout, diff.Text())
	}
	return err
}
