package fs

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strconv"
	"syscall"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// maxDepth bounds how many directories are open at once.
const maxDepth = 200

// tally is what an entry holds.
type tally struct {
	name  string
	bytes int64
	files int
	// unread counts what could not be looked at, and so is missing from the others.
	unread int
}

// inode names a file, whatever its names.
type inode struct{ device, number uint64 }

type counter struct{ linked map[inode]bool }

func usage(ctx context.Context, req plugin.Request) (view.View, error) {
	top, err := openDirectory(ctx, req.String("path"))
	if err != nil {
		return nil, failed(err)
	}
	defer top.root.Close()
	entries, err := top.entries()
	if err != nil {
		return nil, failed(err)
	}
	c, tallies := counter{map[inode]bool{}}, make([]tally, len(entries))
	for i, e := range entries {
		tallies[i].name = label(e)
		c.add(ctx, &tallies[i], top, e, maxDepth)
	}
	return largest(tallies, req.Int("limit")), ctx.Err()
}

func (c counter) add(ctx context.Context, t *tally, parent directory, e os.DirEntry, depth int) {
	var err error
	switch {
	case ctx.Err() != nil:
	case !e.IsDir():
		err = c.addFile(t, parent, e.Name())
	case depth > 0:
		err = c.addDirectory(ctx, t, parent, e.Name(), depth)
	default:
		t.unread++
	}
	if err != nil {
		t.unread++
	}
}

func (c counter) addDirectory(ctx context.Context, t *tally, parent directory, name string, depth int) error {
	dir, err := parent.enter(name)
	if err != nil {
		return err
	}
	defer dir.root.Close()
	entries, err := dir.entries()
	for _, e := range entries {
		c.add(ctx, t, dir, e, depth-1)
	}
	return err
}

func (c counter) addFile(t *tally, parent directory, name string) error {
	info, err := parent.root.Lstat(name)
	if err != nil {
		return err
	}
	t.files++
	if stat, ok := info.Sys().(*syscall.Stat_t); ok && stat.Nlink > 1 {
		file := inode{uint64(stat.Dev), stat.Ino} //nolint:unconvert // it is signed on macOS
		if c.linked[file] {
			return nil
		}
		c.linked[file] = true
	}
	t.bytes += info.Size()
	return nil
}

// largest lists the directory itself, and then its largest entries.
func largest(tallies []tally, limit int) view.Table {
	total := tally{name: "."}
	for _, t := range tallies {
		total.bytes, total.files, total.unread = total.bytes+t.bytes, total.files+t.files, total.unread+t.unread
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Compare(b.bytes, a.bytes) })
	table := view.Table{Total: len(tallies) + 1, Columns: []view.Column{
		{Name: "Name"}, {Name: "Size", Kind: view.KindBytes}, {Name: "Files", Kind: view.KindNumber}, {Name: "Unreadable", Kind: view.KindNumber},
	}}
	for _, t := range append([]tally{total}, tallies[:min(len(tallies), limit)]...) {
		table.Rows = append(table.Rows, []string{t.name, strconv.FormatInt(t.bytes, 10), strconv.Itoa(t.files), strconv.Itoa(t.unread)})
	}
	return table
}
