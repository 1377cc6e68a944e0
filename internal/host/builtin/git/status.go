package git

import (
	"context"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func status(ctx context.Context, req plugin.Request) (view.View, error) {
	r, err := open(ctx, req.String("path"))
	if err != nil {
		return nil, err
	}
	args := []string{"status", "--porcelain=v1", "-z", "--branch", "--no-renames", "--untracked-files=normal", "--ignore-submodules=dirty", "--"}
	output, err := r.run(ctx, append(args, r.keptTo...)...)
	if err != nil {
		return nil, err
	}
	branch, changes, _ := strings.Cut(output, "\x00")
	return view.Sections{Items: []view.Section{
		{ID: "branch", Title: "Branch", View: view.Text{Body: strings.TrimPrefix(branch, "## ")}},
		{ID: "changes", Title: "Changes", View: r.changes(fields(changes), req.Int("limit"))},
	}}, nil
}

// changes reads entries that are two letters, a space and a name.
func (r repository) changes(entries []string, limit int) view.Table {
	table := view.Table{Columns: []view.Column{{Name: "Staged", Kind: view.KindStatus}, {Name: "Unstaged", Kind: view.KindStatus}, {Name: "Path"}}}
	for _, entry := range entries {
		if len(entry) < 4 || !r.opens(entry[3:]) {
			continue
		}
		if table.Total++; table.Total <= limit {
			staged, unstaged := states(entry[:2])
			table.Rows = append(table.Rows, []string{staged, unstaged, entry[3:]})
		}
	}
	return table
}

func states(letters string) (staged, unstaged string) {
	switch {
	case letters == "??":
		return "", "untracked"
	case letters == "AA" || letters == "DD" || strings.Contains(letters, "U"):
		return "", "conflict"
	}
	words := map[byte]string{'M': "modified", 'A': "added", 'D': "deleted", 'T': "type changed"}
	return words[letters[0]], words[letters[1]]
}
