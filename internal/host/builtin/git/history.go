package git

import (
	"context"
	"slices"
	"strconv"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func log(ctx context.Context, req plugin.Request) (view.View, error) {
	r, ending, err := openAt(ctx, req.String("path"), req.String("rev"))
	if err != nil {
		return nil, err
	}
	args := []string{"log", "-z", "--format=%h%x00%aI%x00%an%x00%s", "--encoding=UTF-8", "--no-show-signature", "--no-patch", "--max-count=" + strconv.Itoa(req.Int("limit"))}
	if req.String("rev") == "" {
		args = append(args, "--ignore-missing", "HEAD") // a new branch has no commit
	}
	output, err := r.run(ctx, append(args, ending...)...)
	if err != nil {
		return nil, err
	}
	table := view.Table{Columns: []view.Column{{Name: "Commit"}, {Name: "Date", Kind: view.KindTimestamp}, {Name: "Author"}, {Name: "Subject"}}}
	table.Rows = slices.Collect(slices.Chunk(fields(output), len(table.Columns)))
	return table, nil
}

func diff(ctx context.Context, req plugin.Request) (view.View, error) {
	r, ending, err := openAt(ctx, req.String("path"), req.String("rev"))
	if err != nil {
		return nil, err
	}
	if req.Bool("staged") {
		ending = append([]string{"--cached"}, ending...)
	}
	if err := r.checkNames(ctx, ending); err != nil {
		return nil, err
	}
	patch, err := r.compare(ctx, append([]string{"--no-color", "--src-prefix=a/", "--dst-prefix=b/"}, ending...))
	return view.Text{Body: patch}, err
}

func (r repository) compare(ctx context.Context, args []string) (string, error) {
	return r.run(ctx, append([]string{"diff", "--no-ext-diff", "--no-textconv", "--ignore-submodules=dirty", "--submodule=short"}, args...)...)
}

// checkNames refuses an agent a patch of a file that is closed to it.
func (r repository) checkNames(ctx context.Context, ending []string) error {
	if !r.fence.Held {
		return nil
	}
	names, err := r.compare(ctx, append([]string{"--name-only", "--no-renames", "-z"}, ending...))
	if slices.ContainsFunc(fields(names), func(name string) bool { return !r.opens(name) }) {
		return outside().WithHint("keep to a directory or a file")
	}
	return err
}

func openAt(ctx context.Context, path, rev string) (r repository, ending []string, err error) {
	if r, err = open(ctx, path); err == nil {
		ending, err = r.revisions(rev)
	}
	return r, ending, err
}
