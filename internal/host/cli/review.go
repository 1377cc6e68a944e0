package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/rtakit/rta/analyzers/authority"
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

// review has a person agree to a plugin as they would to a Destructive call.
type review struct {
	env *Env
	// unseen is what --yes answered for, to be shown with the result.
	unseen []view.Section
}

func (r *review) ask(ctx context.Context, why, question string, grounds ...view.Section) error {
	page := view.Sections{Items: grounds}
	switch {
	case r.env.Yes:
		r.unseen = append(r.unseen, grounds...)
		return nil
	case !attended():
		refusal := view.Refusef(call.CodeConfirm, "%s, and there is no terminal to ask at, so nothing was changed", why)
		return cmp.Or(r.env.Print(page), error(refusal.WithHint("give --yes to go ahead")))
	}
	if err := render.Write(os.Stderr, page, render.Options{Color: r.env.colors(os.Stderr)}); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "\n%s.\n", render.InertLine(strings.ToUpper(why[:1])+why[1:]))
	if !agrees(ctx, question) {
		return view.Refusef(call.CodeConfirm, "it was declined, so nothing was changed")
	}
	return nil
}

// before puts what nobody has seen yet before the result.
func (r *review) before(result view.View) view.View {
	if len(r.unseen) == 0 {
		return result
	}
	return view.Sections{Items: append(r.unseen, view.Section{ID: "result", Title: "Result", View: result})}
}

func changes(diff *authority.Diff) view.Section {
	section := view.Section{ID: "changes", Title: "Changes from the trusted version", View: view.Text{Body: "none to what it declares for agents"}}
	table := view.Table{Columns: []view.Column{{Name: "Kind", Kind: view.KindStatus}, {Name: "Subject"}, {Name: "Change"}}}
	for _, c := range diff.Changes {
		table.Rows = append(table.Rows, []string{string(c.Kind), c.Subject(), c.Message})
		section.View = table
	}
	return section
}
