package sdktest

import (
	"fmt"
	"io"
	"slices"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/internal/sdk/wire"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (d *drive) checkView(answer view.View) {
	d.t.Helper()
	for v := range view.Walk(answer) {
		table, _ := v.(view.Table)
		if i := slices.IndexFunc(table.Rows, func(row []string) bool { return len(row) != len(table.Columns) }); i >= 0 {
			d.fail(RuleViews, "row %d of its table has %d cells for %d columns: give every row one cell for each", i, len(table.Rows[i]), len(table.Columns))
		}
	}
	if !d.checkWire(answer) {
		return
	}
	for _, format := range render.Formats() {
		if err := render.Write(io.Discard, answer, render.Options{Format: format}); err != nil {
			d.fail(RuleViews, "its answer cannot be written as %s: %v", format, err)
		}
	}
}

func (d *drive) checkWire(answer view.View) (arrives bool) {
	d.t.Helper()
	arrived, err := transmit(answer)
	if err != nil {
		d.fail(RuleViews, "%v", err)
	} else if diff := cmp.Diff(view.Masked(answer), arrived, cmpopts.EquateEmpty()); diff != "" {
		d.fail(RuleViews, "its answer changes on the way to the host: return valid UTF-8, and a view in every section (-sent +received)\n%s", diff)
	}
	return err == nil
}

// transmit returns an answer as the wire delivers it.
func transmit(answer view.View) (arrived view.View, err error) {
	data, err := view.Marshal(answer)
	if len(data) > wire.MaxMessage {
		return nil, fmt.Errorf("its answer is %d bytes, over the %d that the host takes: return part of it, and set Total", len(data), wire.MaxMessage)
	}
	if err == nil {
		arrived, err = view.Unmarshal(data)
	}
	if err != nil {
		return nil, fmt.Errorf("its answer does not reach the host: %w", err)
	}
	return arrived, nil
}

// checkHints holds to the speller the one part of an answer that is advice and not data.
func (d *drive) checkHints(answer view.View) {
	d.t.Helper()
	for v := range view.Walk(answer) {
		if failure, ok := v.(*view.Error); ok && d.surface == plugin.SurfaceMCP {
			for _, m := range d.suite.speller.Matches(failure.Hint, false) {
				d.fail(RuleSpelling, "in the hint that an agent gets with error %s, %s; req.Surface() words a hint for its reader", failure.Code, m.Message)
			}
		}
	}
}
