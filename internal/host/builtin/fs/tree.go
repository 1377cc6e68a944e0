package fs

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// branch is a directory whose node is yet to get its children.
type branch struct {
	node  *view.Node
	path  string // from the top
	depth int
}

// grower fills a tree level by level, so that one large directory does not crowd out its siblings.
type grower struct {
	top     directory
	hidden  bool
	room    int
	waiting []branch
}

func tree(ctx context.Context, req plugin.Request) (view.View, error) {
	top, err := openDirectory(ctx, req.String("path"))
	if err != nil {
		return nil, failed(err)
	}
	defer top.root.Close()
	nodes := []view.Node{{Label: top.path}}
	g := grower{top: top, hidden: req.Bool("all"), room: req.Int("limit"), waiting: []branch{{&nodes[0], ".", req.Int("depth")}}}
	for i := 0; i < len(g.waiting) && ctx.Err() == nil; i++ {
		if g.grow(g.waiting[i]) != nil {
			g.waiting[i].node.Detail = "cannot be read"
		}
	}
	return view.Tree{Roots: nodes}, ctx.Err()
}

func (g *grower) grow(b branch) error {
	dir, err := g.top.enter(b.path)
	if err != nil {
		return err
	}
	defer dir.root.Close()
	entries, err := dir.entries()
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !g.hidden && strings.HasPrefix(e.Name(), ".") })
	shown := entries[:min(len(entries), g.room)]
	if g.room -= len(shown); len(shown) < len(entries) {
		b.node.Detail = fmt.Sprintf("%d of %d not shown", len(entries)-len(shown), len(entries))
	}
	b.node.Children = make([]view.Node, len(shown))
	for i, e := range shown {
		b.node.Children[i] = view.Node{Label: label(e), Detail: dir.target(e)}
		if e.IsDir() && b.depth > 1 {
			g.waiting = append(g.waiting, branch{&b.node.Children[i], filepath.Join(b.path, e.Name()), b.depth - 1})
		}
	}
	return err
}

// target says where a link points, unless that is closed to the caller.
func (d directory) target(e os.DirEntry) string {
	if e.Type() != os.ModeSymlink {
		return ""
	}
	if to, err := d.root.Readlink(e.Name()); err == nil && d.fence.Leads(filepath.Join(d.path, e.Name())) {
		return "link to " + to
	}
	return "link"
}
